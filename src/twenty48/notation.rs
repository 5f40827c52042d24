//! A board as text, top row first.

use std::fmt;
use std::str::FromStr;

use super::{Board, Cell, Size, Tile};
use crate::engine::text::{self, quoted};

/// Leaves room for every sum and score in 64 bits.
pub const LARGEST_TILE: u64 = 1 << 30;

/// Rows are numbered from 1 at the top.
#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error("a board has {min} to {max} rows separated by '/', not {0}", min = Size::MIN, max = Size::MAX)]
    Height(usize),
    #[error("row {row}: a square board of {side} rows needs {side} cells here, not {cells}")]
    Width { row: usize, side: usize, cells: usize },
    #[error("row {row}: {} is not a power of two from 2 to {LARGEST_TILE}, nor 0 or '.' for empty", quoted(.word))]
    NotATile { row: usize, word: String },
    #[error("every row is empty; a board needs at least one tile")]
    Empty,
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row =
            |values: &Vec<u64>| values.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        f.write_str(&self.values().iter().map(row).collect::<Vec<_>>().join("/"))
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let side = text::rows(text).count();
        let mut board = Self::empty(Size::new(side).ok_or(BoardError::Height(side))?);
        for (row, line) in text::rows(text).enumerate() {
            for (column, tile) in parse_row(line, row + 1, side)?.into_iter().enumerate() {
                board.set(Cell { row, column }, tile);
            }
        }
        if board.largest().is_some() { Ok(board) } else { Err(BoardError::Empty) }
    }
}

fn parse_row(line: &str, row: usize, side: usize) -> Result<Vec<Option<Tile>>, BoardError> {
    let words = line.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    let cell = |word: &str| match (word, parse_tile(word)) {
        ("." | "0", _) => Ok(None),
        (_, Some(tile)) => Ok(Some(tile)),
        (_, None) => Err(BoardError::NotATile { row, word: word.into() }),
    };
    let tiles = words.map(cell).collect::<Result<Vec<_>, _>>()?;
    match tiles.len() {
        cells if cells == side => Ok(tiles),
        cells => Err(BoardError::Width { row, side, cells }),
    }
}

pub fn parse_tile(word: &str) -> Option<Tile> {
    word.parse().ok().filter(|&value| value <= LARGEST_TILE).and_then(Tile::from_value)
}
