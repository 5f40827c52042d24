//! A match as its lines tell it: the rounds, the wins, and the game of the latest round.
//!
//! It depends on nothing but the lines. So both players reach one verdict, a watcher sees what they
//! see, and a new process finds its place again by reading them.

use super::Linked;
use super::protocol::{Entry, Fault, Line, Message};
use crate::engine::{MAX_BYTES, Outcome, Random, Side, Status};

/// Where a player stands in the cycle of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Done,
    Ready,
    Playing,
}

/// Its arrays are indexed by side. A watcher has the host's point of view.
pub struct Series<G: Linked> {
    setup: G::Setup,
    seed: u64,
    first_to: u32,
    /// Both sides' lines in the order in which they were added, spelt as a watcher gets them.
    transcript: String,
    lines: [u64; 2],
    stages: [Stage; 2],
    /// How many rounds have begun, those of earlier matches between these two included.
    round: u64,
    wins: [u32; 2],
    /// The matches that each side won before this one.
    earlier_matches: [u32; 2],
    game: G,
    actions: Vec<G::Action>,
}

impl<G: Linked> Series<G> {
    pub(super) fn new(setup: G::Setup, seed: u64, first_to: u32) -> Self {
        Self {
            game: G::new(&setup, seed),
            setup,
            seed,
            first_to,
            transcript: String::new(),
            lines: [0; 2],
            stages: [Stage::Done; 2],
            round: 0,
            wins: [0; 2],
            earlier_matches: [0; 2],
            actions: Vec::new(),
        }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The latest round, or before the first its opening position.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What has been played in the latest round.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    pub fn round(&self) -> u64 {
        self.round
    }

    pub fn round_seed(&self) -> u64 {
        match self.round {
            0 | 1 => self.seed,
            later => Random::new(self.seed.wrapping_add(later)).word(),
        }
    }

    pub fn is_in_round(&self) -> bool {
        self.round > 0 && !self.game.is_over()
    }

    pub fn first_to(&self) -> u32 {
        self.first_to
    }

    pub fn wins(&self, side: Side) -> u32 {
        self.wins[side as usize]
    }

    /// Who has won the match. The next round, if there is one, begins a rematch.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins(side) >= self.first_to)
    }

    /// Counting the first match and each rematch.
    pub fn matches_won(&self, side: Side) -> u32 {
        self.earlier_matches[side as usize] + u32::from(self.winner() == Some(side))
    }

    pub fn is_ready(&self, side: Side) -> bool {
        self.stages[side as usize] == Stage::Ready
    }

    /// Whether this side has said that it has the verdict of the latest round.
    pub(super) fn has_verdict(&self, side: Side) -> bool {
        self.stages[side as usize] != Stage::Playing
    }

    pub(super) fn lines(&self, side: Side) -> u64 {
        self.lines[side as usize]
    }

    pub(super) fn transcript(&self) -> &str {
        &self.transcript
    }

    /// The player's lines after the first `heard`.
    pub(super) fn own_lines_after(&self, heard: u64) -> Result<String, Fault> {
        if heard > self.lines(Side::Player) {
            return Err(Fault::OutOfStep);
        }
        let lines = self.transcript.split_inclusive('\n');
        let own = lines.filter(|line| Side::split_prefix(line).0 == Side::Player);
        Ok(own.skip(heard as usize).collect())
    }

    /// Adds a side's next line, and returns the actions in it. After a fault the series is unsound.
    pub(super) fn add(
        &mut self,
        side: Side,
        line: Line,
        report: &mut impl FnMut(G::Event),
    ) -> Result<Vec<G::Action>, Fault> {
        if line.number != self.lines(side) + 1 {
            return Err(Fault::OutOfStep);
        }
        if self.transcript.len() > MAX_BYTES {
            return Err(Fault::Outgrown);
        }
        let mut actions = Vec::new();
        match (&line.entry, self.stages[side as usize]) {
            (Entry::Ready, Stage::Done) => self.note_ready(side),
            (Entry::Play { words, checksum }, Stage::Playing) => {
                actions = read_actions::<G>(side, words)?;
                self.play(&actions, report);
                if self.game.checksum(side) != *checksum {
                    return Err(Fault::OutOfStep);
                }
            }
            (Entry::Done, Stage::Playing) if self.game.is_over() => {
                self.stages[side as usize] = Stage::Done;
            }
            _ => return Err(Fault::OutOfTurn),
        }
        self.lines[side as usize] += 1;
        self.transcript += &format!("{}\n", Message::Line(side, line));
        Ok(actions)
    }

    /// Adds the lines of a transcript.
    pub(super) fn catch_up(&mut self, transcript: &str) -> Result<(), Fault> {
        // A line without its end was being written when the process died, so it was never sent.
        for text in transcript.split_inclusive('\n').filter_map(|text| text.strip_suffix('\n')) {
            let Message::Line(side, line) = text.parse()? else { return Err(Fault::OutOfTurn) };
            self.add(side, line, &mut |_| {})?;
        }
        Ok(())
    }

    fn note_ready(&mut self, side: Side) {
        self.stages[side as usize] = Stage::Ready;
        if self.is_ready(side.other()) {
            if let Some(winner) = self.winner() {
                self.earlier_matches[winner as usize] += 1;
                self.wins = [0; 2];
            }
            self.stages = [Stage::Playing; 2];
            self.round += 1;
            self.game = G::new(&self.setup, self.round_seed());
            self.actions.clear();
        }
    }

    fn play(&mut self, actions: &[G::Action], report: &mut impl FnMut(G::Event)) {
        for &action in actions {
            if self.game.play(action, report) == Outcome::Ignored {
                continue;
            }
            self.actions.push(action);
            // A game that is over ignores every action, so its result is counted once.
            match self.game.status() {
                Status::Won => self.wins[Side::Player as usize] += 1,
                Status::Lost => self.wins[Side::Opponent as usize] += 1,
                Status::Playing | Status::Drawn => {}
            }
        }
    }
}

/// A player's words, as the actions of `side`.
pub(super) fn read_actions<G: Linked>(side: Side, words: &str) -> Result<Vec<G::Action>, Fault> {
    let read = |word: &str| {
        format!("{}{word}", side.prefix()).parse().map_err(|_| Fault::Unreadable(word.into()))
    };
    words.split(' ').map(read).collect()
}
