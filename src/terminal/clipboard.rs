//! Copying text, as far as the terminal and whatever runs in it allow.

use std::process;

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;

use super::abilities::{is_console, variable};
use super::{modes, multiplexer};

/// GNU screen drops a string that is much longer.
const SCREEN_STRING_BYTES: usize = 200;

/// What is known to have become of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    ToClipboard,
    /// tmux has it, and has offered it to its own terminal.
    ToTmux,
    /// A terminal does not say whether it has taken it.
    Offered,
    No,
}

/// It may have to wait for tmux.
pub fn copy(text: &str) -> Copied {
    if multiplexer::is_in_tmux() {
        // By default tmux drops the sequence below when it comes from a program.
        return if multiplexer::load_tmux_buffer(text) { Copied::ToTmux } else { Copied::No };
    }
    if variable("TERM_PROGRAM").as_deref() == Some("Apple_Terminal") {
        // It ignores the sequence below.
        let is_copied = multiplexer::pipe_to(process::Command::new("pbcopy"), text);
        return if is_copied { Copied::ToClipboard } else { Copied::No };
    }
    let mut sequence = String::new();
    if is_console(&variable)
        || CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence).is_err()
    {
        return Copied::No;
    }
    if multiplexer::is_in_screen() {
        sequence = through_screen(&sequence);
    }
    if modes::write(&sequence).is_ok() { Copied::Offered } else { Copied::No }
}

/// GNU screen passes on only what is inside a device control string. The sequence's own
/// terminator would end that, so it ends with a bell.
fn through_screen(sequence: &str) -> String {
    let sequence = sequence.replace("\x1b\\", "\x07");
    let parts = sequence.as_bytes().chunks(SCREEN_STRING_BYTES);
    parts.map(|part| format!("\x1bP{}\x1b\\", String::from_utf8_lossy(part))).collect()
}
