//! A board of any size with tiles of any size, as a plain array of exponents.

use std::array;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::evaluation::judge;
use super::search::Model;
use crate::twenty48::{Board, Size, Tile};

/// No tile is lowered below this exponent, so that large tiles still count as large.
const LOWEST_LARGE: u8 = 9;
/// More than the new tiles of any search add up to.
const NEW_TILES: u128 = 32;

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

    /// Shrinks each large tile as far as it can go without coming within reach of the tiles
    /// below it. The same merges are possible, but a late position looks like an early one.
    pub fn lowered(mut self) -> Self {
        let mut ascending: Vec<u8> = self.exponents().filter(|&exponent| exponent > 0).collect();
        ascending.sort_unstable();
        let mut lowered = [0; 256];
        let (mut drop, mut sum_below) = (0, NEW_TILES);
        for equals in ascending.chunk_by(u8::eq) {
            let exponent = equals[0];
            let out_of_reach = LOWEST_LARGE.max(sum_below.ilog2() as u8 + 1);
            drop = exponent.saturating_sub(out_of_reach).max(drop);
            lowered[usize::from(exponent)] = exponent - drop;
            sum_below += (equals.len() as u128) << (exponent - drop);
        }
        self.rows = self.rows.map(|row| row.map(|exponent| lowered[usize::from(exponent)]));
        self
    }

    fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.rows[..self.side].iter().map(|row| &row[..self.side])
    }

    fn transposed(&self) -> Self {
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

/// Works out every push and judgement afresh.
pub struct GridModel;

impl Model for GridModel {
    type Position = Grid;

    fn pushes(&self, grid: Grid) -> [Grid; 4] {
        let columns = grid.transposed();
        [
            grid.with_rows(slide_to_start),
            grid.with_rows(slide_to_end),
            columns.with_rows(slide_to_start).transposed(),
            columns.with_rows(slide_to_end).transposed(),
        ]
    }

    fn spawns(grid: Grid) -> impl Iterator<Item = [Grid; 2]> {
        let cells = (0..grid.side).flat_map(move |row| (0..grid.side).map(move |at| (row, at)));
        cells.filter(move |&(row, column)| grid.rows[row][column] == 0).map(move |(row, column)| {
            [1, 2].map(|exponent| {
                let mut next = grid;
                next.rows[row][column] = exponent;
                next
            })
        })
    }

    fn evaluate(&self, grid: Grid) -> f32 {
        grid.lines().chain(grid.transposed().lines()).map(judge).sum()
    }

    fn key(grid: Grid) -> u64 {
        let mut hasher = DefaultHasher::new();
        grid.hash(&mut hasher);
        hasher.finish()
    }

    fn cost(grid: Grid) -> u64 {
        3 * grid.side.pow(2) as u64
    }
}
