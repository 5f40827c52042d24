//! The data folder, and where things are in it.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use rand::TryRng;
use rand::rngs::SysRng;
use tempfile::NamedTempFile;

use super::Store;
use crate::engine::text::is_printable;
use crate::files::{create_private_folder, modified};

const EXTENSION: &str = "record";
/// How far ahead of the present a file's time may be, and still be believed.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_mins(1);

/// Where a record is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shelf {
    /// Unfinished games. They are apart so that resuming never lists the history.
    Saves,
    History,
    /// Puzzles and drills, which are neither resumed nor scored.
    Training,
}

/// An id that turns up on several belongs to the record on the first.
const SHELVES: [Shelf; 3] = [Shelf::History, Shelf::Saves, Shelf::Training];

impl Store {
    pub fn root(&self) -> io::Result<&Path> {
        self.root
            .as_deref()
            .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "no home folder"))
    }

    /// Makes the shelf if it is missing.
    pub(super) fn shelf(&self, shelf: Shelf) -> io::Result<PathBuf> {
        let folder = self.shelf_path(shelf)?;
        create_private_folder(&folder)?;
        Ok(folder)
    }

    pub(super) fn record_path(&self, shelf: Shelf, id: &str) -> io::Result<PathBuf> {
        Ok(self.shelf_path(shelf)?.join(format!("{id}.{EXTENSION}")))
    }

    /// The side file that is locked in place of a game's record.
    pub(super) fn lock_path(&self, id: &str) -> io::Result<PathBuf> {
        Ok(self.root()?.join("locks").join(format!("{id}.lock")))
    }

    pub(super) fn scores_path(&self) -> io::Result<PathBuf> {
        Ok(self.root()?.join("scores.jsonl"))
    }

    pub(super) fn records(&self, shelf: Shelf) -> impl Iterator<Item = PathBuf> + use<> {
        let entries = self.shelf_path(shelf).and_then(fs::read_dir).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(|path| {
            path.extension().is_some_and(|extension| extension == EXTENSION)
                && path.file_stem().and_then(OsStr::to_str).is_some_and(is_id)
        })
    }

    /// The records on these shelves, the one most recently played first.
    pub(super) fn newest_first(&self, shelves: &[Shelf]) -> Vec<PathBuf> {
        let mut paths: Vec<_> = shelves.iter().flat_map(|&shelf| self.records(shelf)).collect();
        let latest_credible = self.latest_credible_time();
        paths.sort_by_cached_key(|path| Reverse(last_played(path, latest_credible)));
        paths
    }

    /// Any later time comes from a clock that was wrong. A file server has a clock of its own,
    /// which the score file shows, since it is written whenever a game is put down.
    pub(super) fn latest_credible_time(&self) -> Timestamp {
        let by_the_disk = self.scores_path().ok().and_then(|path| modified(&path));
        let now = Timestamp::now().max(by_the_disk.unwrap_or_default());
        now.checked_add(CLOCK_SLACK).unwrap_or(now)
    }

    /// Every record, those of puzzles and drills too, the one most recently played first.
    pub fn all_records(&self) -> Vec<PathBuf> {
        self.separate_twins(Shelf::Saves);
        self.separate_twins(Shelf::Training);
        self.newest_first(&SHELVES)
    }

    /// The record with this id, on whichever shelf it is.
    pub(super) fn locate(&self, id: &str) -> Option<PathBuf> {
        let mut paths = SHELVES.iter().flat_map(|&shelf| self.record_path(shelf, id));
        paths.find(|path| is_id(id) && path.exists())
    }

    /// Copies a damaged file to a new name under `damaged`, safely on disk, and returns that name.
    pub(super) fn copy_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let mut copy = self.place_aside(path)?;
        io::copy(&mut File::open(path)?, &mut copy)?;
        copy.as_file().sync_all()?;
        Ok(copy.keep()?.1)
    }

    /// Moves a damaged file of any size to a new name under `damaged`, and returns that name.
    pub(super) fn move_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let place = self.place_aside(path)?.into_temp_path();
        fs::rename(path, &place)?;
        Ok(place.keep()?)
    }

    /// An empty file under `damaged`, which holds a name that no other has.
    fn place_aside(&self, path: &Path) -> io::Result<NamedTempFile> {
        let folder = self.root()?.join("damaged");
        create_private_folder(&folder)?;
        let prefix = format!("{}.", path.file_name().unwrap_or_default().display());
        tempfile::Builder::new().prefix(&prefix).tempfile_in(folder)
    }

    fn shelf_path(&self, shelf: Shelf) -> io::Result<PathBuf> {
        Ok(self.root()?.join(match shelf {
            Shelf::Saves => "saves",
            Shelf::History => "history",
            Shelf::Training => "training",
        }))
    }
}

/// A number that nobody chose, for the seed or the id of a new game.
pub fn entropy() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

pub fn new_id() -> String {
    id_from(entropy())
}

/// Ten hexadecimal digits of a random number.
pub(super) fn id_from(number: u64) -> String {
    format!("{:010x}", number >> 24)
}

pub fn id_of(record: &Path) -> String {
    record.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether this could name a file on a shelf, and be shown as it is. On a share and in an archive,
/// macOS keeps a file's attributes beside it, under its name with `._` before it.
pub(super) fn is_id(text: &str) -> bool {
    !text.is_empty()
        && !text.starts_with("._")
        && !text.contains(std::path::is_separator)
        && is_printable(text)
}

/// A record that is dated in the future goes by when it was made, or else comes last.
fn last_played(path: &Path, latest_credible: Timestamp) -> Option<Timestamp> {
    let metadata = path.metadata().ok()?;
    let times = [metadata.modified(), metadata.created()].into_iter().flatten();
    times.flat_map(Timestamp::try_from).find(|&time| time <= latest_credible)
}
