//! Every terminal mode that we change, and `leave`, which restores them all however we end.

use std::io::{self, Write};
use std::process::Child;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::multiplexer::{Renamed, is_in_screen};
use super::platform;

/// The alternate screen, no cursor, no wrapping, focus reports and bracketed paste.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h";
const LEAVE: &str = "\x1b[?2004l\x1b[?1004l\x1b[?7h\x1b[?1049l\x1b[?25h";
/// Ends a synchronized frame, whose own end may have been discarded on a stalled link, and erases
/// the game for terminals with no alternate screen. It goes in two parts, since GNU screen copies
/// the screen to its scrollback when it is erased whole.
const WIPE: &str = "\x1b[?2026l\x1b[0m\x1b[2H\x1b[J\x1b[H\x1b[K";
/// On the alternate screen most terminals turn the wheel into arrow keys. The mode is saved and
/// restored; a terminal that cannot do so gets back the usual setting.
const WHEEL_IS_NO_KEY: Switch =
    Switch { on: "\x1b[?1007s\x1b[?1007l", off: "\x1b[?1007h\x1b[?1007r" };
/// Buttons only: crossterm's own capture would report every motion too.
const MOUSE: Switch = Switch { on: "\x1b[?1000h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1000l" };
/// The kitty keyboard protocol. Its flags belong to the alternate screen.
const KEY_RELEASES: Switch = Switch { on: "\x1b[>15u", off: "\x1b[<u" };
/// The old title is pushed on the terminal's stack. One that has none goes back to its default.
const INNOCENT_TITLE: Switch =
    Switch { on: "\x1b[22;2t\x1b]2;cargo test\x07", off: "\x1b]2;\x07\x1b[23;2t" };

// Statics, because the panic hook must undo them too.
static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE_IS_ON: AtomicBool = AtomicBool::new(false);
static KEY_RELEASES_ARE_ON: AtomicBool = AtomicBool::new(false);
static IS_DISGUISED: AtomicBool = AtomicBool::new(false);
static RENAMED: Mutex<Option<Renamed>> = Mutex::new(None);

struct Switch {
    on: &'static str,
    off: &'static str,
}

/// The modes that depend on the screen and the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub mouse: bool,
    pub key_releases: bool,
    /// Nothing around the pane names the game, and a cursor waits below the text, as for a command.
    pub disguised: bool,
}

pub fn is_entered() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

pub fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    platform::prepare_terminal()?;
    write(&[ENTER, WHEEL_IS_NO_KEY.on].concat())
}

/// Sets how the terminal reports the mouse and the keys.
pub fn set_input(modes: Modes) -> io::Result<()> {
    if MOUSE_IS_ON.swap(modes.mouse, Ordering::SeqCst) != modes.mouse {
        platform::capture_mouse(modes.mouse)?;
        MOUSE.turn(modes.mouse)?;
    }
    if KEY_RELEASES_ARE_ON.swap(modes.key_releases, Ordering::SeqCst) != modes.key_releases {
        KEY_RELEASES.turn(modes.key_releases)?;
    }
    Ok(())
}

/// Hides the game's name from the title and from the status line of tmux or screen, or shows it.
pub fn set_disguise(modes: Modes) {
    if let Some(mut renaming) = change_disguise(modes) {
        _ = renaming.wait();
    }
}

/// Returns the command that is giving the window its name back, if there is one.
fn change_disguise(Modes { disguised, .. }: Modes) -> Option<Child> {
    if IS_DISGUISED.swap(disguised, Ordering::SeqCst) == disguised {
        return None;
    }
    // GNU screen has no stack of titles, so its own could not be put back.
    if !is_in_screen() {
        _ = INNOCENT_TITLE.turn(disguised);
    }
    let renamed = if disguised { Renamed::window() } else { None };
    let earlier = std::mem::replace(&mut *RENAMED.lock().ok()?, renamed);
    earlier.and_then(Renamed::restore)
}

/// Errors are ignored, since the terminal may be gone.
pub fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        _ = set_input(Modes::default());
        _ = write(&[WHEEL_IS_NO_KEY.off, WIPE, LEAVE].concat());
        // In the background the shell has the driver's modes, and touching them would stop us.
        if !platform::is_in_background() {
            _ = disable_raw_mode();
        }
        change_disguise(Modes::default());
    }
}

impl Switch {
    fn turn(&self, on: bool) -> io::Result<()> {
        write(if on { self.on } else { self.off })
    }
}

/// The standard output cuts text only at line ends. A frame has none, so it goes out in one piece.
pub fn write(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()
}
