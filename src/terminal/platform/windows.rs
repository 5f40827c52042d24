//! Windows, which has neither signals nor job control. Ctrl-C arrives as a key there.

use std::io;
use std::sync::LazyLock;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;

use crate::terminal::TerminalEvent;

pub const HOME_VARIABLE: &str = "USERPROFILE";
pub const WATCHES_SIZE: bool = false;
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

pub fn watch_process(_: &Sender<TerminalEvent>) -> io::Result<()> {
    Ok(())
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
