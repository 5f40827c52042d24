//! The Tetris bot. It sees only a [`Sight`], and answers with the keys that a person would press.

mod analysis;
mod board;
mod features;
mod network;
mod perfect_clear;
mod position;
mod reach;
mod route;
#[cfg(test)]
mod samples;
mod search;
mod slot;
mod style;
pub mod tbp;
#[cfg(test)]
mod tests;
#[cfg(feature = "tune")]
pub mod training;

pub use self::analysis::Analysis;
pub use self::perfect_clear::Solver;
pub use self::position::Position;
pub use self::reach::Placement;
pub use self::search::{Choice, Variation};
use self::search::{Root, Search};
pub use self::style::Style;
use super::{Move, PREVIEWS, Piece, Sight};
use crate::engine::{Difficulty, Random, Strength};

/// What to do with the piece in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// They start with [`Move::Hold`] if it `holds`, and end with [`Move::HardDrop`].
    pub moves: Vec<Move>,
    /// Where the piece locks.
    pub placement: Piece,
    pub holds: bool,
}

/// The same sight always gets the same plan.
#[derive(Clone, Debug)]
pub struct Bot {
    /// The positions kept after each piece.
    width: usize,
    /// The previews looked at.
    previews: usize,
    /// What it plays for, if not for the goal of the mode.
    style: Option<Style>,
    /// The chance in a hundred that a piece follows a random one of the lines kept, not the best.
    error_percent: usize,
}

impl Bot {
    pub fn new(strength: Strength) -> Self {
        Self { width: width_at(strength), previews: PREVIEWS, style: None, error_percent: 0 }
    }

    /// The same bot, playing for this in every mode.
    #[cfg(feature = "tune")]
    pub fn with_style(self, style: Style) -> Self {
        Self { style: Some(style), ..self }
    }

    /// Plays as a new player might: it never holds or looks ahead, clears lines as they come, and
    /// misplaces one piece in ten.
    #[cfg(any(test, feature = "tune"))]
    pub fn beginner() -> Self {
        Self { width: 12, previews: 0, style: Some(Style::Race), error_percent: 10 }
    }

    pub fn opponent(difficulty: Difficulty) -> Self {
        let (style, width, previews, error_percent) = match difficulty {
            // Many small errors wear it down over minutes, where a few blunders could end it at once.
            Difficulty::Easy => (Style::Race, 2, 0, 70),
            Difficulty::Normal => (Style::Versus, 4, 0, 5),
            Difficulty::Hard => (Style::Versus, 6, 1, 0),
            Difficulty::Brutal => (Style::Versus, 100, PREVIEWS, 0),
        };
        Self { width, previews, style: Some(style), error_percent }
    }

    /// The plan is legal even when every placement loses.
    pub fn plan(&self, sight: &Sight) -> Plan {
        Plan::or_drop(sight, self.choose(sight))
    }

    fn choose(&self, sight: &Sight) -> Option<Choice> {
        let style = self.style.unwrap_or(Style::of(sight.mode));
        let queue = Vec::from_iter(sight.queue().take(1 + self.previews));
        let root = Root::of(sight);
        let ranked = Search::new(sight.piece.rules, style, self.width, &queue).rank(&root);
        // Seeded by the position, so that the bot needs no memory.
        let mut random = Random::new(root.position.fingerprint());
        if random.below(100) < self.error_percent {
            ranked.get(random.below(ranked.len())).copied()
        } else {
            ranked.first().copied()
        }
    }
}

/// The positions that a search keeps after each piece.
fn width_at(strength: Strength) -> usize {
    match strength {
        Strength::Fast => 6,
        // A search ten times as wide sends no more attack.
        Strength::Normal | Strength::Strong => 100,
    }
}

impl Plan {
    /// The plan for a choice, or with none to drop the piece from where it is.
    pub fn or_drop(sight: &Sight, choice: Option<Choice>) -> Self {
        choice.and_then(|choice| Self::of(sight, choice)).unwrap_or_else(|| Self {
            moves: vec![Move::HardDrop],
            placement: sight.well.slid(sight.piece, 0, -1),
            holds: false,
        })
    }

    /// The fewest keys that carry out a choice, if any can.
    pub fn of(sight: &Sight, Choice { holds, placement }: Choice) -> Option<Self> {
        let Piece { rules, kind, .. } = placement.piece;
        let start = if holds { Position::of(sight).entry(rules, kind) } else { sight.piece };
        let route = route::to(&sight.well, start, placement)?;
        let moves = holds.then_some(Move::Hold).into_iter().chain(route.moves).collect();
        Some(Self { moves, placement: route.end.piece, holds })
    }
}
