//! The config file, as people type it.

mod editing;
mod errors;
mod keys;
mod settings;
mod themes;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{BINDINGS, Binding, Config, Role, SETTINGS, Scope, Setting, Settings, defaults_file};
use crate::terminal::Key;

const FILE: &str = "config.toml";

#[track_caller]
fn parsed(text: &str) -> Config {
    Config::parse(text, Path::new(FILE)).unwrap()
}

/// Checks that the text is refused at this line, with a message that includes `cause`.
#[track_caller]
fn assert_refused(text: &str, line: usize, cause: &str) {
    let message = Config::parse(text, Path::new(FILE)).map(drop).unwrap_err().to_string();
    assert!(message.starts_with(&format!("{FILE}, line {line}: ")), "{message}");
    assert!(message.contains(cause) && !message.contains(char::is_control), "{message:?}");
}

/// A config file in a folder that lasts as long as the first value.
fn on_disk(bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE);
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn fixture() -> Config {
    Config::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(FILE))
        .unwrap()
}

fn setting(name: &str) -> &'static Setting {
    SETTINGS.iter().find(|setting| setting.name == name).unwrap()
}

/// A binding by a name such as `keys.tetris.hold`.
fn binding(name: &str) -> &'static Binding {
    BINDINGS.iter().find(|binding| binding.full_name() == name).unwrap()
}

fn key(name: &str) -> Key {
    name.parse().unwrap()
}

/// The keys of a command, separated by spaces.
fn keys(config: &Config, name: &str) -> String {
    let keys = config.keymap.keys(binding(name).command).map(|key| key.to_string());
    keys.collect::<Vec<_>>().join(" ")
}
