//! What is kept of puzzles and drills: the names of the solved puzzles, and the latest records
//! with those of the best rounds.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::any_record::read_header;
use super::folder::Shelf;
use super::{AnyRecord, Notices, SaveState, Store, Summary};
use crate::engine::text::lines;
use crate::files::{
    create_private_folder, is_missing, open_plain_with, private_file, read_limited,
};
use crate::tetris::{DrillResult, Mode, PuzzleName, Tetris};

/// A puzzle is tried many times, so only this many records of training are kept.
const RECORDS_KEPT: usize = 100;
/// Room for some 60,000 names. Any beyond it are not read.
const SOLVED_BYTES: usize = 1 << 20;

impl Store {
    pub fn solved(&self, notices: &mut Notices) -> BTreeSet<PuzzleName> {
        let written = self.read_solved().map(|text| names_in(&text)).unwrap_or_else(|error| {
            notices.push(format!("The list of solved puzzles cannot be read: {error}."));
            BTreeSet::new()
        });
        &written | &self.unsaved().solved
    }

    pub fn mark_solved(&self, name: &PuzzleName) -> io::Result<()> {
        self.write_solved(name).inspect_err(|_| _ = self.unsaved().solved.insert(name.clone()))
    }

    fn write_solved(&self, name: &PuzzleName) -> io::Result<()> {
        let text = self.read_solved()?;
        if names_in(&text).contains(name) {
            return Ok(());
        }
        create_private_folder(self.root()?)?;
        // An editor may have taken away the last line end.
        let line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        let mut file = open_plain_with(private_file().append(true), &self.solved_path()?)?;
        file.write_all(format!("{line_end}{name}\n").as_bytes())
    }

    /// The best round of the drill for each number of targets.
    pub fn drill_bests(&self) -> BTreeMap<u32, DrillResult> {
        let bests = best_rounds(&self.newest_first(&[Shelf::Training]));
        bests.into_iter().map(|(targets, (result, _))| (targets, result)).collect()
    }

    /// The best rounds among the old records stay, so no best is ever forgotten.
    pub(super) fn forget_old_training(&self) {
        let records = self.newest_first(&[Shelf::Training]);
        let old = records.get(RECORDS_KEPT..).unwrap_or_default();
        let bests = best_rounds(old);
        for path in old.iter().filter(|&path| bests.values().all(|(_, best)| best != path)) {
            // A game, or a newer release's record, may have been put there by someone else.
            if mode_of(path).is_some_and(Mode::is_training) {
                _ = fs::remove_file(path);
            }
        }
    }

    fn read_solved(&self) -> io::Result<String> {
        match self.solved_path().and_then(|path| read_limited(&path, SOLVED_BYTES)) {
            Err(error) if is_missing(&error) => Ok(String::new()),
            bytes => Ok(String::from_utf8_lossy(&bytes?).into_owned()),
        }
    }

    fn solved_path(&self) -> io::Result<PathBuf> {
        Ok(self.root()?.join("solved.txt"))
    }
}

fn mode_of(path: &Path) -> Option<Mode> {
    Some(read_header(path).ok()?.setup_of::<Tetris>().ok()?.mode)
}

/// For each number of targets, the best of these records' rounds and its file.
fn best_rounds(records: &[PathBuf]) -> BTreeMap<u32, (DrillResult, PathBuf)> {
    let mut rounds: Vec<_> =
        records.iter().filter_map(|path| Some((unassisted_round(path)?, path.clone()))).collect();
    rounds.sort();
    rounds.into_iter().map(|round| (round.0.targets, round)).collect()
}

fn unassisted_round(path: &Path) -> Option<DrillResult> {
    mode_of(path).filter(|&mode| mode == Mode::Finesse)?;
    let AnyRecord::Tetris(record) = AnyRecord::load(path).ok()? else { return None };
    let timeline = record.timeline();
    let is_assisted = Summary::of(&record, timeline.game(), SaveState::Abandoned).assisted;
    DrillResult::of(timeline.game().player()).filter(|_| !is_assisted)
}

/// A line that is not a name is passed over.
fn names_in(text: &str) -> BTreeSet<PuzzleName> {
    lines(text).filter_map(|line| line.parse().ok()).collect()
}
