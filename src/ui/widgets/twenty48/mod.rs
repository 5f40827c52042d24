//! 2048 on the screen.

mod animation;
mod board;
mod diagram;
mod grid;
mod hint;
mod layout;
mod opponent;
mod view;
