//! One entry of the config file, read as people type it. Every complaint knows its place.

use std::collections::BTreeMap;
use std::ops::Range;

use strum::VariantArray;
use toml_edit::{Item, TableLike, Value};

use super::{BINDINGS, Binding, SETTINGS, Scope};
use crate::engine::text::quoted;

const MOST_KEYS: usize = 16;

/// What is wrong, and at which byte of the text.
pub struct Complaint {
    pub at: usize,
    pub cause: String,
}

/// A `name = value` or a table.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub name: &'a str,
    item: &'a Item,
    pub at: usize,
}

impl<'a> Entry<'a> {
    pub fn is(self, name: &str) -> bool {
        plain_name(self.name) == plain_name(name)
    }

    pub fn complain(self, cause: String) -> Complaint {
        Complaint { at: self.at, cause }
    }

    pub fn set_twice(self) -> Complaint {
        self.complain(format!("{} is set twice", quoted(self.name)))
    }

    pub fn unknown(self, kind: &str, known: impl Iterator<Item = &'static str>) -> Complaint {
        let typed: String = plain_name(self.name).chars().take(64).collect();
        let likeness =
            |name: &&str| (strsim::jaro_winkler(&typed, &plain_name(name)) * 1000.0) as u32;
        let nearest = known.max_by_key(likeness).unwrap_or_default();
        let mut cause =
            format!("there is no {kind} {}; the nearest is '{nearest}'", quoted(self.name));
        if SETTINGS.iter().any(|setting| self.is(setting.name)) {
            cause = format!(
                "the setting {} belongs above the first [table] of the file",
                quoted(self.name)
            );
        }
        self.complain(cause)
    }

    pub fn table(self) -> Result<Vec<Self>, Complaint> {
        let not_a_table =
            || self.complain(format!("{} is a table, with entries of its own", quoted(self.name)));
        entries(self.item.as_table_like().ok_or_else(not_a_table)?)
    }

    pub fn binding(self, scope: Scope) -> Result<&'static Binding, Complaint> {
        let bindings = BINDINGS.iter().filter(|binding| binding.command.scope() == scope);
        if let Some(binding) = bindings.clone().find(|binding| self.is(binding.name)) {
            return Ok(binding);
        }
        if let Some(binding) = BINDINGS.iter().rfind(|binding| self.is(binding.name)) {
            let table = binding.command.scope().table_path().join(".");
            return Err(self.complain(format!(
                "{} belongs in another table, such as [{table}]",
                quoted(self.name)
            )));
        }
        let tables = Scope::VARIANTS[1..]
            .iter()
            .filter(|_| scope == Scope::Everywhere)
            .map(|&scope| scope.into());
        Err(self.unknown("command", bindings.map(|binding| binding.name).chain(tables)))
    }

    /// One value, or each of a list.
    pub fn texts(self) -> Result<Vec<String>, Complaint> {
        let texts = match self.item.as_array() {
            Some(list) => list.iter().map(text_of).collect(),
            None => self.item.as_value().and_then(text_of).map(|text| vec![text]),
        };
        texts.filter(|texts: &Vec<_>| texts.len() <= MOST_KEYS).ok_or_else(|| {
            let name = quoted(self.name);
            self.complain(format!("{name} takes a key or a list of up to {MOST_KEYS} keys"))
        })
    }

    pub fn read<T>(self, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Complaint> {
        let name = quoted(self.name);
        let text = self.item.as_value().and_then(text_of);
        let text =
            text.ok_or_else(|| self.complain(format!("{name} takes a single word or number")))?;
        parse(&text)
            .map_err(|cause| self.complain(format!("{name} cannot be {}: {cause}", quoted(&text))))
    }
}

/// A name without the differences of case and punctuation that people do not mean.
pub fn plain_name(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}

pub fn entries(table: &dyn TableLike) -> Result<Vec<Entry<'_>>, Complaint> {
    let mut seen = BTreeMap::new();
    let checked = table.iter().map(|(name, item)| {
        let entry = Entry { name, item, at: start(table.key(name).and_then(|key| key.span())) };
        match seen.insert(plain_name(name), item) {
            // `[Keys]` and `[keys.tetris]` are two tables to TOML, and one to a person.
            Some(twin) if !(twin.is_table() && item.is_table()) => Err(entry.set_twice()),
            _ => Ok(entry),
        }
    });
    checked.collect()
}

pub fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(switch) => Some(switch.value().to_string()),
        _ => None,
    }
}

pub fn start(span: Option<Range<usize>>) -> usize {
    span.map_or(0, |span| span.start)
}
