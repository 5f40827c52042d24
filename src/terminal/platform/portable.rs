//! Systems without Unix's signals and job control. Ctrl-C arrives as a key there.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crate::terminal::Event;

pub const HOME_VARIABLE: &str = "USERPROFILE";
pub const WATCHES_SIZE: bool = false;

pub fn watch_process(_: &Sender<Event>) -> io::Result<()> {
    Ok(())
}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend() {}

pub fn is_in_background() -> bool {
    false
}

pub fn await_foreground() {}

/// The standard output, flushed after every write.
#[derive(Debug)]
pub struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write_all(bytes)?;
        self.flush()?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// Wall time stands in for CPU time.
pub fn thread_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
