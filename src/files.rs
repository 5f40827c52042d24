//! Opening, reading and locking files that may be anything, of any size.

use std::fs::{DirBuilder, File, Metadata, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;

/// A pane that was stopped while it held a lock must not freeze this one.
const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(2);

/// Opens a file that can be read without waiting on anyone, as a named pipe cannot.
pub fn open_plain(path: &Path) -> io::Result<File> {
    open_plain_with(File::options().read(true), path)
}

/// As [`open_plain`], for a file that may also be written or created.
pub fn open_plain_with(options: &OpenOptions, path: &Path) -> io::Result<File> {
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not a file")),
        _ => options.open(path),
    }
}

/// The [`start_of`] a plain file.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    start_of(open_plain(path)?, limit)
}

/// As [`read_limited`], for a file that the player named, which may be a pipe or a device.
pub fn read_named(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(io::Error::other("it is not a file"));
    }
    start_of(open_without_waiting(path)?, limit)
}

/// One byte more than `limit`, if there is one, shows that the file is too long.
pub fn start_of(file: File, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether anything at all has this name, even a broken link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A named pipe that nobody writes to reads as empty, where a plain open would wait for ever.
#[cfg(unix)]
fn open_without_waiting(path: &Path) -> io::Result<File> {
    use rustix::fs::{Mode, OFlags, fcntl_setfl, open};
    let file = open(path, OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?;
    fcntl_setfl(&file, OFlags::empty())?;
    Ok(file.into())
}

#[cfg(not(unix))]
fn open_without_waiting(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// Opens a plain file in a folder where others may swap it for a link or a pipe at any moment.
#[cfg(unix)]
pub fn open_unlinked(path: &Path) -> io::Result<File> {
    use rustix::fs::{Mode, OFlags, open};
    let flags = OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    let file = File::from(open(path, flags | OFlags::RDONLY, Mode::empty())?);
    if file.metadata()?.is_file() { Ok(file) } else { Err(io::Error::other("it is not a file")) }
}

#[cfg(not(unix))]
pub fn open_unlinked(path: &Path) -> io::Result<File> {
    if path.is_symlink() { Err(io::Error::other("it is not a file")) } else { open_plain(path) }
}

/// Whatever the umask, so that the permissions of its folder alone say who can read it.
#[cfg(unix)]
pub fn make_readable_by_all(file: &File) -> io::Result<()> {
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o644))
}

#[cfg(not(unix))]
pub fn make_readable_by_all(_: &File) -> io::Result<()> {
    Ok(())
}

/// The second and the nanosecond of a file's last change, which on Unix its writer cannot choose.
#[cfg(unix)]
pub fn changed(file: &Metadata) -> (i64, i64) {
    use std::os::unix::fs::MetadataExt;
    (file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
pub fn changed(file: &Metadata) -> (i64, i64) {
    let time = file.modified().ok().and_then(|time| Timestamp::try_from(time).ok());
    time.map_or((0, 0), |time| (time.as_second(), time.subsec_nanosecond().into()))
}

/// Makes a folder and its missing parents, for their owner alone.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Options that create a missing file, for its owner alone.
pub fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// An exclusive lock that lasts until it is dropped. Where the system has no locks to give, as on
/// NFS without a lock service, it holds nothing, and the work goes ahead without it.
#[derive(Debug, Default)]
pub struct FileLock(Option<File>);

#[derive(Debug, thiserror::Error)]
#[error("another pane is using it")]
pub struct Busy;

impl FileLock {
    pub fn try_on(file: &File) -> Result<Self, Busy> {
        let Ok(handle) = file.try_clone() else { return Ok(Self(None)) };
        match handle.try_lock() {
            Ok(()) => Ok(Self(Some(handle))),
            Err(TryLockError::WouldBlock) => Err(Busy),
            Err(TryLockError::Error(_)) => Ok(Self(None)),
        }
    }

    /// Waits a moment for a lock that others hold only briefly.
    pub fn wait_for(file: &File) -> Result<Self, Busy> {
        for _ in 1..LOCK_TRIES {
            match Self::try_on(file) {
                Ok(lock) => return Ok(lock),
                Err(Busy) => std::thread::sleep(LOCK_PAUSE),
            }
        }
        Self::try_on(file)
    }
}

impl Drop for FileLock {
    /// Closing is not enough: a process that is being started holds a copy of every handle.
    fn drop(&mut self) {
        if let Some(file) = &self.0 {
            _ = file.unlock();
        }
    }
}

impl From<Busy> for io::Error {
    fn from(busy: Busy) -> Self {
        Self::new(io::ErrorKind::WouldBlock, busy)
    }
}

pub fn modified(path: &Path) -> Option<Timestamp> {
    path.metadata().ok()?.modified().ok()?.try_into().ok()
}

/// Whether an error only says that there is no such file.
pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_file_is_read_to_one_byte_past_the_limit() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "abcdef").unwrap();
        assert_eq!(read_limited(file.path(), 3).unwrap(), b"abcd");
        assert_eq!(read_limited(file.path(), 6).unwrap(), b"abcdef");
    }

    #[test]
    fn a_lock_ends_when_dropped_although_a_copy_of_its_handle_lives_on() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let other_pane = file.reopen().unwrap();
        let lock = FileLock::try_on(file.as_file()).unwrap();
        assert!(FileLock::try_on(&other_pane).is_err());
        drop(lock);
        assert!(FileLock::try_on(&other_pane).is_ok());
    }

    #[test]
    fn what_is_no_file_is_told_apart_from_what_is_missing() {
        let folder = tempfile::tempdir().unwrap();
        let error = |path: &Path| open_plain(path).unwrap_err();
        assert_eq!(error(folder.path()).to_string(), "it is not a file");
        assert!(is_missing(&error(&folder.path().join("none"))));
    }
}
