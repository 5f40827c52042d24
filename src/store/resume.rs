//! Finding an unfinished game, and opening it whatever state its file is in.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::any_record::{LoadError, read_header};
use super::folder::{Shelf, id_of};
use super::journal::Journal;
use super::{AnyRecord, NOW_ASSISTED, Notices, Request, Save, SaveState, Store, Stored, Summary};
use crate::engine::{Flaw, Header, MAX_BYTES, Record, RecordError};
use crate::files::{is_missing, read_limited};

/// A saved game that no pane has open.
pub struct Unfinished {
    pub path: PathBuf,
    pub record: AnyRecord,
    pub summary: Summary,
}

/// A game that is open in another pane cannot be marked as assisted, so help is refused.
#[derive(Debug, thiserror::Error)]
#[error("that game is being played, so it cannot be reviewed yet")]
pub struct InPlay;

/// What the player should be told of a mark of help, if anything.
pub type Marked = Result<Option<String>, InPlay>;

impl Store {
    /// The newest unfinished game that `request` asks for and that no other pane has open.
    pub fn resume<G: Stored>(
        &self,
        request: &Request<G>,
        notices: &mut Notices,
    ) -> Option<Save<G>> {
        let unsaved = self.reopen_unsaved(|journal| {
            Header::parse(journal.text()).is_ok_and(|header| request.matches(&header))
        });
        if unsaved.is_some() {
            return unsaved;
        }
        self.separate_twins(Shelf::Saves);
        self.newest_first(&[Shelf::Saves]).iter().find_map(|path| match read_header(path) {
            Ok(header) if request.matches(&header) => self.open(path, notices),
            Ok(_) => None,
            Err(error) => {
                notices.extend(self.deal_with_unreadable(path, &error));
                None
            }
        })
    }

    /// The saved games that could be continued, newest first. Each is played as it is reached.
    pub fn unfinished(&self, notices: &mut Notices) -> impl Iterator<Item = Unfinished> {
        self.separate_twins(Shelf::Saves);
        let (unsaved, mut paths) = (self.unsaved_unfinished(), self.newest_first(&[Shelf::Saves]));
        paths.retain(|path| unsaved.iter().all(|game| game.path != *path));
        unsaved.into_iter().chain(paths.into_iter().filter_map(|path| {
            // The claim is let go at once. It only shows that no other pane has the game.
            self.claim(&path).ok()??;
            let record = AnyRecord::load(&path)
                .map_err(|error| notices.extend(self.deal_with_unreadable(&path, &error)))
                .ok()?;
            let summary = record.summary(&path, SaveState::Saved);
            (summary.state == SaveState::Saved).then_some(Unfinished { path, record, summary })
        }))
    }

    /// Opens the saved game at `path`, unless it is over, of another game, or open elsewhere.
    pub fn open<G: Stored>(&self, path: &Path, notices: &mut Notices) -> Option<Save<G>> {
        match self.try_open::<G>(path, notices) {
            // Dropping a game that is over files it.
            Ok(save) => save.filter(|save| !save.game().is_over()),
            Err(error) => {
                notices.extend(self.deal_with_unreadable(path, &error));
                None
            }
        }
    }

    /// Whether the game with this header is among the saves.
    pub fn is_saved(&self, header: &Header) -> bool {
        self.saves_with(header).next().is_some()
    }

    /// Notes that help was taken with the game of this record, if that game is still to be
    /// finished.
    pub fn mark_helped<G: Stored>(&self, record: &Record<G>) -> Marked {
        let mut news = None;
        for path in self.saves_with(&record.header) {
            if let Ok(save) = self.try_open::<G>(&path, &mut Notices::new()) {
                let Some(mut save) = save else {
                    // It is open, perhaps at its result in a pane of an earlier release.
                    let needs_no_mark =
                        record.score_before_help.is_some() || record.timeline().game().is_over();
                    return if needs_no_mark { Ok(None) } else { Err(InPlay) };
                };
                if save.mark_helped() {
                    news = Some(save.trouble().map_or(NOW_ASSISTED.into(), |cause| {
                        format!("the saved game could not be marked as assisted: {cause}")
                    }));
                }
            }
        }
        Ok(news)
    }

    fn saves_with(&self, header: &Header) -> impl Iterator<Item = PathBuf> {
        let has_it = move |path: &PathBuf| read_header(path).is_ok_and(|saved| saved == *header);
        self.records(Shelf::Saves).filter(has_it)
    }

    fn try_open<G: Stored>(
        &self,
        path: &Path,
        notices: &mut Notices,
    ) -> Result<Option<Save<G>>, LoadError> {
        if let Some(save) = self.reopen_unsaved(|journal| journal.id == id_of(path)) {
            return Ok(Some(save));
        }
        let Some(claim) = self.claim(path)? else { return Ok(None) };
        let bytes = read_limited(path, MAX_BYTES)?;
        if Header::parse(&bytes)?.game != G::NAME {
            return Ok(None);
        }
        let record = Record::<G>::parse(&bytes)?;
        if let Some(flaw) = record.flaw {
            notices.extend(self.cut_off(flaw, path, &claim.file, record.sound_bytes)?);
        }
        let journal =
            Journal::reopen(self, path, claim, &bytes[..record.sound_bytes], record.millis);
        Ok(Some(Save::from_record(record, journal)))
    }

    /// A game that this pane could not save has more moves than any file of it.
    fn reopen_unsaved<G: Stored>(&self, is_wanted: impl Fn(&Journal) -> bool) -> Option<Save<G>> {
        let (journal, record) = self.take_unsaved(|journal| {
            is_wanted(journal).then(|| Record::parse(journal.text()).ok())?
        })?;
        Some(Save::from_record(record, journal))
    }

    /// Shortens a file to its sound part. Damage is kept aside first.
    fn cut_off(
        &self,
        flaw: Flaw,
        path: &Path,
        file: &File,
        sound: usize,
    ) -> io::Result<Option<String>> {
        let Flaw::Damaged { line } = flaw else {
            // A read-only game still opens; it is the first write that fails.
            _ = file.set_len(sound as u64);
            return Ok(None);
        };
        // Nothing is copied if the file cannot be shortened, or each start would leave a copy.
        file.set_len(file.metadata()?.len())?;
        let kept = self.copy_aside(path)?;
        file.set_len(sound as u64)?;
        let notice = format!("The saved game was damaged at line {line}, and resumes from there");
        Ok(Some(format!("{notice}. It is kept as {}.", kept.display())))
    }

    /// Moves aside a save that no version could open, and says what became of it.
    fn deal_with_unreadable(&self, path: &Path, error: &LoadError) -> Option<String> {
        let claim = match self.claim(path) {
            // Another pane is still writing to it, or has filed it meanwhile.
            Ok(None) => return None,
            Err(error) if is_missing(&error) => return None,
            claim => claim,
        };
        let moved = match error {
            LoadError::Io(_) | LoadError::Record(RecordError::Newer) => None,
            LoadError::Record(_) => claim.and_then(|_claim| self.move_aside(path)).ok(),
        };
        Some(match moved {
            Some(kept) => {
                format!("A saved game was damaged: {error}. It is kept as {}.", kept.display())
            }
            None => format!("A saved game was left untouched: {error}. It is {}.", path.display()),
        })
    }
}
