//! The pieces that took more presses than they needed, and the habits that they add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use strum::VariantArray;

use super::stack::Columns;
use crate::tetris::{Fumble, Kind, Piece, Rotation, WIDTH};

/// The fumbles that brought one kind of piece to the same columns, the same way up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    /// The first of them, with its piece on the floor.
    pub example: Fumble,
    /// Counted from 1.
    pub turns: Vec<usize>,
}

impl Habit {
    /// The most frequent first, and of those the one that wastes the most presses.
    pub fn all(fumbles: &[(usize, Fumble)]) -> Vec<Self> {
        let mut by_place = BTreeMap::new();
        for (turn, fumble) in fumbles {
            let piece = fumble.piece.on_the_floor();
            let first = || Self { example: Fumble { piece, ..fumble.clone() }, turns: Vec::new() };
            by_place.entry(piece.footprint()).or_insert_with(first).turns.push(*turn);
        }
        let mut habits = Vec::from_iter(by_place.into_values());
        habits.sort_by_key(|Self { example, turns }| {
            Reverse((turns.len(), example.pressed.len().saturating_sub(example.fewest.len())))
        });
        habits
    }
}

/// Such as `S upright, left wall`.
impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piece = self.example.piece;
        let spawned = Piece::spawned(piece.rules, piece.kind).facing;
        let rotation = Rotation::VARIANTS.iter().find(|&&it| spawned.rotated(it) == piece.facing);
        let way_up = match (piece.kind, rotation) {
            (Kind::O, _) => "",
            (_, None) | (Kind::I | Kind::S | Kind::Z, Some(Rotation::Half)) => " flat",
            (Kind::I | Kind::S | Kind::Z, _) => " upright",
            (_, Some(Rotation::Clockwise)) => " cw",
            (_, Some(Rotation::Half)) => " 180",
            (_, Some(Rotation::CounterClockwise)) => " ccw",
        };
        write!(f, "{}{way_up}, ", piece.kind.letter())?;
        match Columns::of(&piece.cells()) {
            Columns { first: 0, .. } => write!(f, "left wall"),
            Columns { last, .. } if last == WIDTH as i8 - 1 => write!(f, "right wall"),
            Columns { first, .. } => write!(f, "column {}", first + 1),
        }
    }
}
