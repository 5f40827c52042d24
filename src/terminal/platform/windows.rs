//! Windows, which has neither signals nor job control. Ctrl-C arrives as a key there.

use std::io;
use std::sync::LazyLock;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::execute;

use crate::terminal::TerminalEvent;

pub const HOME_VARIABLE: &str = "USERPROFILE";
/// Under the kitty protocol as well, the console would make a second press of each release.
pub const ALWAYS_REPORTS_RELEASES: bool = true;
/// The console takes Unicode whatever its code page, and sets no locale variable.
pub const IS_ALWAYS_UNICODE: bool = true;

/// The console obeys escape sequences only once it has been asked to, which this call does.
pub fn prepare_terminal() -> io::Result<()> {
    if crossterm::ansi_support::supports_ansi() {
        Ok(())
    } else {
        Err(io::Error::other("this console cannot draw the game; use Windows Terminal"))
    }
}

/// The console reports the mouse as events of its own, which no escape sequence turns on.
pub fn capture_mouse(is_on: bool) -> io::Result<()> {
    if is_on {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// The console hands over whole events, so there are no bytes to cut into tokens.
#[derive(Debug)]
pub struct Reader;

impl Reader {
    pub fn new() -> Self {
        Self
    }

    /// Waits for the next events. An error means that the console is gone.
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        Ok(vec![event::read()?])
    }
}

pub fn watch_signals(_: Sender<TerminalEvent>) -> io::Result<()> {
    Ok(())
}

pub fn end(events: &Sender<TerminalEvent>, ending: TerminalEvent) {
    _ = events.send(ending);
}

pub fn terminal_device() -> Option<String> {
    None
}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend() {}

pub fn is_in_background() -> bool {
    false
}

pub fn await_foreground() {}

/// Wall time stands in for CPU time.
pub fn thread_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
