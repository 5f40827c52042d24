//! The pieces to come.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use strum::VariantArray;

use super::{Goal, Kind, Ruleset, Setup};
use crate::engine::Random;
use crate::engine::text::quoted;

pub const PREVIEWS: usize = 5;
pub const LONGEST_OPENING: usize = 1000;

/// Pieces chosen by the player, dealt before any random one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening(Arc<[Kind]>);

impl Opening {
    pub fn kinds(&self) -> &[Kind] {
        &self.0
    }
}

impl From<&[Kind]> for Opening {
    fn from(kinds: &[Kind]) -> Self {
        Self(kinds.into())
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|kind| write!(f, "{}", kind.letter()))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum QueueError {
    #[error("{} is not one of I O T S Z J L", quoted(&.0.to_string()))]
    NotAPiece(char),
    #[error("a queue has 1 to {LONGEST_OPENING} piece letters, not {0}")]
    Length(usize),
    #[error("the hold takes one piece letter, not {}", quoted(.0))]
    NotOnePiece(String),
}

/// One piece by its letter, as the hold takes it.
impl FromStr for Kind {
    type Err = QueueError;

    fn from_str(text: &str) -> Result<Self, QueueError> {
        let letter = text.trim().parse().map_err(|_| QueueError::NotOnePiece(text.into()))?;
        Self::from_letter(letter).ok_or(QueueError::NotAPiece(letter))
    }
}

impl FromStr for Opening {
    type Err = QueueError;

    fn from_str(text: &str) -> Result<Self, QueueError> {
        let kind = |letter| Kind::from_letter(letter).ok_or(QueueError::NotAPiece(letter));
        let letters = text.chars().filter(|&c| c != ',' && !c.is_whitespace());
        let kinds: Arc<[Kind]> = letters.map(kind).collect::<Result<_, _>>()?;
        match kinds.len() {
            1..=LONGEST_OPENING => Ok(Self(kinds)),
            count => Err(QueueError::Length(count)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Randomiser {
    Bags { bag: [Kind; 7], left: usize },
    Classic { last: Option<Kind> },
}

impl Randomiser {
    fn deal(&mut self, random: &mut Random) -> Kind {
        match self {
            Self::Bags { bag, left } => {
                if *left == 0 {
                    bag.copy_from_slice(Kind::VARIANTS);
                    random.shuffle(bag);
                    *left = bag.len();
                }
                *left -= 1;
                bag[*left]
            }
            Self::Classic { last } => {
                // As on the NES, an eighth value or a repeat is drawn once more.
                let first_try = Kind::VARIANTS.get(random.below(8)).copied();
                let fresh = first_try.filter(|&kind| Some(kind) != *last);
                *last.insert(fresh.unwrap_or_else(|| Kind::VARIANTS[random.below(7)]))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    upcoming: [Kind; PREVIEWS],
    opening: Option<Opening>,
    dealt: usize,
    /// The pieces still to come, if they have an end.
    left: Option<usize>,
    randomiser: Randomiser,
    random: Random,
}

impl Queue {
    pub fn new(rules: Ruleset, opening: Option<Opening>, seed: u64) -> Self {
        let randomiser = match rules {
            Ruleset::Modern => Randomiser::Bags { bag: [Kind::I; 7], left: 0 },
            Ruleset::Classic => Randomiser::Classic { last: None },
        };
        let (upcoming, random) = ([Kind::I; PREVIEWS], Random::new(seed));
        let mut queue = Self { upcoming, opening, dealt: 0, left: None, randomiser, random };
        queue.upcoming = std::array::from_fn(|_| queue.deal());
        queue
    }

    /// The pieces that a game of this setup and seed is dealt. A puzzle has only its own.
    pub fn of(setup: &Setup, seed: u64) -> Self {
        let finite = setup.queue.as_ref().filter(|_| matches!(setup.goal, Goal::Puzzle(_)));
        let left = finite.map(|opening| opening.0.len());
        Self { left, ..Self::new(setup.mode.spec().ruleset, setup.queue.clone(), seed) }
    }

    /// `None` if there is no end to them.
    pub fn left(&self) -> Option<usize> {
        self.left
    }

    pub fn is_empty(&self) -> bool {
        self.left == Some(0)
    }

    pub fn previews(&self) -> &[Kind] {
        match self.randomiser {
            Randomiser::Bags { .. } => {
                &self.upcoming[..self.left.unwrap_or(PREVIEWS).min(PREVIEWS)]
            }
            Randomiser::Classic { .. } => &self.upcoming[..1],
        }
    }

    /// The next piece of a queue that is not empty.
    pub fn pop(&mut self) -> Kind {
        self.left = self.left.map(|left| left.saturating_sub(1));
        let dealt = self.deal();
        self.upcoming.rotate_left(1);
        std::mem::replace(&mut self.upcoming[PREVIEWS - 1], dealt)
    }

    fn deal(&mut self) -> Kind {
        let chosen = self.opening.as_ref().and_then(|opening| opening.0.get(self.dealt).copied());
        self.dealt += 1;
        chosen.unwrap_or_else(|| self.randomiser.deal(&mut self.random))
    }
}
