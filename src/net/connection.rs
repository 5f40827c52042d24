//! Messages over one stream, within the limits that keep the other side from doing harm.

use std::io;

use super::peer::Credentials;
use super::protocol::{
    Handshake, LinkError, MAX_LINE_BYTES, Message, Refusal, VERSION, check_version,
};
use super::rate_limit::RateLimit;
use crate::play::{Millis, Workers};

/// Both sides send a heartbeat this often. Their other timers go by it too.
pub const BEAT_INTERVAL: Millis = 500;
/// A connection that is silent for this long pauses the match.
const SILENCE: Millis = 2000;
/// A connection that is silent for this long is given up, so that the guest reconnects.
const TIMEOUT: Millis = 15_000;
/// The bytes that may be heard. A player needs under a tenth of this.
const RATE_LIMIT: RateLimit = RateLimit::new(10_000, 100_000);
/// After this many lines the keys get their turn, however many more are waiting.
const BATCH: usize = 256;

/// A stream of bytes in both directions that never blocks. Dropping it closes it, once all that was
/// sent has gone.
pub trait Stream: Send {
    fn send(&mut self, text: String);
    /// Some of the bytes that have arrived, if any have.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, LinkError>;
}

/// Where streams come from: a host's listener, or a client's connector.
pub trait Transport {
    /// From now on, `workers` are woken for whatever arrives.
    fn start(&mut self, workers: &Workers) -> io::Result<()>;

    /// The next stream, if it is there yet. A connector connects when it is asked.
    fn next_stream(&mut self) -> Option<(Box<dyn Stream>, Credentials)>;
}

pub struct Connection {
    stream: Box<dyn Stream>,
    /// What has arrived and has yet to be read.
    unread: Vec<u8>,
    pub rate_limit: RateLimit,
    has_version: bool,
    heard_at: Millis,
    beat_at: Millis,
    /// The lines that have been read since the keys last had their turn.
    batch: usize,
    /// Whether the reader stopped before it had read everything.
    is_behind: bool,
}

impl Connection {
    pub fn open(stream: Box<dyn Stream>, now: Millis) -> Self {
        let mut connection = Self {
            stream,
            unread: Vec::new(),
            rate_limit: RATE_LIMIT,
            has_version: false,
            heard_at: now,
            beat_at: now + BEAT_INTERVAL,
            batch: 0,
            is_behind: false,
        };
        connection.send(Message::Version(VERSION));
        connection
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.stream.send(format!("{}\n", message.into()));
    }

    /// Sends messages that are already spelt out, each with its line end.
    pub fn send_lines(&mut self, lines: &str) {
        if !lines.is_empty() {
            self.stream.send(lines.into());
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

    /// The next message other than a beat, if there is one for now. It also sends the beats.
    pub fn receive(&mut self, now: Millis) -> Result<Option<Message>, LinkError> {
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
            match self.parse(&line)? {
                Message::Beat => {}
                message => return Ok(Some(message)),
            }
        }
        self.batch = 0;
        if now >= self.heard_at + TIMEOUT { Err(LinkError::Closed) } else { Ok(None) }
    }

    fn next_line(&mut self, now: Millis) -> Result<Option<Vec<u8>>, LinkError> {
        loop {
            let end = self.unread.iter().take(MAX_LINE_BYTES).position(|&byte| byte == b'\n');
            if let Some(end) = end {
                return Ok(Some(self.unread.drain(..=end).collect()));
            }
            if self.unread.len() >= MAX_LINE_BYTES {
                return Err(LinkError::LongLine);
            }
            let Some(bytes) = self.stream.receive()? else { return Ok(None) };
            if !self.rate_limit.spend(bytes.len() as u64, now) {
                return Err(LinkError::Flood);
            }
            self.unread.extend(bytes);
        }
    }

    fn parse(&mut self, line: &[u8]) -> Result<Message, LinkError> {
        match (self.has_version, String::from_utf8_lossy(line).trim_end().parse()) {
            (false, Ok(Message::Version(version))) => {
                check_version(version, VERSION)?;
                self.has_version = true;
                Ok(Message::Beat)
            }
            (false, _) => Err(LinkError::Foreign),
            (true, Ok(Message::Handshake(Handshake::Refused(why)))) => Err(LinkError::Refused(why)),
            (true, message) => message,
        }
    }
}
