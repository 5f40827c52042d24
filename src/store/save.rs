//! A game that saves itself as it is played, and files itself when it ends or is dropped.

use std::fmt::Display;
use std::path::Path;
use std::{fs, mem};

use super::Store;
use super::any_record::read_header;
use super::folder::{Shelf, id_from};
use super::journal::Journal;
use super::request::{Request, this_second};
use super::stored::Stored;
use super::summary::{SaveState, Summary, SummarySource};
use crate::engine::{
    ActionOf, Game, Header, Mark, Name, Origin, Outcome, Record, Round, Setup, Side, Timeline,
    action_lines,
};
use crate::play::History;

/// Whether a game's actions go to its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Writing {
    FromFirstMove,
    /// The game has had a move, even if all were undone.
    Begun,
    Never,
}

/// How a round against a remote person begins.
pub struct RoundStart {
    pub seed: u64,
    /// The id of its record follows from this.
    pub key: u64,
    /// The name that the player goes by, unless their login says it.
    pub player: Option<Name>,
    pub round: Round,
}

#[derive(Debug)]
pub struct Save<G: Stored> {
    header: Header,
    setup: G::Setup,
    score_before_help: Option<u64>,
    is_deserted: bool,
    timeline: Timeline<G>,
    journal: Journal,
    /// The position in the timeline that the journal has been brought to.
    journalled: usize,
    /// The position that an absence goes back to.
    bookmark: usize,
    writing: Writing,
    /// What the game is if it is dropped before its end.
    if_unfinished: SaveState,
}

impl<G: Stored> Save<G> {
    /// Nothing is written until the first move.
    pub fn begin(store: &Store, request: &Request<G>) -> Self {
        let seed = request.deal.seed().unwrap_or_else(store.random_seed);
        Self::from_header(store, request.header(seed), request.setup.clone())
    }

    /// A new game that carries on from the end of another's record.
    pub fn take_over(store: &Store, from: Record<G>) -> Self {
        // It keeps the other's version of the rules, under which those actions were played.
        let header = Header {
            origin: Origin::Replay,
            started: this_second(),
            player: None,
            ..from.header.clone()
        };
        Self::from_header(store, header, from.setup.clone()).after(from.played())
    }

    /// A game that is only shown or tried out, of which nothing is ever written.
    pub fn scratch(setup: G::Setup, seed: u64, timeline: Timeline<G>) -> Self {
        let request = Request::<G>::plain(setup);
        let mut save = Self::from_header(&Store::new(None), request.header(seed), request.setup);
        (save.writing, save.journal) = (Writing::Never, Journal::unused());
        (save.journalled, save.timeline) = (timeline.position(), timeline);
        save
    }

    /// A round against a remote person, after these actions. It takes the place of any record that
    /// an earlier process made with the same random `key`, unless that process still has it open.
    pub fn round(
        store: &Store,
        request: &Request<G>,
        RoundStart { seed, key, player, round }: RoundStart,
        actions: &[ActionOf<G>],
    ) -> Self {
        let header = Header { player, round: Some(round), ..request.header(seed) };
        let mut save = Self::from_header(store, header, request.setup.clone());
        let id = id_from(key);
        let is_this_round = |path: &Path| read_header(path).is_ok_and(|it| it.seed == seed);
        // Its line in the score file gives way to the next with that id.
        let try_to_remove = |path: &Path| {
            store.claim(path).is_ok_and(|claim| claim.is_some() && fs::remove_file(path).is_ok())
        };
        if store.locate(&id).is_none_or(|path| is_this_round(&path) && try_to_remove(&path)) {
            save.journal.id = id;
        }
        save.after(actions)
    }

    /// A game that has been begun, with the journal that holds its record.
    pub(super) fn from_record(record: Record<G>, mut journal: Journal) -> Self {
        let timeline = record.timeline();
        journal.is_unlisted |= timeline.game().is_over();
        Self {
            header: record.header,
            setup: record.setup,
            score_before_help: record.score_before_help,
            is_deserted: record.is_deserted,
            journalled: timeline.position(),
            bookmark: timeline.position(),
            writing: Writing::Begun,
            if_unfinished: SaveState::Saved,
            timeline,
            journal,
        }
    }

    fn from_header(store: &Store, header: Header, setup: G::Setup) -> Self {
        let shelf = if setup.is_training() { Shelf::Training } else { Shelf::Saves };
        let journal = Journal::new(store, shelf, header.to_string());
        let mut save = Self::from_record(Record::new(header, setup), journal);
        save.writing = Writing::FromFirstMove;
        save
    }

    /// Plays and writes the first actions of a game that has none yet.
    fn after(mut self, actions: &[ActionOf<G>]) -> Self {
        self.timeline = Timeline::new(self.game().clone(), actions);
        self.flush();
        self
    }

    pub fn game(&self) -> &Game<G> {
        self.timeline.game()
    }

