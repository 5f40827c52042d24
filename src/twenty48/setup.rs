//! The size of the board or a practice position, and how each is written.

use std::fmt;
use std::str::FromStr;

use super::{Board, Cell, Tile};
use crate::engine::text::{self, quoted};
use crate::engine::{self, Fields};

/// Leaves room for every sum and score in 64 bits.
const LARGEST_PRACTICE_TILE: u64 = 1 << 30;

/// The number of cells along a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    pub const MIN: usize = 3;
    pub const MAX: usize = 8;

    pub fn new(side: usize) -> Option<Self> {
        (Self::MIN..=Self::MAX).contains(&side).then_some(Self(side as u8))
    }

    pub fn get(self) -> usize {
        self.0.into()
    }

    /// The value of the tile that wins.
    pub fn goal(self) -> u64 {
        if self.get() == 3 { 256 } else { 2048 }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let size = text.trim().parse().ok().and_then(Self::new);
        size.ok_or_else(|| {
            format!("the size is a whole number from {} to {}", Self::MIN, Self::MAX)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Fresh(Size),
    Practice(Board),
}

impl Setup {
    pub fn size(&self) -> Size {
        match self {
            Self::Fresh(size) => *size,
            Self::Practice(board) => board.size(),
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::Fresh(Size::default())
    }
}

impl engine::Setup for Setup {
    fn to_fields(&self) -> Fields {
        Fields::from([match self {
            Self::Fresh(size) => ("size".into(), size.get().to_string()),
            Self::Practice(board) => ("board".into(), board.to_string()),
        }])
    }

    fn from_fields(fields: &Fields) -> Result<Self, String> {
        match fields.first_key_value().filter(|_| fields.len() == 1) {
            Some((name, size)) if name == "size" => size.parse().map(Self::Fresh),
            Some((name, board)) if name == "board" => board.parse().map(Self::Practice),
            _ => Err("a 2048 game has either a size or a board, and no other setting".into()),
        }
    }

    fn describe(&self) -> String {
        let side = self.size().get();
        format!("{side}x{side}{}", if self.is_practice() { ", practice" } else { "" })
    }

    fn is_practice(&self) -> bool {
        matches!(self, Self::Practice(_))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row =
            |values: &Vec<u64>| values.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        f.write_str(&self.values().iter().map(row).collect::<Vec<_>>().join("/"))
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = text::rows(text).count();
        let size = Size::new(side).ok_or_else(|| {
            format!("a board has {} to {} rows separated by '/', not {side}", Size::MIN, Size::MAX)
        })?;
        let mut board = Self::empty(size);
        for (row, line) in text::rows(text).enumerate() {
            let tiles =
                parse_row(line, side).map_err(|cause| format!("row {}: {cause}", row + 1))?;
            for (column, tile) in tiles.into_iter().enumerate() {
                board.set(Cell { row, column }, tile);
            }
        }
        match board.largest() {
            Some(_) => Ok(board),
            None => Err("every row is empty; a board needs at least one tile".into()),
        }
    }
}

fn parse_row(line: &str, side: usize) -> Result<Vec<Option<Tile>>, String> {
    let words = line.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    let tiles = words.map(parse_tile).collect::<Result<Vec<_>, _>>()?;
    match tiles.len() {
        found if found == side => Ok(tiles),
        found => Err(format!("a square board of {side} rows needs {side} cells here, not {found}")),
    }
}

fn parse_tile(word: &str) -> Result<Option<Tile>, String> {
    if matches!(word, "." | "0") {
        return Ok(None);
    }
    let value = word.parse().ok().filter(|&value| value <= LARGEST_PRACTICE_TILE);
    value.and_then(Tile::from_value).map(Some).ok_or_else(|| {
        let word = quoted(word);
        format!(
            "{word} is not a power of two from 2 to {LARGEST_PRACTICE_TILE}, nor 0 or '.' for empty"
        )
    })
}
