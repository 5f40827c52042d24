//! A match: a game, its players and its clock, with no terminal and no file.
//!
//! The screen, `bench`, the surveys and the tests all drive the same [`Match`].

mod absence;
mod bot;
#[cfg(any(test, feature = "tune"))]
pub mod bot_games;
mod history;
mod keyboard;
mod r#match;
mod playable;
mod state;
#[cfg(test)]
mod tests;
mod tetris;
mod twenty48;
mod worker;

pub use bot::BotPlayer;
pub use history::{History, Unrecorded};
pub use keyboard::{Handling, Keyboard};
pub use r#match::{Match, Options, Player};
pub use playable::{Playable, Timing};
pub use state::{Pause, State};
pub use worker::{Worker, Workers};

/// A moment on the caller's clock, or a span of time, in milliseconds.
pub type Millis = u64;
