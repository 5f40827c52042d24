//! The rules of 2048, as in Gabriele Cirulli's original.

mod board;
pub mod bot;
mod game;
mod setup;
#[cfg(test)]
mod tests;

pub use board::{Board, Cell, Direction, Tile};
pub use game::Twenty48;
pub use setup::{Setup, Size};
