//! What is kept of puzzles and drills: the names of the solved puzzles, and the latest records.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use super::any_record::read_header;
use super::folder::Shelf;
use super::{Notices, Store};
use crate::engine::text::lines;
use crate::engine::{Header, Setup};
use crate::files::{
    create_private_folder, is_missing, open_plain_with, private_file, read_limited,
};
use crate::tetris::{PuzzleName, Tetris};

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

    pub(super) fn forget_old_training(&self) {
        for path in self.newest_first(&[Shelf::Training]).iter().skip(RECORDS_KEPT) {
            // A game, or a newer release's record, may have been put there by someone else.
            if read_header(path).is_ok_and(|header| is_training(&header)) {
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

fn is_training(header: &Header) -> bool {
    header.setup_of::<Tetris>().is_ok_and(|setup| setup.is_training())
}

/// A line that is not a name is passed over.
fn names_in(text: &str) -> BTreeSet<PuzzleName> {
    lines(text).filter_map(|line| line.parse().ok()).collect()
}
