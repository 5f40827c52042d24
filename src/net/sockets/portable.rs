//! A system that cannot say who is at the other end of a socket has only TCP.

use std::io;
use std::path::{Path, PathBuf};

use super::Connected;

pub fn path_of(_id: u64) -> PathBuf {
    PathBuf::new()
}

pub fn sockets() -> Vec<PathBuf> {
    Vec::new()
}

pub(super) fn listen(_: &Path) -> io::Result<fn() -> io::Result<Connected>> {
    Err(unsupported())
}

pub(super) fn connect(_: &Path) -> io::Result<Connected> {
    Err(unsupported())
}

pub fn machine_name() -> Option<String> {
    std::env::var("COMPUTERNAME").ok()
}

fn unsupported() -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, "this system needs --listen")
}
