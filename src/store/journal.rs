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

use super::claim::Claim;
use super::folder::{Shelf, Store, Trouble, entropy, id_from, id_of};
use crate::engine::{MAX_BYTES, MAX_MILLIS};
use crate::files::{is_missing, modified, read_limited};

#[derive(Debug)]
pub(super) struct Journal {
    store: Store,
    /// Where the file is written.
    pub shelf: Shelf,
    pub id: String,
    /// The whole record, written or not. A failed write is tried again with the next.
    text: Vec<u8>,
    /// `None` until the first write succeeds.
    file: Option<Written>,
    millis: u64,
    /// When the last line was added.
    pub played: Timestamp,
    pub trouble: Option<Trouble>,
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
            id: id_from(entropy()),
            text: header.into_bytes(),
            file: None,
            millis: 0,
            played: Timestamp::now(),
            trouble: store.root().err().map(Trouble::Io),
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
        }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Appends one or more lines that hold `millis` of play.
    pub fn append(&mut self, lines: &str, millis: u64) {
        self.played = Timestamp::now();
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

    pub fn move_to_history(&self) -> io::Result<()> {
        self.store.shelf(Shelf::History)?;
        fs::rename(self.path()?, self.store.record_path(Shelf::History, &self.id)?)
    }

    fn path(&self) -> io::Result<PathBuf> {
        self.store.record_path(self.shelf, &self.id)
    }

    fn write(&mut self) -> io::Result<()> {
        let path = self.path()?;
        if let Some(file) = &mut self.file
            && file.append(&self.text, &path)?
        {
            return Ok(());
        }
        self.file = None;
        if !self.may_replace(&path) {
            // Someone else's moves are there, perhaps from another machine. Both games are kept.
            self.id = id_from(entropy());
        }
        match self.create() {
            // Another pane has opened the copy that was put in this game's place.
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                self.id = id_from(entropy());
                self.create()
            }
            outcome => outcome,
        }
    }

    /// Whether this record holds all that the file at `path` does.
    fn may_replace(&self, path: &Path) -> bool {
        match read_limited(path, self.text.len()) {
            Ok(found) => self.text.starts_with(&found),
            Err(error) => is_missing(&error),
        }
    }

    /// The file takes its name only once it is whole and locked, so no pane sees it half made.
    fn create(&mut self) -> io::Result<()> {
        let path = self.path()?;
        // The error would otherwise name a temporary file that the player has never heard of.
        let (mut file, temporary) = tempfile::NamedTempFile::new_in(self.store.shelf(self.shelf)?)
            .map_err(|error| io::Error::from(error.kind()))?
            .into_parts();
        file.write_all(&self.text)?;
        // The side lock outlasts its claim only while the record is among the saves.
        let saved = self.store.record_path(Shelf::Saves, &self.id)?;
        let claim = Claim::on(file, &temporary, self.store.lock_path(&path)?, &saved)?;
        temporary.persist(&path)?;
        self.file = Some(Written::new(claim, &path, self.text.len()));
        Ok(())
    }
}
