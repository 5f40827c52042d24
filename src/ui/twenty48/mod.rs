//! 2048 on the screen.

mod controls;
mod grid;
mod layout;
mod motion;
mod picture;
mod ratings;
mod tiles;

pub use controls::Controls;
pub use picture::Picture;
