//! The first lines of a record, which say what game it is and how it began.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use strum::{Display, IntoStaticStr, VariantArray};

use super::record::Lines;
use super::text::{by_name, quoted};
use super::{Fields, Game, Random, RecordError, Setup};

const MAGIC: &str = "blockgames record";
const FORMAT: u32 = 1;
const LAST_LINE: &str = "actions:";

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

    fn parse(text: &str, seed: u64) -> Option<Self> {
        match text.to_ascii_lowercase().as_str() {
            "random" => Some(Self::Random),
            "chosen" => Some(Self::Chosen(seed)),
            other => other.strip_prefix("daily")?.trim().parse().ok().map(Self::Daily),
        }
    }
}

/// Who began the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    Player,
    Bot,
    /// It was taken over from a replay.
    Replay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub game: String,
    pub rules: u32,
    pub seed: u64,
    pub deal: Deal,
    pub origin: Origin,
    pub started: Timestamp,
    pub setup: Fields,
}

impl Header {
    /// No header may be longer, so reading this much of a file is enough.
    pub const MAX_BYTES: usize = 4096;

    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::read(&mut Lines::new(bytes))
    }

    /// The setup, if this is a game of `G` under rules that this version knows.
    pub fn setup_of<G: Game>(&self) -> Result<G::Setup, RecordError> {
        let setup = match self.rules {
            _ if self.game != G::NAME => Err(format!("the game is {}", quoted(&self.game))),
            0 => Err("the rules are numbered from 1".into()),
            rules if rules > G::RULES => return Err(RecordError::Newer),
            _ => G::Setup::from_fields(&self.setup),
        };
        setup.map_err(RecordError::Header)
    }

    pub(super) fn read(lines: &mut Lines) -> Result<Self, RecordError> {
        let first =
            lines.next().and_then(|line| line.text).unwrap_or_default().to_ascii_lowercase();
        match first.strip_prefix(MAGIC).and_then(|version| version.trim().parse::<u64>().ok()) {
            None | Some(0) => return Err(RecordError::NotARecord),
            Some(version) if version > FORMAT.into() => return Err(RecordError::Newer),
            Some(_) => {}
        }
        read_fields(lines).and_then(Self::from_fields).map_err(RecordError::Header)
    }

    fn from_fields(mut fields: Fields) -> Result<Self, String> {
        let seed = take(&mut fields, "seed")?;
        let deal: String = take(&mut fields, "deal")?;
        Ok(Self {
            game: take::<String>(&mut fields, "game")?.to_ascii_lowercase(),
            rules: take(&mut fields, "rules")?,
            seed,
            deal: Deal::parse(&deal, seed)
                .ok_or_else(|| format!("{} is no deal", quoted(&deal)))?,
            origin: by_name(&take::<String>(&mut fields, "origin")?)?,
            started: take(&mut fields, "started")?,
            setup: fields,
        })
    }
}

fn read_fields(lines: &mut Lines) -> Result<Fields, String> {
    let mut fields = Fields::new();
    for line in lines.take_while(|line| line.end <= Header::MAX_BYTES) {
        let text = line.text.unwrap_or_default();
        if text.eq_ignore_ascii_case(LAST_LINE) {
            return Ok(fields);
        }
        let (name, value) = text
            .split_once(':')
            .ok_or_else(|| format!("line {} is not 'name: value'", line.number))?;
        if fields.insert(name.trim().to_ascii_lowercase(), value.trim().into()).is_some() {
            return Err(format!("line {} gives {} again", line.number, quoted(name)));
        }
    }
    Err(format!("it does not end with '{LAST_LINE}'"))
}

fn take<T: FromStr>(fields: &mut Fields, name: &str) -> Result<T, String> {
    let value = fields.remove(name).ok_or_else(|| format!("'{name}' is missing"))?;
    value.parse().map_err(|_| format!("{} is not valid for '{name}'", quoted(&value)))
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, rules, seed, deal, origin, started, setup } = self;
        writeln!(f, "{MAGIC} {FORMAT}\ngame: {game}\nrules: {rules}\nseed: {seed}")?;
        match deal {
            Deal::Random => writeln!(f, "deal: random"),
            Deal::Chosen(_) => writeln!(f, "deal: chosen"),
            Deal::Daily(day) => writeln!(f, "deal: daily {day}"),
        }?;
        writeln!(f, "origin: {origin}\nstarted: {started:.0}")?;
        setup.iter().try_for_each(|(name, value)| writeln!(f, "{name}: {value}"))?;
        writeln!(f, "{LAST_LINE}")
    }
}
