//! How one screen leads to another.

use std::path::PathBuf;

use super::Meeting;
use crate::store::{AnyRecord, Request, Save, Stored};
use crate::tetris::Tetris;
use crate::twenty48::Twenty48;

pub enum Destination {
    Launcher,
    Scores,
    Settings,
    Twenty48(Start<Twenty48>),
    Tetris(Box<Start<Tetris>>),
    Together(Box<Meeting>),
    Replay(AnyRecord),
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
