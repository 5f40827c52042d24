//! How one screen leads to another.

use std::path::PathBuf;

use super::Meeting;
use crate::store::{AnyRecord, Request, Save, Stored};
use crate::tetris::{Mode, PuzzleName, Tetris};
use crate::twenty48::Twenty48;

pub enum Destination {
    Launcher,
    Scores,
    Settings,
    Twenty48(Start<Twenty48>),
    Tetris(Box<Start<Tetris>>),
    /// The menu for two players.
    Lounge,
    Together(Box<Meeting>),
    /// A puzzle or the finesse drill.
    Training(Box<Start<Tetris>>),
    /// The list of puzzles, at this one.
    Puzzles(Option<PuzzleName>),
    Replay(AnyRecord),
    Review(AnyRecord),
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

impl<G: Stored> Start<G> {
    /// `None` for a saved game, whose setup is in its file.
    fn setup(&self) -> Option<&G::Setup> {
        match self {
            Self::Resume(request) | Self::Replace(request) | Self::Begin(request) => {
                Some(&request.setup)
            }
            Self::Saved(_) => None,
            Self::TakenOver(save) => Some(save.setup()),
        }
    }
}

impl From<Start<Twenty48>> for Destination {
    fn from(start: Start<Twenty48>) -> Self {
        Self::Twenty48(start)
    }
}

impl From<Start<Tetris>> for Destination {
    fn from(start: Start<Tetris>) -> Self {
        match start.setup() {
            Some(setup) if setup.mode() == Mode::Puzzle && setup.queue.is_none() => {
                Self::Puzzles(None)
            }
            Some(setup) if setup.mode().is_training() => Self::Training(Box::new(start)),
            _ => Self::Tetris(Box::new(start)),
        }
    }
}
