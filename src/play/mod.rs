//! A match: a game, its players and its clock, with no terminal and no file.
//!
//! The screen, `bench`, the surveys and the tests all drive the same [`Match`].

mod absence;
mod adviser;
#[cfg(any(test, feature = "tune"))]
pub mod bot_games;
mod history;
mod keyboard;
mod r#match;
mod playable;
mod player;
#[cfg(test)]
mod tests;
mod worker;

pub use adviser::Adviser;
pub use history::{History, Unrecorded};
pub use keyboard::{Handling, Keyboard};
pub use r#match::{Match, Pacing, Pause, State};
pub use playable::Playable;
pub use player::{BotPlayer, Player};
pub use worker::{Worker, Workers};

/// A moment on the caller's clock, or a span of time, in milliseconds.
pub type Millis = u64;
