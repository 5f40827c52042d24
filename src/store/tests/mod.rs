//! The store, tested in temporary folders.
//!
//! A script is actions as a record spells them, and a [`Save`] that is dropped has been put down.

mod copies;
mod faults;
mod fixtures;
mod fixtures_v2;
mod fixtures_v3;
mod mutations;
mod progress;
mod resuming;
mod saving;
mod scores;
mod training;

use std::fs::{self, File};
use std::io::Write;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{AnyRecord, Best, Notices, Request, Save, SaveState, Store, Stored, Summary};
use crate::engine::{Deal, Game, Origin, Outcome};
use crate::tetris::{self, Mode, Tetris};
use crate::twenty48::{self, Size, Twenty48};

impl Store {
    /// The record with this id, or the `last` that was played.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        if name == "last" { self.all_records().into_iter().next() } else { self.locate(name) }
    }
}

/// A store in a folder of its own.
struct Home {
    folder: TempDir,
    store: Store,
}

impl Home {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { store: Store::with_fixed_seed(folder.path()), folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// What each file in a subfolder holds.
    fn files_in(&self, name: &str) -> Vec<Vec<u8>> {
        let entries = fs::read_dir(self.path(name)).into_iter().flatten();
        entries.map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect()
    }

    /// A new game with the script played.
    fn played<G: Stored>(&self, request: &Request<G>, script: &str) -> Save<G> {
        let mut save = Save::begin(self, request);
        play(&mut save, script);
        save
    }

    /// Plays a new game and puts it down. Returns the game and its file.
    fn put_down<G: Stored>(&self, request: &Request<G>, script: &str) -> (Game<G>, PathBuf) {
        let save = self.played(request, script);
        let (game, id) = (save.game().clone(), save.summary().id);
        drop(save);
        (game, self.find(&id).unwrap())
    }

    #[track_caller]
    fn resumed<G: Stored>(&self, request: &Request<G>) -> Option<Save<G>> {
        quietly(|notices| self.resume(request, notices))
    }

    #[track_caller]
    fn listed(&self) -> Vec<Summary> {
        quietly(|notices| self.games(notices))
    }

    #[track_caller]
    fn states(&self) -> Vec<SaveState> {
        self.listed().iter().map(|game| game.state).collect()
    }

    /// The best that a new game would have to beat.
    #[track_caller]
    fn best<G: Stored>(&self, request: &Request<G>) -> Best {
        quietly(|notices| self.best_besides(&Save::begin(self, request).summary(), notices))
    }
}

impl Deref for Home {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

/// Checks that the player is told nothing.
#[track_caller]
fn quietly<T>(act: impl FnOnce(&mut Notices) -> T) -> T {
    let mut notices = Notices::new();
    let result = act(&mut notices);
    assert_eq!(notices, Notices::new());
    result
}

/// Checks that the player is told one thing, which includes `news`.
#[track_caller]
fn telling<T>(news: &str, act: impl FnOnce(&mut Notices) -> T) -> T {
    let mut notices = Notices::new();
    let result = act(&mut notices);
    assert!(matches!(&notices[..], [notice] if notice.contains(news)), "{notices:?}");
    result
}

fn seeded_2048() -> Request<Twenty48> {
    Request { deal: Deal::Chosen(42), ..plain_2048(4) }
}

/// Each of these moves is possible in [`seeded_2048`].
const OPENING: &str = "L D R";

fn plain_2048(side: usize) -> Request<Twenty48> {
    Request::plain(twenty48::Setup::fresh(Size::new(side).unwrap()))
}

fn seeded_tetris(mode: Mode) -> Request<Tetris> {
    Request { deal: Deal::Chosen(42), ..Request::plain(tetris::Setup::standard(mode)) }
}

fn play<G: Stored>(save: &mut Save<G>, script: &str) {
    for word in script.split_whitespace() {
        save.apply(word.parse().ok().unwrap());
    }
}

/// Repeats the script until the game is over.
fn finish<G: Stored>(save: &mut Save<G>, script: &str) {
    while !save.game().is_over() {
        play(save, script);
    }
}

fn append(path: &Path, text: &str) {
    File::options().append(true).open(path).unwrap().write_all(text.as_bytes()).unwrap();
}

/// The lines of a record after its header.
fn body(path: &Path) -> String {
    fs::read_to_string(path).unwrap().split_once("actions:\n").unwrap().1.into()
}

fn file_of<G: Stored>(home: &Home, save: &Save<G>) -> PathBuf {
    home.find(&save.summary().id).unwrap()
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}
