//! Reading the pages of a fumen string, and finding where it ends.

use percent_encoding::percent_decode_str;

use super::grid::{Grid, Placement};
use super::{
    BASE, CELLS, COMMENT_FLAG, DIGITS, FumenError, LETTERS, MIRROR_FLAG, NO_LOCK_FLAG, RISE_FLAG,
    SHAPES, UNCHANGED,
};
use crate::tetris::Kind;

pub struct Page {
    pub grid: Grid,
    pub piece: Option<Kind>,
    /// If not, the next page usually shows the same piece further on its way.
    pub locks: bool,
    /// `None` if the last comment still holds.
    pub comment: Option<String>,
}

/// Reads what follows a version whose pages have this many cells. Gives the pages, of which there
/// is at least one, and the text after them.
pub fn read(text: &str, cells: usize) -> Result<(Vec<Page>, &str), FumenError> {
    let mut reader = Reader { text, cells, grid: Grid::EMPTY, repeats: 0 };
    let mut pages = vec![reader.page()?];
    while reader.has_more() {
        pages.push(reader.page()?);
    }
    Ok((pages, reader.text))
}

/// A long string is broken by `?` or by line ends.
fn is_break(letter: char) -> bool {
    letter == '?' || letter.is_whitespace()
}

fn is_digit(letter: char) -> bool {
    DIGITS.contains(letter)
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    /// The cells of a page in this version, which lacks the top rows if they are fewer.
    cells: usize,
    /// What the last page left.
    grid: Grid,
    /// How many of the coming pages leave their cells out.
    repeats: usize,
}

impl Reader<'_> {
    /// Words are made of digits too, so after a gap only the cells of a page show that there is one.
    fn has_more(&self) -> bool {
        let after_gap = self.text.trim_start_matches(|letter| !is_digit(letter));
        self.repeats > 0
            || self.text.trim_start_matches('?').starts_with(is_digit)
            || (!self.text.starts_with(['#', '&'])
                && Self { text: after_gap, ..*self }.change_cells().is_ok())
    }

    fn digit(&mut self) -> Result<usize, FumenError> {
        let mut letters = self.text.trim_start_matches(is_break).chars();
        let letter = letters.next().ok_or(FumenError::CutShort)?;
        self.text = letters.as_str();
        let is_within = self.text.starts_with(is_digit) && !matches!(letter, '#' | '&');
        let error = if is_within { FumenError::NotADigit(letter) } else { FumenError::CutShort };
        DIGITS.find(letter).ok_or(error)
    }

    fn number(&mut self, digits: u32) -> Result<usize, FumenError> {
        (0..digits).map(|place| Ok(self.digit()? * BASE.pow(place))).sum()
    }

    fn page(&mut self) -> Result<Page, FumenError> {
        match self.repeats {
            0 => self.change_cells()?,
            _ => self.repeats -= 1,
        }
        let (number, placements) = (self.number(3)?, SHAPES * self.cells);
        let has = |flag: usize| (number / placements) & flag != 0;
        let placement = Placement::from_number(number % placements + SHAPES * (CELLS - self.cells));
        let page = Page {
            grid: self.grid,
            piece: placement.map(|placement| placement.kind),
            locks: !has(NO_LOCK_FLAG),
            comment: has(COMMENT_FLAG).then(|| self.comment()).transpose()?,
        };
        if page.locks {
            self.grid.lock(placement);
            if has(RISE_FLAG) {
                self.grid.rise();
            }
            if has(MIRROR_FLAG) {
                self.grid.mirror();
            }
        }
        Ok(page)
    }

    fn change_cells(&mut self) -> Result<(), FumenError> {
        let mut start = CELLS - self.cells;
        while start < CELLS {
            let run = self.number(2)?;
            let (change, length) = ((run / self.cells) as u8, run % self.cells + 1);
            if change > 2 * UNCHANGED || start + length > CELLS {
                return Err(FumenError::Cells);
            }
            if (change, length) == (UNCHANGED, self.cells) {
                self.repeats = self.number(1)?;
            }
            for colour in &mut self.grid.0[start..start + length] {
                *colour = colour.wrapping_add(change).wrapping_sub(UNCHANGED);
            }
            start += length;
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, FumenError> {
        let length = self.number(2)?;
        let mut encoded = String::new();
        while encoded.len() < length {
            let mut letters = self.number(5)?;
            for _ in 0..4 {
                encoded.push(char::from(b' ' + (letters % LETTERS) as u8));
                letters /= LETTERS;
            }
        }
        Ok(percent_decode_str(&encoded[..length]).decode_utf8_lossy().into_owned())
    }
}
