//! A table that has answered a call, and the way to it.

use super::linked::describe;
use super::peer::{Peer, Person};
use super::protocol::Offer;
use super::seat::{KeptSeat, Role};
use super::{Address, Code};
use crate::engine::Name;
use crate::store::{GameName, Store};

#[derive(Clone, Debug)]
pub struct Invitation {
    pub address: Address,
    pub(super) code: Option<Code>,
    pub host: Person,
    pub(super) offer: Offer,
}

impl Invitation {
    pub fn game(&self) -> GameName {
        self.offer.game
    }

    /// Whether a newcomer could play.
    pub fn is_open(&self) -> bool {
        self.offer.open
    }

    /// The host's login name, or over TCP the name that it gives.
    pub fn login(&self) -> Name {
        match self.host.peer {
            Peer::OtherUser(login) | Peer::SameUser(login) => login,
            Peer::Machine(_) => self.host.name,
        }
    }

    /// Tells it from another table whose host has the same name.
    pub fn short_id(&self) -> String {
        format!("{:06x}", self.offer.table >> 40)
    }

    /// The name that the host gives itself, which only helps to find it.
    pub fn alias(&self) -> Name {
        self.offer.host
    }

    pub fn describe(&self) -> String {
        describe(&self.offer)
    }

    /// Whether the player of this name has a match to come back to there.
    pub fn has_seat_for(&self, name: Name, store: &Store) -> bool {
        self.seat_of(name, store).is_some()
    }

    /// The host must be the same too, or anyone could get the ticket by copying a table's number.
    pub(super) fn seat_of(&self, name: Name, store: &Store) -> Option<KeptSeat> {
        KeptSeat::all(store).into_iter().find(|KeptSeat { seat, .. }| {
            (seat.role, seat.name) == (Role::Guest, name)
                && (seat.offer.table, seat.opponent) == (self.offer.table, self.host)
        })
    }
}

/// The command that finds a table on this machine, by its host's name or its short id.
pub fn join_command(table: &str) -> String {
    let quote = if table.contains([' ', '\'']) { "\"" } else { "" };
    format!("blockgames join {quote}{table}{quote}")
}