    pub fn request(&self) -> Request<G> {
        let Header { deal, origin, .. } = self.header;
        Request { setup: self.setup.clone(), deal, origin }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn id(&self) -> &str {
        &self.journal.id
    }

    pub fn is_scratch(&self) -> bool {
        self.writing == Writing::Never
    }

    /// The game so far, whether or not it has reached the disk.
    pub fn record(&self) -> Record<G> {
        let mut record = Record::new(self.header.clone(), self.setup.clone());
        record.score_before_help = self.score_before_help;
        record.with_actions(self.timeline.played().to_vec())
    }

    pub fn summary(&self) -> Summary {
        let played = SummarySource {
            header: &self.header,
            setup: &self.setup,
            game: self.game(),
            score_before_help: self.score_before_help,
            is_deserted: self.is_deserted,
        };
        played.summary(self.journal.id.clone(), self.journal.played, self.if_unfinished)
    }

    /// Why the game is not being saved, if it is not.
    pub fn trouble(&self) -> Option<impl Display> {
        self.journal.trouble.as_ref()
    }

    /// Whether a write has failed, and may yet succeed.
    pub fn awaits_the_disk(&self) -> bool {
        self.writing == Writing::Begun
            && !self.journal.has_file()
            && self.journal.store().root().is_ok()
    }

    /// Writes what has yet to reach the disk, and puts a game that is over in the history. There
    /// no old copy of its save can take its place.
    pub fn file(&mut self) {
        if self.writing == Writing::Begun {
            self.journal.file(&self.summary());
        }
    }

    /// Plays an action whose events are of no interest.
    #[cfg(test)]
    pub fn apply(&mut self, action: ActionOf<G>) -> Outcome {
        self.play(action, &mut |_, _| {})
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        if self.timeline.position() == 0 || !self.game().has_begun() {
            return false;
        }
        self.fix_unassisted_score();
        self.travel(Timeline::undo)
    }

    /// Returns whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        self.travel(Timeline::redo)
    }

    /// Fixes the score that counts toward a best, and returns whether that has made the game
    /// assisted. A game that is over is past helping.
    pub fn mark_helped(&mut self) -> bool {
        let was_assisted = self.summary().assisted;
        if !self.game().is_over() {
            self.fix_unassisted_score();
        }
        !was_assisted && self.summary().assisted
    }

    /// Makes a game that the bot began the player's own, to be resumed like any other.
    pub fn leave_to_player(&mut self) {
        if self.header.origin == Origin::Bot {
            let old = self.header.to_string();
            self.header.origin = Origin::Replay;
            self.journal.replace_header(&old, &self.header.to_string());
        }
    }

    /// Writes the actions of the turn under way.
    pub fn flush(&mut self) {
        if self.writing == Writing::FromFirstMove && self.game().has_begun() {
            self.writing = Writing::Begun;
            self.write_help_mark();
        }
        let actions = &self.timeline.played()[self.journalled..];
        if self.writing == Writing::Begun && !actions.is_empty() {
            let millis = actions.iter().map(|action| u64::from(action.millis())).sum();
            self.write(&action_lines(actions), millis);
        }
    }

    /// Sends the game to the history when it is dropped, finished or not.
    pub fn abandon(&mut self) {
        self.if_unfinished = SaveState::Abandoned;
        self.journal.is_unlisted |= !self.game().is_over();
    }

    /// This side has left the match unfinished. A round with no move is kept too, if it is what
    /// shows who left a match that had a score.
    pub fn note_left_by(&mut self, side: Side) {
        self.flush();
        let has_score = self.header.round.is_some_and(|round| round.wins != [0; 2]);
        if self.writing == Writing::FromFirstMove && has_score {
            (self.writing, self.journal.is_unlisted) = (Writing::Begun, true);
        }
        if self.writing == Writing::Begun && side == Side::Opponent {
            self.is_deserted = true;
            self.journal.append(&Mark::Deserted.to_string(), 0);
        }
    }

    fn fix_unassisted_score(&mut self) {
        if self.score_before_help.is_none() {
            self.flush();
            self.score_before_help = Some(self.game().player().score());
            self.write_help_mark();
        }
    }

    /// Moves along the timeline, and writes the mark that says so. Returns whether it moved.
    fn travel(&mut self, step: impl FnOnce(&mut Timeline<G>)) -> bool {
        self.flush();
        let (from, was_over) = (self.timeline.position(), self.game().is_over());
        step(&mut self.timeline);
        let to = self.timeline.position();
        if to != from {
            let mark = if to < from { Mark::Undo(from - to) } else { Mark::Redo(to - from) };
            self.write(&mark.to_string(), 0);
        }
        if was_over != self.game().is_over() {
            self.file();
        }
        to != from
    }

    /// Help that came before the first move waits for it, since a game with no move has no file.
    fn write_help_mark(&mut self) {
        if let Some(score) = self.score_before_help.filter(|_| self.writing == Writing::Begun) {
            self.journal.append(&Mark::Help(score).to_string(), 0);
        }
    }

    fn write(&mut self, lines: &str, millis: u64) {
        self.journal.append(lines, millis);
        self.timeline.seal();
        self.journalled = self.timeline.position();
    }
}

impl<G: Stored> History<G> for Save<G> {
    fn game(&self) -> &Game<G> {
        self.timeline.game()
    }

    /// A turn is on disk by the time this returns, so before it is shown.
    fn play(&mut self, action: ActionOf<G>, report: &mut impl FnMut(Side, G::Event)) -> Outcome {
        let outcome = self.timeline.play(action, report);
        if outcome == Outcome::TurnEnded {
            self.flush();
            if self.game().is_over() {
                self.file();
            }
        }
        outcome
    }

    fn bookmark(&mut self) {
        self.timeline.seal();
        self.bookmark = self.timeline.position();
    }

    fn rewind(&mut self) {
        let bookmark = self.bookmark;
        if bookmark < self.journalled {
            self.travel(|timeline| timeline.seek(bookmark));
        } else {
            // None of what is taken back has been written.
            self.timeline.seek(bookmark);
        }
        self.timeline.forget_undone();
    }

    fn note_stop(&mut self) {
        self.flush();
    }
}

impl<G: Stored> Drop for Save<G> {
    fn drop(&mut self) {
        self.flush();
        if self.writing == Writing::Begun {
            let (store, summary) = (self.journal.store().clone(), self.summary());
            store.put_down(mem::replace(&mut self.journal, Journal::unused()), summary);
        }
    }
}
