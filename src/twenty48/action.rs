//! Everything that can happen in a game, and how a record spells it.

use std::fmt;
use std::str::FromStr;

use super::Direction;
use crate::engine::Side;

/// Only a race has an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Push(Side, Direction),
    /// This side has heard that the other is out of the race.
    Stop(Side),
}

impl From<Direction> for Action {
    fn from(direction: Direction) -> Self {
        Self::Push(Side::Player, direction)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Push(side, direction) => write!(f, "{}{direction}", side.prefix()),
            Self::Stop(side) => write!(f, "{}S", side.prefix()),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        match Side::split_prefix(word) {
            (side, "S" | "s") => Ok(Self::Stop(side)),
            (side, direction) => Ok(Self::Push(side, direction.parse()?)),
        }
    }
}
