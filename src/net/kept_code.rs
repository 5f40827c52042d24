//! The code of a host who has chosen none, which is kept beside the sessions.

use std::io::{self, Write};

use super::Code;
use super::protocol::MAX_LINE_BYTES;
use super::session_file::{folder, has_expired};
use crate::files::{create_private_folder, modified, open_plain_with, private_file, read_limited};
use crate::store::Store;

impl Code {
    /// A random one, which is kept for a day from each use, so that a command that was passed on
    /// works for the next game too. Where it cannot be kept, that game has another.
    pub fn of_the_day(store: &Store) -> Self {
        let code = Self::last_used(store).unwrap_or_else(Self::random);
        _ = code.remember(store);
        code
    }

    fn last_used(store: &Store) -> Option<Self> {
        let path = folder(store).ok()?.join("code");
        modified(&path).filter(|&time| !has_expired(time))?;
        String::from_utf8(read_limited(&path, MAX_LINE_BYTES).ok()?).ok()?.parse().ok()
    }

    fn remember(&self, store: &Store) -> io::Result<()> {
        let folder = folder(store)?;
        create_private_folder(&folder)?;
        let mut file =
            open_plain_with(private_file().write(true).truncate(true), &folder.join("code"))?;
        write!(file, "{self}")
    }
}
