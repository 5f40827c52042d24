//! The modes and what sets each apart.

use std::ops::RangeInclusive;

use strum::{Display, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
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

/// How pieces are dealt, rotate, fall and score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ruleset {
    Modern,
    /// The NES game's.
    Classic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Opponent {
    Easy,
    #[default]
    Normal,
    Hard,
    Brutal,
}

impl Mode {
    pub fn rules(self) -> Ruleset {
        if self == Self::Classic { Ruleset::Classic } else { Ruleset::Modern }
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::Sprint | Self::Ultra | Self::Dig)
    }

    /// Practice in which nothing falls by itself, and which no score list shows.
    pub fn is_training(self) -> bool {
        matches!(self, Self::Finesse | Self::Puzzle)
    }

    pub fn has_hold(self) -> bool {
        !matches!(self, Self::Classic | Self::Finesse)
    }

    /// The levels that a game may start at; the first is the default.
    pub fn starting_levels(self) -> RangeInclusive<u32> {
        if self == Self::Classic { 0..=19 } else { 1..=19 }
    }

    /// The level after this many lines of a game that began at `start`.
    pub fn level(self, start: u32, lines: u32) -> u32 {
        match self {
            Self::Marathon => start + lines / 10,
            Self::Classic => {
                let first_rise = match start {
                    0..=9 => 10 * (start + 1),
                    10..=15 => 100,
                    _ => 10 * (start - 5),
                };
                start + lines.checked_sub(first_rise).map_or(0, |since| 1 + since / 10)
            }
            _ => start,
        }
    }
}

impl Opponent {
    pub fn millis_per_piece(self) -> u64 {
        match self {
            Self::Easy => 2000,
            Self::Normal => 1000,
            Self::Hard => 500,
            Self::Brutal => 286,
        }
    }
}
