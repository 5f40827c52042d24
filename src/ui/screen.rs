//! What the app asks of a screen, and how one screen leads to another.

use std::path::PathBuf;

use ratatui::layout::Size;

use super::Millis;
use super::context::Context;
use super::draw::{Canvas, Input, Look};
use crate::config::Scope;
use crate::store::{AnyRecord, Request, Save, Stored};
use crate::terminal::KeyEvent;
use crate::tetris::Tetris;
use crate::twenty48::Twenty48;

/// Frames that no key asked for come at most this often, unless the screen says otherwise.
pub const FRAME: Millis = 8;
/// Under thirty a second, for a screen that is only watched.
pub const WATCHING_FRAME: Millis = 34;

pub trait Screen {
    /// Whose key bindings are in force.
    fn scope(&self) -> Scope;
    fn handle(&mut self, input: Input, cx: &mut Context) -> Option<Destination>;
    fn draw(&self, canvas: &mut Canvas, cx: &Context);

    /// The smallest pane that it works in. For a menu, that of the smallest game.
    fn minimum(&self, _: &Look) -> Size {
        Size::new(15, 4)
    }

    /// Sees a key before its binding is looked up. Returns whether that is the end of it.
    fn intercept(&mut self, _: KeyEvent, _: &mut Context) -> bool {
        false
    }

    /// Brings it up to the context's time.
    fn advance(&mut self, _: &mut Context) {}

    /// When it next changes by itself.
    fn deadline(&self, _: &Context) -> Option<Millis> {
        None
    }

    fn interrupt(&mut self, _: Interruption, _: &mut Context) {}

    fn frame_interval(&self) -> Millis {
        FRAME
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// The player cannot see the screen. It may not be advanced for a while.
    Hidden,
    FocusLost,
}

pub enum Destination {
    Launcher,
    Scores,
    Settings,
    Twenty48(Start<Twenty48>),
    Tetris(Box<Start<Tetris>>),
    Replay(AnyRecord),
    Quit,
}

/// How a game comes to be played.
pub enum Start<G: Stored> {
    /// The newest saved game like this, or else a new one.
    Resume(Request<G>),
    /// A new game, after the one that would have been resumed is filed as abandoned.
    Replace(Request<G>),
    /// A new game that leaves saved ones alone.
    Begin(Request<G>),
    Saved(PathBuf),
    TakenOver(Box<Save<G>>),
}

impl From<Start<Twenty48>> for Destination {
    fn from(start: Start<Twenty48>) -> Self {
        Self::Twenty48(start)
    }
}

impl From<Start<Tetris>> for Destination {
    fn from(start: Start<Tetris>) -> Self {
        Self::Tetris(Box::new(start))
    }
}
