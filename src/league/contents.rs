//! What a file of the league holds: how it is written, and what of it is believed.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::slot::{Played, Slot, could_count};
use crate::engine::{
    Action, Game, Header, Input, Name, Random, Record, RecordError, Rules, Side, action_lines,
};
use crate::games::dispatch;
use crate::store::{AnyRecord, SaveState, Stored, Summary};

const FORMAT: &str = "blockgames league";
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contents {
    Member(Card),
    Game(Box<Played>),
    Refused(Exclusion),
}

/// It says that someone has joined, and so may be named in the records of a match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: Name,
    /// What they are called on a link, unless they say otherwise.
    pub login: Name,
}

/// Why a file does not count.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
pub enum Exclusion {
    #[error("could not be read")]
    Unreadable,
    #[error("over the limit of 1 MiB")]
    TooLarge,
    #[error("from a newer version of blockgames; upgrade to see those games")]
    Newer,
    #[error("damaged, or only partly there")]
    Damaged,
    #[error("not a finished, unassisted game of a standard setup")]
    Ineligible,
}

#[derive(Serialize, Deserialize)]
struct CardFile<T> {
    format: String,
    version: u32,
    #[serde(flatten)]
    card: T,
}

impl Contents {
    pub fn of(id: &str, bytes: &[u8]) -> Self {
        let read = match serde_json::from_slice::<CardFile<()>>(bytes) {
            Ok(CardFile { format, version, .. }) if format == FORMAT => read_card(version, bytes),
            _ => read_game(id, bytes),
        };
        read.unwrap_or_else(Self::Refused)
    }

    pub fn game(&self) -> Option<&Played> {
        if let Self::Game(played) = self { Some(played) } else { None }
    }

    /// Whose it claims to be.
    pub fn name(&self) -> Option<Name> {
        match self {
            Self::Member(card) => Some(card.name),
            Self::Game(played) => Some(played.name),
            Self::Refused(_) => None,
        }
    }
}

impl Card {
    pub fn to_text(self) -> String {
        let file = CardFile { format: FORMAT.into(), version: VERSION, card: self };
        serde_json::to_string(&file).unwrap_or_default() + "\n"
    }
}

pub fn midnight(day: Date) -> Timestamp {
    TimeZone::UTC.to_timestamp(day.into()).unwrap_or_default()
}

/// A record as it is published: with a name, with its day for its time, and with only the actions
/// that are in force, since the others would show when its player was called away.
pub fn published_text(record: &AnyRecord, name: Name, day: Date) -> String {
    dispatch!(record, |record| {
        let header = Header { player: Some(name), started: midnight(day), ..record.header.clone() };
        format!("{header}{}\n", action_lines(record.played()))
    })
}

fn read_card(version: u32, bytes: &[u8]) -> Result<Contents, Exclusion> {
    if version > VERSION {
        return Err(Exclusion::Newer);
    }
    let CardFile::<Card> { card, .. } =
        serde_json::from_slice(bytes).or(Err(Exclusion::Damaged))?;
    Ok(Contents::Member(Card { name: tidied(card.name)?, ..card }))
}

fn read_game(id: &str, bytes: &[u8]) -> Result<Contents, Exclusion> {
    let record = AnyRecord::parse(bytes).map_err(|error| match error {
        RecordError::Newer => Exclusion::Newer,
        _ => Exclusion::Damaged,
    })?;
    Ok(Contents::Game(Box::new(dispatch!(&record, |record| play(id, record))?)))
}

fn play<G: Stored>(id: &str, record: &Record<G>) -> Result<Played, Exclusion> {
    let (header, actions) = (&record.header, record.played());
    let name = tidied(header.player.ok_or(Exclusion::Ineligible)?)?;
    let mut game = record.first_position();
    let summary = |game: &Game<G>| Summary {
        id: id.into(),
        ..Summary::of(record, game, SaveState::Abandoned)
    };
    let has_own_deal = header.deal.seed().is_none_or(|seed| seed == header.seed);
    // Only a bot's pieces hover.
    let has_hovered = actions.iter().any(|&Action { input, .. }| input == Input::Untimed);
    // This comes first, since in a mode with no end a few bytes can stand for days of play.
    if !has_own_deal || has_hovered || !could_count(&summary(&game)) {
        return Err(Exclusion::Ineligible);
    }
    actions.iter().for_each(|&action| _ = game.apply(action));
    if record.flaw.is_some() || !game.is_over() {
        return Err(Exclusion::Damaged);
    }
    let summary = summary(&game);
    Slot::of(&summary).ok_or(Exclusion::Ineligible)?;
    Ok(Played { name, summary, ends: Side::BOTH.map(|side| digest(game.field(side))) })
}

/// A name that is padded with spaces would pass for another, and push its owner out of view.
fn tidied(name: Name) -> Result<Name, Exclusion> {
    Name::typed(name.as_str()).or(Err(Exclusion::Damaged))
}

fn digest(field: &impl Rules) -> u64 {
    let numbers = field.fingerprint().chain([field.score(), field.turns()]);
    numbers.fold(0, |digest, number| Random::new(digest ^ number).word())
}
