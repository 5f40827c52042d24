//! The terminal while the program has it. Dropping the `Tty` puts everything back.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{Context, ensure};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::painter::{Caret, Painter};
use super::{Key, Modes, TerminalEvent, Waker, input, modes, platform};

const ASSUMED_SIZE: Size = Size::new(80, 24);
/// No more of a window is used, so that a wild size cannot exhaust memory.
const LARGEST_SIZE: Size = Size::new(1000, 500);
const RELEASE_TIMEOUT: Duration = Duration::from_millis(300);
/// How long a signal that came with a SIGCONT may take to be reported.
const SIGNAL_TIMEOUT: Duration = Duration::from_millis(500);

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

pub struct Tty {
    events: Receiver<TerminalEvent>,
    waker: Waker,
    painter: Painter,
}

impl Tty {
    pub fn open() -> anyhow::Result<Self> {
        platform::await_foreground();
        let (sender, events) = mpsc::channel();
        platform::watch_signals(sender.clone()).context("cannot watch for signals")?;
        restore_on_panic(Waker(sender.clone()));
        let painter = Painter::new(measure());
        let tty = Self { events, waker: Waker(sender.clone()), painter };
        modes::enter().context("cannot set up the terminal")?;
        thread::Builder::new()
            .spawn(move || input::forward_events(&sender))
            .context("cannot read keys")?;
        Ok(tty)
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn size(&self) -> Size {
        self.painter.size()
    }

    /// The next event, or `None` once `timeout` has passed.
    pub fn wait(&self, timeout: Option<Duration>) -> Option<TerminalEvent> {
        // The channel never closes, since the `Tty`'s own waker holds a sender.
        self.events.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok()
    }

    /// The events that have already come.
    pub fn waiting(&self) -> impl Iterator<Item = TerminalEvent> {
        self.events.try_iter()
    }

    /// An error means that the terminal is gone.
    pub fn draw(&mut self, wanted: Modes, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if !modes::is_entered() {
            return Ok(());
        }
        modes::set_input(wanted)?;
        let caret = if wanted.boss_title { Caret::OnLastRow } else { Caret::Hidden };
        modes::write(&self.painter.next_frame(caret, render))?;
        modes::set_title(wanted);
        Ok(())
    }

    pub fn ring(&self) {
        if modes::is_entered() {
            _ = modes::write("\x07");
        }
    }

    /// Gives the terminal back with this frame on the shell's own screen, and the prompt to come on
    /// its last row. What the shell showed, the command included, goes up into the scrollback.
    pub fn close_showing(self, render: impl FnOnce(&mut Buffer)) {
        modes::leave();
        _ = modes::write(&"\n".repeat(self.size().height.into()));
        _ = modes::write(&Painter::new(self.size()).next_frame(Caret::OnLastRow, render));
        _ = modes::write("\x1b[0m");
    }

    /// Measures the terminal again, and makes the next frame a whole one.
    pub fn refresh(&mut self) {
        self.painter = Painter::new(measure());
    }

    /// Gives the terminal back to the shell, until [`TerminalEvent::Continued`].
    pub fn suspend(&self) {
        if platform::can_suspend() {
            modes::leave();
            platform::suspend();
        }
    }

    /// Takes the terminal again after a stop, or returns the event that ends the process instead.
    pub fn resume(&mut self) -> Option<TerminalEvent> {
        // `kill %1` wakes a stopped job in order to end it; `bg` wakes it in vain.
        if platform::is_in_background()
            && let Some(ending) = self.within(SIGNAL_TIMEOUT).find(|event| event.is_ending())
        {
            return Some(ending);
        }
        if platform::is_in_background() {
            platform::suspend();
            return None;
        }
        // After a stop from outside, the shell has changed modes that we believe are ours.
        modes::leave();
        self.refresh();
        modes::enter().is_err().then_some(TerminalEvent::End)
    }

    /// Waits briefly for a key to come up, or its release would be typed at the shell.
    pub fn swallow_release(&self, key: Key) {
        let last = self.within(RELEASE_TIMEOUT).find(|e| e.is_ending() || e.releases(key));
        if let Some(ending) = last.filter(|event| event.is_ending()) {
            _ = self.waker.0.send(ending);
        }
    }

    /// The events that come before this much time has passed.
    fn within(&self, time: Duration) -> impl Iterator<Item = TerminalEvent> {
        let deadline = Instant::now() + time;
        std::iter::from_fn(move || {
            self.wait(Some(deadline.checked_duration_since(Instant::now())?))
        })
    }
}

impl Drop for Tty {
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
        _ = waker.0.send(TerminalEvent::Panicked);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IS_ON_THE_TERMINAL: &str = "BLOCKGAMES_TEST_PANIC";

    /// Nothing makes the real binary panic, so this test runs itself again on a pseudo-terminal.
    #[test]
    fn a_panic_restores_the_terminal_before_it_speaks_and_tells_the_loop() {
        if std::env::var_os(IS_ON_THE_TERMINAL).is_some() {
            let mut tty = Tty::open().unwrap();
            tty.draw(Modes { mouse: true, key_releases: true, boss_title: true }, |_| {}).unwrap();
            thread::spawn(|| panic!("on purpose"));
            assert_eq!(tty.wait(Some(Duration::from_secs(60))), Some(TerminalEvent::Panicked));
            // Without dropping the `Tty`, which would restore the terminal too.
            std::process::exit(0);
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.arg("a_panic_restores_the_terminal");
        command.env(IS_ON_THE_TERMINAL, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let output = io::read_to_string(pty.master.try_clone_reader().unwrap()).unwrap();

        assert!(child.wait().unwrap().success(), "{output:?}");
        let (before, message) = output.split_once("blockgames: internal error").unwrap();
        for undoing in ["[<u", "[23;0t", "[?1000l", "[?1004l", "[?2004l", "[?1049l", "[?25h"] {
            assert!(before.contains(undoing), "no {undoing} in {before:?}");
        }
        assert!(message.contains("on purpose"), "{message:?}");
        assert_eq!(pty.master.get_termios(), settings);
    }
}
