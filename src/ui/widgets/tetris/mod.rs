//! Tetris on the screen.

mod block;
mod callout;
mod diagram;
mod effects;
mod excerpt;
mod key_words;
mod layout;
mod outline;
mod panels;
mod pieces;
mod puzzle_picture;
mod stats;
mod view;
mod well;

pub use excerpt::FloorPicture;
pub use key_words::{key_words, keys_in_words};
pub use puzzle_picture::{PuzzlePicture, ShapeToBuild};
