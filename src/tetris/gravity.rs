//! How long a piece takes to fall a row, in whole nanoseconds so that every platform plays alike.

use std::fmt;
use std::str::FromStr;

use super::Ruleset;

pub const NANOS_PER_MILLI: u64 = 1_000_000;
/// The NES drew 60.0988 frames a second.
const CLASSIC_FRAME: u64 = 16_639_267;
const CLASSIC_CLEAR_FRAMES: u64 = 18;

/// (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, for levels 1 to 19.
#[rustfmt::skip]
const MODERN_ROW: [u64; 19] = [
    1_000_000_000, 793_000_000, 617_796_000, 472_729_139, 355_196_928, 262_003_550, 189_677_245,
    134_734_731, 93_882_249, 64_151_585, 42_976_258, 28_217_678, 18_153_329, 11_439_342,
    7_058_616, 4_263_557, 2_520_084, 1_457_139, 823_907,
];

/// The time to fall a row, as `--delay` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delay {
    nanos: u64,
}

impl Delay {
    /// What the rules give a level when no delay is asked for.
    pub fn standard(rules: Ruleset, level: u32) -> Self {
        let nanos = match rules {
            Ruleset::Modern => MODERN_ROW[level.clamp(1, 19) as usize - 1],
            Ruleset::Classic => CLASSIC_FRAME * classic_frames_per_row(level),
        };
        Self { nanos }
    }

    /// The nanoseconds a row at `level`, in a game that began at `start` with this delay.
    pub fn nanos_at(self, rules: Ruleset, start: u32, level: u32) -> u64 {
        let [first, now] = [start, level].map(|level| Self::standard(rules, level).nanos);
        if self.nanos <= first {
            self.nanos.min(now)
        } else {
            (u128::from(now) * u128::from(self.nanos) / u128::from(first)) as u64
        }
    }

    fn from_seconds(seconds: f64) -> Option<Self> {
        (0.001..=60.0).contains(&seconds).then(|| Self { nanos: (seconds * 1e9).round() as u64 })
    }
}

fn classic_frames_per_row(level: u32) -> u64 {
    match level {
        0..=8 => 48 - 5 * u64::from(level),
        9 => 6,
        10..=12 => 5,
        13..=15 => 4,
        16..=18 => 3,
        19..=28 => 2,
        _ => 1,
    }
}

/// The classic wait for the next piece, after a lock whose lowest row was `bottom`.
pub fn classic_entry_millis(bottom: i8, cleared: bool) -> u32 {
    // Ten frames in the bottom two rows, and two more for every four rows above them.
    let entry_frames = (10 + (bottom as u64 + 2) / 4 * 2).min(18);
    let frames = entry_frames + if cleared { CLASSIC_CLEAR_FRAMES } else { 0 };
    (frames * CLASSIC_FRAME).div_ceil(NANOS_PER_MILLI) as u32
}

/// In seconds.
impl fmt::Display for Delay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.nanos as f64 / 1e9)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DelayError {
    #[error("the delay is the seconds per row, from 0.001 to 60")]
    OutOfRange,
    #[error("{range}; did you mean {0}ms?", range = Self::OutOfRange)]
    ProbablyMillis(f64),
    #[error("it is unclear whether that groups thousands; write, say, 1500ms or 1.5ms")]
    Ambiguous,
}

impl FromStr for Delay {
    type Err = DelayError;

    fn from_str(text: &str) -> Result<Self, DelayError> {
        let text = text.trim().to_ascii_lowercase().replace(',', ".");
        let (digits, per_second) = match text.strip_suffix("ms") {
            Some(digits) if may_group_thousands(digits) => return Err(DelayError::Ambiguous),
            Some(digits) => (digits, 1000.0),
            None => (text.strip_suffix('s').unwrap_or(&text), 1.0),
        };
        let number: f64 = digits.trim().parse().map_err(|_| DelayError::OutOfRange)?;
        match (Self::from_seconds(number / per_second), Self::from_seconds(number / 1000.0)) {
            (Some(delay), _) => Ok(delay),
            (None, Some(_)) => Err(DelayError::ProbablyMillis(number)),
            (None, None) => Err(DelayError::OutOfRange),
        }
    }
}

/// `1,500` and `1.500` are each fifteen hundred in some countries, and one and a half in others.
fn may_group_thousands(digits: &str) -> bool {
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    digits.trim().split_once('.').is_some_and(|(_, after)| is_group(after))
}
