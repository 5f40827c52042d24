//! Tetris on the screen.

mod block;
mod callout;
mod diagram;
mod effects;
mod excerpt;
mod habit;
mod key_words;
mod layout;
mod outline;
mod panels;
mod pieces;
mod puzzle_picture;
mod stats;
mod view;
mod well;
mod well_area;

pub use habit::HabitView;
pub use key_words::{Wording, key_words, keys_in_words};
pub use puzzle_picture::{PuzzlePicture, ShapeToBuild};
