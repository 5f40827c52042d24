//! Reading files that may be anything, of any size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Opens a file that can be read without waiting on anyone, as a named pipe cannot.
pub fn open_plain(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("it is not a file"))
    }
}

/// The start of a file: one byte more than `limit`, if there is one, to show that it is too long.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_plain(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
