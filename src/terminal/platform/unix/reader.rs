//! Reads the terminal's bytes. crossterm's own reader would swallow the keys that follow a sequence
//! which it does not know, or which never ends.

use std::io;
use std::os::fd::AsFd;
use std::time::Duration;

use crossterm::event::Event;
use nix::errno::Errno;
use nix::sys::select::{FdSet, select};
use nix::sys::time::{TimeVal, TimeValLike};

use crate::terminal::tokenizer::Tokenizer;

/// As much as a terminal's driver holds.
const READ_SIZE: usize = 4096;

#[derive(Debug)]
pub struct Reader(Tokenizer);

impl Reader {
    pub fn new() -> Self {
        Self(Tokenizer::default())
    }

    /// Waits for the next events. An error means that the terminal is gone.
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        match self.read_once() {
            Ok(Some(events)) => Ok(events),
            Ok(None) => Err(io::ErrorKind::UnexpectedEof.into()),
            Err(Errno::EINTR | Errno::EAGAIN) => Ok(Vec::new()),
            Err(cause) => Err(cause.into()),
        }
    }

    /// `None` at the end of the input.
    fn read_once(&mut self) -> nix::Result<Option<Vec<Event>>> {
        // Waiting in the read itself would stop a job that is woken in the background to be ended.
        if !is_ready(Stream::Input, self.0.timeout())? {
            return Ok(Some(self.0.rest()));
        }
        let mut bytes = [0; READ_SIZE];
        let length = nix::unistd::read(io::stdin(), &mut bytes)?;
        Ok((length > 0).then(|| self.0.push(&bytes[..length])))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Stream {
    Input,
    Output,
}

/// Waits until the terminal has input, or room for output, or has hung up. On macOS `poll` does not
/// work with every terminal device, but `select` does.
pub(super) fn is_ready(stream: Stream, timeout: Option<Duration>) -> nix::Result<bool> {
    let (stdin, stdout) = (io::stdin(), io::stdout());
    let (mut readable, mut writable) = (FdSet::new(), FdSet::new());
    match stream {
        Stream::Input => readable.insert(stdin.as_fd()),
        Stream::Output => writable.insert(stdout.as_fd()),
    }
    let mut timeout = timeout.map(|time| TimeVal::microseconds(time.as_micros() as i64));
    Ok(select(None, &mut readable, &mut writable, None, &mut timeout)? > 0)
}
