//! How one screen leads to another.

use std::path::PathBuf;

use crate::engine::{GameName, Name};
use crate::net::{Connector, HostConfig, HostInfo, Identity, Listener, Transport};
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
pub struct Meeting {
    pub part: Part,
    pub transport: Box<dyn Transport>,
}

/// The part that this terminal plays.
pub enum Part {
    /// With the command that a guest types to get in.
    Host(Box<HostConfig>, String),
    Guest(HostInfo, Identity),
    Watcher(HostInfo, Name),
}

impl Destination {
    pub fn play(request: AnyRequest, start: Start) -> Self {
        Self::Play(Box::new(request), start)
    }

    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::play(AnyRequest::Tetris(Request::plain(puzzle.setup())), Start::Begin)
    }

    pub fn host(config: HostConfig, listener: Listener) -> Self {
        let part = Part::Host(Box::new(config), listener.command.clone());
        Self::Together(Box::new(Meeting { part, transport: Box::new(listener) }))
    }

    pub fn join(host: HostInfo, identity: Identity) -> Self {
        let transport = Box::new(Connector::new(host.address.clone()));
        Self::Together(Box::new(Meeting { part: Part::Guest(host, identity), transport }))
    }

    pub fn watch(host: HostInfo, name: Name) -> Self {
        let transport = Box::new(Connector::new(host.address.clone()));
        Self::Together(Box::new(Meeting { part: Part::Watcher(host, name), transport }))
    }
}
