//! Tetris on the screen.

mod bricks;
mod callout;
mod controls;
mod figures;
mod guard;
mod held_keys;
mod layout;
mod panels;
mod picture;
mod pilot;
mod well;

pub use controls::Controls;
pub use picture::Picture;
