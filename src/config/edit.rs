//! Saving one change to the config file, and leaving the rest as the player wrote it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::entry::{plain_name, text_of};
use super::load::read_text;
use super::{Binding, Config, ConfigError, Setting};
use crate::terminal::Key;

impl Config {
    /// A valid value is in force even if it could not be saved.
    pub fn change(&mut self, setting: &Setting, text: &str) -> Result<(), String> {
        let mut changed = self.clone();
        changed.set(setting, text)?;
        *self = changed;
        self.save(&[], setting.name, value_of(text)).map(drop)
    }

    /// Makes `key` the one key of a command, unless the file would then be refused.
    pub fn rebind(&mut self, binding: &Binding, key: Key) -> Result<(), String> {
        let tables = binding.command.scope().table_path();
        self.keymap = self.save(&tables, binding.name, key.to_string().into())?.keymap;
        Ok(())
    }

    /// Reads the file afresh, since another pane or an editor may have changed it.
    fn save(&self, tables: &[&str], name: &str, value: Value) -> Result<Self, String> {
        let path = self.path.as_deref().ok_or("there is no home folder")?;
        let save = || {
            let old = read_text(path)?;
            let new = with_value(&old, tables, name, value)
                .ok_or_else(|| ConfigError::new(path, "the config file has an error"))?;
            let saved = Self::parse(&new, path)?;
            replace(path, &new).map_err(|error| ConfigError::new(path, error.kind()))?;
            Ok(saved)
        };
        save().map_err(|error: ConfigError| error.cause)
    }
}

/// A switch or a number bare if it reads back the same, anything else in quotes.
pub(super) fn value_of(text: &str) -> Value {
    let is_bare =
        |value: &Value| !value.is_str() && text_of(value).is_some_and(|read| read == text);
    text.parse().ok().filter(is_bare).unwrap_or_else(|| text.into())
}

fn with_value(text: &str, tables: &[&str], name: &str, mut value: Value) -> Option<String> {
    let body = text.trim_start_matches('\u{feff}');
    let mut document: DocumentMut = body.parse().ok()?;
    let mut path = [tables, &[name]].concat();
    let spelt = spelling(document.as_table(), &path);
    path.splice(..spelt.len(), spelt.iter().map(String::as_str));
    let (name, tables) = path.split_last()?;

    let mut table: &mut dyn TableLike = document.as_table_mut();
    for name in tables {
        let mut empty = Table::new();
        empty.set_implicit(true);
        table = entry(table, name, Item::Table(empty))?.as_table_like_mut()?;
    }
    let item = entry(table, name, Item::Value(value.clone()))?;
    *value.decor_mut() = item.as_value()?.decor().clone();
    *item = Item::Value(value);

    let edited = document.to_string().replace("\r\n", "\n");
    let edited = if body.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited };
    Some(format!("{}{edited}", &text[..text.len() - body.len()]))
}

/// As much of a path of names as the file has, in the file's own spelling.
fn spelling(table: &dyn TableLike, path: &[&str]) -> Vec<String> {
    let Some((name, rest)) = path.split_first() else { return Vec::new() };
    let namesakes = table.iter().filter(|(key, _)| plain_name(key) == plain_name(name));
    let paths = namesakes.map(|(key, item)| {
        let within = item.as_table_like().map(|table| spelling(table, rest));
        [vec![key.to_owned()], within.unwrap_or_default()].concat()
    });
    paths.max_by_key(Vec::len).unwrap_or_default()
}

/// The item with this name, added if it is missing.
fn entry<'a>(table: &'a mut dyn TableLike, name: &str, missing: Item) -> Option<&'a mut Item> {
    if !table.contains_key(name) {
        // Unlike `TableLike::entry`, this makes a table inline where its parent is.
        table.insert(name, missing);
    }
    table.get_mut(name)
}

/// Swaps the file for a new one in one step. A link to it stays a link.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    if let Ok(old) = path.metadata() {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file.persist(path).map(drop)?)
}
