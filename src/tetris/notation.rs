//! Reading a practice position, in any of the forms in which people pass one round.

use std::str::FromStr;

use super::fumen::{self, FumenError};
use super::position::{Notice, PracticePosition};
use super::well::{BoardError, parse_rows};
use super::{Kind, WIDTH};
use crate::engine::text;
use crate::engine::text::pasted::Likeness;

const LIKENESS: Likeness = Likeness { passage: is_like_a_board, word: is_like_rows };

#[derive(Debug, thiserror::Error)]
pub enum PositionError {
    #[error(
        "it holds neither rows such as XXX...XXXX, nor a fumen string, which starts with v115@ or v110@"
    )]
    Missing,
    #[error(transparent)]
    Fumen(#[from] FumenError),
    #[error(transparent)]
    Rows(#[from] BoardError),
}

impl PracticePosition {
    fn of_typed_rows(text: &str) -> Result<Self, BoardError> {
        let rows = text::rows(text).map(|row| row.trim_matches(['[', ']', '|']));
        let mut rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
        // The files of solution-finder start with the height to clear.
        if rows.first().is_some_and(|row| row.parse::<u8>().is_ok()) {
            rows.remove(0);
        }
        // After an empty cell, one more '.' is as likely a slip in counting.
        let last = rows.last().and_then(|row| row.strip_suffix('.'));
        let stopped = last.filter(|row| row.len() == WIDTH && !row.ends_with('.'));
        if let Some(row) = stopped {
            rows.pop();
            rows.push(row);
        }
        let mut position = Self::of_rows(parse_rows(rows)?)?;
        position.notices.extend(stopped.map(|_| Notice::FullStop));
        Ok(position)
    }
}

impl FromStr for PracticePosition {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let uncommented = LIKENESS.uncommented(text);
        if let Some(position) = fumen::import(&uncommented)? {
            return Ok(position);
        }
        match LIKENESS.board_in(&uncommented) {
            Some(rows) => Ok(Self::of_typed_rows(&rows)?),
            // What looks like a comment may be a heading, and all that there is.
            None => fumen::import(text)?.ok_or(PositionError::Missing),
        }
    }
}

/// A passage that stands alone needs less likeness to a row than a word in a sentence does.
fn is_like_a_board(passage: &str) -> bool {
    let letters = passage.replace(char::is_whitespace, "");
    if letters.chars().all(|letter| letter == '#') {
        return letters.len() == WIDTH;
    }
    let is_one_row_wide = passage == letters && letters.chars().count() == WIDTH;
    // Piece letters alone may be a word, and a few dots the end of a sentence.
    let is_only_cells = letters.chars().all(is_plainly_a_cell)
        && !letters.chars().all(|letter| Kind::from_letter(letter).is_some() || letter == 'G')
        && !"...".contains(&letters);
    is_only_cells
        || (is_one_row_wide && letters.contains(['.', '_']))
        || passage.split_whitespace().any(is_like_rows)
}

fn is_like_rows(word: &str) -> bool {
    word.split('/').any(|row| {
        let (length, plain) = (row.chars().count(), row.matches(is_plainly_a_cell).count());
        let is_only_cells = row.chars().all(|c| is_plainly_a_cell(c.to_ascii_uppercase()));
        let is_banner = row.chars().all(|c| c == '#') && length != WIDTH;
        !is_banner
            && (plain >= (WIDTH / 2).max(length / 2) || (is_only_cells && length >= WIDTH - 2))
    })
}

/// Small piece letters are cells too, but they make up much of any word.
fn is_plainly_a_cell(letter: char) -> bool {
    "._#XxGIOTSZJL".contains(letter)
}
