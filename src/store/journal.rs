//! The file of a game in play. It is appended to, and is written afresh if anything else has
//! deleted, replaced or changed it.
//!
//! Nothing here syncs. A write that has returned survives the death of the process, and a key
//! must never wait for a disk.

use std::fs;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;

use super::Store;
use super::claim::Claim;
use super::folder::{Shelf, id_of, new_id};
use super::{SaveState, Summary};
use crate::engine::{MAX_BYTES, MAX_MILLIS};
use crate::files::{is_taken, modified, read_limited};

/// Why a game is not being saved.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("the game has outgrown the limits of a record")]
    Limit,
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Debug)]
pub(super) struct Journal {
    store: Store,
    /// Where the file is written.
    pub shelf: Shelf,
    pub id: String,
    /// The whole record, written or not. A failed write is tried again with the next.
    text: Vec<u8>,
    /// `None` until the first write succeeds, and after any that fails.
    file: Option<Written>,
    millis: u64,
    /// When the last line was added.
    pub played: Timestamp,
    pub trouble: Option<Trouble>,
    /// Whether the score file lacks a line for the game as it now stands.
    pub is_unlisted: bool,
}

/// A file, as this pane last left it.
#[derive(Debug)]
struct Written {
    claim: Claim,
    /// How much of the record's text it holds.
    length: usize,
    modified: Option<SystemTime>,
}

impl Written {
    fn new(claim: Claim, path: &Path, length: usize) -> Self {
        let modified = path.metadata().and_then(|metadata| metadata.modified()).ok();
        Self { claim, length, modified }
    }

    fn is_intact_at(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|found| {
            found.len() == self.length as u64 && found.modified().ok() == self.modified
        })
    }

    /// Adds what it lacks of `text`. Returns false if the file at `path` is no longer this one.
    fn append(&mut self, text: &[u8], path: &Path) -> io::Result<bool> {
        if !self.is_intact_at(path) {
            return Ok(false);
        }
        if self.length == text.len() {
            return Ok(true);
        }
        self.claim.file.seek(SeekFrom::Start(self.length as u64))?;
        self.claim.file.write_all(&text[self.length..])?;
        self.length = text.len();
        // An exact copy in the file's place shows only now, by not having grown.
        let Ok(found) = path.metadata() else { return Ok(false) };
        self.modified = found.modified().ok();
        Ok(found.len() == self.length as u64)
    }
}

impl Journal {
    pub fn new(store: &Store, shelf: Shelf, header: String) -> Self {
        Self {
            store: store.clone(),
            shelf,
            id: new_id(),
            text: header.into_bytes(),
            file: None,
            millis: 0,
            played: Timestamp::now(),
            trouble: store.root().err().map(Trouble::Io),
            is_unlisted: false,
        }
    }

    /// Carries on after the `sound` start of a claimed file, which holds `millis` of play.
    pub fn reopen(store: &Store, path: &Path, claim: Claim, sound: &[u8], millis: u64) -> Self {
        Self {
            store: store.clone(),
            shelf: Shelf::Saves,
            id: id_of(path),
            text: sound.into(),
            file: Some(Written::new(claim, path, sound.len())),
            millis,
            played: modified(path).unwrap_or_else(Timestamp::now),
            trouble: None,
            is_unlisted: false,
        }
    }

