//! Every terminal mode that we change, and `leave`, which restores them all however we end.

use std::env;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::multiplexer::is_in_screen;
use super::{platform, window_name};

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
/// The old title is pushed on the terminal's stack. Some terminals name a tab after the icon's
/// title, so that is set too.
const INNOCENT_TITLE: &str = "\x1b[22;0t\x1b]0;cargo test\x07";

// Statics, because the panic hook must undo them too.
static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE_IS_ON: AtomicBool = AtomicBool::new(false);
static KEY_RELEASES_ARE_ON: AtomicBool = AtomicBool::new(false);
static HAS_BOSS_TITLE: AtomicBool = AtomicBool::new(false);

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
    pub boss_title: bool,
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
    let asks_for_releases = modes.key_releases && !platform::ALWAYS_REPORTS_RELEASES;
    if KEY_RELEASES_ARE_ON.swap(asks_for_releases, Ordering::SeqCst) != asks_for_releases {
        KEY_RELEASES.turn(asks_for_releases)?;
    }
    Ok(())
}

/// Hides the game's name from the title and from the status line of tmux or screen, or shows it.
pub fn set_title(Modes { boss_title, .. }: Modes) {
    if HAS_BOSS_TITLE.swap(boss_title, Ordering::SeqCst) == boss_title {
        return;
    }
    // GNU screen has no stack of titles, so its own could not be put back.
    if !is_in_screen() {
        _ = if boss_title { write(INNOCENT_TITLE) } else { restore_title() };
    }
    if boss_title { window_name::hide() } else { window_name::restore() }
}

/// Sets the default title first, for when there is none to pop. Most terminals take an empty one
/// for that, but zellij would show it, and it pushes nothing for a pane that has only its number.
fn restore_title() -> io::Result<()> {
    let pane = env::var("ZELLIJ_PANE_ID").ok().and_then(|id| id.parse::<u32>().ok());
    let default = pane.map(|id| format!("Pane #{}", id.saturating_add(1))).unwrap_or_default();
    write(&format!("\x1b]0;{default}\x07\x1b[23;0t"))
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
        set_title(Modes::default());
        window_name::settle();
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
