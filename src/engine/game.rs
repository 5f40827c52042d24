//! The contract between a game's rules and everything that drives them.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Deterministic rules: the same setup, seed and actions give the same game.
pub trait Game: Clone + PartialEq + Debug + 'static {
    /// The game's name in commands, records and JSON.
    const NAME: &str;
    /// Rises when a change to the rules would make an old record play differently.
    const RULES: u32;

    type Setup: Setup;
    /// Written as one word of a record.
    type Action: Copy + PartialEq + Debug + Display + FromStr + Send;

    fn new(setup: &Self::Setup, seed: u64) -> Self;
    fn apply(&mut self, action: Self::Action) -> Outcome;
    fn score(&self) -> u64;
    fn status(&self) -> Status;
    /// No action changes the game any more. A won 2048 game may still go on.
    fn is_over(&self) -> bool;

    /// Whether the player has done anything worth keeping.
    fn has_begun(&self) -> bool;

    /// The milliseconds that an action lets pass.
    fn millis(_action: Self::Action) -> u32 {
        0
    }

    /// One action that does the work of two, which keeps records short.
    fn merge(_first: Self::Action, _second: Self::Action) -> Option<Self::Action> {
        None
    }
}

/// A setup as the name and value pairs of a record's header.
pub type Fields = BTreeMap<String, String>;

/// Everything but the seed that is chosen before the first move.
pub trait Setup: Clone + PartialEq + Debug {
    fn to_fields(&self) -> Fields;
    /// The error says which field is wrong, and why.
    fn from_fields(fields: &Fields) -> Result<Self, String>;
    /// A few words for lists and titles, such as `sprint, level 5`.
    fn describe(&self) -> String;
    /// A position that the player arranged, which no best can come from.
    fn is_practice(&self) -> bool;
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
}
