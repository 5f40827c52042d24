//! Reading the config file. Every error names its line.

use std::io;
use std::path::Path;

use strum::VariantArray;
use toml_edit::Document;

use super::entry::{Complaint, TomlEntry, entries, start};
use super::error::{ConfigError, MOST_THEMES, Problem};
use super::{BINDINGS, Binding, Config, Keymap, KeysPreset, Role, SETTINGS, Scope, Theme, colour};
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
        let placed =
            |Complaint { at, problem }| ConfigError::at(path, text.as_bytes(), at, *problem);
        config.read(text).map_err(placed)?;
        Ok(config)
    }

    fn read(&mut self, text: &str) -> Result<(), Complaint> {
        let document = Document::parse(text).map_err(|error| Complaint {
            at: start(error.span()),
            problem: Problem::NotToml(error).into(),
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

    fn read_theme(&mut self, table: TomlEntry) -> Result<(), Complaint> {
        let (bases, colours): (Vec<_>, _) =
            table.table()?.into_iter().partition(|entry| entry.is("base"));
        let replaced = self.theme_named(table.name).ok();
        let base = match bases.first() {
            Some(base) => base.read(|name| self.theme_named(name))?,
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
            None => return Err(table.complain(Problem::TooManyThemes)),
        }
        Ok(())
    }
}

/// The text that reading a config file gave, which is empty if there is no such file.
pub(super) fn text_read(read: io::Result<Vec<u8>>, path: &Path) -> Result<String, ConfigError> {
    let bytes = match read {
        Ok(bytes) if bytes.len() > MAX_BYTES => {
            return Err(ConfigError::new(path, Problem::TooLarge));
        }
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => Vec::new(),
        Err(error) => return Err(ConfigError::new(path, Problem::Unreadable(error))),
    };
    String::from_utf8(bytes).map_err(|error| {
        ConfigError::at(path, error.as_bytes(), error.utf8_error().valid_up_to(), Problem::NotUtf8)
    })
}

/// Reads `[keys]`. The player's own keys come first, then a preset's, and then the defaults.
///
/// There are several `tables` if the file spells `keys` in several ways.
fn read_keys(tables: &[TomlEntry], preset: KeysPreset) -> Result<Keymap, Complaint> {
    let mut own = own_bindings(tables)?;
    let mut preset = preset.bindings();
    // A file made by `config --defaults` names every command, and would leave a preset nothing
    // to do. In such a file, only the keys that were changed are the player's own.
    if !preset.is_empty() && preset.iter().all(|&(binding, _)| includes(&own, binding)) {
        own.retain(|&(binding, entry)| !gives_default_keys(entry, binding));
    }
    preset.retain(|&(binding, _)| !includes(&own, binding));
    let has_default_keys = |other: &Binding| !includes(&own, other) && !includes(&preset, other);

    let mut keymap = Keymap::default();
    for binding in BINDINGS.iter().filter(|binding| !has_default_keys(binding)) {
        keymap.unbind(binding);
    }
    for &(binding, entry) in &own {
        for name in entry.texts()? {
            let key = name.parse().map_err(|cause| entry.complain(Problem::Key(cause)))?;
            let bound = keymap.bind(binding, key, has_default_keys);
            bound.map_err(|cause| entry.complain(Problem::Clash(cause)))?;
        }
    }
    for &(binding, names) in &preset {
        for key in names.split(' ').flat_map(str::parse) {
            // A key that the player has put to another use is left out.
            _ = keymap.bind(binding, key, has_default_keys);
        }
    }
    Ok(keymap)
}

/// The commands that the file names, in its order, each with its entry.
fn own_bindings<'a>(
    tables: &[TomlEntry<'a>],
) -> Result<Vec<(&'static Binding, TomlEntry<'a>)>, Complaint> {
    let mut own = Vec::new();
    for (entry, scope) in scoped_entries(tables)? {
        let binding = entry.binding(scope)?;
        if includes(&own, binding) {
            return Err(entry.set_twice());
        }
        own.push((binding, entry));
    }
    Ok(own)
}

/// The entries of `[keys]` and of the tables within it, in the order of the file.
fn scoped_entries<'a>(tables: &[TomlEntry<'a>]) -> Result<Vec<(TomlEntry<'a>, Scope)>, Complaint> {
    let mut entries = Vec::new();
    for table in tables {
        for entry in table.table()? {
            match Scope::nested().find(|&scope| entry.is(scope.into())) {
                Some(scope) => entries.extend(entry.table()?.into_iter().map(|e| (e, scope))),
                None => entries.push((entry, Scope::Everywhere)),
            }
        }
    }
    entries.sort_by_key(|(entry, _)| entry.at);
    Ok(entries)
}

fn includes<T>(list: &[(&Binding, T)], wanted: &Binding) -> bool {
    list.iter().any(|&(binding, _)| binding == wanted)
}

fn gives_default_keys(entry: TomlEntry, binding: &Binding) -> bool {
    entry.texts().is_ok_and(|keys| keys.join(" ") == binding.default_keys)
}
