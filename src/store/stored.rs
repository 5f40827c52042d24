//! What the store needs to know about each game.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::Game;
use crate::engine::text::{clock, grouped};
use crate::tetris::{self, Goal, Mode, Rival, Tetris};
use crate::twenty48::{self, Start, Tile, Twenty48};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
)]
pub enum GameName {
    #[default]
    #[serde(rename = "2048")]
    #[strum(serialize = "2048")]
    Twenty48,
    #[serde(rename = "tetris")]
    #[strum(serialize = "tetris")]
    Tetris,
}

impl GameName {
    pub fn title(self) -> &'static str {
        match self {
            Self::Twenty48 => "2048",
            Self::Tetris => "Tetris",
        }
    }
}

/// What makes one game of a category better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    Score,
    Time,
    Wins,
    Unranked,
}

impl Ranking {
    /// A figure that games are ranked by: milliseconds in a race, and otherwise points.
    pub fn show(self, figure: u64) -> String {
        if self == Self::Time { clock(figure, 3) } else { grouped(figure) }
    }
}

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
    pub splits_ms: Vec<u64>,
    pub race: Option<Race>,
}

/// A game that can be listed among the scores.
pub trait Stored: Game {
    const GAME: GameName;

    fn ranking(setup: &Self::Setup) -> Ranking;
    /// As much of a setup as decides its category. All practice positions are listed together, and
    /// so are all matches with one remote person, who then has one tally.
    fn category_setup(setup: &Self::Setup) -> Self::Setup;
    fn figures(&self) -> Figures;

    /// Whether it is kept apart from the saved games and the scores.
    fn is_training(_: &Self::Setup) -> bool {
        false
    }
}

impl Stored for Twenty48 {
    const GAME: GameName = GameName::Twenty48;

    fn ranking(setup: &Self::Setup) -> Ranking {
        if setup.remote.is_some() { Ranking::Wins } else { Ranking::Score }
    }

    fn category_setup(setup: &Self::Setup) -> Self::Setup {
        match setup.remote {
            remote @ Some(_) => twenty48::Setup { remote, ..Default::default() },
            None => twenty48::Setup { start: Start::Fresh(setup.size()), ..*setup },
        }
    }

    fn figures(&self) -> Figures {
        let tile = self.board().largest().map(Tile::value);
        Figures { moves: Some(self.moves()), tile, ..Figures::default() }
    }
}

impl Stored for Tetris {
    const GAME: GameName = GameName::Tetris;

    fn ranking(setup: &Self::Setup) -> Ranking {
        match setup.mode() {
            Mode::Marathon | Mode::Ultra | Mode::Classic => Ranking::Score,
            Mode::Sprint | Mode::Dig => Ranking::Time,
            Mode::Versus => Ranking::Wins,
            Mode::Zen | Mode::Finesse | Mode::Puzzle => Ranking::Unranked,
        }
    }

    fn category_setup(setup: &Self::Setup) -> Self::Setup {
        if let goal @ Goal::Versus(Rival::Remote(_)) = setup.goal {
            return tetris::Setup { goal, ..tetris::Setup::standard(Mode::Versus) };
        }
        tetris::Setup { board: None, queue: None, hold: None, ..setup.clone() }
    }

    fn is_training(setup: &Self::Setup) -> bool {
        setup.mode().is_training()
    }

    fn figures(&self) -> Figures {
        let (field, stats) = (self.player(), self.player().stats());
        let (race, splits_ms) = match field.goal() {
            Goal::Sprint { lines } => (Some((stats.lines, lines)), stats.splits.clone()),
            Goal::Dig { rows } => (Some((field.garbage_cleared(), rows)), Vec::new()),
            _ => (None, Vec::new()),
        };
        Figures {
            mode: Some(field.mode()),
            lines: Some(stats.lines),
            level: Some(field.level()),
            pieces: Some(stats.pieces),
            time_ms: Some(field.clock()),
            splits_ms,
            race: race.map(|(done, goal)| Race { done: done.min(goal), goal }),
            ..Figures::default()
        }
    }
}
