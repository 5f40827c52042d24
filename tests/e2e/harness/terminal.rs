//! A pseudo-terminal with an emulator, which answers no query.
//!
//! Output is taken only while a test waits, so a test that does not wait is a stalled link.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{Mode, OFlags};
use rustix::termios::{self, OptionalActions, SpecialCodeIndex};

use super::output::changed_modes;
use super::patience::{GLANCE, PATIENCE, assert_no_stall};
use super::{Process, Screen, eventually};

pub struct Terminal {
    /// What was started on it.
    pub process: Process,
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    output: Vec<u8>,
    first_settings: String,
}

impl Terminal {
    pub const STANDARD_SIZE: (u16, u16) = (80, 24);

    pub(super) fn start(command: CommandBuilder, size: (u16, u16)) -> Self {
        let pty = native_pty_system().openpty(pty_size(size)).unwrap();
        // Otherwise portable-pty types Enter and Ctrl-D as it closes, which no dropped link does.
        let device = device(&*pty.master);
        let mut settings = termios::tcgetattr(&device).unwrap();
        settings.special_codes[SpecialCodeIndex::VEOF] = 0;
        termios::tcsetattr(&device, OptionalActions::Now, &settings).unwrap();

        let first_settings = settings_of(&*pty.master);
        let child = pty.slave.spawn_command(command).unwrap();
        let (rows, columns) = emulator_size(size);
        Self {
            process: Process::with_id(child.process_id().unwrap()),
            child,
            keyboard: pty.master.take_writer().unwrap(),
            chunks: chunks_of(pty.master.try_clone_reader().unwrap()),
            master: pty.master,
            emulator: vt100::Parser::new(rows, columns, 0),
            output: Vec::new(),
            first_settings,
        }
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) {
        self.keyboard.write_all(keys.as_ref()).unwrap();
    }

    pub fn resize(&mut self, size: (u16, u16)) {
        let (rows, columns) = emulator_size(size);
        self.emulator.screen_mut().set_size(rows, columns);
        self.master.resize(pty_size(size)).unwrap();
    }

    /// The side of the terminal that the program has.
    pub fn device(&self) -> File {
        device(&*self.master)
    }

