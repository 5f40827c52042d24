//! A game's result in a few plain lines, to paste into a chat.

use super::{Daily, Ranking, State, Summary};
use crate::engine::Status;
use crate::engine::text::{clock, counted};

impl Summary {
    /// The game, its day or seed, and its result. For a daily game that is among `games`, also
    /// the attempt and the streak.
    pub fn to_share(&self, games: &[Summary]) -> String {
        let deal = match (self.category.day, &self.category.seed) {
            (Some(day), _) => format!(" {day}"),
            (None, Some(_)) => String::new(),
            (None, None) => format!(", seed {}", self.seed),
        };
        let mut text = format!("blockgames {}{deal}\n{}\n", self.category.title(), self.verdict());
        if let Some(daily) = Daily::of(&self.category, games)
            && let Some(attempt) = daily.attempt(self)
        {
            let streak = counted(daily.streak as u64, "day");
            text += &match attempt {
                1 => format!("First attempt, streak {streak}\n"),
                _ => format!(
                    "Attempt {attempt} (the first is the one that counts), streak {streak}\n"
                ),
            };
        }
        text
    }

    fn verdict(&self) -> String {
        let mut parts = match (self.ranking, self.result) {
            (Ranking::Time, Status::Won) => vec![self.headline(), self.progress()],
            (Ranking::Time, _) => vec![self.headline()],
            (Ranking::Wins, Status::Won) => vec!["Won".into(), self.progress()],
            (Ranking::Wins, Status::Lost) => vec!["Lost".into(), self.progress()],
            (Ranking::Wins, Status::Drawn) => vec!["Drawn".into(), self.progress()],
            _ => vec![counted(self.score, "point"), self.progress()],
        };
        parts.extend(self.moves.map(|moves| counted(moves, "move")));
        parts.extend(self.pieces.map(|pieces| counted(pieces, "piece")));
        if self.finishing_time().is_none() {
            parts.extend(self.time_ms.map(|millis| clock(millis, 0)));
        }
        let mut remarks = Vec::new();
        if self.state == State::Saved {
            remarks.push("unfinished");
        }
        if self.assisted {
            remarks.push("assisted");
        }
        if remarks.is_empty() {
            parts.join(", ")
        } else {
            format!("{} ({})", parts.join(", "), remarks.join(", "))
        }
    }
}
