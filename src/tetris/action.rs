//! Everything that can happen in a game, and how a record spells it.

use std::fmt;
use std::str::FromStr;

use super::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    LeftWall,
    RightWall,
    SoftDrop,
    /// To the ground, without locking.
    SonicDrop,
    HardDrop,
    Turn(Turn),
    Hold,
}

const SPELLINGS: [(Move, &str); 11] = [
    (Move::Left, "L"),
    (Move::Right, "R"),
    (Move::LeftWall, "["),
    (Move::RightWall, "]"),
    (Move::SoftDrop, "D"),
    (Move::SonicDrop, "F"),
    (Move::HardDrop, "X"),
    (Move::Turn(Turn::Clockwise), "C"),
    (Move::Turn(Turn::Anticlockwise), "A"),
    (Move::Turn(Turn::Half), "V"),
    (Move::Hold, "H"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Milliseconds pass. `Wait(a)` then `Wait(b)` is `Wait(a + b)`.
    Wait(u32),
    Press(Side, Move),
    /// The player's held key acts again.
    Repeat(Move),
    /// While the bot plays, the player's piece neither falls nor locks by itself.
    Hover(bool),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelling = SPELLINGS.iter().find(|(spelt, _)| spelt == self).ok_or(fmt::Error)?;
        f.write_str(spelling.1)
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let spelling = SPELLINGS.iter().find(|(_, spelling)| spelling.eq_ignore_ascii_case(word));
        spelling.map(|&(spelt, _)| spelt).ok_or(())
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait(millis) => write!(f, "{millis}"),
            Self::Press(Side::Player, step) => write!(f, "{step}"),
            Self::Press(Side::Opponent, step) => write!(f, "@{step}"),
            Self::Repeat(step) => write!(f, "+{step}"),
            Self::Hover(true) => f.write_str("{"),
            Self::Hover(false) => f.write_str("}"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        match word.split_at_checked(1).ok_or(())? {
            ("{", "") => Ok(Self::Hover(true)),
            ("}", "") => Ok(Self::Hover(false)),
            ("@", step) => Ok(Self::Press(Side::Opponent, step.parse()?)),
            ("+", step) => Ok(Self::Repeat(step.parse()?)),
            _ => match word.parse() {
                Ok(millis) => Ok(Self::Wait(millis)),
                Err(_) => Ok(Self::Press(Side::Player, word.parse()?)),
            },
        }
    }
}
