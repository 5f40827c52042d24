//! The best of the games of one setup.

use std::fmt;

use super::{Ranking, State, Summary};
use crate::engine::Status;
use crate::engine::text::{clock, grouped};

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
        let unassisted_time = game.finishing_time().filter(|_| !game.assisted);
        let better = match (game.ranking, &*self, unassisted_time) {
            (Ranking::Score, Self::Score(best), _) if game.unassisted_score <= *best => None,
            (Ranking::Score, ..) => {
                Some(game.unassisted_score).filter(|&score| score > 0).map(Self::Score)
            }
            (_, Self::Time { millis: best, .. }, Some(millis)) if millis >= *best => None,
            (_, _, Some(millis)) => Some(Self::Time { millis, splits: game.splits_ms.clone() }),
            (Ranking::Wins, ..) => {
                self.count_match(game);
                None
            }
            (Ranking::Time | Ranking::Unranked, ..) => None,
        };
        better.map(|better| *self = better).is_some()
    }

    fn count_match(&mut self, game: &Summary) {
        if game.state == State::Finished && !game.assisted {
            let (won, played) =
                if let Self::Wins { won, played } = *self { (won, played) } else { (0, 0) };
            *self =
                Self::Wins { won: won + u64::from(game.result == Status::Won), played: played + 1 };
        }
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
