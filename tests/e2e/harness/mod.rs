//! A home folder to run commands in, a terminal to play on, and ways to wait for them.

mod home;
pub mod keys;
mod output;
mod patience;
mod process;
mod screen;
mod terminal;

pub use home::{Finished, Home, fixture};
pub use output::{Sequence, sequences};
pub use patience::{again_if_stalled, eventually, stalled};
pub use process::Process;
pub use rustix::process::Signal;
pub use screen::Screen;
pub use serde_json::{Value, json};
pub use terminal::Terminal;

/// Asserts that a text holds a phrase, and shows the text if it does not.
#[track_caller]
pub fn assert_has(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
}
