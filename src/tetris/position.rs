//! A practice position, in any of the forms in which people pass one round.

use std::str::FromStr;

use super::fumen::{self, FumenError};
use super::well::BoardError;
use super::{Kind, Opening, Well};
use crate::engine::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticePosition {
    pub board: Well,
    pub hold: Option<Kind>,
    pub queue: Option<Opening>,
}

#[derive(Debug, thiserror::Error)]
pub enum PositionError {
    #[error(transparent)]
    Fumen(#[from] FumenError),
    #[error(transparent)]
    Rows(#[from] BoardError),
}

impl FromStr for PracticePosition {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        // No board of rows holds one of these, and every fumen string or web address does.
        if text.contains(['@', '%', ':']) {
            return Ok(fumen::import(text)?);
        }
        // `replay --json` prints a board as an array of its rows.
        let mut rows: Vec<&str> =
            serde_json::from_str(text).unwrap_or_else(|_| text::rows(text).collect());
        // The files of solution-finder start with the height to clear.
        if rows.first().is_some_and(|row| row.parse::<u8>().is_ok()) {
            rows.remove(0);
        }
        Ok(Self { board: rows.join("/").parse()?, hold: None, queue: None })
    }
}
