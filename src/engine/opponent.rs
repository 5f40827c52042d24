//! Who plays the other field, and how well a bot plays.

use std::fmt;

use strum::{Display, IntoStaticStr, VariantArray};

use super::text::by_name;
use super::{FieldError, Fields, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Bot(Difficulty),
    /// A second person at the same keyboard.
    Beside(Name),
    /// A person at another terminal.
    Remote(Name),
}

/// How hard a bot is to beat as an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Brutal,
}

/// How hard a bot thinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Strength {
    Fast,
    #[default]
    Normal,
    Strong,
}

impl Opponent {
    pub const REMOTE_FIELD: &str = "remote";

    /// The second person at the keyboard, who need not give a name.
    pub fn beside(name: Option<Name>) -> Self {
        Self::Beside(name.unwrap_or(Name::numbered("player", 2)))
    }

    /// The one field of a header that says who it is.
    pub fn to_fields(self) -> Fields {
        let name = match self {
            Self::Bot(_) => "opponent",
            Self::Beside(_) => "beside",
            Self::Remote(_) => Self::REMOTE_FIELD,
        };
        Fields::default().with(name, Some(self))
    }

    pub fn take_from(fields: &mut Fields) -> Result<Option<Self>, FieldError> {
        if let Some(name) = fields.take(Self::REMOTE_FIELD, str::parse)? {
            return Ok(Some(Self::Remote(name)));
        }
        if let Some(name) = fields.take("beside", str::parse)? {
            return Ok(Some(Self::Beside(name)));
        }
        Ok(fields.take("opponent", by_name)?.map(Self::Bot))
    }

    /// For a title, in which a person must not be taken for the bot of that name.
    pub fn describe(self) -> String {
        match self {
            Self::Bot(difficulty) => difficulty.to_string(),
            Self::Beside(name) => format!("beside {name}"),
            Self::Remote(name) => format!("against {name}"),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(difficulty) => difficulty.fmt(f),
            Self::Beside(name) | Self::Remote(name) => name.fmt(f),
        }
    }
}

impl Difficulty {
    pub fn millis_per_turn(self) -> u64 {
        match self {
            Self::Easy => 2000,
            Self::Normal => 1000,
            Self::Hard => 500,
            Self::Brutal => 286,
        }
    }
}
