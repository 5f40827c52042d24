//! The measurements of a stack that a player would talk about.

use std::fmt;

use crate::tetris::bot::{Choice, Position};
use crate::tetris::{HEIGHT, Sight, WIDTH, Well};

/// A gap that is one column wide and this deep stays open until an I comes.
const DEEP: u8 = 4;

/// A column from the left and a row from the floor.
pub type Cell = (i8, i8);

/// Whether a cell is empty, with a block somewhere above it.
pub fn is_covered((x, y): Cell, well: &Well) -> bool {
    !well.is_filled(x, y) && (y..HEIGHT as i8).any(|above| well.is_filled(x, above))
}

/// The columns that some cells span. They are displayed as a player counts them, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub first: i8,
    pub last: i8,
}

impl Columns {
    pub fn of(cells: &[Cell]) -> Self {
        let columns = || cells.iter().map(|&(x, _)| x);
        Self { first: columns().min().unwrap_or(0), last: columns().max().unwrap_or(0) }
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.first + 1, self.last + 1) {
            (first, last) if first == last => write!(f, "column {first}"),
            (first, last) => write!(f, "columns {first}-{last}"),
        }
    }
}

pub struct Stack(Position);

impl Stack {
    pub fn before(sight: &Sight) -> Self {
        Self(Position::of(sight))
    }

    /// The stack once the piece has locked, and its lines have been cleared.
    pub fn after(sight: &Sight, choice: Choice) -> Self {
        let mut position = Position::of(sight);
        position.lock(choice.placement);
        Self(position)
    }

    /// The highest column, counting the garbage that is on its way.
    pub fn height(&self) -> u8 {
        self.0.board.height() + self.0.lift()
    }

    pub fn heights(&self) -> &[u8; WIDTH] {
        self.0.board.heights()
    }

    pub fn garbage(&self) -> u8 {
        self.0.garbage
    }

    /// The empty cells that have a block somewhere above them.
    pub fn holes(&self) -> u32 {
        self.0.board.hole_count()
    }

    pub fn holes_in(&self, x: usize) -> u32 {
        self.0.board.holes(x).count_ones()
    }

    /// The blocks that are above the highest hole of a column.
    pub fn blocks_over_hole_in(&self, x: usize) -> u32 {
        let hole = self.0.board.holes(x).checked_ilog2();
        hole.map_or(0, |hole| u32::from(self.heights()[x]) - hole - 1)
    }

    pub fn blocks_over_holes(&self) -> u32 {
        (0..WIDTH).map(|x| self.blocks_over_hole_in(x)).sum()
    }

    pub fn highest_hole_in(&self, x: usize) -> Option<Cell> {
        Some((x as i8, self.0.board.holes(x).checked_ilog2()? as i8))
    }

    /// The column that is kept open for clearing lines: one that is well below all the others.
    pub fn well(&self) -> Option<usize> {
        let heights = self.heights();
        let is_well = |&x: &usize| (0..WIDTH).all(|i| i == x || heights[i] >= heights[x] + 2);
        (0..WIDTH).find(is_well)
    }

    /// The columns of the gaps that only an I can fill.
    pub fn deep_gaps(&self) -> impl Iterator<Item = usize> {
        let heights = self.heights();
        let wall = |x: Option<usize>| x.and_then(|x| heights.get(x).copied()).unwrap_or(u8::MAX);
        let rim = move |x: usize| wall(x.checked_sub(1)).min(wall(Some(x + 1)));
        (0..WIDTH).filter(move |&x| rim(x) >= heights[x] + DEEP)
    }

    /// The lowest cells of a column that are open to the sky, as many as an I fills.
    pub fn foot_of_gap(&self, x: usize) -> impl Iterator<Item = Cell> {
        (0..DEEP).map(move |up| (x as i8, (self.heights()[x] + up) as i8))
    }
}
