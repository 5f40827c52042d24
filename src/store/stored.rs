//! What the store needs to know about each game.

use serde::{Deserialize, Serialize};

use super::{AnyRecord, Shareable};
use crate::engine::{Record, Rules, Setup};
use crate::play::Playable;
use crate::tetris::{self, Goal, Mode, Tetris};
use crate::twenty48::{self, FirstBoard, Tile, Twenty48};

/// How much of a race was run: lines in a sprint, and rows of garbage in a dig.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    pub done: u32,
    pub goal: u32,
}

/// The figures that only one of the games has.
#[derive(Debug, Default)]
pub struct Figures {
    pub moves: Option<u64>,
    pub tile: Option<u64>,
    pub mode: Option<Mode>,
    pub lines: Option<u32>,
    pub level: Option<u32>,
    pub pieces: Option<u64>,
    pub time_ms: Option<u64>,
    pub finesse_faults: Option<u64>,
    pub splits_ms: Vec<u64>,
    pub race: Option<Race>,
}

/// A game that can be listed among the scores.
pub trait Stored: Playable + Shareable {
    /// As much of a setup as decides its category. All practice positions are listed together, and
    /// so are all matches with one remote person, who then has one tally.
    fn category_setup(setup: &Self::Setup) -> Self::Setup;
    fn figures(&self) -> Figures;
    fn any_record(record: Record<Self>) -> AnyRecord;
}

impl Stored for Twenty48 {
    fn any_record(record: Record<Self>) -> AnyRecord {
        AnyRecord::Twenty48(record)
    }

    fn category_setup(setup: &Self::Setup) -> Self::Setup {
        match setup.remote {
            remote @ Some(_) => twenty48::Setup { remote, ..Default::default() },
            None => twenty48::Setup { start: FirstBoard::Fresh(setup.size()), ..*setup },
        }
    }

    fn figures(&self) -> Figures {
        let tile = self.board().largest().map(Tile::value);
        Figures { moves: Some(self.turns()), tile, ..Figures::default() }
    }
}

impl Stored for Tetris {
    fn any_record(record: Record<Self>) -> AnyRecord {
        AnyRecord::Tetris(record)
    }

    fn category_setup(setup: &Self::Setup) -> Self::Setup {
        if setup.remote().is_some() {
            return tetris::Setup { goal: setup.goal, ..tetris::Setup::standard(Mode::Versus) };
        }
        tetris::Setup { board: None, queue: None, hold: None, ..setup.clone() }
    }

    fn figures(&self) -> Figures {
        let stats = self.stats();
        let (race, splits_ms) = match self.goal() {
            Goal::Lines(lines) => (Some((stats.lines, lines)), stats.splits.clone()),
            Goal::Garbage(rows) => (Some((self.garbage_cleared(), rows)), Vec::new()),
            _ => (None, Vec::new()),
        };
        Figures {
            mode: Some(self.mode()),
            lines: Some(stats.lines),
            level: Some(self.level()),
            pieces: Some(stats.pieces),
            time_ms: Some(self.clock()),
            finesse_faults: Some(stats.finesse_faults),
            splits_ms,
            race: race.map(|(done, goal)| Race { done: done.min(goal), goal }),
            ..Figures::default()
        }
    }
}
