//! Everything that can happen in a game, and how a record spells it.

use std::fmt;
use std::str::FromStr;

use super::Rotation;
use crate::engine::Side;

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
    Rotate(Rotation),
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
    (Move::Rotate(Rotation::Clockwise), "C"),
    (Move::Rotate(Rotation::CounterClockwise), "A"),
    (Move::Rotate(Rotation::Half), "V"),
    (Move::Hold, "H"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Milliseconds pass on both sides, unless the opponent is remote and has its own clock.
    /// `Wait(a)` then `Wait(b)` is `Wait(a + b)`.
    Wait(u32),
    /// Milliseconds pass for a remote opponent.
    RemoteWait(u32),
    Press(Side, Move),
    /// A held key acts again.
    Repeat(Side, Move),
    /// Turns hovering on or off. A bot's piece hovers: it neither falls nor locks by itself.
    Hover(Side, bool),
    /// The oldest attack of the remote side, of this many rows, has reached this side.
    Garbage(Side, u32),
    /// This side has heard that the remote side has topped out.
    Stop(Side),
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
        let prefix = Side::prefix;
        match *self {
            Self::Wait(millis) => write!(f, "{millis}"),
            Self::RemoteWait(millis) => write!(f, "{}{millis}", prefix(Side::Opponent)),
            Self::Garbage(side, rows) => write!(f, "{}G{rows}", prefix(side)),
            Self::Stop(side) => write!(f, "{}S", prefix(side)),
            Self::Press(side, step) => write!(f, "{}{step}", prefix(side)),
            Self::Repeat(side, step) => write!(f, "{}+{step}", prefix(side)),
            Self::Hover(side, true) => write!(f, "{}{{", prefix(side)),
            Self::Hover(side, false) => write!(f, "{}}}", prefix(side)),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let (side, word) = Side::split_prefix(word);
        match word.split_at_checked(1).ok_or(())? {
            ("{", "") => Ok(Self::Hover(side, true)),
            ("}", "") => Ok(Self::Hover(side, false)),
            ("+", step) => Ok(Self::Repeat(side, step.parse()?)),
            ("G" | "g", rows) => Ok(Self::Garbage(side, rows.parse().map_err(drop)?)),
            ("S" | "s", "") => Ok(Self::Stop(side)),
            _ => match word.parse() {
                Ok(millis) if side == Side::Player => Ok(Self::Wait(millis)),
                Ok(millis) => Ok(Self::RemoteWait(millis)),
                Err(_) => Ok(Self::Press(side, word.parse()?)),
            },
        }
    }
}
