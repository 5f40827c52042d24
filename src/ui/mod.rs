//! The screens, and the one loop that runs them.

mod app;
mod boss;
mod context;
mod draw;
mod game;
mod help;
mod main_loop;
mod menus;
mod messages;
mod screen;
#[cfg(test)]
mod tests;
mod tetris;
mod twenty48;

pub use context::Options;
pub use main_loop::run;
pub use screen::{Destination, Start};

/// Milliseconds since the loop began, or a span of them. Only the loop reads a clock.
type Millis = u64;
