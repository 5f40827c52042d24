//! Playing and replaying, as far as they are the same for both games.

mod dial;
mod driver;
mod play;
mod prompt;
mod replay;
mod seat;
mod thinker;
mod view;

pub use driver::Driver;
pub use play::Play;
pub use prompt::{Pause, Prompt};
pub use replay::Replay;
pub use seat::Seat;
pub use thinker::{Thinker, Thinking};
pub use view::{Curtain, Scene, Stage, View};
