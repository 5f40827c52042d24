//! The seven modes and what sets each apart.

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
}

/// How pieces are dealt, turn, fall and score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ruleset {
    Modern,
    /// The NES game's.
    Classic,
}

/// What ends a game well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Nothing does: play lasts as long as it can.
    Endless,
    Lines(u32),
    Millis(u64),
    GarbageRows(u32),
    Outlast,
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

    pub fn goal(self) -> Goal {
        match self {
            Self::Marathon | Self::Zen | Self::Classic => Goal::Endless,
            Self::Sprint => Goal::Lines(40),
            Self::Ultra => Goal::Millis(120_000),
            Self::Dig => Goal::GarbageRows(18),
            Self::Versus => Goal::Outlast,
        }
    }

    pub fn blurb(self) -> &'static str {
        match self {
            Self::Marathon => "Ever faster, until you top out",
            Self::Sprint => "40 lines against the clock",
            Self::Ultra => "The most points in two minutes",
            Self::Dig => "Dig through 18 rows of garbage",
            Self::Zen => "No hurry, no end, and undo",
            Self::Classic => "By the rules of the NES",
            Self::Versus => "Bury the bot in garbage",
        }
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::Sprint | Self::Ultra | Self::Dig)
    }

    /// The levels that a game may start at; the first is the default.
    pub fn starting_levels(self) -> RangeInclusive<u32> {
        if self == Self::Classic { 0..=19 } else { 1..=19 }
    }

    pub fn level(self, start: u32, lines: u32) -> u32 {
        match self {
            Self::Marathon => start + lines / 10,
            Self::Classic => {
                let first_rise = (10 * start + 10).min((10 * start).saturating_sub(50).max(100));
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
