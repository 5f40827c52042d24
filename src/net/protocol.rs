//! What can be said on a link, and how each message is spelt as a line.

use std::fmt;
use std::ops::{Not, RangeInclusive};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::Code;
use crate::engine::text::quoted;
use crate::engine::{Fields, GameName, Name, Opponent, Rules, Setup, Side};
use crate::games::dispatch;

pub const VERSION: u32 = 1;
pub const MAX_LINE_BYTES: usize = 4096;
pub const FIRST_TO: RangeInclusive<u32> = 1..=99;
const MAGIC: &str = "blockgames link";
/// Leaves room in a line for what a host adds when it passes the line on to a watcher.
const MAX_WORDS_BYTES: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The first line of either side.
    Version(u32),
    /// An empty line, which shows that the link is alive.
    Beat,
    Handshake(Handshake),
    /// A player speaks only for itself. A host passes on its opponent's messages to watchers.
    Line(Side, NumberedLine),
    Presence(Side, Presence),
}

/// How a guest gets in, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handshake {
    Hello {
        code: Option<Code>,
    },
    Offer(Offer),
    /// The guest chooses the ticket, and shows it again to reconnect. `heard` is how
    /// many of the other side's lines the speaker has.
    Play {
        name: Name,
        ticket: u64,
        heard: u64,
        #[serde(default, skip_serializing_if = "Not::not")]
        bot: bool,
        /// Whether the guest will wait in line, and can be told the host's presence meanwhile.
        #[serde(default, skip_serializing_if = "Not::not")]
        waits: bool,
    },
    Watch {
        name: Name,
        /// The id of a match that the watcher was let in to, which gets it back in without asking.
        #[serde(skip_serializing_if = "Option::is_none")]
        pass: Option<u64>,
    },
    Welcome {
        terms: Terms,
        heard: u64,
    },
    Refused(Refusal),
}

/// The game that a host offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// Tells this offer from any other at the same address. It outlasts a restart of the host.
    #[serde(rename = "table")]
    pub id: u64,
    pub host: Name,
    pub game: GameName,
    pub rules: u32,
    /// As in the header of a record.
    pub setup: Fields,
    pub first_to: u32,
    /// Whether the guest's seat is free.
    pub open: bool,
    /// Whether the bot plays for the host.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub bot: bool,
}

/// What sets one match of an offer apart from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub id: u64,
    pub seed: u64,
    pub guest: Name,
}

/// Why a link is being closed, in words for the side that is turned away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the code is wrong")]
    Code,
    #[error("the host said no")]
    Declined,
    #[error("the game is full")]
    Full,
    #[error("you have rejoined from another terminal")]
    Replaced,
    #[error("the other side could not follow the match")]
    Broken,
}

/// One of a player's lines, numbered from 1. Together they hold all that the player has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedLine {
    pub number: u64,
    pub payload: Payload,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Payload {
    /// The next round may begin.
    Ready,
    /// Actions, as the words of a record, and the checksum of the player's field after them.
    Play { words: String, checksum: u16 },
    /// The player has the verdict of the round.
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Presence {
    Here,
    Away,
    /// The player is there, but hears nothing from the other side. To a caller, the seat is taken.
    Waiting,
}

/// Why a connection has ended. Only after `Closed`, or a refusal as `Full`, is it worth connecting
/// again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the other side hung up")]
    Closed,
    #[error(transparent)]
    Refused(Refusal),
    #[error("the other side is not blockgames")]
    Foreign,
    #[error("the other side has a newer blockgames; upgrade to play it")]
    Newer,
    #[error("the other side has an older blockgames, and must upgrade")]
    Older,
    #[error("the other side sent {}, which makes no sense", quoted(.0))]
    Unreadable(String),
    #[error("the other side sent a line of more than {MAX_LINE_BYTES} bytes")]
    LongLine,
    #[error("the other side sent far more than a game needs")]
    Flood,
    #[error("the other side spoke out of turn")]
    OutOfTurn,
    #[error("the other side's clock runs too fast")]
    FastClock,
    #[error("the two sides no longer agree on the game")]
    OutOfStep,
    #[error("the host offers a game that cannot be played")]
    Unplayable,
    #[error("the host has begun another game")]
    OtherGame,
    #[error("the match has outgrown the limits of a record")]
    Outgrown,
}

