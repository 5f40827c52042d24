//! Settings, key bindings and themes, and the file that sets them.

mod bindings;
mod boss_file;
mod colour;
mod command;
mod edit;
mod entry;
mod error;
mod keymap;
mod load;
mod presets;
mod settings;
mod settings_table;
#[cfg(test)]
mod tests;
mod theme;

use std::path::{Path, PathBuf};

pub use bindings::{BINDINGS, Binding};
pub use colour::{faded, legible_on, mixed, nearest_in_palette, tile_ink, tinted};
pub use command::{AfterGame, Command, Common, Navigate, Playback, Scope};
pub use edit::Rebinding;
pub use error::ConfigError;
pub use keymap::Keymap;
pub use presets::KeysPreset;
pub use settings::{Settings, defaults_file};
pub use settings_table::{Offer, SETTINGS, Section, Setting, Unit};
pub use theme::{BUILT_IN_THEMES, BlockStyle, Role, Theme};

use crate::league::Membership;
use crate::terminal::platform;
use crate::users::login_name;

/// Everything that the player can set, and the file where changes are saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// `None` for a player with no home.
    pub path: Option<PathBuf>,
    pub settings: Settings,
    pub keymap: Keymap,
    /// The built-in themes, then the player's own.
    pub themes: Vec<Theme>,
    /// The lines of the player's own boss screen, made safe to show.
    pub boss_text: Option<Vec<String>>,
}

impl Config {
    pub fn membership(&self) -> Option<Membership> {
        let Settings { league, league_name, .. } = &self.settings;
        (!league.is_empty()).then(|| Membership {
            folder: self.path_named(league),
            name: league_name.unwrap_or_else(login_name),
        })
    }

    /// A relative name in a setting starts beside the config file.
    fn path_named(&self, name: &str) -> PathBuf {
        match (name.strip_prefix("~/"), platform::home_folder()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).join(name),
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        let (settings, keymap) = (Settings::default(), Keymap::default());
        Self { path: None, settings, keymap, themes: theme::built_in(), boss_text: None }
    }
}
