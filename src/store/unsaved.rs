//! What the disk would not take. It waits in memory, and is written if the disk recovers.

use std::collections::BTreeSet;
use std::sync::{MutexGuard, PoisonError};

use super::folder::Shelf;
use super::journal::{Journal, Trouble};
use super::{AnyRecord, SaveState, Store, Summary, Unfinished};
use crate::tetris::PuzzleName;

#[derive(Debug, Default)]
pub(super) struct Unsaved {
    /// Games that were put down, the earliest first.
    games: Vec<(Journal, Summary)>,
    pub solved: BTreeSet<PuzzleName>,
    /// Whether a game has gone on past the end of its record, which no later try can mend.
    has_outgrown: bool,
}

impl Store {
    /// Whether [`Self::save_unsaved`] has anything to try.
    pub fn has_unsaved(&self) -> bool {
        let unsaved = self.unsaved();
        self.root().is_ok() && !(unsaved.games.is_empty() && unsaved.solved.is_empty())
    }

    pub fn save_unsaved(&self) {
        let games = std::mem::take(&mut self.unsaved().games);
        for (journal, summary) in games {
            self.put_down(journal, summary);
        }
        let solved = std::mem::take(&mut self.unsaved().solved);
        solved.iter().for_each(|name| _ = self.mark_solved(name));
    }

    /// Why each game that was put down is not whole on the disk.
    pub fn losses(&self) -> Vec<String> {
        let unsaved = self.unsaved();
        let failures = unsaved.games.iter().filter_map(|(journal, _)| journal.trouble.as_ref());
        let limit = unsaved.has_outgrown.then_some(&Trouble::Limit);
        failures.chain(limit).map(Trouble::to_string).collect()
    }

    /// Files a game that no pane is playing, or else keeps it for another try.
    pub(super) fn put_down(&self, mut journal: Journal, summary: Summary) {
        journal.file(&summary);
        if !journal.has_file() {
            self.unsaved().games.push((journal, summary));
        } else if journal.trouble.is_some() {
            self.unsaved().has_outgrown = true;
        }
    }

    /// The unfinished games that wait here, the latest first.
    pub(super) fn unsaved_unfinished(&self) -> Vec<Unfinished> {
        let unfinished = |(journal, summary): &(Journal, Summary)| {
            let path = self.record_path(Shelf::Saves, &journal.id).ok()?;
            let record = AnyRecord::parse(journal.text()).ok()?;
            Some(Unfinished { path, record, summary: summary.clone() })
        };
        let games = &self.unsaved().games;
        games.iter().rev().filter(|game| can_go_on(game)).filter_map(unfinished).collect()
    }

    /// Hands back the latest of the unfinished games that `open` makes something of.
    pub(super) fn take_unsaved<T>(
        &self,
        open: impl Fn(&Journal) -> Option<T>,
    ) -> Option<(Journal, T)> {
        let games = &mut self.unsaved().games;
        let (index, opened) = (games.iter().enumerate().rev())
            .filter(|(_, game)| can_go_on(game))
            .find_map(|(index, (journal, _))| Some((index, open(journal)?)))?;
        Some((games.remove(index).0, opened))
    }

    pub(super) fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn can_go_on((journal, summary): &(Journal, Summary)) -> bool {
    journal.shelf == Shelf::Saves && summary.state == SaveState::Saved
}