/// Checks the other side's version of the protocol or of the rules.
pub fn check_version(theirs: u32, ours: u32) -> Result<(), LinkError> {
    match theirs.cmp(&ours) {
        std::cmp::Ordering::Less => Err(LinkError::Older),
        std::cmp::Ordering::Equal => Ok(()),
        std::cmp::Ordering::Greater => Err(LinkError::Newer),
    }
}

impl Offer {
    /// Tells its host from another of the same name.
    pub fn short_id(&self) -> String {
        format!("{:06x}", self.id >> 40)
    }

    /// Its setup, as a game against `opponent`.
    pub fn setup_against<G: Rules>(&self, opponent: Name) -> Result<G::Setup, LinkError> {
        check_version(self.rules, G::VERSION)?;
        if self.game != G::NAME || !FIRST_TO.contains(&self.first_to) {
            return Err(LinkError::Unplayable);
        }
        let fields = self.setup.clone().with(Opponent::REMOTE_FIELD, Some(opponent));
        G::Setup::from_fields(fields).map_err(|_| LinkError::Unplayable)
    }

    /// Such as `Tetris, level 5, first to 3 wins`.
    pub fn describe(&self) -> String {
        let game = dispatch!(self.game, G => self.setup_against::<G>(self.host).map(|it| it.describe_match()));
        let game = game.unwrap_or_else(|_| self.game.title().into());
        match self.first_to {
            0 | 1 => game,
            wins => format!("{game}, first to {wins} wins"),
        }
    }
}

/// Sums up what can be seen of a field.
pub fn checksum(field: &impl Rules) -> u16 {
    field.fingerprint().fold(0, |sum, number| sum.wrapping_mul(31).wrapping_add(number as u16))
}

impl From<Handshake> for Message {
    fn from(handshake: Handshake) -> Self {
        Self::Handshake(handshake)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, "{MAGIC} {version}"),
            Self::Beat => Ok(()),
            Self::Handshake(handshake) => {
                f.write_str(&handshake.to_json().map_err(|_| fmt::Error)?)
            }
            Self::Line(side, line) => write!(f, "{}{line}", side.prefix()),
            Self::Presence(side, presence) => write!(f, "{}{presence}", side.prefix()),
        }
    }
}

impl FromStr for Message {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let (side, rest) = Side::split_prefix(text);
        let message = if text.is_empty() {
            Some(Self::Beat)
        } else if let Some(version) = text.strip_prefix(MAGIC) {
            version.trim().parse().ok().map(Self::Version)
        } else if text.starts_with('{') {
            Handshake::from_json(text).map(Self::Handshake)
        } else if let Ok(presence) = rest.parse() {
            Some(Self::Presence(side, presence))
        } else {
            NumberedLine::parse(rest).map(|line| Self::Line(side, line))
        };
        message.ok_or_else(|| LinkError::Unreadable(text.into()))
    }
}

impl NumberedLine {
    fn parse(text: &str) -> Option<Self> {
        let (number, rest) = text.split_once(' ')?;
        let payload = match rest {
            "ready" => Payload::Ready,
            "done" => Payload::Done,
            _ => {
                let (words, checksum) = rest.rsplit_once(" =")?;
                // A player's words move its own field alone.
                if words.contains(Side::Opponent.prefix()) || words.len() > MAX_WORDS_BYTES {
                    return None;
                }
                let checksum = u16::from_str_radix(checksum, 16).ok()?;
                Payload::Play { words: words.into(), checksum }
            }
        };
        Some(Self { number: number.parse().ok()?, payload })
    }
}

impl fmt::Display for NumberedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.payload {
            Payload::Ready => write!(f, "{} ready", self.number),
            Payload::Play { words, checksum } => write!(f, "{} {words} ={checksum:x}", self.number),
            Payload::Done => write!(f, "{} done", self.number),
        }
    }
}
