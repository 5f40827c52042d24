//! The screens. Each keeps its own state, turns input into changes of it, and renders widgets.

mod boss;
mod cursor;
mod destination;
mod env;
mod games;
mod help;
mod launcher;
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
mod together;
mod training;

pub use boss::{Boss, BossText};
pub use destination::{Destination, Start};
pub use env::{Env, Options, Releases};
pub use help::{Help, Topic};
pub use launcher::Launcher;
pub use outbox::{ConfigChange, Outbox};
pub use play::PlayScreen;
pub use replay::ReplayScreen;
pub use review::ReviewScreen;
pub use scores::ScoresScreen;
pub use screen::{FRAME, Interruption, Screen};
pub use settings::{SettingsScreen, next_theme};
pub use together::{Lounge, Meeting};
pub use training::{PuzzleList, TrainingScreen};
