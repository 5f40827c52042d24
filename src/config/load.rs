//! Reading the config file. Every error names its line.

use std::io;
use std::path::Path;

use strum::VariantArray;
use toml_edit::Document;

use super::entry::{Complaint, Entry, entries, start};
use super::error::{ConfigError, MOST_THEMES, Mistake};
use super::load_keys::read_keys;
use super::{Config, Role, SETTINGS, Theme, colour, theme};
use crate::engine::text::printable;
use crate::files::{is_missing, read_named};

pub(super) const MAX_BYTES: usize = 1_000_000;

impl Config {
    /// The settings in the file at `path`, or the defaults if there is none yet.
    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        Self::parse(&text_read(read_named(path, MAX_BYTES), path)?, path)
    }

    pub(super) fn parse(text: &str, path: &Path) -> Result<Self, ConfigError> {
        let text = text.trim_start_matches('\u{feff}');
        let mut config = Self { path: Some(path.into()), ..Self::default() };
        match config.read(text) {
            Ok(()) => Ok(config),
            Err(Complaint { at, mistake }) => {
                Err(ConfigError::at(path, text.as_bytes(), at, *mistake))
            }
        }
    }

    fn read(&mut self, text: &str) -> Result<(), Complaint> {
        let document = Document::parse(text).map_err(|error| Complaint {
            at: start(error.span()),
            mistake: Mistake::NotToml(error).into(),
        })?;
        let mut entries = entries(document.as_table())?;
        // The chosen theme may be one that is defined further down.
        entries.sort_by_key(|entry| !entry.is("themes"));
        let (keys, others): (Vec<_>, _) = entries.into_iter().partition(|entry| entry.is("keys"));
        for entry in others {
            match SETTINGS.iter().find(|setting| entry.is(setting.name)) {
                Some(setting) => entry.read(|text| (setting.set)(self, text))?,
                None if entry.is("themes") => {
                    for theme in entry.table()? {
                        self.read_theme(theme)?;
                    }
                }
                None => {
                    let known =
                        SETTINGS.iter().map(|setting| setting.name).chain(["keys", "themes"]);
                    let misplaced = entry.misplaced_command();
                    return Err(misplaced.unwrap_or_else(|| entry.unknown("setting", known)));
                }
            }
        }
        self.keymap = read_keys(&keys, self.settings.keys_preset)?;
        Ok(())
    }

    fn read_theme(&mut self, table: Entry) -> Result<(), Complaint> {
        let (bases, colours): (Vec<_>, _) =
            table.table()?.into_iter().partition(|entry| entry.is("base"));
        let replaced = theme::find(&self.themes, table.name).ok();
        let base = match bases.first() {
            Some(base) => base.read(|name| theme::find(&self.themes, name))?,
            None => replaced.unwrap_or(&self.themes[0]),
        };
        let name = replaced.map_or_else(|| printable(table.name), |theme| theme.name.clone());
        let mut theme = Theme { name, ..base.clone() };
        for entry in colours {
            let roles = Role::VARIANTS.iter().map(|&role| role.into());
            let role = roles.clone().position(|role| entry.is(role));
            let role = role.ok_or_else(|| entry.unknown("colour", roles.chain(["base"])))?;
            theme.colours[role] = entry.read(colour::parse)?;
        }
        match self.themes.iter().position(|known| known.name == theme.name) {
            Some(known) => self.themes[known] = theme,
            None if self.themes.len() < MOST_THEMES => self.themes.push(theme),
            None => return Err(table.complain(Mistake::TooManyThemes)),
        }
        Ok(())
    }
}

/// The text that reading a config file gave, which is empty if there is no such file.
pub(super) fn text_read(read: io::Result<Vec<u8>>, path: &Path) -> Result<String, ConfigError> {
    let bytes = match read {
        Ok(bytes) if bytes.len() > MAX_BYTES => {
            return Err(ConfigError::new(path, Mistake::TooLarge));
        }
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => Vec::new(),
        Err(error) => return Err(ConfigError::new(path, Mistake::Unreadable(error))),
    };
    String::from_utf8(bytes).map_err(|error| {
        ConfigError::at(path, error.as_bytes(), error.utf8_error().valid_up_to(), Mistake::NotUtf8)
    })
}
