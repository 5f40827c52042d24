//! The seven pieces, and a piece's place in the well.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, Serialize, Deserialize)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Kind {
    pub fn letter(self) -> char {
        b"IOTSZJL"[self as usize].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }
}

/// SRS's states 0, R, 2 and L.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    pub fn rotated(self, rotation: Rotation) -> Self {
        Self::VARIANTS[(self as usize + rotation as usize) % 4]
    }
}

/// Numbered in quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Rotation {
    Clockwise = 1,
    Half = 2,
    CounterClockwise = 3,
}

/// A piece with its origin at (x, y).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub rules: Ruleset,
    pub kind: Kind,
    pub facing: Facing,
    pub x: i8,
    pub y: i8,
}

impl Piece {
    /// Where a new piece appears, before a modern one falls its first row.
    pub fn spawned(rules: Ruleset, kind: Kind) -> Self {
        let (facing, x, y) = match (rules, kind) {
            (Ruleset::Modern, _) => (Facing::North, 4, 20),
            (Ruleset::Classic, Kind::T | Kind::J | Kind::L) => (Facing::South, 5, 19),
            (Ruleset::Classic, _) => (Facing::North, 5, 19),
        };
        Self { rules, kind, facing, x, y }
    }

    pub fn cells(self) -> [(i8, i8); 4] {
        self.rules.shape(self.kind, self.facing).map(|(x, y)| (self.x + x, self.y + y))
    }

    /// Its cells in an order that does not depend on its facing, to compare places by.
    pub fn footprint(self) -> [(i8, i8); 4] {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    pub fn moved(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// In the same columns, at the bottom of an empty well.
    pub fn on_the_floor(self) -> Self {
        self.moved(0, -self.bottom())
    }

    /// The lowest row that it covers.
    pub fn bottom(self) -> i8 {
        self.cells().into_iter().fold(i8::MAX, |lowest, (_, y)| lowest.min(y))
    }
}
