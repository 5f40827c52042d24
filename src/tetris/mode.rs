//! The modes, and the one table that says what sets each apart.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::garbage::DIG_ROWS;
use super::{Goal, Move, Rotation, Task};
use crate::engine::{Difficulty, Opponent, Ranking, Timing};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Zen,
    Classic,
    Versus,
    Finesse,
    Puzzle,
}

/// All that the rules, the launcher, the scores and the bot need to know about a mode.
pub struct Spec {
    /// What to do, in one short line. The goal's amount takes the place of `{}`.
    pub blurb: &'static str,
    /// What ends the game when no other goal is asked for.
    pub goal: Goal,
    /// The quotas of the goal that the launcher offers.
    pub offered: &'static [u32],
    pub ruleset: Ruleset,
    pub levels: Levels,
    pub timing: Timing,
    pub ranking: Ranking,
    pub has_hold: bool,
    /// A piece can be undone, and a top-out only empties the well.
    pub is_forgiving: bool,
}

/// How pieces are dealt, rotate, fall and score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ruleset {
    Modern,
    /// The NES game's.
    Classic,
}

/// When the level rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    Fixed,
    EveryTenLines,
    /// From level 0, and later at first from a high start.
    Nes,
}

/// What a mode is, wherever its row of the table is silent.
const USUAL: Spec = Spec {
    blurb: "",
    goal: Goal::Endless,
    offered: &[],
    ruleset: Ruleset::Modern,
    levels: Levels::Fixed,
    timing: Timing::RealTime,
    ranking: Ranking::Score,
    has_hold: true,
    is_forgiving: false,
};

impl Mode {
    pub fn spec(self) -> &'static Spec {
        match self {
            Self::Marathon => &Spec {
                blurb: "Ever faster, until you top out",
                levels: Levels::EveryTenLines,
                ..USUAL
            },
            Self::Sprint => &Spec {
                blurb: "{} against the clock",
                goal: Goal::Lines(40),
                offered: &[20, 40, 100],
                timing: Timing::Stopwatch,
                ranking: Ranking::Time,
                ..USUAL
            },
            Self::Ultra => &Spec {
                blurb: "The most points in {}",
                goal: Goal::Seconds(120),
                offered: &[60, 120, 180, 300],
                timing: Timing::Stopwatch,
                ..USUAL
            },
            Self::Dig => &Spec {
                blurb: "Dig through {} of garbage",
                goal: Goal::Garbage(DIG_ROWS),
                offered: &[10, DIG_ROWS, 100],
                timing: Timing::Stopwatch,
                ranking: Ranking::Time,
                ..USUAL
            },
            Self::Zen => &Spec {
                blurb: "No hurry, no end, and undo",
                ranking: Ranking::Unranked,
                is_forgiving: true,
                ..USUAL
            },
            Self::Classic => &Spec {
                blurb: "By the rules of the NES",
                ruleset: Ruleset::Classic,
                levels: Levels::Nes,
                has_hold: false,
                ..USUAL
            },
            Self::Versus => &Spec {
                blurb: "Bury your opponent in garbage",
                goal: Goal::Versus(Opponent::Bot(Difficulty::Normal)),
                ranking: Ranking::Wins,
                ..USUAL
            },
            Self::Finesse => &Spec {
                blurb: "{} in the fewest presses",
                goal: Goal::Targets(40),
                offered: &[20, 40, 100],
                timing: Timing::SelfPaced,
                ranking: Ranking::Unranked,
                has_hold: false,
                ..USUAL
            },
            Self::Puzzle => &Spec {
                blurb: "T-spins, perfect clears, digging, openers",
                goal: Goal::Puzzle(Task::PerfectClear),
                timing: Timing::SelfPaced,
                ranking: Ranking::Unranked,
                ..USUAL
            },
        }
    }

    /// Practice in which nothing falls by itself, and which no score list shows.
    pub fn is_training(self) -> bool {
        self.spec().timing == Timing::SelfPaced
    }
}

impl Spec {
    pub fn has_move(&self, step: Move) -> bool {
        match step {
            Move::Hold => self.has_hold,
            Move::SonicDrop | Move::Rotate(Rotation::Half) => self.ruleset == Ruleset::Modern,
            _ => true,
        }
    }
}

impl Levels {
    /// The levels that a game may start at; the first is the default.
    pub fn starting(self) -> RangeInclusive<u32> {
        if self == Self::Nes { 0..=19 } else { 1..=19 }
    }

    /// The level after this many lines of a game that began at `start`.
    pub fn after(self, start: u32, lines: u32) -> u32 {
        match self {
            Self::Fixed => start,
            Self::EveryTenLines => start + lines / 10,
            Self::Nes => {
                let first_rise = match start {
                    0..=9 => 10 * (start + 1),
                    10..=15 => 100,
                    _ => 10 * (start - 5),
                };
                start + lines.checked_sub(first_rise).map_or(0, |since| 1 + since / 10)
            }
        }
    }
}
