//! A board of any size with tiles of any size, as a plain array of exponents.

use std::array;

use super::lowering::Lowering;
use crate::twenty48::{Board, Size, Tile};

/// Exponents by row and column, with 0 for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    side: usize,
    rows: [[u8; Size::MAX]; Size::MAX],
}

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        let mut grid = Self { side: board.size().get(), rows: Default::default() };
        for cell in board.cells() {
            grid.rows[cell.row][cell.column] = board.get(cell).map_or(0, Tile::exponent);
        }
        grid
    }
}

impl Grid {
    pub fn side(&self) -> usize {
        self.side
    }

    /// Every cell, in reading order.
    pub fn exponents(&self) -> impl Iterator<Item = u8> {
        self.lines().flatten().copied()
    }

    pub fn lowered(self) -> Self {
        let Some(lowering) = Lowering::of(self.exponents()) else { return self };
        Self { rows: self.rows.map(|row| row.map(|exponent| lowering.apply(exponent))), ..self }
    }

    /// The result of each push, in the order of `Direction::VARIANTS`.
    pub fn pushes(self) -> [Self; 4] {
        let columns = self.transposed();
        [
            self.with_rows(slide_to_start),
            self.with_rows(slide_to_end),
            columns.with_rows(slide_to_start).transposed(),
            columns.with_rows(slide_to_end).transposed(),
        ]
    }

    /// For each empty cell, the grid with a new 2 there and the one with a new 4.
    pub fn spawns(self) -> impl Iterator<Item = [Self; 2]> {
        let cells = (0..self.side).flat_map(move |row| (0..self.side).map(move |at| (row, at)));
        cells.filter(move |&(row, column)| self.rows[row][column] == 0).map(move |(row, column)| {
            [1, 2].map(|exponent| {
                let mut next = self;
                next.rows[row][column] = exponent;
                next
            })
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.rows[..self.side].iter().map(|row| &row[..self.side])
    }

    pub fn transposed(&self) -> Self {
        let rows = array::from_fn(|row| array::from_fn(|column| self.rows[column][row]));
        Self { rows, ..*self }
    }

    fn with_rows(mut self, change: impl Fn(&mut [u8])) -> Self {
        self.rows[..self.side].iter_mut().for_each(|row| change(&mut row[..self.side]));
        self
    }
}

/// Pushes a line of exponents toward its start.
pub fn slide_to_start(line: &mut [u8]) {
    let mut settled = 0;
    let mut unmerged = 0;
    for from in 0..line.len() {
        match std::mem::take(&mut line[from]) {
            0 => {}
            exponent if exponent == unmerged => {
                line[settled - 1] += 1;
                unmerged = 0;
            }
            exponent => {
                line[settled] = exponent;
                settled += 1;
                unmerged = exponent;
            }
        }
    }
}

pub fn slide_to_end(line: &mut [u8]) {
    line.reverse();
    slide_to_start(line);
    line.reverse();
}
