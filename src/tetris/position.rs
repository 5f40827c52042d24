//! A position to practise from.

use std::fmt;

use super::well::{BoardError, EMPTY_ROW, Row, is_full};
use super::{Kind, Opening, Well};
use crate::engine::text::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticePosition {
    pub board: Well,
    pub hold: Option<Kind>,
    pub queue: Option<Opening>,
    pub notices: Vec<Notice>,
}

/// A way in which a position may not be what its text was meant to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Cleared { rows: usize },
    FirstPage { of: usize },
    FullStop,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cleared { rows } => write!(f, "cleared {}", counted(rows as u64, "full row")),
            Self::FirstPage { of } => write!(f, "page 1 of {of}; #{of} after it gives the last"),
            Self::FullStop => write!(f, "the '.' after the last row is taken for a full stop"),
        }
    }
}

impl PracticePosition {
    /// The rows come top first. Full ones are cleared, as a game would clear them.
    pub(super) fn of_rows(mut rows: Vec<Row>) -> Result<Self, BoardError> {
        let full = rows.extract_if(.., |row| is_full(row)).count();
        let top = rows.iter().position(|row| *row != EMPTY_ROW);
        let board = top.map_or(Ok(Well::default()), |top| Well::from_rows(&rows[top..]))?;
        let notices = Vec::from_iter((full > 0).then_some(Notice::Cleared { rows: full }));
        Ok(Self { board, hold: None, queue: None, notices })
    }
}
