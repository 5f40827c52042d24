//! What a game is played for: its mode, with the figure or the opponent that was chosen for it.

use std::ops::RangeInclusive;

use super::{Mode, Opponent, Rival, Task};
use crate::engine::text::{clock, counted, ungrouped};

const LINES: RangeInclusive<u32> = 1..=1000;
const SECONDS: RangeInclusive<u32> = 1..=3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Marathon,
    Sprint { lines: u32 },
    Ultra { seconds: u32 },
    Dig { rows: u32 },
    Zen,
    Classic,
    Versus(Rival),
    Finesse { targets: u32 },
    Puzzle(Task),
}

#[derive(Debug, thiserror::Error)]
pub enum GoalError {
    #[error("{0} has no goal to set; sprint, dig, ultra and finesse have")]
    Fixed(Mode),
    #[error("the goal of {mode} is a whole number of {unit} from {} to {}", .range.start(), .range.end())]
    OutOfRange { mode: Mode, unit: &'static str, range: RangeInclusive<u32> },
}

impl Goal {
    /// The goal of a mode when no other is asked for.
    pub fn standard(mode: Mode) -> Self {
        match mode {
            Mode::Marathon => Self::Marathon,
            Mode::Sprint => Self::Sprint { lines: 40 },
            Mode::Ultra => Self::Ultra { seconds: 120 },
            Mode::Dig => Self::Dig { rows: 18 },
            Mode::Zen => Self::Zen,
            Mode::Classic => Self::Classic,
            Mode::Versus => Self::Versus(Opponent::default().into()),
            Mode::Finesse => Self::Finesse { targets: 40 },
            Mode::Puzzle => Self::Puzzle(Task::PerfectClear),
        }
    }

    /// The goal that `--goal` gives a mode.
    pub fn parse(mode: Mode, text: &str) -> Result<Self, GoalError> {
        let number = |unit, range: RangeInclusive<u32>| {
            let parsed = ungrouped(text).and_then(|number| number.try_into().ok());
            let parsed = parsed.filter(|number| range.contains(number));
            parsed.ok_or(GoalError::OutOfRange { mode, unit, range })
        };
        match mode {
            Mode::Sprint => Ok(Self::Sprint { lines: number("lines", LINES)? }),
            Mode::Ultra => Ok(Self::Ultra { seconds: number("seconds", SECONDS)? }),
            Mode::Dig => Ok(Self::Dig { rows: number("rows", LINES)? }),
            Mode::Finesse => Ok(Self::Finesse { targets: number("targets", LINES)? }),
            _ => Err(GoalError::Fixed(mode)),
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Marathon => Mode::Marathon,
            Self::Sprint { .. } => Mode::Sprint,
            Self::Ultra { .. } => Mode::Ultra,
            Self::Dig { .. } => Mode::Dig,
            Self::Zen => Mode::Zen,
            Self::Classic => Mode::Classic,
            Self::Versus(_) => Mode::Versus,
            Self::Finesse { .. } => Mode::Finesse,
            Self::Puzzle(_) => Mode::Puzzle,
        }
    }

    /// The number that `--goal` sets, with its unit, unless it is the mode's standard one.
    pub fn own_figure(self) -> Option<(u32, &'static str)> {
        match self {
            _ if self == Self::standard(self.mode()) => None,
            Self::Sprint { lines } => Some((lines, "line")),
            Self::Ultra { seconds } => Some((seconds, "second")),
            Self::Dig { rows } => Some((rows, "row")),
            Self::Finesse { targets } => Some((targets, "target")),
            _ => None,
        }
    }

    /// What to do, in one short line.
    pub fn blurb(self) -> String {
        match self {
            Self::Marathon => "Ever faster, until you top out".into(),
            Self::Sprint { lines } => {
                format!("{} against the clock", counted(lines.into(), "line"))
            }
            Self::Ultra { seconds } => {
                format!("The most points in {}", clock(u64::from(seconds) * 1000, 0))
            }
            Self::Dig { rows } => format!("Dig through {} of garbage", counted(rows.into(), "row")),
            Self::Zen => "No hurry, no end, and undo".into(),
            Self::Classic => "By the rules of the NES".into(),
            Self::Versus(_) => "Bury your opponent in garbage".into(),
            Self::Finesse { targets } => {
                format!("{} in the fewest presses", counted(targets.into(), "target"))
            }
            Self::Puzzle(task) => task.blurb(),
        }
    }
}
