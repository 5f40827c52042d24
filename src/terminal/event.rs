//! Everything that wakes the loop.

use std::sync::mpsc::Sender;

use ratatui::layout::Position;

use super::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Press,
    Repeat,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Stroke),
    MouseDown(Position),
    MouseUp(Position),
    Resized,
    FocusLost,
    /// Someone outside asks the process to stop for a while.
    Suspend,
    /// The process runs again after a stop.
    Continued,
    /// A signal asks the process to end, or the terminal is gone.
    End,
    /// Another thread has panicked, and said so.
    Panicked,
    /// A worker has an answer.
    Woken,
}

impl Event {
    /// Ctrl may have come up first.
    pub fn releases(self, pressed: Key) -> bool {
        matches!(self, Self::Key(Stroke { key, motion: Motion::Release }) if key.shares_place(pressed))
    }
}

/// Lets another thread wake the loop.
#[derive(Clone, Debug)]
pub struct Waker(pub Sender<Event>);

impl Waker {
    pub fn wake(&self) {
        // Without a loop there is nobody to tell.
        _ = self.0.send(Event::Woken);
    }
}
