//! The screens around the games: the launcher, the scores and the settings.

mod launcher;
mod menu;
mod name;
mod preview;
mod scores;
mod settings;

pub use launcher::Launcher;
pub use scores::Scores;
pub use settings::{SettingsScreen, next_theme};
