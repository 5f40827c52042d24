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
mod grid;
mod import;
mod quiz;
mod reader;
#[cfg(test)]
mod tests;

pub use export::{export, of_position};
pub use import::import;

use super::WIDTH;
use super::queue::QueueError;
use super::well::BoardError;
use crate::engine::text::{counted, quoted};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE: usize = DIGITS.len();

/// The cells of a page in version 115: 23 rows, and below the floor one of garbage to come.
const CELLS: usize = 24 * WIDTH;

/// A difference of colours has this added, so that it is never negative.
const UNCHANGED: u8 = 8;

/// The kinds times the facings that the piece of a page can have.
const SHAPES: usize = 8 * 4;
const RISE_FLAG: usize = 1;
const MIRROR_FLAG: usize = 1 << 1;
const GUIDELINE_COLOURS_FLAG: usize = 1 << 2;
const COMMENT_FLAG: usize = 1 << 3;
const NO_LOCK_FLAG: usize = 1 << 4;

/// A comment's letters are numbered from the space, in this base.
const LETTERS: usize = 96;
/// A comment that starts so gives the pieces, as `#Q=[hold](current)next`.
const QUIZ: &str = "#Q=";

#[derive(Debug, thiserror::Error)]
pub enum FumenError {
    #[error("it holds {0} fumen strings; give one of them")]
    Several(usize),
    #[error("the fumen string is damaged: {} cannot be in one", quoted(&.0.to_string()))]
    NotADigit(char),
    #[error("the fumen string is cut short; copy the whole of it")]
    CutShort,
    #[error("the fumen string is damaged: its cells do not make a board")]
    Cells,
    #[error("the fumen string has {}, and {} is not among them", counted(*.pages as u64, "page"), quoted(&format!("#{asked}")))]
    NoSuchPage { asked: String, pages: usize },
    #[error(
        "the first of the fumen string's {pages} pages gives an empty well and no pieces; \
         end the string with the page that you want, such as #{drawn}"
    )]
    EmptyFirstPage { pages: usize, drawn: usize },
    #[error("page {page} of the fumen string cannot be played: {cause}")]
    Board { page: usize, cause: BoardError },
    #[error("the fumen string's quiz is {}, not of the form #Q=[hold](current)next", quoted(.0))]
    Quiz(String),
    #[error("the fumen string's quiz cannot be played: {0}")]
    Queue(#[from] QueueError),
}
