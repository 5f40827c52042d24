//! The side of the handshake that connects, which it does again whenever the connection is lost.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Code;
use super::connection::{BEAT_INTERVAL, Connection, Transport};
use super::peer::{Identity, Peer};
use super::protocol::{Handshake, LinkError, Message, Offer, Presence, Refusal, Terms};
use super::session_file::{PlayerRole, SavedSession};
use crate::engine::Side;
use crate::play::Millis;
use crate::store::Store;

/// A host that turns away those who would wait in line is asked again this often.
const ASK_AGAIN_INTERVAL: Millis = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Address {
    Local(PathBuf),
    /// A machine's name or address, and a port.
    Tcp(String),
}

/// A host that has answered, and the way to it.
#[derive(Clone, Debug)]
pub struct HostInfo {
    pub address: Address,
    pub(super) code: Option<Code>,
    pub peer: Peer,
    pub offer: Offer,
}

impl HostInfo {
    /// The match that this guest can come back to there. The host must be the same
    /// too, or anyone could get the ticket by copying an offer's id.
    pub fn saved_session(&self, guest: Identity, store: &Store) -> Option<SavedSession> {
        SavedSession::all(store).into_iter().find(|SavedSession { info, .. }| {
            (info.role, info.identity()) == (PlayerRole::Guest, guest)
                && (info.offer.id, info.opponent) == (self.offer.id, self.peer)
        })
    }
}

/// A connection that the host has accepted.
pub struct Accepted {
    pub connection: Connection,
    pub terms: Terms,
    pub heard: u64,
}

/// How far a client has got on its way in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinStage {
    Calling,
    /// It is the host's answer that is awaited.
    Asked,
    HostAway,
    /// Someone else has the seat.
    InLine,
}

pub struct Client {
    transport: Box<dyn Transport>,
    pub host: HostInfo,
    connection: Option<Connection>,
    /// Whether the request has been sent on this connection.
    has_asked: bool,
    /// As far as the host has told it.
    stage: JoinStage,
    /// A host that hangs up at once is not tried again before this time.
    retry_at: Option<Millis>,
}

impl Client {
    pub fn new(transport: Box<dyn Transport>, host: HostInfo, now: Millis) -> Self {
        let (stage, retry_at) = (JoinStage::Calling, Some(now));
        Self { transport, host, connection: None, has_asked: false, stage, retry_at }
    }

    pub fn stage(&self, now: Millis) -> JoinStage {
        let is_silent = self.connection.as_ref().is_some_and(|it| it.is_silent(now));
        if is_silent && self.stage != JoinStage::InLine { JoinStage::HostAway } else { self.stage }
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    /// It has been told that the seat is taken, and will ask again.
    pub fn get_in_line(&mut self) {
        self.stage = JoinStage::InLine;
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.connection.as_ref().map(Connection::deadline).or(self.retry_at)
    }

    /// Takes the handshake as far as it can go for now.
    pub fn advance(
        &mut self,
        request: Handshake,
        now: Millis,
    ) -> Result<Option<Accepted>, LinkError> {
        if self.connection.is_none() && self.retry_at.is_none_or(|then| now >= then) {
            self.connect(now);
        }
        let outcome = self.shake_hands(request, now);
        if !matches!(outcome, Ok(None)) {
            (self.connection, self.has_asked) = (None, false);
            let is_full = matches!(outcome, Err(LinkError::Refused(Refusal::Full)));
            self.retry_at = Some(now + if is_full { ASK_AGAIN_INTERVAL } else { BEAT_INTERVAL });
            self.stage = JoinStage::Calling;
        }
        if let Err(LinkError::Closed) = outcome { Ok(None) } else { outcome }
    }

    fn connect(&mut self, now: Millis) {
        self.retry_at = None;
        let Some((stream, credentials)) = self.transport.next_stream() else { return };
        // Another user may have taken the socket's name while the host was gone.
        if credentials != self.host.peer.credentials {
            self.retry_at = Some(now + BEAT_INTERVAL);
            return;
        }
        let connection = self.connection.insert(Connection::open(stream, now));
        connection.send(Handshake::Hello { code: self.host.code.clone() });
    }

    fn shake_hands(
        &mut self,
        request: Handshake,
        now: Millis,
    ) -> Result<Option<Accepted>, LinkError> {
        let Some(connection) = &mut self.connection else { return Ok(None) };
        while let Some(message) = connection.receive(now)? {
            match message {
                Message::Handshake(Handshake::Offer(offer)) if !self.has_asked => {
                    if offer.id != self.host.offer.id {
                        return Err(LinkError::OtherGame);
                    }
                    connection.send(request.clone());
                    self.has_asked = true;
                    if offer.open || self.stage != JoinStage::InLine {
                        self.stage = JoinStage::Asked;
                    }
                }
                Message::Presence(Side::Player, presence) if self.has_asked => {
                    self.stage = match presence {
                        Presence::Here => JoinStage::Asked,
                        Presence::Away => JoinStage::HostAway,
                        Presence::Waiting => JoinStage::InLine,
                    };
                }
                Message::Handshake(Handshake::Welcome { terms, heard }) if self.has_asked => {
                    return Ok(self.connection.take().map(|connection| Accepted {
                        connection,
                        terms,
                        heard,
                    }));
                }
                _ => return Err(LinkError::OutOfTurn),
            }
        }
        Ok(None)
    }
}
