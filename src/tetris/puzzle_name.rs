//! What a puzzle is called.

use std::fmt;
use std::str::FromStr;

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
