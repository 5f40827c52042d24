//! Opening and reading files that may be anything, of any size.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::Path;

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

/// The start of a file: one byte more than `limit`, if there is one, to show that it is too long.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_plain(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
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
    fn what_is_no_file_is_told_apart_from_what_is_missing() {
        let folder = tempfile::tempdir().unwrap();
        let error = |path: &Path| open_plain(path).unwrap_err();
        assert_eq!(error(folder.path()).to_string(), "it is not a file");
        assert!(is_missing(&error(&folder.path().join("none"))));
    }
}
