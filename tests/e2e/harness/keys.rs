//! What terminals send.

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const TAB: &str = "\t";
pub const CTRL_C: &str = "\x03";
pub const CTRL_L: &str = "\x0c";
pub const CTRL_Z: &str = "\x1a";
pub const FOCUS_LOST: &str = "\x1b[O";
/// Esc, Esc twice, and the Alt chords that are also the start of a sequence.
pub const LIKE_A_START: [&str; 7] = [ESC, "\x1b\x1b", "\x1b[", "\x1bO", "\x1b]", "\x1bP", "\x1b[1"];

/// A key going down, in the kitty keyboard protocol.
pub fn press(key: char) -> String {
    kitty(key, 1)
}

pub fn repeat(key: char) -> String {
    kitty(key, 2)
}

pub fn release(key: char) -> String {
    kitty(key, 3)
}

pub fn tap(key: char) -> String {
    press(key) + &release(key)
}

fn kitty(key: char, state: u8) -> String {
    match key {
        '←' => format!("\x1b[1;1:{state}D"),
        '→' => format!("\x1b[1;1:{state}C"),
        _ => format!("\x1b[{};1:{state}u", u32::from(key)),
    }
}

/// The left button going down at one column and row, and up at another.
pub fn drag((x, y): (u16, u16), (to_x, to_y): (u16, u16)) -> String {
    format!("\x1b[<0;{};{}M\x1b[<0;{};{}m", x + 1, y + 1, to_x + 1, to_y + 1)
}