    pub fn screen(&self) -> Screen {
        let screen = self.emulator.screen();
        Screen(screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n"))
    }

    pub fn cells(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// All that was written so far.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    /// The modes that are not as they were at first. `raw` stands for any setting of the driver.
    pub fn changed_modes(&self) -> BTreeSet<String> {
        let mut modes = changed_modes(&self.output());
        modes.extend((settings_of(&*self.master) != self.first_settings).then(|| "raw".into()));
        modes
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        assert_eq!(self.changed_modes(), BTreeSet::new(), "modes were left on");
        let pen = self.cells();
        assert_eq!((pen.fgcolor(), pen.bgcolor()), Default::default(), "a colour was left on");
    }

    /// Takes output until `look` has an answer.
    #[track_caller]
    pub fn wait<T>(&mut self, what: &str, mut look: impl FnMut(&mut Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            assert_no_stall(&self.screen().0);
            if let Some(answer) = look(self) {
                return answer;
            }
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}:\n{}", self.screen());
            if !self.take_output() {
                thread::sleep(GLANCE);
            }
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&Screen) -> bool) {
        self.wait(what, |terminal| is_so(&terminal.screen()).then_some(()));
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(&format!("{text:?}"), |screen| screen.has(text));
    }

    #[track_caller]
    pub fn wait_for_no(&mut self, text: &str) {
        self.wait_until(&format!("{text:?} to go"), |screen| !screen.has(text));
    }

    #[track_caller]
    pub fn wait_for_figure(&mut self, label: &str, figure: u64) {
        self.wait_until(&format!("{label} {figure}"), |screen| {
            screen.figure(label) == Some(figure)
        });
    }

    #[track_caller]
    pub fn wait_for_a_frame(&mut self) {
        self.wait("a frame", |terminal| {
            let is_whole = !terminal.changed_modes().contains("?2026h");
            let is_drawn = !["", "Loading"].contains(&terminal.screen().0.trim());
            (terminal.cells().alternate_screen() && is_drawn && is_whole).then_some(())
        });
    }

    /// Waits until the leftmost cell of a kind of piece is in this column.
    #[track_caller]
    pub fn wait_for_piece(&mut self, letter: char, column: usize) {
        let is_there = |screen: &Screen| screen.piece(letter).is_some_and(|(x, _)| x == column);
        self.wait_until(&format!("{letter} in column {column}"), is_there);
    }

    /// For a word that may be gone again before the test has a chance to look.
    #[track_caller]
    pub fn wait_for_toast(&mut self, word: &str) {
        self.wait(word, |terminal| terminal.output().contains(word).then_some(()));
    }

    /// Waits for a frame that shows the effect of all keys so far. It works once in a game.
    #[track_caller]
    pub fn catch_up(&mut self) {
        self.send("+");
        self.wait_for_toast("pace:");
        assert_no_stall(&self.output());
    }

    /// Waits until the program has read all that was sent.
    #[track_caller]
    pub fn wait_until_read(&self) {
        eventually("the keys to be read", || self.has_read_all().then_some(()));
    }

    pub fn has_read_all(&self) -> bool {
        let device = self.device();
        // Unlike a count of the waiting bytes, a poll sees those that are still in the kernel's hands.
        poll(&mut [PollFd::new(&device, PollFlags::IN)], Some(&Default::default())) == Ok(0)
    }

    /// For the rules that are about time itself. It may well take longer.
    pub fn let_pass(&mut self, millis: u64) {
        let until = Instant::now() + Duration::from_millis(millis);
        self.wait("time to pass", |_| (Instant::now() >= until).then_some(()));
    }

    /// Lets the program's short timers run out, such as those for a cut sequence or the next frame.
    /// A timer starts when the program goes to sleep, however late that is.
    #[track_caller]
    pub fn settle(&mut self) {
        self.wait_until_read();
        self.wait("the program to sleep", |terminal| terminal.process.is_asleep().then_some(()));
        self.let_pass(300);
        self.process.wait_until_asleep();
    }

    /// Takes the last of the output, and returns the exit code. `None` means death by a signal.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Option<u32> {
        self.wait("the exit", |terminal| (!terminal.take_output()).then_some(()));
        exit_code(&mut *self.child)
    }

    #[track_caller]
    pub fn quit(&mut self) {
        self.send("q");
        assert_eq!(self.wait_for_exit(), Some(0));
        assert_no_stall(&self.output());
    }

    /// Closes the terminal as a dropped link does, and returns the exit code.
    #[track_caller]
    pub fn hang_up(mut self) -> Option<u32> {
        let mut device = self.device();
        drop((self.chunks, self.keyboard, self.master));
        eventually("the terminal to close", || {
            // The reading thread keeps it open until it next has something to hand over.
            _ = device.write(b"\0");
            termios::tcgetattr(&device).err()
        });
        exit_code(&mut *self.child)
    }

    /// Returns false once no program has the terminal open.
    fn take_output(&mut self) -> bool {
        match self.chunks.recv_timeout(GLANCE) {
            Ok(chunk) => {
                self.emulator.process(&chunk);
                self.output.extend(chunk);
                true
            }
            Err(cause) => cause == RecvTimeoutError::Timeout,
        }
    }
}

#[track_caller]
fn exit_code(child: &mut dyn Child) -> Option<u32> {
    let status = eventually("the exit", || child.try_wait().unwrap());
    status.signal().is_none().then(|| status.exit_code())
}

fn chunks_of(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut buffer)
            && sender.send(buffer[..count].to_vec()).is_ok()
        {}
    });
    chunks
}

fn device(master: &dyn MasterPty) -> File {
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    rustix::fs::open(master.tty_name().unwrap(), flags, Mode::empty()).unwrap().into()
}

fn settings_of(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}

fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// A terminal that reports no size has the standard one.
fn emulator_size(size: (u16, u16)) -> (NonZeroU16, NonZeroU16) {
    let (columns, rows) = if size == (0, 0) { Terminal::STANDARD_SIZE } else { size };
    (rows.try_into().unwrap(), columns.try_into().unwrap())
}
