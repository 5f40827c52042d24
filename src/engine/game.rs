//! The contract between a game's rules and everything that drives them.

use std::cmp::Ordering;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{FieldError, Fields, Name};

/// Deterministic rules: the same rules version, setup, seed and actions give the same game.
pub trait Game: Clone + PartialEq + Debug + 'static {
    /// The game's name in commands, records and JSON.
    const NAME: &str;
    /// The newest version of the rules. It rises when the game gains a setting or an action, or
    /// when an old record would play differently.
    const RULES: u32;

    type Setup: Setup;
    /// Written as one word of a record.
    type Action: Copy + PartialEq + Debug + Display + FromStr + Send;
    /// Something that an action brought about, such as a lock or a merge.
    type Event: Copy + Debug;

    /// A game under this version of the rules, so that an old record keeps its old behaviour.
    fn under_rules(rules: u32, setup: &Self::Setup, seed: u64) -> Self;

    /// A game under the newest rules.
    fn new(setup: &Self::Setup, seed: u64) -> Self {
        Self::under_rules(Self::RULES, setup, seed)
    }

    /// Applies an action, and reports each event in the order in which it happened.
    fn play(&mut self, action: Self::Action, report: &mut impl FnMut(Self::Event)) -> Outcome;

    /// Applies an action whose events are of no interest.
    fn apply(&mut self, action: Self::Action) -> Outcome {
        self.play(action, &mut |_| {})
    }

    fn score(&self) -> u64;
    fn status(&self) -> Status;
    /// No action changes the game any more. A won 2048 game may still go on.
    fn is_over(&self) -> bool;

    /// Whether the player has done anything worth keeping.
    fn has_begun(&self) -> bool;

    /// The milliseconds played, in a game that runs by itself.
    fn clock(&self) -> u64 {
        0
    }

    /// The milliseconds until the game changes by itself, if it will.
    fn until_change(&self) -> Option<u32> {
        None
    }

    /// The action that lets time pass, in a game that runs by itself.
    fn wait(_millis: u64) -> Option<Self::Action> {
        None
    }

    /// The milliseconds that an action lets pass.
    fn millis(_action: Self::Action) -> u32 {
        0
    }

    /// One action that does the work of two, which keeps records short.
    fn merge(_first: Self::Action, _second: Self::Action) -> Option<Self::Action> {
        None
    }
}

/// Everything but the seed that is chosen before the first move.
pub trait Setup: Clone + PartialEq + Debug {
    fn to_fields(&self) -> Fields;
    fn from_fields(fields: Fields) -> Result<Self, FieldError>;
    /// A few words for lists and titles, such as `sprint, level 5`.
    fn describe(&self) -> String;
    /// A position that the player arranged, which no best can come from.
    fn is_practice(&self) -> bool;

    /// The opponent, if that is a person at another terminal.
    fn remote(&self) -> Option<Name> {
        None
    }
}

/// One of the two places in a match. A record is written from the player's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Opponent,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Opponent];

    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Opponent,
            Self::Opponent => Self::Player,
        }
    }

    /// What comes before a word of this side's in a record.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Player => "",
            Self::Opponent => "@",
        }
    }

    /// Whose word this is, and the word without its prefix.
    pub fn split_prefix(word: &str) -> (Self, &str) {
        match word.strip_prefix(Self::Opponent.prefix()) {
            Some(rest) => (Self::Opponent, rest),
            None => (Self::Player, word),
        }
    }
}

/// What an action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Ignored,
    Changed,
    /// A move was made or a piece locked: the unit of undo and of saving.
    TurnEnded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
    Drawn,
}

impl Status {
    /// The result of a match in which the player did better than the opponent, as well, or worse.
    pub fn of_match(player: Ordering) -> Self {
        match player {
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Drawn,
            Ordering::Less => Self::Lost,
        }
    }

    /// The result of a match as one of its sides sees it.
    pub fn seen_by(self, side: Side) -> Self {
        match (self, side) {
            (Self::Won, Side::Opponent) => Self::Lost,
            (Self::Lost, Side::Opponent) => Self::Won,
            _ => self,
        }
    }
}
