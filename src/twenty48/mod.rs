//! The rules of 2048, as in Gabriele Cirulli's original.

mod action;
mod board;
pub mod bot;
mod game;
mod notation;
mod setup;
#[cfg(test)]
mod tests;

pub use action::Action;
pub use board::{Board, Cell, Direction, Size, SizeError, Slide, Tile};
pub use game::{Event, Twenty48};
pub use setup::{Setup, Start, parse_goal};
