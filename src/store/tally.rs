//! The matches between two people.

use std::collections::BTreeMap;

use super::Summary;
use crate::engine::{Name, Round, Side, scoreline};

/// Its arrays are indexed by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub opponent: Name,
    pub won: [u32; 2],
    /// The matches that each side left unfinished.
    pub left: [usize; 2],
}

impl Tally {
    /// Of the rounds of one category, the latest first. `None` if none of them is of a match.
    pub fn of<'a>(rounds: impl Iterator<Item = &'a Summary>) -> Option<Self> {
        let (mut opponent, mut won) = (None, [0; 2]);
        // For each match, who left it unless it was settled.
        let mut leavers = BTreeMap::new();
        for game in rounds.filter(|game| game.is_tallied()) {
            let Some(Round { match_id, .. }) = game.round else { continue };
            opponent = game.remote;
            if let Some(winner) = game.match_winner() {
                won[winner] += 1;
                leavers.insert(match_id, None);
            }
            let leaver = if game.deserted { Side::Opponent } else { Side::Player };
            leavers.entry(match_id).or_insert(Some(leaver));
        }
        let left = Side::BOTH.map(|side| leavers.values().filter(|&&it| it == Some(side)).count());
        Some(Self { opponent: opponent?, won, left })
    }

    /// Such as `bob left`, with how often, for each side that has.
    pub fn leavings(&self) -> impl Iterator<Item = (String, usize)> {
        let labels = ["you left".into(), format!("{} left", self.opponent)];
        labels.into_iter().zip(self.left).filter(|&(_, count)| count > 0)
    }

    /// Such as `3-1, bob left 2`.
    pub fn describe(&self) -> String {
        self.with_leavings(scoreline(self.won))
    }

    /// Such as `3-1 vs bob, bob left 2`.
    pub fn describe_with_opponent(&self) -> String {
        self.with_leavings(format!("{} vs {}", scoreline(self.won), self.opponent))
    }

    fn with_leavings(&self, start: String) -> String {
        self.leavings().fold(start, |text, (label, count)| format!("{text}, {label} {count}"))
    }
}
