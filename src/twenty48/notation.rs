//! A board as text, top row first: as it is written, and as lists and tables.

mod pasted;

use std::fmt;
use std::ops::RangeInclusive;

use super::{Board, Cell, Size, Tile};
use crate::engine::text::{self, quoted};

/// Leaves room for every sum and score in 64 bits.
pub const LARGEST_TILE: u64 = 1 << 30;
const BOX_DRAWING: RangeInclusive<char> = '\u{2500}'..='\u{257f}';

/// Rows are numbered from 1 at the top.
#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error("a board has {min} to {max} rows separated by '/', not {0}", min = Size::MIN, max = Size::MAX)]
    Height(usize),
    #[error(
        "a board on one line has 9, 16, 25, 36, 49 or 64 cells, not {0}; or separate its rows by '/'"
    )]
    NotSquare(usize),
    #[error("row {row}: a square board of {side} rows needs {side} cells here, not {cells}")]
    Width { row: usize, side: usize, cells: usize },
    #[error("row {row}: {} is not a power of two from 2 to {LARGEST_TILE}, nor 0 or '.' for empty", quoted(.word))]
    NotATile { row: usize, word: String },
    #[error("a board with a hexadecimal digit a cell has 9, 16, 25, 36, 49 or 64 digits, not {0}")]
    Digits(usize),
    #[error(
        "the digits could be tiles or their exponents; put spaces between tiles, or 0x before exponents"
    )]
    TilesOrExponents,
    #[error("it holds {0} boards; give one of them")]
    Several(usize),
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

/// A board with nothing around it, as a record has it.
pub fn parse_board(text: &str) -> Result<Board, BoardError> {
    board_of(rows(text))
}

/// A single row holds every cell of the board.
fn board_of(mut rows: Vec<Vec<&str>>) -> Result<Board, BoardError> {
    if let [all] = &rows[..] {
        let size = size_with(all.len()).ok_or(BoardError::NotSquare(all.len()))?;
        rows = all.chunks(size.get()).map(<[_]>::to_vec).collect();
    }
    let side = rows.len();
    let mut board = Board::empty(Size::new(side).ok_or(BoardError::Height(side))?);
    for (row, words) in rows.iter().enumerate() {
        for (column, tile) in parse_row(words, row + 1, side)?.into_iter().enumerate() {
            board.set(Cell { row, column }, tile);
        }
    }
    if board.largest().is_some() { Ok(board) } else { Err(BoardError::Empty) }
}

fn size_with(cells: usize) -> Option<Size> {
    Size::new(cells.isqrt()).filter(|size| size.get().pow(2) == cells)
}

/// The words of each row.
fn rows(text: &str) -> Vec<Vec<&str>> {
    lines(text).map(cells).filter(|row| !row.is_empty()).collect()
}

/// The text of each row, which a bracket may end too. The lines that rule a table are left out.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_ruling = |c: char| "-+|: ".contains(c) || BOX_DRAWING.contains(&c);
    let is_level = |line: &str| line.contains("--") || line.contains(['─', '━', '═']);
    let is_rule = move |line: &str| is_level(line) && line.chars().all(is_ruling);
    text::rows(text).filter(move |line| !is_rule(line)).flat_map(|line| line.split(']'))
}

/// The words of a row. Between two bars, a blank is an empty cell.
fn cells(line: &str) -> Vec<&str> {
    let is_separator = |c: char| matches!(c, ',' | '[') || c.is_whitespace();
    let parts: Vec<_> = line.split(['|', '│', '┃', '║']).collect();
    let mut cells = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let is_between_bars = 0 < index && index < parts.len() - 1;
        if is_between_bars && part.trim().is_empty() {
            cells.push(".");
        }
        cells.extend(part.split(is_separator).filter(|word| !word.is_empty()));
    }
    cells
}

fn parse_row(words: &[&str], row: usize, side: usize) -> Result<Vec<Option<Tile>>, BoardError> {
    let cell = |&word: &&str| match (word, parse_tile(word)) {
        ("." | "_" | "0", _) => Ok(None),
        (_, Some(tile)) => Ok(Some(tile)),
        (_, None) => Err(BoardError::NotATile { row, word: word.into() }),
    };
    let tiles = words.iter().map(cell).collect::<Result<Vec<_>, _>>()?;
    match tiles.len() {
        cells if cells == side => Ok(tiles),
        cells => Err(BoardError::Width { row, side, cells }),
    }
}

fn parse_tile(word: &str) -> Option<Tile> {
    word.parse().ok().filter(|&value| value <= LARGEST_TILE).and_then(Tile::from_value)
}
