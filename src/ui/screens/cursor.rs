//! The selected row of a menu, and what keys and clicks do to it.

use crate::config::{Command, Common, Navigate};
use crate::ui::widgets::{Input, Scroll};

/// What the player did with the selected row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Chose,
    Adjusted { by: isize },
    Back,
}

#[derive(Debug, Default)]
pub struct Cursor {
    pub row: usize,
    pub scroll: Scroll,
}

impl Cursor {
    pub fn handle(&mut self, input: Input, length: usize) -> Option<Choice> {
        let choice = match input {
            Input::Command(Command::Common(Common::Pause)) => return Some(Choice::Back),
            Input::Command(Command::Common(Common::Confirm)) => Choice::Chose,
            Input::Command(Command::Menu(Navigate::Left)) => Choice::Adjusted { by: -1 },
            Input::Command(Command::Menu(Navigate::Right)) => Choice::Adjusted { by: 1 },
            Input::Command(Command::Menu(way)) => {
                self.row = match way {
                    Navigate::Up => cycled(self.row, -1, length),
                    Navigate::Down => cycled(self.row, 1, length),
                    _ => scrolled(
                        self.row,
                        way,
                        self.scroll.lines_in_view(),
                        length.saturating_sub(1),
                    ),
                };
                return None;
            }
            Input::Choose(row) => {
                self.row = row;
                Choice::Chose
            }
            Input::Adjust { row, by } => {
                self.row = row;
                Choice::Adjusted { by }
            }
            _ => return None,
        };
        (self.row < length).then_some(choice)
    }
}

/// The index `by` on from `index`, going round.
pub fn cycled(index: usize, by: isize, length: usize) -> usize {
    (index as isize + by).checked_rem_euclid(length as isize).unwrap_or(0) as usize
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
