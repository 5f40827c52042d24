//! Reading the config file. Every error names its line.

use std::path::{Path, PathBuf};

use strum::VariantArray;
use toml_edit::Document;

use super::entry::{Complaint, Entry, entries, start};
use super::{Binding, Config, Role, SETTINGS, Scope, Setting, Theme, colour, theme};
use crate::engine::text::printable;
use crate::files::{is_missing, read_limited};
use crate::terminal::platform;

const MAX_BYTES: usize = 1_000_000;
const BOSS_BYTES: usize = 256 << 10;
const MOST_THEMES: usize = 100;

#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct ConfigError {
    path: PathBuf,
    line: Option<usize>,
    pub cause: String,
}

impl Config {
    /// The settings in the file at `path`, or the defaults if there is none yet.
    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        Self::parse(&read_text(path)?, path)
    }

    pub(super) fn parse(text: &str, path: &Path) -> Result<Self, ConfigError> {
        let text = text.trim_start_matches('\u{feff}');
        let mut config = Self { path: Some(path.into()), ..Self::default() };
        let read = config.read(text).map(|()| config);
        read.map_err(|Complaint { at, cause }| ConfigError::at(path, text.as_bytes(), at, cause))
    }

    fn read(&mut self, text: &str) -> Result<(), Complaint> {
        let document = Document::parse(text).map_err(|error| Complaint {
            at: start(error.span()),
            cause: format!("this is not valid TOML: {}", error.message().replace('\n', "; ")),
        })?;
        let mut entries = entries(document.as_table())?;
        // The chosen theme may be one that is defined further down.
        entries.sort_by_key(|entry| !entry.is("themes"));
        let (keys, others): (Vec<_>, _) = entries.into_iter().partition(|entry| entry.is("keys"));
        for entry in others {
            match SETTINGS.iter().find(|setting| entry.is(setting.name)) {
                Some(setting) => entry.read(|text| self.set(setting, text))?,
                None if entry.is("themes") => {
                    entry.table()?.into_iter().try_for_each(|e| self.read_theme(e))?
                }
                None => {
                    let known =
                        SETTINGS.iter().map(|setting| setting.name).chain(["keys", "themes"]);
                    return Err(entry.unknown("setting", known));
                }
            }
        }
        self.read_keys(&keys)
    }

    /// Sets a setting, and finds what it refers to.
    pub(super) fn set(&mut self, setting: &Setting, text: &str) -> Result<(), String> {
        (setting.set)(&mut self.settings, text)?;
        match setting.name {
            "theme" => self.settings.theme = self.theme_named(&self.settings.theme)?.name.clone(),
            "boss_file" if text.is_empty() => self.boss_text = None,
            "boss_file" => self.boss_text = Some(self.read_boss_file()?),
            _ => {}
        }
        Ok(())
    }

    fn read_boss_file(&self) -> Result<Vec<String>, String> {
        let name = &self.settings.boss_file;
        let path = match (name.strip_prefix("~/"), platform::home_folder()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).join(name),
        };
        let bytes = read_limited(&path, BOSS_BYTES)
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        let text = String::from_utf8_lossy(&bytes);
        Ok(text
            .trim_start_matches('\u{feff}')
            .lines()
            .map(|line| printable(&expand_tabs(line)))
            .collect())
    }

    /// There are several `tables` if the file spells `keys` in several ways.
    fn read_keys(&mut self, tables: &[Entry]) -> Result<(), Complaint> {
        let mut chosen = Vec::new();
        for (entry, scope) in commands(tables)? {
            let binding = entry.binding(scope)?;
            if chosen.iter().any(|&(_, earlier)| earlier == binding) {
                return Err(entry.set_twice());
            }
            chosen.push((entry, binding));
        }
        chosen.iter().for_each(|(_, binding)| self.keymap.unbind(binding));
        let has_default_keys =
            |other: &Binding| chosen.iter().all(|&(_, binding)| binding != other);
        for &(entry, binding) in &chosen {
            for name in entry.texts()? {
                let bound =
                    name.parse().and_then(|key| self.keymap.bind(binding, key, has_default_keys));
                bound.map_err(|cause| entry.complain(cause))?;
            }
        }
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
            None => {
                return Err(table.complain(format!("there can be {MOST_THEMES} themes at most")));
            }
        }
        Ok(())
    }
}

impl ConfigError {
    pub(super) fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.into(), line: None, cause: printable(&cause.to_string()) }
    }

    fn at(path: &Path, text: &[u8], byte: usize, cause: impl ToString) -> Self {
        let line = 1 + text.iter().take(byte).filter(|&&byte| byte == b'\n').count();
        Self { line: Some(line), ..Self::new(path, cause) }
    }
}

/// Empty if there is no such file.
pub(super) fn read_text(path: &Path) -> Result<String, ConfigError> {
    let bytes = match read_limited(path, MAX_BYTES) {
        Ok(bytes) if bytes.len() > MAX_BYTES => {
            return Err(ConfigError::new(path, "it is over the limit of 1 MB"));
        }
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => Vec::new(),
        Err(error) => return Err(ConfigError::new(path, error)),
    };
    String::from_utf8(bytes).map_err(|error| {
        let cause = "this is not UTF-8 text; save the file as UTF-8";
        ConfigError::at(path, error.as_bytes(), error.utf8_error().valid_up_to(), cause)
    })
}

/// The entries of `[keys]` and of the tables within it, in the order of the file.
fn commands<'a>(tables: &[Entry<'a>]) -> Result<Vec<(Entry<'a>, Scope)>, Complaint> {
    let mut commands = Vec::new();
    for table in tables {
        for entry in table.table()? {
            match Scope::VARIANTS[1..].iter().find(|&&scope| entry.is(scope.into())) {
                Some(&scope) => commands.extend(entry.table()?.into_iter().map(|e| (e, scope))),
                None => commands.push((entry, Scope::Everywhere)),
            }
        }
    }
    commands.sort_by_key(|(entry, _)| entry.at);
    Ok(commands)
}

fn expand_tabs(line: &str) -> String {
    let mut columns = line.split('\t');
    let last = columns.next_back().unwrap_or_default();
    let padded = |column: &str| format!("{column}{}", " ".repeat(8 - column.chars().count() % 8));
    columns.map(padded).collect::<String>() + last
}
