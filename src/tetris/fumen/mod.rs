//! Fumen, the string in which Tetris players and their editors exchange diagrams.
//!
//! After a version such as `v115@` come pages, as numbers in base 64 with the lowest digit first.
//! Each page has these parts:
//!
//! | Part | Digits | Holds |
//! |---|---|---|
//! | cells | 2 a run | how each run of cells differs from what the last page left, from the top left |
//! | repeats | 1 | only if no cell differs: how many more pages leave their cells out |
//! | piece | 3 | its kind, facing and cell, then the page's flags |
//! | comment | 2, and 5 for 4 letters | only if flagged: its length, then its percent-encoded text |
//!
//! The `fumen` crate is not used because it panics on a damaged string.

mod export;
mod import;
#[cfg(test)]
mod tests;

pub use export::export;
pub use import::{FumenError, import};

use super::{Block, Kind, WIDTH};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE: usize = DIGITS.len();

/// The cells of a page in version 115: 23 rows, and below the floor one of garbage to come.
const CELLS: usize = 24 * WIDTH;

/// What each colour of a cell stands for. A piece's kind has the number of its colour.
const COLOURS: [Option<Block>; 9] = [
    None,
    Some(Block::Piece(Kind::I)),
    Some(Block::Piece(Kind::L)),
    Some(Block::Piece(Kind::O)),
    Some(Block::Piece(Kind::Z)),
    Some(Block::Piece(Kind::T)),
    Some(Block::Piece(Kind::J)),
    Some(Block::Piece(Kind::S)),
    Some(Block::Garbage),
];
/// A difference of colours has this added, so that it is never negative.
const UNCHANGED: usize = 8;

/// The kinds times the facings that the piece of a page can have.
const SHAPES: usize = 8 * 4;
const GUIDELINE_COLOURS_FLAG: usize = 1 << 2;
const COMMENT_FLAG: usize = 1 << 3;

/// A comment's letters are numbered from the space, in this base.
const LETTERS: usize = 96;
/// A comment that starts so gives the pieces, as `#Q=[hold](current)next`.
const QUIZ: &str = "#Q=";
