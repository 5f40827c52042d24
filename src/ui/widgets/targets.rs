//! What can be clicked.

use ratatui::layout::{Position, Rect};

use crate::config::Command;

/// What a key or a click asks of a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Command(Command),
    /// A click on the row of a menu with this index.
    Choose(usize),
    /// A click on the arrow before or after the value in a row of a menu.
    Adjust {
        row: usize,
        by: isize,
    },
    /// A click on a progress bar, at this turn.
    Seek(usize),
}

/// The places in a frame that answer to a click. It is the state of every clickable widget.
#[derive(Debug, Default)]
pub struct Targets(Vec<(Rect, Input)>);

impl Targets {
    /// A later target lies on top of an earlier one.
    pub fn add(&mut self, area: Rect, input: Input) {
        self.0.push((area, input));
    }

    /// Something is drawn over this area, so what was there can no longer be clicked.
    pub fn cover(&mut self, area: Rect) {
        self.0.retain(|(target, _)| !target.intersects(area));
    }

    pub fn at(&self, position: Position) -> Option<Input> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, input)| input)
    }
}
