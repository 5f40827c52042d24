//! The host's side of the handshake, and the connections that wait there for an answer.

use std::cmp::Reverse;

use super::Code;
use super::connection::{Connection, Transport};
use super::peer::{Credentials, Peer};
use super::protocol::{Handshake, LinkError, Message, Offer, Presence, Refusal};
use crate::engine::Side;
use crate::play::Millis;

const MAX_PENDING: usize = 32;
/// How long a client has to make its request.
const HANDSHAKE_TIME: Millis = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JoinRequest {
    pub peer: Peer,
    pub kind: RequestKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequestKind {
    Play { ticket: u64, heard: u64, waits: bool },
    Watch { pass: Option<u64> },
}

impl JoinRequest {
    pub fn is_to_play(self) -> bool {
        matches!(self.kind, RequestKind::Play { .. })
    }

    pub fn is_to_watch(self) -> bool {
        !self.is_to_play()
    }

    /// Whether it is of a guest who will wait in line.
    pub fn waits(self) -> bool {
        matches!(self.kind, RequestKind::Play { waits: true, .. })
    }
}

/// A connection that has yet to be accepted.
struct Pending {
    connection: Connection,
    credentials: Credentials,
    arrived: Millis,
    /// Whether it has given the code, and been told of the game.
    has_offer: bool,
    request: Option<JoinRequest>,
    /// What it believes of the host.
    told: Presence,
}

pub struct Lobby {
    transport: Box<dyn Transport>,
    /// In the order of their arrival.
    pending: Vec<Pending>,
}

impl Lobby {
    pub fn new(transport: Box<dyn Transport>) -> Self {
        Self { transport, pending: Vec::new() }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.pending.iter().map(|pending| pending.connection.deadline()).min()
    }

    /// From the one that has waited longest.
    pub fn requests(&self) -> impl Iterator<Item = JoinRequest> {
        self.pending.iter().filter_map(|pending| pending.request)
    }

    /// Tells those who wait for the seat why they do, if that has changed.
    pub fn announce(&mut self, presence: Presence) {
        for pending in
            self.pending.iter_mut().filter(|it| it.request.is_some_and(JoinRequest::waits))
        {
            if std::mem::replace(&mut pending.told, presence) != presence {
                pending.connection.send(Message::Presence(Side::Player, presence));
            }
        }
    }

    /// Takes in new connections, and makes the offer to each that gives the code.
    pub fn advance(&mut self, offer: &Offer, code: Option<&Code>, now: Millis) {
        while let Some((stream, credentials)) = self.transport.next_stream() {
            self.make_room();
            let connection = Connection::open(stream, now);
            self.pending.push(Pending {
                connection,
                credentials,
                arrived: now,
                has_offer: false,
                request: None,
                told: Presence::Here,
            });
        }
        self.pending.retain_mut(|pending| pending.shake_hands(offer, code, now).is_ok());
    }

    /// Takes out the first connection whose request is `wanted`.
    pub fn take(
        &mut self,
        wanted: impl Fn(JoinRequest) -> bool,
    ) -> Option<(Connection, JoinRequest)> {
        let index = self.pending.iter().position(|pending| pending.request.is_some_and(&wanted))?;
        let Pending { connection, request, .. } = self.pending.remove(index);
        Some((connection, request?))
    }

    pub fn refuse(&mut self, unwanted: impl Fn(JoinRequest) -> bool, refusal: Refusal) {
        while let Some((connection, _)) = self.take(&unwanted) {
            connection.refuse(refusal);
        }
    }

    pub fn clear(&mut self) {
        self.pending.clear();
    }

    /// Whoever has the most connections loses the one that has got least far. So a crowd of them
    /// cannot keep a real player out.
    fn make_room(&mut self) {
        if self.pending.len() < MAX_PENDING {
            return;
        }
        let count = |of| self.pending.iter().filter(|pending| pending.credentials == of).count();
        let priority = |&index: &usize| {
            let pending = &self.pending[index];
            (Reverse(count(pending.credentials)), pending.request.is_some(), pending.has_offer)
        };
        if let Some(lowest) = (0..self.pending.len()).min_by_key(priority) {
            self.pending.remove(lowest);
        }
    }
}

impl Pending {
    fn shake_hands(
        &mut self,
        offer: &Offer,
        code: Option<&Code>,
        now: Millis,
    ) -> Result<(), LinkError> {
        while let Some(message) = self.connection.receive(now)? {
            let may_ask = self.has_offer && self.request.is_none();
            let (name, is_bot, kind) = match message {
                Message::Handshake(Handshake::Hello { code: given }) if !self.has_offer => {
                    if code.is_some() && given.as_ref() != code {
                        self.connection.send(Handshake::Refused(Refusal::Code));
                        return Err(LinkError::Closed);
                    }
                    self.connection.send(Handshake::Offer(offer.clone()));
                    self.has_offer = true;
                    continue;
                }
                Message::Handshake(Handshake::Play { name, ticket, heard, bot, waits })
                    if may_ask =>
                {
                    (name, bot, RequestKind::Play { ticket, heard, waits })
                }
                Message::Handshake(Handshake::Watch { name, pass }) if may_ask => {
                    (name, false, RequestKind::Watch { pass })
                }
                _ => return Err(LinkError::OutOfTurn),
            };
            let peer = self.credentials.claiming(name).played_by_bot(is_bot);
            self.request = Some(JoinRequest { peer, kind });
        }
        let is_late = self.request.is_none() && now >= self.arrived + HANDSHAKE_TIME;
        if is_late { Err(LinkError::Closed) } else { Ok(()) }
    }
}
