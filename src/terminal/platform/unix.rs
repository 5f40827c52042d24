//! The terminal's driver, job control and clocks on Unix.

mod reader;
mod signals;

use std::io;
use std::time::Duration;

// Those of rustix use an ioctl that emulators such as QEMU lack.
use nix::sys::termios::{
    _POSIX_VDISABLE, LocalFlags, SetArg, SpecialCharacterIndices, tcgetattr, tcsetattr,
};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcdrain, tcgetpgrp, ttyname};
use rustix::time::{ClockId, clock_gettime};

pub use reader::Reader;
pub use signals::{end, watch_signals};

pub const HOME_VARIABLE: &str = "HOME";
/// The locale says whether the terminal reads UTF-8.
pub const IS_ALWAYS_UNICODE: bool = false;
/// A terminal reports the release of a key only if it is asked to.
pub const ALWAYS_REPORTS_RELEASES: bool = false;

const CTRL_C: u8 = 3;

/// Has the driver raise Ctrl-C as a signal, in a terminal that is otherwise raw. As a key it would
/// do nothing while the loop is blocked on a stalled link, or in the middle of a paste.
pub fn prepare_terminal() -> io::Result<()> {
    let mut settings = tcgetattr(io::stdin())?;
    settings.local_flags |= LocalFlags::ISIG | LocalFlags::NOFLSH;
    settings.control_chars[SpecialCharacterIndices::VINTR as usize] = CTRL_C;
    settings.control_chars[SpecialCharacterIndices::VQUIT as usize] = _POSIX_VDISABLE;
    settings.control_chars[SpecialCharacterIndices::VSUSP as usize] = _POSIX_VDISABLE;
    Ok(tcsetattr(io::stdin(), SetArg::TCSANOW, &settings)?)
}

/// On Unix the escape sequences alone turn the mouse on and off.
pub fn capture_mouse(_: bool) -> io::Result<()> {
    Ok(())
}

/// The path of the terminal, such as `/dev/pts/3`.
pub fn terminal_device() -> Option<String> {
    ttyname(io::stdout(), Vec::new()).ok()?.into_string().ok()
}

/// Whether there is a shell to come back from, as there is not under `ssh -t` or as a pane's command.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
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
