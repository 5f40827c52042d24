//! Signals, job control and clocks on Unix.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{
    Action, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, tcdrain, tcflow, tcflush,
    tcgetattr, tcgetpgrp, tcsetattr, ttyname,
};
use rustix::time::{ClockId, clock_gettime};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::terminal::TerminalEvent;

pub const HOME_VARIABLE: &str = "HOME";
/// The locale says whether the terminal reads UTF-8.
pub const IS_ALWAYS_UNICODE: bool = false;
/// crossterm misses a resize that comes before its first read, or during an unfinished sequence.
pub const WATCHES_SIZE: bool = true;
/// A terminal that takes no output for this long has stalled.
const STALL: Duration = Duration::from_millis(200);
/// Time for the keys that were typed before Ctrl-C to be read.
const LAST_KEYS_DELAY: Duration = Duration::from_millis(20);
/// How long the loop has to end by itself. It needs milliseconds, unless the machine is starved.
const GRACE: Duration = Duration::from_secs(10);

/// The value of a special character that is turned off.
const NO_CHARACTER: u8 =
    if cfg!(any(target_os = "linux", target_os = "android")) { 0 } else { 0xff };
const CTRL_C: u8 = 3;

/// Has the driver raise Ctrl-C as a signal, in a terminal that is otherwise raw. As a key it could
/// be swallowed, since crossterm waits for ever for the end of a paste or of an unknown reply.
pub fn prepare_terminal() -> io::Result<()> {
    let mut settings = tcgetattr(io::stdin())?;
    settings.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
    settings.special_codes[SpecialCodeIndex::VINTR] = CTRL_C;
    settings.special_codes[SpecialCodeIndex::VQUIT] = NO_CHARACTER;
    settings.special_codes[SpecialCodeIndex::VSUSP] = NO_CHARACTER;
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
}

/// On Unix the escape sequences alone turn the mouse on and off.
pub fn capture_mouse(_: bool) -> io::Result<()> {
    Ok(())
}

/// Turns signals and the loss of the terminal into events.
pub fn watch_process(events: &Sender<TerminalEvent>) -> io::Result<()> {
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])?;
    let (on_signal, on_hang_up) = (events.clone(), events.clone());
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => _ = on_signal.send(TerminalEvent::Suspend),
                SIGCONT => _ = on_signal.send(TerminalEvent::Continued),
                SIGWINCH => _ = on_signal.send(TerminalEvent::Resized),
                // The write that met a limit on file size fails, as on a full disk.
                SIGXFSZ => {}
                SIGINT => {
                    // The signal overtakes the keys that were typed just before it.
                    thread::sleep(LAST_KEYS_DELAY);
                    end(&on_signal);
                }
                _ => end(&on_signal),
            }
        }
    })?;
    // SIGHUP only reaches a process whose shell passes it on.
    thread::Builder::new().spawn(move || {
        if wait_for_hang_up() {
            end(&on_hang_up);
        }
    })?;
    Ok(())
}

/// Asks the loop to end, and keeps freeing it from a terminal that takes no output. If the process
/// is still here after the time of grace, this ends it.
fn end(events: &Sender<TerminalEvent>) {
    _ = events.send(TerminalEvent::End);
    let began = Instant::now();
    while began.elapsed() < GRACE {
        if has_stalled() { discard_output() } else { thread::sleep(STALL) }
    }
    _ = crossterm::terminal::disable_raw_mode();
    std::process::exit(1);
}

fn has_stalled() -> bool {
    let stdout = io::stdout();
    poll(&mut [PollFd::new(&stdout, PollFlags::OUT)], STALL.try_into().ok().as_ref()) == Ok(0)
}

/// Frees a loop that is blocked in a write, so that it can save the game and restore the modes.
fn discard_output() {
    _ = tcflush(io::stdout(), QueueSelector::OFlush);
    // A flush makes room, but it is restarting the output that wakes the writer.
    _ = tcflow(io::stdout(), Action::OOff);
    _ = tcflow(io::stdout(), Action::OOn);
}

/// Returns false if the system cannot watch this terminal.
fn wait_for_hang_up() -> bool {
    let stdout = io::stdout();
    // Linux reports a hang-up unasked, but macOS watches nothing unless it is named.
    let mut watched = [PollFd::new(&stdout, PollFlags::HUP)];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// The path of the terminal, such as `/dev/pts/3`.
pub fn terminal_device() -> Option<String> {
    ttyname(io::stdout(), Vec::new()).ok()?.into_string().ok()
}

/// Whether there is a shell to come back from, as there is not under `ssh -t` or as a pane's command.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|tty| tty != getpgrp())
}

pub fn suspend() {
    _ = kill_current_process_group(Signal::STOP);
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stops a job that was started with `&`, before it takes the prompt's modes for the ones to restore.
pub fn await_foreground() {
    if is_in_background() {
        // The system stops a background job that drains its terminal.
        _ = tcdrain(io::stdout());
    }
}

/// The CPU time that the calling thread has used.
pub fn thread_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}