    /// For a game of which nothing is ever written.
    pub fn unused() -> Self {
        Self { trouble: None, ..Self::new(&Store::new(None), Shelf::Saves, String::new()) }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Appends one or more lines that hold `millis` of play.
    pub fn append(&mut self, lines: &str, millis: u64) {
        (self.played, self.is_unlisted) = (Timestamp::now(), true);
        self.millis += millis;
        // An editor may have taken away the last line end.
        let line_end = if self.text.ends_with(b"\n") { "" } else { "\n" };
        let addition = format!("{line_end}{lines}\n");
        let too_large = self.text.len() + addition.len() > MAX_BYTES;
        if too_large || self.millis > MAX_MILLIS || matches!(self.trouble, Some(Trouble::Limit)) {
            self.trouble = Some(Trouble::Limit);
            return;
        }
        self.text.extend(addition.bytes());
        self.bring_up_to_date();
    }

    /// Puts one header in place of another, if the record begins with it as it was written.
    pub fn replace_header(&mut self, old: &str, new: &str) {
        let Some(body) = self.text.strip_prefix(old.as_bytes()) else { return };
        let text = [new.as_bytes(), body].concat();
        let is_ours = self.path().is_ok_and(|path| self.may_replace(&path));
        self.text = text;
        if self.file.take().is_some() && is_ours {
            self.trouble = self.create().err().map(Trouble::Io);
        }
    }

    /// Writes whatever the file lacks, be it for a failed write or because the file is gone.
    pub fn bring_up_to_date(&mut self) {
        let failure = self.write().err();
        if !matches!(self.trouble, Some(Trouble::Limit)) {
            self.trouble = failure.map(Trouble::Io);
        }
    }

    /// Brings the file up to date, moves it to the shelf for a game in this state, and lists it.
    /// If the move or the line fails, the next look at the record makes up for it.
    pub fn file(&mut self, summary: &Summary) {
        self.bring_up_to_date();
        if self.shelf == Shelf::Training {
            return self.store.forget_old_training();
        }
        let is_saved = summary.state == SaveState::Saved;
        if self.has_file() {
            _ = self.move_to(if is_saved { Shelf::Saves } else { Shelf::History });
        }
        // A line under the id of another game would take the place of that game's.
        if self.is_unlisted && !self.meets_another_on(Shelf::History) {
            let bytes = self.file.as_ref().map(|file| file.length as u64);
            let line = Summary { id: self.id.clone(), bytes, ..summary.clone() };
            self.is_unlisted = self.store.add_score(&line).is_err();
        }
    }

    fn path(&self) -> io::Result<PathBuf> {
        self.store.record_path(self.shelf, &self.id)
    }

    /// Whether a shelf that is not its own holds anything with its id.
    fn meets_another_on(&self, shelf: Shelf) -> bool {
        shelf != self.shelf && self.store.record_path(shelf, &self.id).is_ok_and(|it| is_taken(&it))
    }

    /// It takes a new id if its own is another record's, there or in the history.
    fn move_to(&mut self, shelf: Shelf) -> io::Result<()> {
        let keeps_id = !self.meets_another_on(shelf) && !self.meets_another_on(Shelf::History);
        if keeps_id && shelf == self.shelf {
            return Ok(());
        }
        let id = if keeps_id { self.id.clone() } else { new_id() };
        let path = self.store.record_path(shelf, &id)?;
        self.store.shelf(shelf)?;
        fs::rename(self.path()?, &path)?;
        (self.shelf, self.id) = (shelf, id);
        if !keeps_id {
            // The old claim holds the file, so it goes before the new one is made.
            self.file = None;
            self.file = self.store.claim(&path)?.map(|it| Written::new(it, &path, self.text.len()));
            self.is_unlisted = true;
        }
        Ok(())
    }

    fn write(&mut self) -> io::Result<()> {
        let path = self.path()?;
        // A handle that has failed, or that was opened only for reading, might fail for ever.
        if self.file.as_mut().is_some_and(|it| it.append(&self.text, &path).unwrap_or(false)) {
            return Ok(());
        }
        self.file = None;
        if !self.may_replace(&path) {
            // Someone else's moves are there, perhaps from another machine. Both games are kept.
            self.take_new_id();
        }
        match self.create() {
            // Another pane has opened the copy that was put in this game's place.
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                self.take_new_id();
                self.create()
            }
            outcome => outcome,
        }
    }

    fn take_new_id(&mut self) {
        (self.id, self.is_unlisted) = (new_id(), true);
    }

    /// Whether this record holds all that is at `path`.
    fn may_replace(&self, path: &Path) -> bool {
        !is_taken(path)
            || read_limited(path, self.text.len()).is_ok_and(|found| self.text.starts_with(&found))
    }

    /// The file takes its name only once it is whole and locked, so no pane sees it half made.
    fn create(&mut self) -> io::Result<()> {
        let path = self.path()?;
        // The error would otherwise name a temporary file that the player has never heard of.
        let (mut file, temporary) = tempfile::NamedTempFile::new_in(self.store.shelf(self.shelf)?)
            .map_err(|error| io::Error::from(error.kind()))?
            .into_parts();
        file.write_all(&self.text)?;
        if self.trouble.is_some() {
            // Games are ordered by the times of their files, and this one is written late.
            _ = self.played.try_into().map(|played| file.set_modified(played));
        }
        let claim = self.store.claim_open(file, &temporary, &self.id)?;
        temporary.persist(&path)?;
        self.file = Some(Written::new(claim, &path, self.text.len()));
        Ok(())
    }
}
