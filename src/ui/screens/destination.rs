//! How one screen leads to another.

use std::path::PathBuf;
use std::sync::Arc;

use crate::engine::{GameName, Name};
use crate::net::{HostConfig, HostInfo, Identity, Listener, SavedSession, Transport};
use crate::store::{AnyRecord, AnyRequest, Request};
use crate::tetris::PuzzleName;
use crate::tetris::puzzles::Puzzle;

pub enum Destination {
    Launcher,
    Scores,
    Settings,
    Play(Box<AnyRequest>, Start),
    /// The saved game in this file.
    Continue(GameName, PathBuf),
    /// A new game that carries on from the end of this record.
    TakeOver(AnyRecord),
    TwoPlayers,
    Together(Box<Meeting>),
    /// The list of puzzles, at this one.
    Puzzles(Option<PuzzleName>),
    /// The replay or the review of the record in this file.
    File(PathBuf, fn(AnyRecord) -> Self),
    Replay(AnyRecord),
    Review(AnyRecord),
    /// Another, which opens with a toast.
    Saying(String, Box<Self>),
}

/// What becomes of a saved game like the one that is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// The newest is resumed, if there is one.
    Resume,
    /// It is filed as abandoned.
    Replace,
    /// It is left alone.
    Begin,
}

/// How a match with someone at another terminal comes about.
pub enum Meeting {
    /// With the command that a guest types to get in.
    Host(Box<HostConfig>, String, Box<dyn Transport>),
    Visit(HostInfo, Part),
    /// A visit to a host who is still to be found.
    Wait(FindHost, Part),
    Rejoin(SavedSession),
}

/// It gives a host, or else a sentence on why there is none.
pub type FindHost = Arc<dyn Fn() -> Result<HostInfo, String> + Send + Sync>;

/// The part that this terminal plays at a host's.
#[derive(Clone, Copy)]
pub enum Part {
    Guest(Identity),
    Watcher(Name),
    /// A watcher who is waiting for the seat.
    InLine(Name),
}

impl Part {
    pub fn name(self) -> Name {
        match self {
            Self::Guest(Identity { name, .. }) | Self::Watcher(name) | Self::InLine(name) => name,
        }
    }
}

impl Meeting {
    pub fn host(config: HostConfig, listener: Listener) -> Self {
        Self::Host(Box::new(config), listener.command.clone(), Box::new(listener))
    }
}

impl Destination {
    pub fn play(request: AnyRequest, start: Start) -> Self {
        Self::Play(Box::new(request), start)
    }

    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::play(AnyRequest::Tetris(Request::plain(puzzle.setup())), Start::Begin)
    }

    pub fn host(config: HostConfig, listener: Listener) -> Self {
        Self::Together(Box::new(Meeting::host(config, listener)))
    }

    pub fn visit(host: HostInfo, part: Part) -> Self {
        Self::Together(Box::new(Meeting::Visit(host, part)))
    }

    pub fn wait(find: FindHost, part: Part) -> Self {
        Self::Together(Box::new(Meeting::Wait(find, part)))
    }
}
