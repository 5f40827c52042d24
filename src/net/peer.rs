//! Who is at the other end.

use std::fmt;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use crate::engine::Name;

/// What the system says of the other end, which it cannot lie about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Peer {
    OtherUser(Name),
    /// Two people may share one account.
    SameUser(Name),
    Machine(IpAddr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: Name,
    pub peer: Peer,
}

impl Peer {
    /// Another user of this machine goes by their login name, whatever they claim.
    pub fn claiming(self, claimed: Name) -> Person {
        let name = if let Self::OtherUser(login) = self { login } else { claimed };
        Person { name, peer: self }
    }
}

/// A name that was only claimed is followed by what is known.
impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.peer {
            Peer::SameUser(login) if login != self.name => write!(f, "{} ({login})", self.name),
            Peer::SameUser(_) | Peer::OtherUser(_) => write!(f, "{}", self.name),
            Peer::Machine(address) => write!(f, "{} ({address})", self.name),
        }
    }
}
