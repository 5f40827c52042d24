//! Following a match from its first line, with no say in it: the watcher, and the host's end.

use super::client::Client;
use super::connection::{Connection, Transport};
use super::protocol::{Handshake, LinkError, Message, Presence, Terms};
use super::rate_limit::RateLimit;
use super::{HostInfo, LinkPhase, Series, Session};
use crate::engine::{MAX_BYTES, Name, Side};
use crate::play::Millis;
use crate::store::Stored;

/// The bytes that may be heard: the whole match so far at once, and then both players.
const RATE_LIMIT: RateLimit = RateLimit::new(30_000, 2 * MAX_BYTES as u64);

pub struct Watcher<G: Stored> {
    name: Name,
    client: Client,
    connection: Option<Connection>,
    /// From the host's point of view.
    pub series: Option<Series<G>>,
    pub presences: [Presence; 2],
    /// The id of the last match that it was let in to.
    pass: Option<u64>,
    /// Why it is all over.
    error: Option<LinkError>,
    now: Millis,
}

impl<G: Stored> Watcher<G> {
    pub fn new(name: Name, host: HostInfo, transport: Box<dyn Transport>, now: Millis) -> Self {
        Self {
            name,
            error: host.offer.setup_against::<G>(name).err(),
            client: Client::new(transport, host, now),
            connection: None,
            series: None,
            presences: [Presence::Here; 2],
            pass: None,
            now,
        }
    }

    pub fn host(&self) -> &HostInfo {
        &self.client.host
    }

    pub fn phase(&self) -> LinkPhase<'_> {
        let (host, stage) = (self.host(), self.client.stage(self.now));
        match (&self.error, &self.connection) {
            (Some(error), _) => LinkPhase::Failed(error),
            (None, Some(_)) => LinkPhase::InSession,
            (None, None) => LinkPhase::Joining { host, stage, is_ready: true },
        }
    }

    /// Whether the host cannot be reached, or has gone on to another game.
    pub fn has_lost_host(&self) -> bool {
        match self.error {
            Some(ref error) => *error == LinkError::OtherGame,
            None => self.connection.is_none() && !self.client.is_connected(),
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        let deadline =
            self.connection.as_ref().map(Connection::deadline).or(self.client.deadline());
        deadline.filter(|_| self.error.is_none())
    }

    pub fn advance(&mut self, now: Millis) {
        self.now = now;
        if self.error.is_none()
            && let Err(error) = self.try_advance(now)
        {
            self.connection = None;
            if error != LinkError::Closed {
                (self.series, self.error) = (None, Some(error));
            }
        }
    }

    fn try_advance(&mut self, now: Millis) -> Result<(), LinkError> {
        if self.connection.is_none()
            && let Some(accepted) =
                self.client.advance(Handshake::Watch { name: self.name, pass: self.pass }, now)?
        {
            self.connection.insert(accepted.connection).rate_limit = RATE_LIMIT;
            self.begin(accepted.terms)?;
        }
        while let (Some(connection), Some(series)) = (&mut self.connection, &mut self.series)
            && let Some(message) = connection.receive(now)?
        {
            match message {
                Message::Line(side, line) => _ = series.add(side, line)?,
                Message::Presence(side, presence) => self.presences[side] = presence,
                Message::Handshake(Handshake::Welcome { terms, .. }) => self.begin(terms)?,
                _ => return Err(LinkError::OutOfTurn),
            }
        }
        Ok(())
    }

    /// Every welcome is followed by its match from the first line.
    fn begin(&mut self, terms: Terms) -> Result<(), LinkError> {
        self.pass = Some(terms.id);
        let offer = &self.client.host.offer;
        self.series =
            Some(Series::new(offer.setup_against::<G>(terms.guest)?, terms.seed, offer.first_to));
        Ok(())
    }
}

/// A host's connection to a watcher, and how much has been sent on it.
pub(super) struct Subscriber {
    connection: Connection,
    terms: Option<Terms>,
    /// In bytes of the transcript.
    sent: usize,
    presences: [Option<Presence>; 2],
}

impl Subscriber {
    pub fn new(connection: Connection) -> Self {
        Self { connection, terms: None, sent: 0, presences: [None; 2] }
    }

    pub fn deadline(&self) -> Millis {
        self.connection.deadline()
    }

    /// Sends all that is new. Returns false if the watcher has gone, or has said anything at all.
    pub fn advance<G: Stored>(&mut self, session: Option<&Session<G>>, now: Millis) -> bool {
        if self.connection.receive(now) != Ok(None) {
            return false;
        }
        let Some(session) = session else { return true };
        let terms = session.info.terms;
        if self.terms.replace(terms) != Some(terms) {
            self.connection.send(Handshake::Welcome { terms, heard: 0 });
            (self.sent, self.presences) = (0, [None; 2]);
        }
        let transcript = session.series().transcript();
        self.connection.send_lines(&transcript[self.sent..]);
        self.sent = transcript.len();
        for side in Side::BOTH {
            let presence = session.presence(side);
            if self.presences[side].replace(presence) != Some(presence) {
                self.connection.send(Message::Presence(side, presence));
            }
        }
        true
    }
}
