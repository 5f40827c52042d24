//! A result to paste into a chat.

use super::{Daily, SaveState, Summary};
use crate::engine::text::{capitalised, clock, counted};
use crate::engine::{Game, Ranking, Rules, Status, Timing, scoreline};
use crate::terminal::Glyphs;
use crate::tetris::{Levels, Tetris};
use crate::twenty48::{Tile, Twenty48};

/// A game with more to show of its end than the score file keeps.
pub trait Shareable: Rules {
    fn highlights(game: &Game<Self>, glyphs: Glyphs) -> Vec<String>;
}

impl Shareable for Twenty48 {
    /// The last board. Squares keep its shape in a chat whose letters differ in width.
    fn highlights(game: &Game<Self>, glyphs: Glyphs) -> Vec<String> {
        let board = game.player().board();
        let tiles = Vec::from_iter(board.cells().map(|cell| board.get(cell)));
        let digits = board.largest().map_or(1, |tile| tile.to_string().len());
        let number = |tile: &Option<Tile>| tile.map_or(".".into(), |tile| tile.to_string());
        let line = |row: &[Option<Tile>]| {
            let numbers = row.iter().map(number);
            if glyphs == Glyphs::Unicode {
                let squares = row.iter().copied().map(square).collect();
                Vec::from_iter([squares].into_iter().chain(numbers)).join(" ")
            } else {
                Vec::from_iter(numbers.map(|number| format!("{number:>digits$}"))).join(" ")
            }
        };
        tiles.chunks(board.size().get()).map(line).collect()
    }
}

/// The nearest to the tile's own colour.
fn square(tile: Option<Tile>) -> char {
    match tile.map_or(0, Tile::value) {
        0 => '⬛',
        1..=4 => '⬜',
        5..=16 => '🟧',
        17..=128 => '🟥',
        129..=1024 => '🟪',
        _ => '🟨',
    }
}

impl Shareable for Tetris {
    /// The figures that the mode turns on, and the best clears.
    fn highlights(game: &Game<Self>, _: Glyphs) -> Vec<String> {
        let (field, spec) = (game.player(), game.player().mode().spec());
        let speed = format!("{:.2} PPS", field.pieces_a_second());
        let figures = match game.opponent() {
            Some(other) => {
                let [own, other] = [field, other].map(|it| it.stats().attack);
                vec![
                    format!("sent {own} to {other}"),
                    format!("{:.0} APM", field.attack_a_minute()),
                    speed,
                ]
            }
            None if spec.timing == Timing::Stopwatch => {
                vec![speed, counted(field.stats().finesse_faults, "finesse fault")]
            }
            None if spec.levels != Levels::Fixed => {
                vec![format!("reached level {}", field.level())]
            }
            None => Vec::new(),
        };
        let feats = field.feats().map(|(name, count)| format!("{name} {count}")).collect();
        let lines = [figures, feats].into_iter().filter(|parts| !parts.is_empty());
        lines.map(|parts| capitalised(parts.join(", "))).collect()
    }
}

impl Summary {
    /// The game, its result and its `highlights`. A daily game that is among `games` ends with the
    /// attempt and the streak, and another game for one with the seed that deals it again.
    pub fn to_share(&self, highlights: Vec<String>, games: &[Summary]) -> String {
        let day = self.category.day.map(|day| format!(" {day}")).unwrap_or_default();
        let mut lines =
            vec![format!("blockgames {}{day}", self.category.title()), self.result_in_full()];
        lines.extend(highlights);
        if let Some(daily) = Daily::of(&self.category, games) {
            let attempt = daily.attempt(self).map(|attempt| match attempt {
                1 => "First attempt".into(),
                _ => format!("Attempt {attempt} (the first is the one that counts)"),
            });
            let streak = counted(daily.streak as u64, "day");
            lines.extend(attempt.map(|attempt| format!("{attempt}, streak {streak}")));
        } else if self.category.seed.is_none() && self.ranking != Ranking::Wins {
            lines.push(format!("Dealt by --seed {}", self.seed));
        }
        lines.join("\n") + "\n"
    }

    /// Such as `160 points, tile 32, 28 moves (assisted)`.
    fn result_in_full(&self) -> String {
        let mut parts = match self.ranking {
            Ranking::Time if self.result == Status::Won => vec![self.headline(), self.progress()],
            Ranking::Time => vec![self.headline()],
            Ranking::Wins if self.result != Status::Playing => {
                let wins = self.round.map(|round| round.wins_after(self.result.winner()));
                let wins = wins.filter(|[own, other]| own + other > 1);
                let rounds = wins.map(|wins| format!("{} in rounds", scoreline(wins)));
                [capitalised(self.outcome())].into_iter().chain(rounds).collect()
            }
            _ => vec![counted(self.score, "point"), self.progress()],
        };
        parts.extend(self.moves.map(|moves| counted(moves, "move")));
        if self.finishing_time().is_none() {
            parts.extend(self.time_ms.map(|millis| clock(millis, 0)));
        }
        let remark = match self.state {
            SaveState::Saved if self.assisted => " (unfinished, assisted)",
            SaveState::Saved => " (unfinished)",
            _ if self.assisted => " (assisted)",
            _ => "",
        };
        parts.join(", ") + remark
    }
}
