//! The rules of 2048, as in Gabriele Cirulli's original.

mod board;
pub mod bot;
mod game;
mod notation;
mod setup;
#[cfg(test)]
mod tests;

pub use board::{Board, Cell, Direction, Size, SizeError, Slide, Tile};
pub use game::{CHANCE_OF_FOUR, Event, Twenty48};
pub use setup::{FirstBoard, SMALLEST_GOAL, Setup, parse_goal};
