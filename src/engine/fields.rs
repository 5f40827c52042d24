//! The `name: value` pairs of a record's header, and reading typed values out of them.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::text::quoted;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fields(BTreeMap<String, String>);

#[derive(Debug, thiserror::Error)]
pub enum FieldError {
    #[error("'{0}' is missing")]
    Missing(&'static str),
    #[error("this game has no setting {}", quoted(.0))]
    Unknown(String),
    #[error("{} is not valid for '{name}': {cause}", quoted(.value))]
    Invalid { name: &'static str, value: String, cause: Box<dyn Error + Send + Sync> },
}

impl Fields {
    /// Returns whether the name is new.
    pub fn insert(&mut self, name: &str, value: impl Display) -> bool {
        self.0.insert(name.into(), value.to_string()).is_none()
    }

    /// Adds a field that is left out when it has no value.
    pub fn with(mut self, name: &str, value: Option<impl Display>) -> Self {
        if let Some(value) = value {
            self.insert(name, value);
        }
        self
    }

    /// In the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Removes a field, if it is there, and parses it.
    pub fn take<T, E: Into<Box<dyn Error + Send + Sync>>>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, FieldError> {
        let Some(value) = self.0.remove(name) else { return Ok(None) };
        match parse(&value) {
            Ok(parsed) => Ok(Some(parsed)),
            Err(cause) => Err(FieldError::Invalid { name, value, cause: cause.into() }),
        }
    }

    /// Removes a field that must be there, and parses it.
    pub fn require<T, E: Into<Box<dyn Error + Send + Sync>>>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, FieldError> {
        self.take(name, parse)?.ok_or(FieldError::Missing(name))
    }

    /// Checks that every field has been taken.
    pub fn finish(self) -> Result<(), FieldError> {
        match self.0.into_keys().next() {
            Some(name) => Err(FieldError::Unknown(name)),
            None => Ok(()),
        }
    }
}

impl<'a> FromIterator<(&'a str, &'a str)> for Fields {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}
