//! The first lines of a record, which say what game it is and how it began.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use strum::{Display, IntoStaticStr, VariantArray};

use super::lines::Lines;
use super::text::{by_name, printable, quoted};
use super::{FieldError, Fields, GameName, Name, Random, RecordError, Round, Rules, Setup};

const MAGIC: &str = "blockgames record";
const LAST_LINE: &str = "actions:";

#[derive(Debug, thiserror::Error)]
pub enum HeaderError {
    #[error("line {0} is not 'name: value'")]
    NotAField(usize),
    #[error("line {line} gives {} again", quoted(.name))]
    Repeated { line: usize, name: String },
    #[error("it does not end with '{LAST_LINE}'")]
    Unended,
    #[error("the game is {}", quoted(.0))]
    OtherGame(String),
    #[error("the rules are numbered from 1")]
    RulesZero,
    #[error(transparent)]
    Field(#[from] FieldError),
}

#[derive(Debug, thiserror::Error)]
#[error("it is not random, chosen, or daily with a date")]
struct NoDeal;

/// Where a game's seed comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Random,
    Chosen(u64),
    Daily(Date),
}

impl Deal {
    /// The seed, unless it is left to chance.
    pub fn seed(self) -> Option<u64> {
        match self {
            Self::Random => None,
            Self::Chosen(seed) => Some(seed),
            Self::Daily(day) => {
                let [year, month, day] =
                    [day.year(), day.month().into(), day.day().into()].map(i64::from);
                Some(Random::new((year * 10_000 + month * 100 + day) as u64).word())
            }
        }
    }

    /// A setup's description, with the seed or day if one was asked for.
    pub fn qualify(self, description: String) -> String {
        match self {
            Self::Random => description,
            Self::Chosen(seed) => format!("{description}, seed {seed}"),
            Self::Daily(day) => format!("{description}, daily {day}"),
        }
    }

    fn parse(text: &str, seed: u64) -> Result<Self, NoDeal> {
        match text.to_ascii_lowercase().as_str() {
            "random" => Ok(Self::Random),
            "chosen" => Ok(Self::Chosen(seed)),
            other => {
                let day = other.strip_prefix("daily").ok_or(NoDeal)?;
                day.trim().parse().map(Self::Daily).map_err(|_| NoDeal)
            }
        }
    }
}

/// Who began the game.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    IntoStaticStr,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    Player,
    Bot,
    /// The player took it over, from a replay or from the bot.
    Replay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub game: GameName,
    pub rules: u32,
    pub seed: u64,
    pub deal: Deal,
    pub origin: Origin,
    pub started: Timestamp,
    /// Whose game it is, where that does not go without saying.
    pub player: Option<Name>,
    pub round: Option<Round>,
    pub setup: Fields,
}

impl Header {
    /// The newest format. A record is written in the oldest that can hold it.
    pub const FORMAT: u32 = 2;
    /// No header may be longer, so reading this much of a file is enough.
    pub const MAX_BYTES: usize = 4096;

    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::read(&mut Lines::new(bytes))
    }

    /// The setup, if this is a game of `G` under rules that this version knows.
    pub fn setup_of<G: Rules>(&self) -> Result<G::Setup, RecordError> {
        if self.game != G::NAME {
            return Err(HeaderError::OtherGame(self.game.to_string()).into());
        }
        if self.rules == 0 {
            return Err(HeaderError::RulesZero.into());
        }
        if self.rules > G::VERSION {
            return Err(RecordError::Newer);
        }
        Ok(G::Setup::from_fields(self.setup.clone()).map_err(HeaderError::Field)?)
    }

    pub(super) fn read(lines: &mut Lines) -> Result<Self, RecordError> {
        let first = lines.next().ok_or(RecordError::Empty)?;
        let first = first.text.ok_or(RecordError::NotUtf8)?.to_ascii_lowercase();
        match first.strip_prefix(MAGIC).and_then(|version| version.trim().parse::<u64>().ok()) {
            None | Some(0) => return Err(RecordError::NotARecord),
            Some(version) if version > Self::FORMAT.into() => return Err(RecordError::Newer),
            Some(_) => {}
        }
        Ok(Self::from_fields(read_fields(lines)?)?)
    }

    fn from_fields(mut fields: Fields) -> Result<Self, HeaderError> {
        let seed = fields.require("seed", str::parse)?;
        let game: String = fields.require("game", str::parse)?;
        Ok(Self {
            game: by_name(&game).map_err(|_| HeaderError::OtherGame(game))?,
            rules: fields.require("rules", str::parse)?,
            seed,
            deal: fields.require("deal", |text| Deal::parse(text, seed))?,
            origin: fields.require("origin", by_name)?,
            started: fields.require("started", |text| printable(text).parse())?,
            player: fields.take("player", str::parse)?,
            round: Round::take_from(&mut fields)?,
            setup: fields,
        })
    }
}

fn read_fields(lines: &mut Lines) -> Result<Fields, HeaderError> {
    let mut fields = Fields::default();
    for line in lines.take_while(|line| line.end <= Header::MAX_BYTES) {
        let text = line.text.unwrap_or_default();
        if text.eq_ignore_ascii_case(LAST_LINE) {
            return Ok(fields);
        }
        let (name, value) = text.split_once(':').ok_or(HeaderError::NotAField(line.number))?;
        if !fields.insert(&name.trim().to_ascii_lowercase(), value.trim()) {
            return Err(HeaderError::Repeated { line: line.number, name: name.into() });
        }
    }
    Err(HeaderError::Unended)
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, rules, seed, deal, origin, started, player, round, setup } = self;
        let people = round.map(Round::to_fields).unwrap_or_default().with("player", *player);
        let format = if people == Fields::default() { 1 } else { 2 };
        writeln!(f, "{MAGIC} {format}\ngame: {game}\nrules: {rules}\nseed: {seed}")?;
        match deal {
            Deal::Random => writeln!(f, "deal: random"),
            Deal::Chosen(_) => writeln!(f, "deal: chosen"),
            Deal::Daily(day) => writeln!(f, "deal: daily {day}"),
        }?;
        writeln!(f, "origin: {origin}\nstarted: {started:.0}")?;
        for (name, value) in people.iter().chain(setup.iter()) {
            writeln!(f, "{name}: {value}")?;
        }
        writeln!(f, "{LAST_LINE}")
    }
}
