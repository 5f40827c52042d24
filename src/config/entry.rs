//! One entry of the config file, read as people type it. Every complaint knows its place.

use std::collections::BTreeMap;
use std::ops::Range;

use toml_edit::{Item, TableLike, Value};

use super::error::{MOST_KEYS, Problem, ValueError};
use super::{BINDINGS, Binding, SETTINGS, Scope};

/// The names that players know from other games, and ours for the same things.
const ALIASES: [(&str, &str); 7] = [
    ("das", "auto_shift_delay_ms"),
    ("arr", "auto_shift_repeat_ms"),
    ("sdf", "soft_drop_speed"),
    ("rotate_cw", "clockwise"),
    ("rotate_ccw", "anticlockwise"),
    ("counterclockwise", "anticlockwise"),
    ("rotate_180", "half_turn"),
];

/// What is wrong, and at which byte of the text.
pub struct Complaint {
    pub at: usize,
    pub problem: Box<Problem>,
}

/// A `name = value` or a table.
#[derive(Clone, Copy)]
pub struct TomlEntry<'a> {
    pub name: &'a str,
    item: &'a Item,
    pub at: usize,
}

impl<'a> TomlEntry<'a> {
    pub fn is(self, name: &str) -> bool {
        plain_name(self.name) == plain_name(name)
    }

    pub fn complain(self, problem: Problem) -> Complaint {
        Complaint { at: self.at, problem: problem.into() }
    }

    pub fn set_twice(self) -> Complaint {
        self.complain(Problem::SetTwice(self.name.into()))
    }

    /// `kind` is what the name should have been: a setting, a command or a colour.
    pub fn unknown(
        self,
        kind: &'static str,
        known: impl Iterator<Item = &'static str>,
    ) -> Complaint {
        if SETTINGS.iter().any(|setting| self.is(setting.name)) {
            return self.complain(Problem::SettingInATable(self.name.into()));
        }
        let mut known: Vec<_> = known.collect();
        for (alias, name) in ALIASES {
            if known.contains(&name) {
                known.push(alias);
            }
        }
        let typed: String = bare(self.name).chars().take(64).collect();
        let likeness = |name: &&str| (strsim::jaro_winkler(&typed, &bare(name)) * 1000.0) as u32;
        let nearest = known.into_iter().max_by_key(likeness).unwrap_or_default();
        self.complain(Problem::Unknown { kind, name: self.name.into(), nearest })
    }

    pub fn table(self) -> Result<Vec<Self>, Complaint> {
        let table = self.item.as_table_like();
        entries(table.ok_or_else(|| self.complain(Problem::NotATable(self.name.into())))?)
    }

    /// The command that it names, in the table of this scope.
    pub fn binding(self, scope: Scope) -> Result<&'static Binding, Complaint> {
        let bindings = BINDINGS.iter().filter(|binding| binding.command.scope() == scope);
        if let Some(binding) = bindings.clone().find(|binding| self.is(binding.name)) {
            return Ok(binding);
        }
        if let Some(complaint) = self.misplaced_command() {
            return Err(complaint);
        }
        let mut known: Vec<_> = bindings.map(|binding| binding.name).collect();
        if scope == Scope::Everywhere {
            known.extend(Scope::nested().map(<&str>::from));
        }
        Err(self.unknown("command", known.into_iter()))
    }

    /// For an entry that is not known where it stands, but names a command or a table of them.
    pub fn misplaced_command(self) -> Option<Complaint> {
        let command = BINDINGS.iter().rfind(|binding| self.is(binding.name));
        let scope = match command {
            Some(binding) if !self.item.is_table_like() => binding.command.scope(),
            _ => Scope::nested().find(|&scope| self.is(scope.into()))?,
        };
        let table = scope.table_path().join(".");
        Some(self.complain(Problem::WrongTable { name: self.name.into(), table }))
    }

    /// One value, or each of a list.
    pub fn texts(self) -> Result<Vec<String>, Complaint> {
        let texts: Option<Vec<_>> = match self.item.as_array() {
            Some(list) => list.iter().map(text_of).collect(),
            None => self.item.as_value().and_then(text_of).map(|text| vec![text]),
        };
        let texts = texts.filter(|texts| texts.len() <= MOST_KEYS);
        texts.ok_or_else(|| self.complain(Problem::NotKeys(self.name.into())))
    }

    /// Parses its one value.
    pub fn read<T>(
        self,
        parse: impl FnOnce(&str) -> Result<T, ValueError>,
    ) -> Result<T, Complaint> {
        let name = self.name.into();
        let Some(value) = self.item.as_value().and_then(text_of) else {
            return Err(self.complain(Problem::NotOneValue(name)));
        };
        parse(&value).map_err(|cause| self.complain(Problem::WrongValue { name, value, cause }))
    }
}

/// One spelling for all the ways of writing a name, its aliases included.
pub fn plain_name(name: &str) -> String {
    let name = bare(name);
    let alias = ALIASES.iter().find(|(alias, _)| bare(alias) == name);
    alias.map_or(name, |(_, ours)| bare(ours))
}

/// A name without the differences of case and punctuation that people do not mean.
pub fn bare(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}

pub fn entries(table: &dyn TableLike) -> Result<Vec<TomlEntry<'_>>, Complaint> {
    let mut seen = BTreeMap::new();
    let checked = table.iter().map(|(name, item)| {
        let entry = TomlEntry { name, item, at: start(table.key(name).and_then(|key| key.span())) };
        match seen.insert(plain_name(name), item) {
            // `[Keys]` and `[keys.tetris]` are two tables to TOML, and one to a person.
            Some(twin) if !(twin.is_table() && item.is_table()) => Err(entry.set_twice()),
            _ => Ok(entry),
        }
    });
    checked.collect()
}

/// The byte at which something begins in the file.
pub fn start(span: Option<Range<usize>>) -> usize {
    span.map_or(0, |span| span.start)
}

/// A value as text, or `None` for a list, a table or a date.
fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(switch) => Some(switch.value().to_string()),
        _ => None,
    }
}

/// The value to write for a text. A switch or a number is unquoted if it reads back the same.
pub fn value_of(text: &str) -> Value {
    let is_bare =
        |value: &Value| !value.is_str() && text_of(value).is_some_and(|read| read == text);
    text.parse().ok().filter(is_bare).unwrap_or_else(|| text.into())
}
