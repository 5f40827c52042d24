//! The locked blocks, and how a piece moves among them.

use std::fmt;
use std::str::FromStr;

use super::{Kind, Piece, Rotation};
use crate::engine::text::{self, quoted};

pub const WIDTH: usize = 10;
pub const HEIGHT: usize = 40;
/// The rows in view, from the floor.
pub const VISIBLE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Piece(Kind),
    Garbage,
}

pub(super) type Row = [Option<Block>; WIDTH];
pub(super) const EMPTY_ROW: Row = [None; WIDTH];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    rows: [Row; HEIGHT],
}

impl Default for Well {
    fn default() -> Self {
        Self { rows: [EMPTY_ROW; HEIGHT] }
    }
}

impl Well {
    /// A well to start a game from, given top row first.
    pub(super) fn from_rows(rows: &[Row]) -> Result<Self, BoardError> {
        if !(1..=VISIBLE).contains(&rows.len()) {
            return Err(BoardError::Height(rows.len()));
        }
        if let Some(index) = rows.iter().position(is_full) {
            return Err(BoardError::FullRow { row: index + 1 });
        }
        let mut well = Self::default();
        for (y, row) in rows.iter().rev().enumerate() {
            well.rows[y] = *row;
        }
        Ok(well)
    }

    pub fn block(&self, x: usize, y: usize) -> Option<Block> {
        self.rows[y][x]
    }

    /// Walls, floor and ceiling count as filled.
    pub fn is_filled(&self, x: i8, y: i8) -> bool {
        let cell = || self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?);
        cell().is_none_or(Option::is_some)
    }

    /// The number of rows up to and including the highest block.
    pub fn height(&self) -> usize {
        self.rows.iter().rposition(|row| row.iter().any(Option::is_some)).map_or(0, |top| top + 1)
    }

    /// The number of rows that hold any garbage.
    pub fn garbage_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.contains(&Some(Block::Garbage))).count()
    }

    pub fn has_garbage(&self) -> bool {
        self.garbage_rows() > 0
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| !self.is_filled(x, y))
    }

    /// The piece one step on, if it fits there.
    pub fn stepped(&self, piece: Piece, dx: i8, dy: i8) -> Option<Piece> {
        Some(piece.moved(dx, dy)).filter(|&moved| self.fits(moved))
    }

    /// The piece after as many steps as fit.
    pub fn slid(&self, mut piece: Piece, dx: i8, dy: i8) -> Piece {
        while let Some(moved) = self.stepped(piece, dx, dy) {
            piece = moved;
        }
        piece
    }

    /// The rotated piece, and the index of the kick that fitted.
    pub fn rotated(&self, piece: Piece, rotation: Rotation) -> Option<(Piece, usize)> {
        let rotated = Piece { facing: piece.facing.rotated(rotation), ..piece };
        let mut kicks = piece.rules.kicks(piece.kind, piece.facing, rotation).iter().enumerate();
        kicks.find_map(|(kick, &(dx, dy))| Some((self.stepped(rotated, dx, dy)?, kick)))
    }

    /// Locks a piece that fits and removes the rows it fills. Returns those as bits, by y.
    pub fn lock(&mut self, piece: Piece) -> u64 {
        let mut cleared = 0_u64;
        for (x, y) in piece.cells() {
            let row = &mut self.rows[y as usize];
            row[x as usize] = Some(Block::Piece(piece.kind));
            cleared |= u64::from(is_full(row)) << y;
        }
        let bottom = piece.bottom() as usize;
        for y in (bottom..bottom + 4).rev().filter(|y| cleared >> y & 1 == 1) {
            self.rows.copy_within(y + 1.., y);
            self.rows[HEIGHT - 1] = EMPTY_ROW;
        }
        cleared
    }

    /// Pushes in a row of garbage from below. Returns false if a block went past the top.
    pub fn raise(&mut self, hole: usize) -> bool {
        let had_room = self.rows[HEIGHT - 1] == EMPTY_ROW;
        self.rows.copy_within(..HEIGHT - 1, 1);
        self.rows[0] = std::array::from_fn(|x| (x != hole).then_some(Block::Garbage));
        had_room
    }

    /// A row as piece letters, `G` for garbage and `.` for empty.
    pub fn row_text(&self, y: usize) -> String {
        let letter = |block: &Option<Block>| match block {
            Some(Block::Piece(kind)) => kind.letter(),
            Some(Block::Garbage) => 'G',
            None => '.',
        };
        self.rows[y].iter().map(letter).collect()
    }
}

pub(super) fn is_full(row: &Row) -> bool {
    row.iter().all(Option::is_some)
}

/// The rows in use, top first, separated by `/`.
impl fmt::Display for Well {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = (0..self.height().max(1)).rev().map(|y| self.row_text(y)).collect();
        f.write_str(&rows.join("/"))
    }
}

/// Rows are numbered from 1 at the top, as they are typed.
#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error("a board has 1 to {VISIBLE} rows separated by '/', not {0}")]
    Height(usize),
    #[error("row {row}: a row has {WIDTH} cells, not {cells}")]
    Width { row: usize, cells: usize },
    #[error("row {row}: it is full; leave at least one '.'")]
    FullRow { row: usize },
    #[error("row {row}: {} is not '.', '_', a piece letter, X, G or #", quoted(&.letter.to_string()))]
    NotABlock { row: usize, letter: char },
}

impl FromStr for Well {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_rows(&parse_rows(text::rows(text))?)
    }
}

pub(super) fn parse_rows<'a>(
    lines: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<Row>, BoardError> {
    lines.into_iter().zip(1..).map(|(line, row)| parse_row(line, row)).collect()
}

fn parse_row(line: &str, row: usize) -> Result<Row, BoardError> {
    let block = |letter: char| match (letter.to_ascii_uppercase(), Kind::from_letter(letter)) {
        ('.' | '_', _) => Ok(None),
        ('X' | 'G' | '#', _) => Ok(Some(Block::Garbage)),
        (_, Some(kind)) => Ok(Some(Block::Piece(kind))),
        (_, None) => Err(BoardError::NotABlock { row, letter }),
    };
    let blocks = line.chars().map(block).collect::<Result<Vec<_>, _>>()?;
    Row::try_from(blocks).map_err(|blocks| BoardError::Width { row, cells: blocks.len() })
}
