//! Who plays the other field in versus.

use std::fmt;

use super::Opponent;
use crate::engine::text::by_name;
use crate::engine::{FieldError, Fields, Name, REMOTE_FIELD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Bot(Opponent),
    /// A second person at the same keyboard.
    Beside(Name),
    /// A person at another terminal. Each field then has its own clock, and an attack arrives by
    /// an action of the side that receives it, so a field depends on its own actions alone.
    Remote(Name),
}

impl Rival {
    /// The second person at the keyboard, who need not give a name.
    pub fn beside(name: Option<Name>) -> Self {
        Self::Beside(name.unwrap_or(Name::numbered("player", 2)))
    }

    /// The one field of a header that says who it is.
    pub(super) fn to_fields(self) -> Fields {
        let name = match self {
            Self::Bot(_) => "opponent",
            Self::Beside(_) => "beside",
            Self::Remote(_) => REMOTE_FIELD,
        };
        Fields::default().with(name, Some(self))
    }

    pub(super) fn take_from(fields: &mut Fields) -> Result<Option<Self>, FieldError> {
        if let Some(name) = fields.take(REMOTE_FIELD, str::parse)? {
            return Ok(Some(Self::Remote(name)));
        }
        if let Some(name) = fields.take("beside", str::parse)? {
            return Ok(Some(Self::Beside(name)));
        }
        Ok(fields.take("opponent", by_name)?.map(Self::Bot))
    }

    /// For a title, in which a person must not be taken for the bot of that name.
    pub(super) fn describe(self) -> String {
        match self {
            Self::Bot(opponent) => opponent.to_string(),
            Self::Beside(name) => format!("beside {name}"),
            Self::Remote(name) => format!("against {name}"),
        }
    }
}

impl From<Opponent> for Rival {
    fn from(opponent: Opponent) -> Self {
        Self::Bot(opponent)
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(opponent) => opponent.fmt(f),
            Self::Beside(name) | Self::Remote(name) => name.fmt(f),
        }
    }
}
