//! The file of a game in play: locked against other panes, and only ever appended to.
//!
//! Nothing here syncs. A write that has returned survives the death of the process, and a key
//! must never wait for a disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use jiff::Timestamp;

use super::Store;
use super::folder::{Shelf, id_of, modified};
use crate::engine::{MAX_BYTES, MAX_MILLIS};
use crate::files::{open_plain, open_plain_with};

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
    file: Option<File>,
    bytes_written: usize,
    /// Text that is still to be written. A failed write is tried again with the next.
    unwritten: String,
    millis: u64,
    /// When the last line was added.
    pub played: Timestamp,
    pub trouble: Option<Trouble>,
}

/// Opens a saved game for this pane alone. `None` if another pane has it, or has just filed it.
pub(super) fn claim(path: &Path) -> io::Result<Option<File>> {
    // A read-only game still opens; it is the first write that fails.
    let file = open_plain_with(File::options().write(true), path).or_else(|_| open_plain(path))?;
    match file.try_lock() {
        Ok(()) => Ok(path.exists().then_some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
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
    pub fn reopen(store: &Store, path: &Path, file: File, sound: &[u8], millis: u64) -> Self {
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
        match &mut self.file {
            Some(file) => {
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
    fn create(&self) -> io::Result<File> {
        let mut file = tempfile::NamedTempFile::new_in(self.store.shelf(Shelf::Saves)?)
            .map_err(|error| io::Error::from(error.kind()))?;
        file.as_file().try_lock()?;
        file.as_file_mut().write_all(self.unwritten.as_bytes())?;
        Ok(file.persist_noclobber(self.store.record_path(Shelf::Saves, &self.id)?)?)
    }
}
