//! Who is at either end of a connection.

use std::fmt;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use crate::engine::Name;

/// Who plays at this end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: Name,
    /// Whether the bot plays in their place.
    pub is_bot: bool,
}

/// What the system says of the other end, which it cannot lie about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Credentials {
    OtherUser(Name),
    /// Two people may share one account.
    SameUser(Name),
    Machine(IpAddr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Peer {
    pub name: Name,
    #[serde(rename = "peer")]
    pub credentials: Credentials,
}

impl Credentials {
    /// Another user of this machine goes by their login name, whatever they claim.
    pub fn claiming(self, claimed: Name) -> Peer {
        let name = if let Self::OtherUser(login) = self { login } else { claimed };
        Peer { name, credentials: self }
    }

    pub fn login(self) -> Option<Name> {
        match self {
            Self::OtherUser(login) | Self::SameUser(login) => Some(login),
            Self::Machine(_) => None,
        }
    }
}

impl Peer {
    /// Its login name, or over TCP the name that it gives.
    pub fn login(self) -> Name {
        self.credentials.login().unwrap_or(self.name)
    }

    /// A bot that is declared has a name of its own, and so a tally of its own.
    pub fn played_by_bot(self, is_bot: bool) -> Self {
        Self { name: if is_bot { self.name.of_bot() } else { self.name }, ..self }
    }

    /// Whether it is another pane of the person of this name, as when they try a match out.
    pub fn is_oneself(self, own_name: Name) -> bool {
        self.shares_account() && self.name == own_name
    }

    pub fn shares_account(self) -> bool {
        matches!(self.credentials, Credentials::SameUser(_))
    }
}

/// A name that was only claimed is followed by what is known.
impl fmt::Display for Peer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.credentials {
            Credentials::SameUser(login) if ![login, login.of_bot()].contains(&self.name) => {
                write!(f, "{} ({login})", self.name)
            }
            Credentials::SameUser(_) | Credentials::OtherUser(_) => write!(f, "{}", self.name),
            Credentials::Machine(address) => write!(f, "{} ({address})", self.name),
        }
    }
}
