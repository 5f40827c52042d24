//! The argument that names a game: `ID|FILE|last`.

use std::path::PathBuf;

use anyhow::{Context, bail};

use super::common::store;
use super::failure::warn;
use crate::engine::{Flaw, MAX_BYTES};
use crate::files::read_named;
use crate::store::{AnyRecord, id_of};

/// How many of the ids that a start could mean are named in the error.
const IDS_NAMED: usize = 4;

#[derive(clap::Args)]
pub struct RecordName {
    /// An id from 'blockgames scores' or the start of one, a record file, or last
    #[arg(value_name = "ID|FILE|last", default_value = "last")]
    game: PathBuf,
}

pub struct Loaded {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub record: AnyRecord,
}

impl RecordName {
    /// `verb` is what the command does with the game, for its errors.
    pub fn load(&self, verb: &str) -> anyhow::Result<Loaded> {
        let path = self.path(verb)?;
        let failure = || format!("cannot {verb} {}", path.display());
        let bytes = read_named(&path, MAX_BYTES).with_context(failure)?;
        let record = AnyRecord::parse(&bytes).with_context(failure)?;
        Ok(Loaded { path, bytes, record })
    }

    fn path(&self, verb: &str) -> anyhow::Result<PathBuf> {
        let name = self.game.to_string_lossy();
        if let Some(path) = store().find(&name) {
            return Ok(path);
        }
        if self.game.exists() {
            return Ok(self.game.clone());
        }
        if name.eq_ignore_ascii_case("last") {
            bail!("there is no game to {verb} yet; play one first");
        }
        let mut paths = store().starting_with(&name);
        if paths.len() > 1 {
            return Err(ambiguous(&name, paths.iter().map(|path| id_of(path))));
        }
        paths.pop().with_context(|| {
            format!(
                "'{name}' is neither a file nor the id of a game; 'blockgames scores' lists the ids"
            )
        })
    }
}

impl Loaded {
    /// Says so if the record could not be read to its end.
    pub fn warn_of_flaw(&self) {
        match self.record.flaw() {
            Some(Flaw::Damaged { line }) => {
                warn(&format!("the record is damaged at line {line}, and ends there"));
            }
            Some(Flaw::Torn) => warn("the last line of the record is cut short, and is left out"),
            None => {}
        }
    }
}

/// The error for the start of an id that several games share.
pub fn ambiguous(start: &str, ids: impl ExactSizeIterator<Item = String>) -> anyhow::Error {
    let count = ids.len();
    let some = ids.take(IDS_NAMED).collect::<Vec<_>>().join(", ");
    anyhow::anyhow!("{count} games have an id that starts with '{start}', such as {some}")
}
