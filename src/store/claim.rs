//! A saved game that one pane has to itself.
//!
//! The lock that counts is on an empty file under `locks`, because where locks are mandatory, as on
//! Windows and SMB, a locked record could not be read. The first release locks the record itself,
//! so that lock is taken too, and is kept wherever it stops nobody from reading.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::folder::Store;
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
    record: PathBuf,
}

impl Store {
    /// Opens a saved game for this pane alone. `None` if another pane has it, or has just filed it.
    pub(super) fn claim(&self, path: &Path) -> io::Result<Option<Claim>> {
        // A read-only game still opens; it is the first write that fails.
        let file =
            open_plain_with(File::options().write(true), path).or_else(|_| open_plain(path))?;
        Ok(Claim::on(file, path, self.lock_path(path)?, path).ok().filter(|_| path.exists()))
    }
}

impl Claim {
    /// Claims an open file, which is now at `current`, as the record that belongs at `record`.
    pub fn on(file: File, current: &Path, side_file: PathBuf, record: &Path) -> Result<Self, Busy> {
        let side_lock = SideLock::take(side_file, record)?;
        let mut record_lock = FileLock::try_on(&file)?;
        let is_mandatory = read_limited(current, 0).is_err();
        if is_mandatory {
            record_lock = FileLock::default();
        }
        Ok(Self { file, _record_lock: record_lock, _side_lock: side_lock })
    }
}

impl SideLock {
    /// A file that cannot be made is like a lock that the system cannot give.
    fn take(path: PathBuf, record: &Path) -> Result<Self, Busy> {
        _ = path.parent().map(create_private_folder);
        let lock = match open_plain_with(private_file().write(true), &path) {
            Ok(file) => FileLock::try_on(&file)?,
            Err(_) => FileLock::default(),
        };
        Ok(Self { _lock: lock, path, record: record.into() })
    }
}

impl Drop for SideLock {
    /// While the record is among the saves, another pane may be about to lock this very file.
    fn drop(&mut self) {
        if !self.record.exists() {
            _ = fs::remove_file(&self.path);
        }
    }
}
