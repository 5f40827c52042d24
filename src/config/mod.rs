//! Settings, key bindings and themes, and the file that sets them.

mod bindings;
mod boss_file;
mod colour;
mod command;
mod defaults;
mod edit;
mod entry;
mod error;
mod keymap;
mod load;
mod load_keys;
mod palettes;
mod presets;
mod rebinding;
mod settings;
mod settings_table;
#[cfg(test)]
mod tests;
mod theme;
mod value;

use std::path::PathBuf;

pub use bindings::{BINDINGS, Binding};
pub use colour::{faded, legible_on, mixed, nearest_in_palette};
pub use command::{AfterGame, Command, Common, Navigate, Playback, Scope};
pub use defaults::defaults_file;
pub use error::{ConfigError, ValueError};
pub use keymap::Keymap;
pub use palettes::BUILT_IN_THEMES;
pub use presets::KeysPreset;
pub use rebinding::Rebinding;
pub use settings::Settings;
pub use settings_table::{SETTINGS, Section, Setting};
pub use theme::{BlockStyle, Role, Theme};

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

impl Default for Config {
    fn default() -> Self {
        let (settings, keymap) = (Settings::default(), Keymap::default());
        Self { path: None, settings, keymap, themes: palettes::built_in(), boss_text: None }
    }
}

impl Config {
    pub fn theme(&self) -> &Theme {
        self.theme_named(&self.settings.theme).unwrap_or(&self.themes[0])
    }

    /// The error lists the themes.
    pub fn theme_named(&self, name: &str) -> Result<&Theme, ValueError> {
        theme::find(&self.themes, name)
    }
}
