//! What can be clicked.

use ratatui::layout::{Position, Rect};

use crate::config::Command;

/// What a click does. It gives the commands that keys give, so a screen needs no code for the mouse.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Click {
    /// The row of a list, or the turn of a replay, that is selected first.
    pub selects: Option<usize>,
    pub commands: Vec<Command>,
}

impl Click {
    pub fn giving(command: impl Into<Command>) -> Self {
        Self::default().then(command)
    }

    pub fn selecting(index: usize) -> Self {
        Self { selects: Some(index), ..Self::default() }
    }

    pub fn then(mut self, command: impl Into<Command>) -> Self {
        self.commands.push(command.into());
        self
    }
}

/// The places in a frame that answer to a click. It is the state of every clickable widget.
#[derive(Debug, Default)]
pub struct Targets(Vec<(Rect, Click)>);

impl Targets {
    /// A later target lies on top of an earlier one.
    pub fn add(&mut self, area: Rect, click: Click) {
        self.0.push((area, click));
    }

    /// Something is drawn over this area, so what was there can no longer be clicked.
    pub fn cover(&mut self, area: Rect) {
        self.0.retain(|(target, _)| !target.intersects(area));
    }

    pub fn at(&self, position: Position) -> Option<Click> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|(_, click)| click.clone())
    }
}
