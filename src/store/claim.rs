//! A game that one pane has to itself.
//!
//! The lock that counts is on an empty file under `locks`, because where locks are mandatory, as on
//! Windows and SMB, a locked record could not be read. The first release locks the record itself,
//! so that lock is taken too, and is kept wherever it stops nobody from reading.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Store;
use super::folder::{Shelf, id_of};
use crate::files::{
    Busy, FileLock, create_private_folder, open_plain, open_plain_with, private_file, read_limited,
};

/// A record that is locked until this is dropped.
#[derive(Debug)]
pub(super) struct Claim {
    pub file: File,
    _record_lock: FileLock,
    _side_lock: SideLock,
}

#[derive(Debug)]
struct SideLock {
    _lock: FileLock,
    path: PathBuf,
    /// Where the record is while it is among the saves.
    save: PathBuf,
}

impl Store {
    /// Opens a record for this pane alone. `None` if another pane has it, or has just moved it.
    pub(super) fn claim(&self, path: &Path) -> io::Result<Option<Claim>> {
        // A read-only game still opens; it is the first write that fails.
        let file =
            open_plain_with(File::options().write(true), path).or_else(|_| open_plain(path))?;
        match self.claim_open(file, path, &id_of(path)) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
            claim => Ok(Some(claim?).filter(|_| path.exists())),
        }
    }

    /// Claims an open file, which is now at `current`, as the record with this id.
    pub(super) fn claim_open(&self, file: File, current: &Path, id: &str) -> io::Result<Claim> {
        let side_lock = SideLock::take(self.lock_path(id)?, self.record_path(Shelf::Saves, id)?)?;
        let mut record_lock = FileLock::try_on(&file)?;
        let is_mandatory = read_limited(current, 0).is_err();
        if is_mandatory {
            record_lock = FileLock::default();
        }
        Ok(Claim { file, _record_lock: record_lock, _side_lock: side_lock })
    }
}

impl SideLock {
    /// A file that cannot be made is like a lock that the system cannot give.
    fn take(path: PathBuf, save: PathBuf) -> Result<Self, Busy> {
        _ = path.parent().map(create_private_folder);
        let lock = match open_plain_with(private_file().write(true), &path) {
            Ok(file) => FileLock::try_on(&file)?,
            Err(_) => FileLock::default(),
        };
        Ok(Self { _lock: lock, path, save })
    }
}

impl Drop for SideLock {
    /// While the record is among the saves, another pane may be about to lock this very file.
    fn drop(&mut self) {
        if !self.save.exists() {
            _ = fs::remove_file(&self.path);
        }
    }
}
