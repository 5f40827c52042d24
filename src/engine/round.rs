//! Where a round between two terminals stands in its match.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{FieldError, Fields, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Both players' records have the same one, and a rematch has another.
    #[serde(rename = "id")]
    pub match_id: u64,
    pub first_to: u32,
    /// The rounds that each side had won before this one.
    pub wins: [u32; 2],
}

#[derive(Debug, thiserror::Error)]
#[error("it is not two numbers, such as 2-1")]
struct NotWins;

impl Round {
    pub fn wins_after(self, winner: Option<Side>) -> [u32; 2] {
        Side::BOTH.map(|side| self.wins[side].saturating_add((winner == Some(side)).into()))
    }

    /// Who has won the match, if this is the winner of the round.
    pub fn match_winner(self, winner: Option<Side>) -> Option<Side> {
        winner.filter(|&side| self.wins_after(winner)[side] == self.first_to)
    }

    /// As the opponent's record has it.
    pub fn mirrored(self) -> Self {
        Self { wins: Side::BOTH.map(|side| self.wins[side.other()]), ..self }
    }

    pub(super) fn to_fields(self) -> Fields {
        Fields::default()
            .with("match", Some(self.match_id))
            .with("first-to", Some(self.first_to))
            .with("wins", Some(scoreline(self.wins)))
    }

    pub(super) fn take_from(fields: &mut Fields) -> Result<Option<Self>, FieldError> {
        let Some(match_id) = fields.take("match", str::parse)? else { return Ok(None) };
        let first_to = fields.require("first-to", str::parse)?;
        let wins = fields.require("wins", |text| parse_wins(text).ok_or(NotWins))?;
        Ok(Some(Self { match_id, first_to, wins }))
    }
}

/// Such as `2-1`.
pub fn scoreline([own, other]: [impl Display; 2]) -> String {
    format!("{own}-{other}")
}

fn parse_wins(text: &str) -> Option<[u32; 2]> {
    let (own, other) = text.split_once('-')?;
    Some([own.trim().parse().ok()?, other.trim().parse().ok()?])
}
