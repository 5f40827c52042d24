//! The terminal while the program has it. Dropping the session puts everything back.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{Context, ensure};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

pub use super::modes::Wishes;
use super::painter::Painter;
use super::{Event, Motion, Stroke, Waker, input, modes, platform};

const ASSUMED_SIZE: Size = Size::new(80, 24);
/// No more of a window is used, so that a wild size cannot exhaust memory.
const LARGEST_SIZE: Size = Size::new(1000, 500);
const RELEASE_PATIENCE: Duration = Duration::from_millis(300);
/// How long a signal that came with a SIGCONT may take to be reported.
const SIGNAL_PATIENCE: Duration = Duration::from_millis(50);

pub fn require_terminal() -> anyhow::Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "this needs a terminal for its input and output; over SSH, use 'ssh -t'"
    );
    ensure!(
        std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "TERM=dumb names a terminal that cannot draw a game; set TERM to yours, such as xterm-256color"
    );
    Ok(())
}

pub struct Session {
    events: Receiver<Event>,
    waker: Waker,
    painter: Painter,
    size: Size,
}

impl Session {
    pub fn open() -> anyhow::Result<Self> {
        let (sender, events) = mpsc::channel();
        platform::watch_process(&sender).context("cannot watch for signals")?;
        restore_on_panic(Waker(sender.clone()));
        let session = Self {
            events,
            waker: Waker(sender.clone()),
            painter: Painter::default(),
            size: measure(),
        };
        modes::enter().context("cannot set up the terminal")?;
        thread::Builder::new()
            .spawn(move || input::forward_events(&sender))
            .context("cannot read keys")?;
        Ok(session)
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The next event, or `None` once `timeout` has passed.
    pub fn wait(&self, timeout: Option<Duration>) -> Option<Event> {
        match timeout
            .map_or_else(|| Ok(self.events.recv()?), |timeout| self.events.recv_timeout(timeout))
        {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Event::End),
        }
    }

    pub fn waiting(&self) -> impl Iterator<Item = Event> {
        self.events.try_iter()
    }

    /// An error means that the terminal is gone.
    pub fn draw(&mut self, wishes: Wishes, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if !modes::is_entered() {
            return Ok(());
        }
        let mut frame = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        render(&mut frame);
        modes::grant(wishes)?;
        modes::write(&self.painter.paint(frame))
    }

    /// Measures the terminal again, and makes the next frame a whole one.
    pub fn refresh(&mut self) {
        self.size = measure();
        self.painter = Painter::default();
    }

    /// Gives the terminal back to the shell, until [`Event::Continued`].
    pub fn suspend(&self) {
        if platform::can_suspend() {
            modes::leave();
            platform::suspend();
        }
    }

    /// Takes the terminal again after a stop. Returns false if the process should end instead.
    pub fn resume(&mut self) -> bool {
        if platform::is_in_background() {
            // `kill %1` wakes a stopped job in order to end it; `bg` wakes it in vain.
            thread::sleep(SIGNAL_PATIENCE);
            let is_ending = self.waiting().any(|event| event == Event::End);
            if !is_ending {
                platform::suspend();
            }
            return !is_ending;
        }
        // After a stop from outside, the shell has changed modes that we believe are ours.
        modes::leave();
        self.refresh();
        modes::enter().is_ok()
    }

    /// Waits briefly for the key that is down to come up, or its release would be typed at the shell.
    pub fn swallow_release(&self) {
        let deadline = Instant::now() + RELEASE_PATIENCE;
        let next = || self.wait(Some(deadline.checked_duration_since(Instant::now())?));
        let is_release =
            |event| matches!(event, Event::Key(Stroke { motion: Motion::Release, .. }));
        std::iter::from_fn(next).any(is_release);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        modes::leave();
    }
}

fn measure() -> Size {
    let reported =
        crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = reported.unwrap_or((ASSUMED_SIZE.width, ASSUMED_SIZE.height));
    Size::new(width.min(LARGEST_SIZE.width), height.min(LARGEST_SIZE.height))
}

/// The standard hook would print on the alternate screen, or abort on a dead terminal.
/// A panic on any thread ends the loop, which saves the game as it unwinds.
fn restore_on_panic(waker: Waker) {
    panic::set_hook(Box::new(move |panic| {
        modes::leave();
        _ = writeln!(io::stderr(), "blockgames: internal error: {panic}");
        _ = waker.0.send(Event::Panicked);
    }));
}
