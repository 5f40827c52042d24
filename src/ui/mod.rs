//! The app and its loop, the screens under it, and the widgets under those.

mod app;
mod main_loop;
mod messages;
mod screens;
#[cfg(test)]
mod tests;
mod widgets;

pub use main_loop::run;
pub use screens::{Destination, Start, Startup};
