//! The app and its loop, the screens under it, and the widgets under those.

mod app;
mod bell;
mod league_sync;
mod main_loop;
mod messages;
mod screens;
mod stack;
#[cfg(test)]
mod tests;
mod widgets;

pub use main_loop::run;
pub use screens::{Destination, FindHost, Part, Start, Startup};
