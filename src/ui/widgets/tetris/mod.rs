//! Tetris on the screen.

mod block;
mod callout;
mod coach;
mod diagram;
mod effects;
mod halves;
mod layout;
mod panels;
mod pieces;
mod stats;
mod view;
mod well;

pub use coach::Coach;
