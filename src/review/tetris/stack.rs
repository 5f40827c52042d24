//! The measurements of a stack that a player would talk about.

use crate::tetris::bot::{Choice, Position};
use crate::tetris::{Sight, WIDTH};

/// A gap that is one column wide and this deep stays open until an I comes.
const DEEP: u8 = 4;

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
        (0..WIDTH).map(|x| self.holes_in(x)).sum()
    }

    pub fn holes_in(&self, x: usize) -> u32 {
        self.0.board.holes(x).count_ones()
    }

    /// The blocks that are above the highest hole of their column.
    pub fn blocks_over_holes(&self) -> u32 {
        let board = &self.0.board;
        let over_hole = |x: usize| {
            let hole = board.holes(x).checked_ilog2()?;
            Some(u32::from(board.heights()[x]) - hole - 1)
        };
        (0..WIDTH).filter_map(over_hole).sum()
    }

    /// The column that is kept open for clearing lines: one that is well below all the others.
    pub fn well(&self) -> Option<usize> {
        let heights = self.heights();
        let is_well = |&x: &usize| (0..WIDTH).all(|i| i == x || heights[i] >= heights[x] + 2);
        (0..WIDTH).find(is_well)
    }

    /// How many gaps only an I can fill.
    pub fn deep_gaps(&self) -> usize {
        let heights = self.heights();
        let wall = |x: Option<usize>| x.and_then(|x| heights.get(x).copied()).unwrap_or(u8::MAX);
        let rim = |x: usize| wall(x.checked_sub(1)).min(wall(Some(x + 1)));
        (0..WIDTH).filter(|&x| rim(x) >= heights[x] + DEEP).count()
    }

    /// The sum of the steps between neighbouring columns. The lowest is left out, as the well.
    pub fn roughness(&self) -> u32 {
        let mut heights = self.heights().to_vec();
        let lowest = (0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or(0);
        heights.remove(lowest);
        heights.windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1]))).sum()
    }
}
