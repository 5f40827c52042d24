//! A file that one pane has to itself.

use std::fs::{File, TryLockError};
use std::io;
use std::ops::Deref;
use std::path::Path;

use crate::files::{open_plain, open_plain_with};

/// A file that is locked until this is dropped.
#[derive(Debug)]
pub(super) struct Claim(File);

impl Claim {
    /// Locks a file through a handle of its own.
    pub fn on(file: &File) -> Result<Self, TryLockError> {
        let file = file.try_clone().map_err(TryLockError::Error)?;
        file.try_lock().map(|()| Self(file))
    }
}

impl Deref for Claim {
    type Target = File;

    fn deref(&self) -> &File {
        &self.0
    }
}

impl Drop for Claim {
    /// Closing is not enough: a process that is being started holds a copy of every handle.
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

/// Opens a saved game for this pane alone. `None` if another pane has it, or has just filed it.
pub(super) fn claim(path: &Path) -> io::Result<Option<Claim>> {
    // A read-only game still opens; it is the first write that fails.
    let file = open_plain_with(File::options().write(true), path).or_else(|_| open_plain(path))?;
    match Claim::on(&file) {
        Ok(claim) => Ok(path.exists().then_some(claim)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_ends_when_dropped_although_a_copy_of_its_handle_lives_on() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let first = claim(file.path()).unwrap().unwrap();
        let _copy = first.try_clone().unwrap();
        assert!(claim(file.path()).unwrap().is_none());
        drop(first);
        assert!(claim(file.path()).unwrap().is_some());
    }
}
