//! Everything that can happen in a game, and how a record spells it.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::Rules;

/// One of the two places in a game. A record is written from the player's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Opponent,
}

/// What can happen to one field, in a game whose moves are `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<M> {
    Press(M),
    /// A held key acts again.
    Repeat(M),
    /// Milliseconds pass. `Wait(a)` then `Wait(b)` is `Wait(a + b)`.
    Wait(u32),
    /// From now on a turn may take any time, as a bot's may. In Tetris the piece hovers.
    Untimed,
    Timed,
    /// The oldest attack from the other side, of this size, arrives.
    Attack(u32),
    /// The player has heard that the other side has ended.
    Stop,
}

/// An input, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action<M> {
    pub side: Side,
    pub input: Input<M>,
}

pub type ActionOf<G> = Action<<G as Rules>::Move>;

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

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

impl<M: Copy + FromStr> Action<M> {
    /// The player presses a key.
    pub fn press(step: M) -> Self {
        Self { side: Side::Player, input: Input::Press(step) }
    }

    /// Time passes for the player, and for an opponent at the same terminal.
    pub fn wait(millis: u32) -> Self {
        Self { side: Side::Player, input: Input::Wait(millis) }
    }

    /// Reads a word of a record of `G`.
    pub fn read<G: Rules<Move = M>>(word: &str) -> Option<Self> {
        let action: Self = word.parse().ok()?;
        (G::IS_REAL_TIME || matches!(action.input, Input::Press(_) | Input::Stop)).then_some(action)
    }

    /// The milliseconds that it lets pass for the player.
    pub fn millis(self) -> u32 {
        match (self.side, self.input) {
            (Side::Player, Input::Wait(millis)) => millis,
            _ => 0,
        }
    }

    /// One action that does the work of this and the next, which keeps records short.
    pub fn merged(self, next: Self) -> Option<Self> {
        match (self.millis(), next.millis()) {
            (first @ 1.., second @ 1..) => first.checked_add(second).map(Self::wait),
            _ => None,
        }
    }
}

impl<M: Display> Display for Action<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.side.prefix())?;
        match &self.input {
            Input::Press(step) => step.fmt(f),
            Input::Repeat(step) => write!(f, "+{step}"),
            Input::Wait(millis) => millis.fmt(f),
            Input::Untimed => f.write_str("{"),
            Input::Timed => f.write_str("}"),
            Input::Attack(size) => write!(f, "G{size}"),
            Input::Stop => f.write_str("S"),
        }
    }
}

impl<M: FromStr> FromStr for Action<M> {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let (side, word) = Side::split_prefix(word);
        let input = match word.split_at_checked(1).ok_or(())? {
            ("{", "") => Input::Untimed,
            ("}", "") => Input::Timed,
            ("S" | "s", "") => Input::Stop,
            ("+", step) => Input::Repeat(step.parse().map_err(drop)?),
            ("G" | "g", size) => Input::Attack(size.parse().map_err(drop)?),
            _ => match word.parse() {
                Ok(millis) => Input::Wait(millis),
                Err(_) => Input::Press(word.parse().map_err(drop)?),
            },
        };
        Ok(Self { side, input })
    }
}
