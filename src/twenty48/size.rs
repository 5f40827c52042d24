//! The size of a board.

use std::fmt;
use std::str::FromStr;

use super::Tile;

/// The number of cells along a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    pub const MIN: usize = 3;
    pub const MAX: usize = 8;

    pub fn new(side: usize) -> Option<Self> {
        (Self::MIN..=Self::MAX).contains(&side).then_some(Self(side as u8))
    }

    pub fn get(self) -> usize {
        self.0.into()
    }

    /// The tile that wins, unless another is asked for.
    pub fn goal(self) -> Tile {
        if self.get() == 3 { Tile::TWO_FIFTY_SIX } else { Tile::TWENTY_FORTY_EIGHT }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the size is a whole number from {} to {}", Size::MIN, Size::MAX)]
pub struct SizeError;

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `4` or `4x4`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = match text.split_once(['x', 'X', '×']) {
            Some((across, down)) if across.trim() == down.trim() => across,
            _ => text,
        };
        side.trim().parse().ok().and_then(Self::new).ok_or(SizeError)
    }
}
