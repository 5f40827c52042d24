//! A board of any size with tiles of any size, as a plain array of exponents.

use std::array;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::search::Searchable;
use crate::twenty48::{Board, Size, Tile};

/// Exponents by row and column, with 0 for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exponents {
    side: usize,
    rows: [[u8; Size::MAX]; Size::MAX],
}

impl From<&Board> for Exponents {
    fn from(board: &Board) -> Self {
        let mut grid = Self { side: board.size().get(), rows: Default::default() };
        for cell in board.cells() {
            grid.rows[cell.row][cell.column] = board.get(cell).map_or(0, Tile::exponent);
        }
        grid
    }
}

impl Exponents {
    pub fn side(&self) -> usize {
        self.side
    }

    /// Every cell, in reading order.
    pub fn exponents(&self) -> impl Iterator<Item = u8> {
        self.lines().flatten().copied()
    }

    /// Halves the largest tiles until none has an exponent above `limit`, if that can be done by
    /// closing gaps among the exponents from `lowest_gap` up. The highest gap closes first.
    ///
    /// Equal tiles stay equal and the order is kept, so the same pushes move the same tiles.
    pub fn lowered(mut self, limit: u8, lowest_gap: u8) -> Self {
        loop {
            let largest = self.exponents().max().unwrap_or(0);
            let is_missing = |gap: &u8| self.exponents().all(|exponent| exponent != *gap);
            match (lowest_gap..largest).rev().find(is_missing) {
                Some(gap) if largest > limit => self.halve_above(gap),
                _ => return self,
            }
        }
    }

    fn halve_above(&mut self, gap: u8) {
        for exponent in self.rows.as_flattened_mut() {
            if *exponent > gap {
                *exponent -= 1;
            }
        }
    }

    fn with_tile(mut self, row: usize, column: usize, exponent: u8) -> Self {
        self.rows[row][column] = exponent;
        self
    }

    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.rows[..self.side].iter().map(|row| &row[..self.side])
    }

    pub fn transposed(&self) -> Self {
        let rows = array::from_fn(|row| array::from_fn(|column| self.rows[column][row]));
        Self { rows, ..*self }
    }

    fn with_rows(mut self, change: impl Fn(&mut [u8])) -> Self {
        for row in &mut self.rows[..self.side] {
            change(&mut row[..self.side]);
        }
        self
    }
}

impl Searchable for Exponents {
    fn pushes(self) -> [Self; 4] {
        let columns = self.transposed();
        [
            self.with_rows(slide_to_start),
            self.with_rows(slide_to_end),
            columns.with_rows(slide_to_start).transposed(),
            columns.with_rows(slide_to_end).transposed(),
        ]
    }

    fn spawns(self) -> impl Iterator<Item = [Self; 2]> {
        let cells = (0..self.side * self.side).map(move |at| (at / self.side, at % self.side));
        let empty = cells.filter(move |&(row, column)| self.rows[row][column] == 0);
        empty.map(move |(row, column)| {
            [self.with_tile(row, column, 1), self.with_tile(row, column, 2)]
        })
    }

    fn key(self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self)
    }

    fn cost(self) -> u32 {
        (self.side - 2).pow(2) as u32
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
