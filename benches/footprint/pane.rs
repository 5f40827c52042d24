//! A program running on an 80x24 pseudo-terminal, and an emulator of what it shows.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use crate::programs::Program;

const ROWS: NonZeroU16 = NonZeroU16::new(24).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();
const PATIENCE: Duration = Duration::from_secs(20);
/// The device attributes and the cursor's position, as xterm gives them.
const ANSWERS: [(&str, &str); 2] = [("\x1b[c", "\x1b[?62;22c"), ("\x1b[6n", "\x1b[1;1R")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Queries {
    Answered,
    Ignored,
}

/// Output, timed as it is read so that the emulator's work is not counted.
struct Chunk {
    arrived: Instant,
    bytes: Vec<u8>,
}

pub struct Pane {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Chunk>,
    emulator: vt100::Parser,
    queries: Queries,
    clock_columns: u16,
    /// From the fork to the output that completed the first frame.
    pub first_frame: Duration,
    pub bytes_shown: usize,
}

impl Pane {
    /// Returns once the program has drawn its first frame.
    pub fn open(program: &Program, home: &Path, queries: Queries) -> Result<Self> {
        let size = PtySize { rows: ROWS.get(), cols: COLUMNS.get(), ..PtySize::default() };
        let pty = native_pty_system().openpty(size)?;
        let output = read_in_background(pty.master.try_clone_reader()?);
        let (keyboard, command) = (pty.master.take_writer()?, command(program, home));
        let emulator = vt100::Parser::new(ROWS, COLUMNS, 0);
        let began = Instant::now();
        let child = pty.slave.spawn_command(command)?;
        drop(pty.slave);
        let mut pane = Self {
            child,
            keyboard,
            output,
            emulator,
            queries,
            clock_columns: program.clock_columns,
            first_frame: Duration::ZERO,
            bytes_shown: 0,
        };
        pane.first_frame = pane.await_text(program.first_words)? - began;
        Ok(pane)
    }

    /// As [`Self::open`], and then on through any menus to the game.
    pub fn playing(program: &Program, home: &Path) -> Result<Self> {
        let mut pane = Self::open(program, home, Queries::Answered)?;
        for (key, words) in program.way_in {
            pane.press(key)?;
            pane.await_text(words)?;
        }
        Ok(pane)
    }

    pub fn process_id(&self) -> Result<u32> {
        self.child.process_id().context("the program has no process id")
    }

    /// Returns how long the screen took to change.
    pub fn press(&mut self, key: &str) -> Result<Duration> {
        self.try_press(key, PATIENCE)?.with_context(|| format!("{key:?} changed nothing"))
    }

    /// `None` if the screen is still the same after `patience`.
    pub fn try_press(&mut self, key: &str, patience: Duration) -> Result<Option<Duration>> {
        self.watch(Duration::ZERO)?;
        let before = self.picture();
        let pressed = Instant::now();
        self.type_in(key)?;
        self.await_change(&before, pressed, patience)
    }

    /// Returns how long this screen took to change, and how long the other one did.
    pub fn press_and_follow(
        &mut self,
        key: &str,
        other: &mut Self,
    ) -> Result<(Duration, Duration)> {
        self.watch(Duration::ZERO)?;
        other.watch(Duration::ZERO)?;
        let (own, others) = (self.picture(), other.picture());
        let pressed = Instant::now();
        self.type_in(key)?;
        let delay = self.await_change(&own, pressed, PATIENCE)?;
        let lag = other.await_change(&others, pressed, PATIENCE)?;
        delay.zip(lag).with_context(|| format!("{key:?} did not change both screens"))
    }

    pub fn type_in(&mut self, key: &str) -> Result<()> {
        Ok(self.keyboard.write_all(key.as_bytes())?)
    }

    fn await_change(
        &mut self,
        before: &[String],
        pressed: Instant,
        patience: Duration,
    ) -> Result<Option<Duration>> {
        while let Some(arrived) = self.show_next(pressed + patience)? {
            if self.picture() != before {
                return Ok(Some(arrived.saturating_duration_since(pressed)));
            }
        }
        Ok(None)
    }

    /// Takes in the output that is waiting, and all that comes within `time`.
    pub fn watch(&mut self, time: Duration) -> Result<()> {
        let deadline = Instant::now() + time;
        while self.show_next(deadline)?.is_some() {}
        Ok(())
    }

    /// Returns when the output that showed `text` arrived.
    pub fn await_text(&mut self, text: &str) -> Result<Instant> {
        let mut arrived = Instant::now();
        let deadline = arrived + PATIENCE;
        while !self.text().contains(text) {
            match self.show_next(deadline) {
                Ok(Some(at)) => arrived = at,
                _ => bail!("'{text}' never appeared on this screen:\n{}", self.text()),
            }
        }
        Ok(arrived)
    }

    fn picture(&self) -> Vec<String> {
        let width = COLUMNS.get() - self.clock_columns;
        self.emulator.screen().rows_formatted(self.clock_columns, width).collect()
    }

    fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Returns when the next output arrived, or `None` if there is none by `deadline`.
    fn show_next(&mut self, deadline: Instant) -> Result<Option<Instant>> {
        let timeout = deadline.saturating_duration_since(Instant::now());
        let Chunk { arrived, bytes } = match self.output.recv_timeout(timeout) {
            Ok(chunk) => chunk,
            Err(mpsc::RecvTimeoutError::Timeout) => return Ok(None),
            Err(mpsc::RecvTimeoutError::Disconnected) => bail!("it ended:\n{}", self.text()),
        };
        for (query, answer) in ANSWERS {
            if self.queries == Queries::Answered && String::from_utf8_lossy(&bytes).contains(query)
            {
                self.keyboard.write_all(answer.as_bytes())?;
            }
        }
        self.emulator.process(&bytes);
        self.bytes_shown += bytes.len();
        Ok(Some(arrived))
    }
}

impl Drop for Pane {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn command(program: &Program, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(&program.path);
    command.args(program.arguments);
    command.cwd(home);
    command.env_clear();
    command.env("HOME", home);
    command.env("BLOCKGAMES_SOCKETS", home);
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    // Without it, portable-pty spends the first frame's time on looking up the user's shell.
    command.env("SHELL", "/bin/sh");
    command
}

fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Chunk> {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            _ = sender.send(Chunk { arrived: Instant::now(), bytes: buffer[..length].to_vec() });
        }
    });
    chunks
}
