//! The terminal and the operating system: modes, input, output and signals.

mod abilities;
mod clipboard;
mod input;
mod key;
mod modes;
mod multiplexer;
mod painter;
pub mod platform;
mod quoting;
#[cfg(unix)]
mod token;
#[cfg(unix)]
mod tokenizer;
mod tty;
mod window_name;

use std::sync::mpsc::Sender;

use ratatui::layout::Position;

pub use abilities::{Colours, Glyphs};
pub use clipboard::{Copied, copy};
pub use key::{Key, UnknownKey};
pub use modes::Modes;
pub use multiplexer::tmux_lacks_focus_events;
pub use tty::{Tty, require_terminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyState {
    Press,
    Repeat,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    pub key: Key,
    pub state: KeyState,
}

/// Everything that wakes the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalEvent {
    Key(KeyEvent),
    MouseDown(Position),
    MouseUp(Position),
    Resized,
    FocusLost,
    /// Someone outside asks the process to stop for a while.
    Suspend,
    /// The process runs again after a stop.
    #[cfg_attr(all(windows, not(test)), expect(dead_code, reason = "Windows has no job control"))]
    Continued,
    /// The player pressed Ctrl-C, and the terminal's driver raised it as a signal.
    #[cfg_attr(windows, expect(dead_code, reason = "Ctrl-C is a key on Windows"))]
    Interrupted,
    /// An end that the player did not ask for: any other signal, or the terminal is gone.
    End,
    /// Another thread has panicked, and said so.
    Panicked,
    /// A worker has an answer.
    Woken,
}

impl TerminalEvent {
    pub fn is_ending(self) -> bool {
        matches!(self, Self::Interrupted | Self::End)
    }

    /// Whether this is the release of a key, whatever modifiers are down by now.
    pub fn releases(self, pressed: Key) -> bool {
        matches!(self, Self::Key(KeyEvent { key, state: KeyState::Release }) if key.shares_place(pressed))
    }
}

/// Lets another thread wake the loop.
#[derive(Clone, Debug)]
pub struct Waker(pub Sender<TerminalEvent>);

impl Waker {
    pub fn wake(&self) {
        // Without a loop there is nobody to tell.
        _ = self.0.send(TerminalEvent::Woken);
    }
}
