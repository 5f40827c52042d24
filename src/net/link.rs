//! Messages over one connection, within the limits that keep the other side from doing harm.

use std::io;

use super::allowance::Allowance;
use super::peer::Peer;
use super::protocol::{Fault, Handshake, MAX_LINE_BYTES, Message, Refusal, VERSION, agree};
use crate::play::{Millis, Workers};

/// Both sides send a beat this often. Their other timers go by it too.
pub const BEAT_INTERVAL: Millis = 500;
/// A link that is silent for this long pauses the match.
const SILENCE: Millis = 2000;
/// A link that is silent for this long is given up, so that the guest dials again.
const DEATH: Millis = 15_000;
/// The bytes that may be heard. A player needs under a tenth of this.
const ALLOWANCE: Allowance = Allowance::new(10_000, 100_000);
/// After this many lines the keys get their turn, however many more are waiting.
const BATCH: usize = 256;

/// A stream of bytes in both directions that never blocks. Dropping it closes it, once all that was
/// sent has gone.
pub trait Connection: Send {
    fn send(&mut self, text: String);
    /// Some of the bytes that have arrived, if any have.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, Loss>;
}

/// Where connections come from: a host's listener, or a guest's dialler.
pub trait Source {
    /// From now on, `workers` are woken for whatever arrives.
    fn start(&mut self, workers: &Workers) -> io::Result<()>;

    /// The next connection, if it is there yet. A dialler dials when it is asked.
    fn connection(&mut self) -> Option<(Box<dyn Connection>, Peer)>;
}

/// Why a link has ended.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {
    /// A new link may carry on from here.
    #[error("the other side hung up")]
    Cut,
    #[error(transparent)]
    Fault(#[from] Fault),
}

pub struct Link {
    connection: Box<dyn Connection>,
    /// What has arrived and has yet to be read.
    unread: Vec<u8>,
    pub allowance: Allowance,
    has_version: bool,
    heard_at: Millis,
    beat_at: Millis,
    /// The lines that have been read since the keys last had their turn.
    batch: usize,
    /// Whether the reader stopped before it had read everything.
    is_behind: bool,
}

impl Link {
    pub fn open(connection: Box<dyn Connection>, now: Millis) -> Self {
        let mut link = Self {
            connection,
            unread: Vec::new(),
            allowance: ALLOWANCE,
            has_version: false,
            heard_at: now,
            beat_at: now + BEAT_INTERVAL,
            batch: 0,
            is_behind: false,
        };
        link.send(Message::Version(VERSION));
        link
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.connection.send(format!("{}\n", message.into()));
    }

    /// Sends messages that are already spelt out, each with its line end.
    pub fn send_lines(&mut self, lines: &str) {
        if !lines.is_empty() {
            self.connection.send(lines.into());
        }
    }

    pub fn refuse(mut self, refusal: Refusal) {
        self.send(Handshake::Refused(refusal));
    }

    pub fn is_silent(&self, now: Millis) -> bool {
        now >= self.heard_at + SILENCE
    }

    /// When [`Self::receive`] should next be called, if nothing arrives.
    pub fn deadline(&self) -> Millis {
        if self.is_behind { self.heard_at } else { self.beat_at }
    }

    /// The next message other than a beat, if there is one for now. It also keeps the link alive.
    pub fn receive(&mut self, now: Millis) -> Result<Option<Message>, Loss> {
        if now >= self.beat_at {
            self.beat_at = now + BEAT_INTERVAL;
            self.send(Message::Beat);
        }
        while self.batch < BATCH {
            let line = self.next_line(now)?;
            self.is_behind = line.is_some();
            let Some(line) = line else { break };
            self.heard_at = now;
            self.batch += 1;
            match self.understand(&line)? {
                Message::Beat => {}
                message => return Ok(Some(message)),
            }
        }
        self.batch = 0;
        if now >= self.heard_at + DEATH { Err(Loss::Cut) } else { Ok(None) }
    }

    fn next_line(&mut self, now: Millis) -> Result<Option<Vec<u8>>, Loss> {
        loop {
            let end = self.unread.iter().take(MAX_LINE_BYTES).position(|&byte| byte == b'\n');
            if let Some(end) = end {
                return Ok(Some(self.unread.drain(..=end).collect()));
            }
            if self.unread.len() >= MAX_LINE_BYTES {
                return Err(Fault::LongLine.into());
            }
            let Some(bytes) = self.connection.receive()? else { return Ok(None) };
            if !self.allowance.spend(bytes.len() as u64, now) {
                return Err(Fault::Flood.into());
            }
            self.unread.extend(bytes);
        }
    }

    fn understand(&mut self, line: &[u8]) -> Result<Message, Fault> {
        match (self.has_version, String::from_utf8_lossy(line).trim_end().parse()) {
            (false, Ok(Message::Version(version))) => {
                agree(version, VERSION)?;
                self.has_version = true;
                Ok(Message::Beat)
            }
            (false, _) => Err(Fault::Foreign),
            (true, Ok(Message::Handshake(Handshake::Refused(why)))) => Err(Fault::Refused(why)),
            (true, message) => message,
        }
    }
}
