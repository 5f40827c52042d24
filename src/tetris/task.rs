//! What a puzzle asks for.

use std::fmt;
use std::str::FromStr;

use crate::engine::text::counted;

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
