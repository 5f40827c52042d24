//! The rules of Tetris. x grows right, y grows up, and (0,0) is the bottom left of the well.

mod action;
pub mod bot;
mod drill;
mod event;
mod falling;
mod field;
mod finesse;
pub mod fumen;
mod game;
mod garbage;
mod goal;
mod gravity;
mod mode;
mod piece;
mod position;
pub mod puzzles;
mod queue;
mod rival;
mod rotation;
mod scoring;
mod setup;
mod sight;
mod stats;
mod task;
#[cfg(test)]
mod tests;
mod well;

pub use action::{Action, Move};
pub use drill::{Drill, Miss};
pub use event::{Event, Lock};
pub use field::Field;
pub use finesse::Fault;
pub use game::Tetris;
pub use goal::Goal;
pub use gravity::{Delay, DelayError, NANOS_PER_MILLI};
pub use mode::{Mode, Opponent, Ruleset};
pub use piece::{Facing, Kind, Piece, Rotation};
pub use position::Position;
pub use queue::{Opening, PREVIEWS};
pub use rival::Rival;
pub use scoring::{Chain, Clear, Spin};
pub use setup::Setup;
pub use sight::Sight;
pub use stats::SPLIT_LINES;
pub use task::{PuzzleName, Task};
pub use well::{Block, HEIGHT, VISIBLE, WIDTH, Well};
