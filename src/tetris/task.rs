//! What a puzzle asks for, and what it is called. Both are in its record, which so needs no other data.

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

/// Small letters, digits and hyphens, so that it is safe on a screen and in a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleName(String);

#[derive(Debug, thiserror::Error)]
#[error("the name of a puzzle is 1 to {} letters, digits and hyphens", PuzzleName::LONGEST)]
pub struct PuzzleNameError;

impl PuzzleName {
    const LONGEST: usize = 20;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for PuzzleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PuzzleName {
    type Err = PuzzleNameError;

    fn from_str(text: &str) -> Result<Self, PuzzleNameError> {
        let name = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        if is_plain && (1..=Self::LONGEST).contains(&name.len()) {
            Ok(Self(name))
        } else {
            Err(PuzzleNameError)
        }
    }
}
