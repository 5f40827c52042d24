//! The guest's side of the handshake, which is tried again for as long as the link is down.

use super::link::{BATCH, BEAT_INTERVAL, Link, Loss, Source};
use super::peer::{Peer, Person};
use super::protocol::{Fault, Handshake, Message, Offer, Terms};
use super::seat::{Kept, Role};
use super::{Address, Code};
use crate::engine::Name;
use crate::play::Millis;
use crate::store::{GameName, Store};

/// A table that has answered, and the way to it.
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

    /// What to type to join it on this machine.
    pub fn command(&self) -> String {
        join_command(self.alias())
    }

    /// The name that the host gives itself, which only helps to find it.
    pub fn alias(&self) -> Name {
        self.offer.host
    }

    /// Such as `Tetris, first to 3`.
    pub fn describe(&self) -> String {
        match self.offer.first_to {
            0 | 1 => self.game().title().into(),
            wins => format!("{}, first to {wins}", self.game().title()),
        }
    }

    /// Whether the player of this name has a match to come back to there.
    pub fn has_seat_for(&self, name: Name, store: &Store) -> bool {
        self.seat_of(name, store).is_some()
    }

    /// The host must be the same too, or anyone could get the ticket by copying a table's number.
    pub(super) fn seat_of(&self, name: Name, store: &Store) -> Option<Kept> {
        Kept::all(store).into_iter().find(|Kept { seat, .. }| {
            (seat.role, seat.name) == (Role::Guest, name)
                && (seat.offer.table, seat.opponent) == (self.offer.table, self.host)
        })
    }
}

/// The command that finds the table of this host on this machine.
pub(super) fn join_command(host: Name) -> String {
    let quote = if host.as_str().contains([' ', '\'']) { "\"" } else { "" };
    format!("blockgames join {quote}{host}{quote}")
}

/// A link on which the host has said welcome.
pub struct Admission {
    pub link: Link,
    pub terms: Terms,
    pub heard: u64,
}

pub struct Caller {
    source: Box<dyn Source>,
    pub invitation: Invitation,
    link: Option<Link>,
    has_knocked: bool,
    /// A host that hangs up at once is not called again before this time.
    rests_until: Option<Millis>,
}

impl Caller {
    pub fn new(source: Box<dyn Source>, invitation: Invitation, now: Millis) -> Self {
        Self { source, invitation, link: None, has_knocked: false, rests_until: Some(now) }
    }

    /// Whether it is the host's answer that is awaited, and not the host.
    pub fn has_knocked(&self) -> bool {
        self.has_knocked
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.link.as_ref().map(Link::deadline).or(self.rests_until)
    }

    /// Takes the handshake as far as it can go for now. `wish` is what to ask of the host.
    pub fn advance(&mut self, wish: &Handshake, now: Millis) -> Result<Option<Admission>, Fault> {
        if self.link.is_none() && self.rests_until.is_none_or(|until| now >= until) {
            self.dial(now);
        }
        let outcome = self.listen(wish, now);
        if !matches!(outcome, Ok(None)) {
            (self.link, self.has_knocked) = (None, false);
            self.rests_until = Some(now + BEAT_INTERVAL);
        }
        match outcome {
            Ok(admission) => Ok(admission),
            Err(Loss::Cut) => Ok(None),
            Err(Loss::Fault(fault)) => Err(fault),
        }
    }

    fn dial(&mut self, now: Millis) {
        self.rests_until = None;
        let Some((connection, peer)) = self.source.connection() else { return };
        // Another user may have taken the socket's name while the host was gone.
        if peer != self.invitation.host.peer {
            self.rests_until = Some(now + BEAT_INTERVAL);
            return;
        }
        let mut link = Link::open(connection, now);
        link.send(Handshake::Hello { code: self.invitation.code.clone() });
        self.link = Some(link);
    }

    fn listen(&mut self, wish: &Handshake, now: Millis) -> Result<Option<Admission>, Loss> {
        let Some(link) = &mut self.link else { return Ok(None) };
        for _ in 0..BATCH {
            match link.receive(now)? {
                None => break,
                Some(Message::Beat) => {}
                Some(Message::Handshake(Handshake::Offer(offer))) if !self.has_knocked => {
                    if offer.table != self.invitation.offer.table {
                        return Err(Fault::OtherTable.into());
                    }
                    link.send(wish.clone());
                    self.has_knocked = true;
                }
                Some(Message::Handshake(Handshake::Welcome { terms, heard }))
                    if self.has_knocked =>
                {
                    return Ok(self.link.take().map(|link| Admission { link, terms, heard }));
                }
                Some(_) => return Err(Fault::OutOfTurn.into()),
            }
        }
        Ok(None)
    }
}
