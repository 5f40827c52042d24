//! Turns signals into events, and sees to it that a process which is asked to end does.

use std::ffi::c_int;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

use rustix::termios::{Action, QueueSelector, tcflow, tcflush};
use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;

use super::reader::{Stream, is_ready};
use crate::terminal::TerminalEvent;

/// A terminal that takes no output for this long has stalled.
const STALL: Duration = Duration::from_millis(200);
/// Time for the keys that were typed before Ctrl-C to be read.
const LAST_KEYS_DELAY: Duration = Duration::from_millis(20);
/// How long the loop has to end by itself. It needs milliseconds, unless the machine is starved.
const GRACE: Duration = Duration::from_secs(10);

/// These end a process on every Unix. SIGSEGV, SIGBUS, SIGILL and SIGFPE are left to do so, since
/// a handler would return to the instruction that failed.
const ENDING: [c_int; 11] = [
    SIGHUP, SIGQUIT, SIGTERM, SIGABRT, SIGALRM, SIGPROF, SIGSYS, SIGUSR1, SIGUSR2, SIGVTALRM,
    SIGXCPU,
];
/// On ARM a trap instruction raises this, and a handler would return to it in the same way.
const TRAP: Option<c_int> = if cfg!(target_arch = "aarch64") { None } else { Some(SIGTRAP) };

#[cfg(any(target_os = "linux", target_os = "android"))]
fn ending_on_this_system() -> impl Iterator<Item = c_int> {
    use nix::libc::{SIGPWR, SIGRTMAX, SIGRTMIN, SIGSTKFLT};
    [SIGIO, SIGPWR, SIGSTKFLT].into_iter().chain(SIGRTMIN()..=SIGRTMAX())
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
fn ending_on_this_system() -> impl Iterator<Item = c_int> {
    std::iter::once(nix::libc::SIGEMT)
}

pub fn watch_signals(events: Sender<TerminalEvent>) -> io::Result<()> {
    let mut signals =
        Signals::new([SIGINT, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ].iter().chain(&ENDING))?;
    for signal in ending_on_this_system().chain(TRAP) {
        // An emulator or a debugger may keep some of these for itself.
        _ = signals.add_signal(signal);
    }
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => _ = events.send(TerminalEvent::Suspend),
                SIGCONT => _ = events.send(TerminalEvent::Continued),
                SIGWINCH => _ = events.send(TerminalEvent::Resized),
                // The write that met a limit on file size fails, as on a full disk.
                SIGXFSZ => {}
                SIGINT => {
                    // The signal overtakes the keys that were typed just before it.
                    thread::sleep(LAST_KEYS_DELAY);
                    end(&events, TerminalEvent::Interrupted);
                }
                _ => end(&events, TerminalEvent::End),
            }
        }
    })?;
    Ok(())
}

/// Asks the loop to end, and keeps freeing it from a terminal that takes no output. If the process
/// is still here after the time of grace, this ends it.
pub fn end(events: &Sender<TerminalEvent>, ending: TerminalEvent) {
    _ = events.send(ending);
    let began = Instant::now();
    while began.elapsed() < GRACE {
        match is_ready(Stream::Output, Some(STALL)) {
            Ok(false) => discard_output(),
            _ => thread::sleep(STALL),
        }
    }
    _ = crossterm::terminal::disable_raw_mode();
    std::process::exit(1);
}

/// Frees a loop that is blocked in a write, so that it can save the game and restore the modes.
fn discard_output() {
    _ = tcflush(io::stdout(), QueueSelector::OFlush);
    // A flush makes room, but it is restarting the output that wakes the writer.
    _ = tcflow(io::stdout(), Action::OOff);
    _ = tcflow(io::stdout(), Action::OOn);
}
