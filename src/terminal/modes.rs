//! Every terminal mode that we change, and the one way back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::platform;

/// The alternate screen, no cursor, no wrapping, focus reports and bracketed paste.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h";
/// It also ends a synchronized frame, whose own end may have been discarded on a stalled link.
const LEAVE: &str = "\x1b[?2026l\x1b[0m\x1b[?2004l\x1b[?1004l\x1b[?7h\x1b[?1049l\x1b[?25h";
/// Buttons only: crossterm's own capture would report every state too.
const MOUSE: [&str; 2] = ["\x1b[?1006l\x1b[?1000l", "\x1b[?1000h\x1b[?1006h"];
/// The kitty keyboard protocol. Its flags belong to the alternate screen.
const KEY_RELEASES: [&str; 2] = ["\x1b[<u", "\x1b[>15u"];

// Statics, because the panic hook must undo them too.
static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE_IS_ON: AtomicBool = AtomicBool::new(false);
static KEY_RELEASES_ARE_ON: AtomicBool = AtomicBool::new(false);

/// The modes that a player may turn off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub mouse: bool,
    pub key_releases: bool,
}

pub fn is_entered() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

pub fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    write(ENTER)
}

pub fn set(modes: Modes) -> io::Result<()> {
    write(&changes_for(modes))
}

/// Errors are ignored, since the terminal may be gone.
pub fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        _ = write(&(changes_for(Modes::default()) + LEAVE));
        // In the background the shell has the driver's modes, and touching them would stop us.
        if !platform::is_in_background() {
            _ = disable_raw_mode();
        }
    }
}

fn write(text: &str) -> io::Result<()> {
    platform::Output.write_all(text.as_bytes())
}

fn changes_for(modes: Modes) -> String {
    let switches = [
        (&MOUSE_IS_ON, modes.mouse, MOUSE),
        (&KEY_RELEASES_ARE_ON, modes.key_releases, KEY_RELEASES),
    ];
    let changed =
        switches.into_iter().filter(|(is_on, on, _)| is_on.swap(*on, Ordering::SeqCst) != *on);
    changed.map(|(_, on, codes)| codes[usize::from(on)]).collect()
}
