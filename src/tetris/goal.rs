//! What ends a game, short of a top-out.

use std::fmt;
use std::str::FromStr;

use crate::engine::Opponent;
use crate::engine::text::{clock, counted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Endless,
    Lines(u32),
    Seconds(u32),
    /// Rows of garbage to clear, which rise from below.
    Garbage(u32),
    /// Places on an empty floor, each to be reached in the fewest presses.
    Targets(u32),
    Versus(Opponent),
    Puzzle(Task),
}

/// The number in a goal, which `--goal` sets.
#[derive(Clone, Copy)]
pub struct Quota {
    pub count: u32,
    pub unit: &'static str,
    pub most: u32,
    /// Makes the same goal with another number.
    pub with: fn(u32) -> Goal,
}

impl Goal {
    pub fn quota(self) -> Option<Quota> {
        let quota = |count, unit, most, with| Some(Quota { count, unit, most, with });
        match self {
            Self::Lines(count) => quota(count, "line", 1000, Self::Lines),
            Self::Seconds(count) => quota(count, "second", 3600, Self::Seconds),
            Self::Garbage(count) => quota(count, "row", 1000, Self::Garbage),
            Self::Targets(count) => quota(count, "target", 1000, Self::Targets),
            Self::Endless | Self::Versus(_) | Self::Puzzle(_) => None,
        }
    }

    /// Such as `40 lines` or `2:00`, or nothing for a goal with no number.
    pub fn amount(self) -> String {
        match (self, self.quota()) {
            (Self::Seconds(seconds), _) => clock(u64::from(seconds) * 1000, 0),
            (_, Some(quota)) => counted(quota.count.into(), quota.unit),
            (_, None) => String::new(),
        }
    }
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    PerfectClear,
    /// Leave no garbage block in the well.
    NoGarbage,
    /// Clear this many lines in all with full T-spins.
    TSpinLines(u32),
}

#[derive(Debug, thiserror::Error)]
#[error("the goal of a puzzle is 'perfect clear', 'no garbage', or such as '2 t-spin lines'")]
pub struct TaskError;

impl Task {
    /// What to do, in one short line.
    pub fn blurb(self) -> String {
        match self {
            Self::PerfectClear => "Clear every block".into(),
            Self::NoGarbage => "Clear the garbage".into(),
            Self::TSpinLines(lines) => format!("T-spin {}", counted(lines.into(), "line")),
        }
    }
}

/// As a record spells it.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PerfectClear => f.write_str("perfect clear"),
            Self::NoGarbage => f.write_str("no garbage"),
            Self::TSpinLines(lines) => write!(f, "{lines} t-spin lines"),
        }
    }
}

impl FromStr for Task {
    type Err = TaskError;

    fn from_str(text: &str) -> Result<Self, TaskError> {
        match text.to_ascii_lowercase().as_str() {
            "perfect clear" => Ok(Self::PerfectClear),
            "no garbage" => Ok(Self::NoGarbage),
            other => {
                let lines = other.strip_suffix(" t-spin lines").and_then(|n| n.parse().ok());
                lines.filter(|&lines| lines > 0).map(Self::TSpinLines).ok_or(TaskError)
            }
        }
    }
}
