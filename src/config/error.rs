//! All that can be wrong with a config file, and how it is told.

use std::io;
use std::path::{Path, PathBuf};

use super::keymap::Clash;
use crate::engine::NameError;
use crate::engine::text::{UnknownName, printable, quoted};
use crate::terminal::UnknownKey;
use crate::tetris::DelayError;
use crate::twenty48::SizeError;

pub(super) const MOST_KEYS: usize = 16;
pub(super) const MOST_THEMES: usize = 100;

/// A problem, with the file and the line that it is in.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {}", printable(&problem.to_string()))]
pub struct ConfigError {
    place: String,
    pub(super) problem: Box<Problem>,
}

impl ConfigError {
    pub(super) fn new(path: &Path, problem: Problem) -> Self {
        Self { place: path.display().to_string(), problem: problem.into() }
    }

    /// A problem at this byte of the file's text.
    pub(super) fn at(path: &Path, text: &[u8], byte: usize, problem: Problem) -> Self {
        let line = 1 + text.iter().take(byte).filter(|&&byte| byte == b'\n').count();
        Self { place: format!("{}, line {line}", path.display()), problem: problem.into() }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Unreadable(io::Error),
    #[error("it is over the limit of 1 MB")]
    TooLarge,
    #[error("this is not UTF-8 text; save the file as UTF-8")]
    NotUtf8,
    #[error("this is not valid TOML: {}", .0.message().replace('\n', "; "))]
    NotToml(toml_edit::TomlError),
    #[error("there is no {kind} {}; the nearest is '{nearest}'", quoted(.name))]
    Unknown { kind: &'static str, name: String, nearest: &'static str },
    #[error("the setting {} belongs above the first [table] of the file", quoted(.0))]
    SettingInATable(String),
    #[error("{} belongs in another table, such as [{table}]", quoted(.name))]
    WrongTable { name: String, table: String },
    #[error("{} is set twice", quoted(.0))]
    SetTwice(String),
    #[error("{} is a table, with entries of its own", quoted(.0))]
    NotATable(String),
    #[error("{} takes a key or a list of up to {MOST_KEYS} keys", quoted(.0))]
    NotKeys(String),
    #[error("{} takes a single word or number", quoted(.0))]
    NotOneValue(String),
    #[error("{} cannot be {}: {cause}", quoted(.name), quoted(.value))]
    WrongValue { name: String, value: String, cause: ValueError },
    #[error(transparent)]
    Key(UnknownKey),
    #[error(transparent)]
    Clash(Clash),
    #[error("there can be {MOST_THEMES} themes at most")]
    TooManyThemes,
}

/// Why a setting or a colour cannot have a value.
#[derive(Debug, thiserror::Error)]
pub enum ValueError {
    #[error(transparent)]
    Person(#[from] NameError),
    #[error("it is either true or false")]
    NotASwitch,
    #[error("it is a whole number from 0 to {0}")]
    OutOfRange(u64),
    #[error(
        "a colour is a number from 0 to 255, \"#rrggbb\", a name such as \"red\", or \"default\""
    )]
    NotAColour,
    #[error("{} is not one of the themes {}", quoted(.name), .known.join(", "))]
    UnknownTheme { name: String, known: Vec<String> },
    #[error("cannot read {}: {cause}", path.display())]
    BossFile { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Delay(#[from] DelayError),
}

/// Why a change that was made on the screen is not in the file.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("there is no home folder")]
    NoHome,
    #[error("the config file has an error")]
    Uneditable,
    #[error("{}", .0.kind())]
    Unwritable(#[from] io::Error),
    #[error("{}", printable(&.0.problem.to_string()))]
    Refused(#[from] ConfigError),
    #[error(transparent)]
    Value(#[from] ValueError),
}
