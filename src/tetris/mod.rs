//! The rules of Tetris. x grows right, y grows up, and (0,0) is the bottom left of the well.

pub mod bot;
mod drill;
mod falling;
mod field;
mod finesse;
pub mod fumen;
mod garbage;
mod goal;
mod gravity;
mod locks;
mod mode;
mod notation;
mod piece;
mod position;
mod puzzle_name;
pub mod puzzles;
mod queue;
mod rotation;
mod scoring;
mod setup;
mod sight;
mod stats;
#[cfg(test)]
mod tests;
mod well;

pub use drill::{Drill, DrillResult, Miss};
pub use field::{Event, Lock, Move, Tetris};
pub use finesse::{FinesseFault, Fumble};
pub use goal::{Goal, Task};
pub use gravity::{Delay, DelayError, NANOS_PER_MILLI};
pub use locks::{Locked, Locks};
pub use mode::{Levels, Mode, Ruleset};
pub use piece::{Facing, Kind, Piece, Rotation};
pub use position::PracticePosition;
pub use puzzle_name::PuzzleName;
pub use queue::{Opening, PREVIEWS};
pub use scoring::{Chain, Clear, Spin};
pub use setup::Setup;
pub use sight::Sight;
pub use stats::SPLIT_LINES;
pub use well::{Block, HEIGHT, VISIBLE, WIDTH, Well};
