//! A home folder to run commands in, a terminal to play on, and ways to wait for them.

mod accounts;
mod home;
pub mod keys;
mod output;
mod patience;
mod process;
mod screen;
mod terminal;

pub use accounts::Machine;
pub use home::{Finished, Home, fixture};
pub use output::{Sequence, sequences};
pub use patience::{again_if_late, eventually, note_lateness};
pub use process::Process;
pub use rustix::process::Signal;
pub use screen::Screen;
pub use serde_json::{Value, json};
pub use terminal::Terminal;

/// A game that leaves a test all the time it needs, whose pieces [`Screen::piece`] can find.
pub const SLOW_TETRIS: &str = "blockgames tetris --delay 60 --queue OT --color never";
/// A game in which any push of the first few moves something.
pub const ROOMY_2048: &str = "blockgames 2048 --seed 1 --board '0 0 0 0/0 8 0 0/0 0 16 0/0 0 0 0'";
/// A game that the left key ends.
pub const DYING_2048: &str = "blockgames 2048 --seed 1 --board '0 8 16/64 128 256/8 16 32'";

/// [`SLOW_TETRIS`] with its first piece shifted left, which is not yet on the disk.
/// A stall after that is the test's own affair.
#[track_caller]
pub fn shifted_tetris() -> (Home, Terminal) {
    again_if_late(|| {
        let home = Home::new();
        let mut game = home.play(SLOW_TETRIS);
        game.send("a");
        game.wait_for_piece('O', 3);
        (home, game)
    })
}

/// Asserts that a text holds a phrase, and shows the text if it does not.
#[track_caller]
pub fn assert_has(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
}
