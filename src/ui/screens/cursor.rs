//! The selected row of a menu, and how keys move it.

use crate::config::Navigate;
use crate::ui::widgets::Scroll;

#[derive(Debug, Default)]
pub struct Cursor {
    pub row: usize,
    pub scroll: Scroll,
}

impl Cursor {
    /// A click is on the last frame, and the menu may have grown shorter since.
    pub fn select(&mut self, row: usize, length: usize) {
        self.row = row.min(length.saturating_sub(1));
    }

    pub fn go(&mut self, way: Navigate, length: usize) {
        self.row = match way {
            Navigate::Up => cycled(self.row, -1, length),
            Navigate::Down => cycled(self.row, 1, length),
            _ => scrolled(self.row, way, self.scroll.lines_in_view(), length.saturating_sub(1)),
        };
    }
}

/// The index `by` on from `index`, going round.
pub fn cycled(index: usize, by: isize, length: usize) -> usize {
    (index as isize + by).checked_rem_euclid(length as isize).unwrap_or(0) as usize
}

/// The choice `by` on from the present one, going round, or the first if that is not among them.
pub fn cycled_choice<T: Clone + PartialEq>(choices: &[T], present: T, by: isize) -> T {
    let index = choices.iter().position(|choice| *choice == present);
    choices[index.map_or(0, |index| cycled(index, by, choices.len()))].clone()
}

/// Where a key leads from `row`, without going round. A page overlaps the one before by a row.
pub fn scrolled(row: usize, way: Navigate, rows_in_view: usize, last: usize) -> usize {
    let page = rows_in_view.saturating_sub(1).max(1);
    match way {
        Navigate::Up => row.saturating_sub(1),
        Navigate::Down => last.min(row + 1),
        Navigate::PageUp => row.saturating_sub(page),
        Navigate::PageDown => last.min(row + page),
        Navigate::First => 0,
        Navigate::Last => last,
        Navigate::Left | Navigate::Right => row,
    }
}
