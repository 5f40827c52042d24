//! The best of the games of one category.

use std::fmt;

use super::summary::Summary;
use crate::engine::text::{clock, grouped};
use crate::engine::{Ranking, scoreline};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Best {
    /// No game counts yet.
    #[default]
    None,
    Score(u64),
    Time {
        millis: u64,
        splits: Vec<u64>,
    },
    Wins {
        won: u64,
        played: u64,
    },
}

impl Best {
    /// Takes one more game into account. Returns whether it is the new best.
    pub fn count(&mut self, game: &Summary) -> bool {
        if let Some(won) = game.round_won() {
            self.count_round(won);
        }
        let Some(figure) = game.ranked_figure() else { return false };
        let is_better = match *self {
            Self::Score(best) => figure > best,
            Self::Time { millis, .. } => figure < millis,
            Self::None | Self::Wins { .. } => true,
        };
        if is_better {
            *self = match game.ranking {
                Ranking::Time => Self::Time { millis: figure, splits: game.splits_ms.clone() },
                _ => Self::Score(figure),
            };
        }
        is_better
    }

    /// Such as `3-1`, if it is a tally.
    pub fn won_and_lost(&self) -> Option<String> {
        let Self::Wins { won, played } = *self else { return None };
        Some(scoreline([won, played - won]))
    }

    fn count_round(&mut self, is_won: bool) {
        let (won, played) = match *self {
            Self::Wins { won, played } => (won, played),
            _ => (0, 0),
        };
        *self = Self::Wins { won: won + u64::from(is_won), played: played + 1 };
    }
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::None => "-".into(),
            Self::Score(score) => grouped(*score),
            Self::Time { millis, .. } => clock(*millis, 3),
            Self::Wins { won, played } => format!("{won} of {played}"),
        })
    }
}
