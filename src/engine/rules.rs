//! The contract between a game's rules and everything that drives them.

use std::cmp::Reverse;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::text::{clock, grouped};
use super::{FieldError, Fields, Input, Name, Opponent, Side};

/// One player's field. The same version, setup, seed and inputs give the same field.
///
/// It knows nothing of any other field: a [`Contest`](super::Contest) joins two.
pub trait Rules: Clone + PartialEq + Debug + Send + Sync + 'static {
    const NAME: GameName;
    /// The newest version. It rises when the game gains a setting or an action, or when an old
    /// record would play differently.
    const VERSION: u32;
    /// Whether time passes in it. If not, its only inputs are a press and a stop.
    const IS_REAL_TIME: bool;

    type Setup: Setup;
    /// What a key asks for, which is written as one word of a record.
    type Move: Copy + PartialEq + Debug + Display + FromStr + Send + Sync;
    /// Something that an input brought about, such as a lock or a merge.
    type Event: Copy + Debug;

    /// A side's first position. It takes the version so that an old record plays as it did.
    fn deal(setup: &Self::Setup, seed: u64, side: Side, version: u32) -> Self;

    /// Applies an input, and reports each event in the order in which it happened.
    fn play(&mut self, input: Input<Self::Move>, report: &mut impl FnMut(Self::Event)) -> Outcome;

    fn score(&self) -> u64;

    /// The pieces that have been placed, or the moves that have been made.
    fn turns(&self) -> u64;

    /// Whether the player has done anything worth keeping.
    fn has_begun(&self) -> bool;

    /// How it has ended, if it has.
    fn finish(&self) -> Option<Finish>;

    /// Whether it can be played on alone although its goal is reached, as 2048 can.
    fn goes_on(&self) -> bool {
        false
    }

    /// Whether it has yet to beat the other field of a contest, although that has ended.
    fn must_pass(&self, _ended: &Self) -> bool {
        false
    }

    /// Numbers that sum up what can be seen, by which two terminals check that they see the same.
    fn fingerprint(&self) -> impl Iterator<Item = u64>;

    /// The size of the attack on the other field that an event makes.
    fn attack(_: Self::Event) -> u32 {
        0
    }

    /// The milliseconds played.
    fn clock(&self) -> u64 {
        0
    }

    /// The milliseconds until it changes by itself, if it will.
    fn until_change(&self) -> Option<u32> {
        None
    }
}

/// Everything but the seed that is chosen before the first move.
pub trait Setup: Clone + PartialEq + Debug + Send + Sync {
    fn to_fields(&self) -> Fields;

    fn from_fields(fields: Fields) -> Result<Self, FieldError>;

    /// A few words for lists and titles, such as `sprint, level 5`.
    fn describe(&self) -> String;

    /// What to do, in one short line.
    fn blurb(&self) -> String;

    /// What a guest is asked to play, such as `Tetris, level 5`.
    fn describe_match(&self) -> String;

    fn timing(&self) -> Timing;

    fn ranking(&self) -> Ranking;

    /// A position that the player arranged, which no best can come from.
    fn is_practice(&self) -> bool;

    fn allows_undo(&self) -> bool;

    fn opponent(&self) -> Option<Opponent>;

    /// The opponent, if that is a person at another terminal.
    fn remote(&self) -> Option<Name> {
        if let Some(Opponent::Remote(name)) = self.opponent() { Some(name) } else { None }
    }

    /// Whether it is a puzzle or a drill, which is kept apart from the saved games and the scores.
    fn is_training(&self) -> bool {
        self.timing() == Timing::SelfPaced
    }
}

/// The game's name in commands, records and JSON.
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

/// What time means to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// No time passes.
    TurnBased,
    /// Its clock runs, but nothing happens until the player moves.
    SelfPaced,
    /// The game runs by itself, so it must pause when the player looks away.
    RealTime,
    /// It is played against the clock too, so it starts with a countdown.
    Stopwatch,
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

/// What an input did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Ignored,
    Changed,
    /// A move was made or a piece locked: the unit of undo and of saving.
    TurnEnded,
}

/// How a field ended, from worst to best. The figures, in the game's own measure, decide between
/// two fields that end alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Failed {
        after: u64,
    },
    /// It was still in play when the other field ended.
    Stopped,
    ReachedGoal {
        after: Reverse<u64>,
    },
}
