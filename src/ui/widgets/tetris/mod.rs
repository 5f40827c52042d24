//! Tetris on the screen.

mod block;
mod effects;
mod layout;
mod pieces;
mod stats;
mod view;
mod well;
