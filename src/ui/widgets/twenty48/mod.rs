//! 2048 on the screen.

mod animation;
mod board;
mod grid;
mod hint;
mod layout;
mod rival;
mod view;
