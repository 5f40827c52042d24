//! Changing a setting or a key, and saving that while the rest of the file stays as it was written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::entry::{plain_name, value_of};
use super::error::SaveError;
use super::load::{MAX_BYTES, text_read};
use super::{BINDINGS, Binding, Config, Keymap, Setting};
use crate::engine::Name;
use crate::files::{FileLock, create_private_folder, read_limited};
use crate::terminal::Key;

/// A command gets `key` as its one key, and those that had it get its old key in exchange.
#[derive(Clone, Debug)]
pub struct Rebinding {
    pub binding: &'static Binding,
    pub key: Key,
    pub displaced: Vec<Displaced>,
}

/// A command that gives up a key.
#[derive(Clone, Debug)]
pub struct Displaced {
    pub binding: &'static Binding,
    /// `None` if there is no old key to give it, or that key has another use on one of its screens.
    pub gains: Option<Key>,
    pub keeps: Vec<Key>,
}

impl Rebinding {
    pub fn new(binding: &'static Binding, key: Key, keymap: &Keymap) -> Self {
        // The other commands that have `key`, and share a screen with `with`.
        let holders = |key: Key, with: &'static Binding| {
            BINDINGS.iter().filter(move |&other| {
                other != binding
                    && other.command.scope().overlaps(with.command.scope())
                    && keymap.keys(other.command).any(|bound| bound == key)
            })
        };
        let old_key = keymap.keys(binding.command).find(|&old| old != Key::INTERRUPT);
        let displace = |other: &'static Binding| Displaced {
            binding: other,
            gains: old_key.filter(|&old| holders(old, other).count() == 0),
            keeps: keymap.keys(other.command).filter(|&bound| bound != key).collect(),
        };
        Self { binding, key, displaced: holders(key, binding).map(displace).collect() }
    }

    /// A command that would be left with no key at all.
    pub fn stranded(&self) -> Option<&'static Binding> {
        let is_stranded = |other: &&Displaced| other.gains.is_none() && other.keeps.is_empty();
        self.displaced.iter().find(is_stranded).map(|other| other.binding)
    }

    pub(super) fn new_keys(&self) -> Vec<(&'static Binding, Vec<Key>)> {
        let mut changes = vec![(self.binding, vec![self.key])];
        for Displaced { binding, gains, keeps } in &self.displaced {
            changes.push((binding, gains.iter().chain(keeps).copied().collect()));
        }
        changes
    }
}

/// More links in a row than this are taken for a loop, as Linux takes them.
const MOST_LINKS: usize = 40;

impl Config {
    /// A valid value is in force even if it could not be saved, except for a preset of keys, which
    /// only the file can combine with the player's own.
    pub fn change(&mut self, setting: &Setting, text: &str) -> Result<(), SaveError> {
        (setting.set)(self, text)?;
        self.keymap = self.save(&[(vec![setting.name], value_of(text))])?.keymap;
        Ok(())
    }

    /// Joins the league in a folder under a name, or with `None` leaves it.
    pub fn set_league(&mut self, league: Option<(&str, Name)>) -> Result<(), SaveError> {
        let (folder, name) =
            league.map(|(folder, name)| (folder, name.to_string())).unwrap_or_default();
        let saved =
            self.save(&[(vec!["league"], folder.into()), (vec!["league_name"], name.into())])?;
        self.settings = saved.settings;
        Ok(())
    }

    /// Changes the keys of all the commands concerned, unless the file would then be refused.
    pub fn rebind(&mut self, rebinding: &Rebinding) -> Result<(), SaveError> {
        let mut edits = Vec::new();
        for (binding, keys) in rebinding.new_keys() {
            let mut names = binding.command.scope().table_path();
            names.push(binding.name);
            let value = match keys[..] {
                [key] => key.to_string().into(),
                _ => keys.iter().map(Key::to_string).collect(),
            };
            edits.push((names, value));
        }
        self.keymap = self.save(&edits)?.keymap;
        Ok(())
    }

    /// Reads the file afresh, since another pane or an editor may have changed it. Each edit is
    /// the names that lead to an entry, and its new value.
    fn save(&self, edits: &[(Vec<&str>, Value)]) -> Result<Self, SaveError> {
        let path = self.path.as_deref().ok_or(SaveError::NoHome)?;
        let target = link_target(path)?;
        let folder = target.parent().unwrap_or(&target);
        create_private_folder(folder)?;
        // The folder is locked, because the file is about to be replaced, and a lock file would be
        // litter among the player's own. Windows cannot open a folder so, and goes without.
        let _lock = File::open(folder).ok().map(|folder| FileLock::wait_for(&folder));

        let mut text = text_read(read_limited(path, MAX_BYTES), path)?;
        for (names, value) in edits {
            text = with_value(&text, names, value.clone()).ok_or(SaveError::Uneditable)?;
        }
        let saved = Self::parse(&text, path)?;
        replace(&target, &text)?;
        Ok(saved)
    }
}

fn with_value(text: &str, names: &[&str], mut value: Value) -> Option<String> {
    let body = text.trim_start_matches('\u{feff}');
    let mut document: DocumentMut = body.parse().ok()?;
    let mut path = names.to_vec();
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

/// Where a path leads after any links, whether or not there is a file there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::ErrorKind::TooManyLinks.into())
}

/// Swaps the file for a new one in one step.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    if let Ok(old) = path.metadata() {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file.persist(path).map(drop)?)
}
