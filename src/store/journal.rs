//! The file of a game in play: locked against other panes, and only ever appended to.
//!
//! Nothing here syncs. A write that has returned survives the death of the process, and a key
//! must never wait for a disk.

use std::fs;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use jiff::Timestamp;

use super::Store;
use super::claim::Claim;
use super::folder::{Shelf, id_of, modified};
use crate::engine::{MAX_BYTES, MAX_MILLIS};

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
    pub id: String,
    /// `None` until the first write succeeds.
    file: Option<Claim>,
    bytes_written: usize,
    /// Text that is still to be written. A failed write is tried again with the next.
    unwritten: String,
    millis: u64,
    /// When the last line was added.
    pub played: Timestamp,
    pub trouble: Option<Trouble>,
}

impl Journal {
    pub fn new(store: &Store, id: String, header: String) -> Self {
        let trouble = store.root().err().map(Trouble::Io);
        Self {
            store: store.clone(),
            id,
            file: None,
            bytes_written: 0,
            unwritten: header,
            millis: 0,
            played: Timestamp::now(),
            trouble,
        }
    }

    /// Carries on after the `sound` start of a claimed file, which holds `millis` of play.
    pub fn reopen(store: &Store, path: &Path, file: Claim, sound: &[u8], millis: u64) -> Self {
        let line_end = if sound.ends_with(b"\n") { "" } else { "\n" };
        let journal = Self::new(store, id_of(path), line_end.into());
        let played = modified(path).unwrap_or(journal.played);
        Self { file: Some(file), bytes_written: sound.len(), millis, played, ..journal }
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
        let too_large = self.bytes_written + self.unwritten.len() + lines.len() >= MAX_BYTES;
        if too_large || self.millis > MAX_MILLIS || matches!(self.trouble, Some(Trouble::Limit)) {
            self.trouble = Some(Trouble::Limit);
            return;
        }
        self.unwritten.extend([lines, "\n"]);
        self.trouble = self.write().err().map(Trouble::Io);
    }

    /// Tries again a write that failed.
    pub fn retry(&mut self) {
        if matches!(self.trouble, Some(Trouble::Io(_))) {
            self.trouble = self.write().err().map(Trouble::Io);
        }
    }

    pub fn move_to_history(&self) -> io::Result<()> {
        self.store.shelf(Shelf::History)?;
        let path = |shelf| self.store.record_path(shelf, &self.id);
        fs::rename(path(Shelf::Saves)?, path(Shelf::History)?)
    }

    fn write(&mut self) -> io::Result<()> {
        match self.file.as_deref() {
            Some(mut file) => {
                // Seeking, rather than appending, writes over what a failed attempt left.
                file.seek(SeekFrom::Start(self.bytes_written as u64))?;
                file.write_all(self.unwritten.as_bytes())?;
            }
            None => self.file = Some(self.create()?),
        }
        self.bytes_written += self.unwritten.len();
        self.unwritten.clear();
        Ok(())
    }

    /// The file takes its name only once it is locked and has a header, so no pane sees it half made.
    fn create(&self) -> io::Result<Claim> {
        let mut file = tempfile::NamedTempFile::new_in(self.store.shelf(Shelf::Saves)?)
            .map_err(|error| io::Error::from(error.kind()))?;
        let claim = Claim::on(file.as_file())?;
        file.as_file_mut().write_all(self.unwritten.as_bytes())?;
        file.persist_noclobber(self.store.record_path(Shelf::Saves, &self.id)?)?;
        Ok(claim)
    }
}
