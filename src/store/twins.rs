//! Two records with one id, as when a sync tool brings back the save of a game that has ended.
//!
//! Both are kept. The one in the history keeps the id, and with it its line in the score file.

use std::path::Path;
use std::{fs, io};

use super::folder::{Shelf, id_of, new_id};
use super::{AnyRecord, SaveState, Store};
use crate::engine::MAX_BYTES;
use crate::files::{Busy, read_limited};

impl Store {
    /// Gives a new id to each record on a shelf whose own belongs to another.
    pub(super) fn separate_twins(&self, shelf: Shelf) {
        for path in self.records(shelf) {
            if let Some(owner) = self.locate(&id_of(&path)).filter(|owner| *owner != path) {
                // If this fails now, it is done when the game is put down or next looked for.
                _ = self.separate(&path, shelf, &owner);
            }
        }
    }

    fn separate(&self, twin: &Path, shelf: Shelf, owner: &Path) -> io::Result<()> {
        let _claim = self.claim(twin)?.ok_or(Busy)?;
        let bytes = read_limited(twin, MAX_BYTES)?;
        let is_finished =
            |record: AnyRecord| record.summary(twin, SaveState::Saved).state == SaveState::Finished;
        // An exact copy of a finished game adds nothing, and would count twice among the scores.
        if read_limited(owner, MAX_BYTES).is_ok_and(|own| own == bytes)
            && !owner.is_symlink()
            && AnyRecord::parse(&bytes).is_ok_and(is_finished)
        {
            return fs::remove_file(twin);
        }
        fs::rename(twin, self.record_path(shelf, &new_id())?)
    }
}
