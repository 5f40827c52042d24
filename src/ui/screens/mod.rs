//! The screens. Each keeps its own state, turns input into changes of it, and renders widgets.

mod boss;
mod cursor;
mod destination;
mod env;
mod games;
mod help;
mod launcher;
mod open;
mod outbox;
mod play;
mod preview;
mod prompt;
mod replay;
mod review;
mod reviewer;
mod scores;
mod screen;
mod settings;
mod speed;
pub mod together;
mod topic;
mod training;

pub use boss::{Boss, BossText};
pub use destination::{Destination, Start};
pub use env::{Env, Options, Releases};
pub use help::Help;
pub use launcher::Launcher;
pub use open::open;
pub use outbox::{ConfigChange, Outbox};
pub use screen::{FRAME, Interruption, Screen};
pub use settings::next_theme;
pub use together::Meeting;
pub use topic::Topic;
