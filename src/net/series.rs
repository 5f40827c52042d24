//! A match as its lines tell it: the rounds, the wins, and the game of the latest round.
//!
//! It depends on nothing but the lines. So both players reach one verdict, a watcher sees what they
//! see, and a new process finds its place again by reading them.

use super::protocol::{LinkError, Message, NumberedLine, Payload, checksum};
use crate::engine::{
    Action, ActionOf, Game, MAX_BYTES, Outcome, Random, Round, Rules, Side, Timeline,
};

/// Where a player stands in the cycle of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Done,
    Ready,
    Playing,
}

/// Its arrays are indexed by side. A watcher has the host's point of view.
pub struct Series<G: Rules> {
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
    earlier_matches: u64,
    game: Game<G>,
    actions: Vec<ActionOf<G>>,
}

impl<G: Rules> Series<G> {
    pub(super) fn new(setup: G::Setup, seed: u64, first_to: u32) -> Self {
        Self {
            game: Game::new(&setup, seed),
            setup,
            seed,
            first_to,
            transcript: String::new(),
            lines: [0; 2],
            stages: [Stage::Done; 2],
            round: 0,
            wins: [0; 2],
            earlier_matches: 0,
            actions: Vec::new(),
        }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The latest round, or before the first its opening position.
    pub fn game(&self) -> &Game<G> {
        &self.game
    }

    /// What has been played in the latest round.
    pub fn actions(&self) -> &[ActionOf<G>] {
        &self.actions
    }

    /// The latest round from its start.
    pub fn timeline(&self) -> Timeline<G> {
        Timeline::new(Game::new(&self.setup, self.round_seed()), &self.actions)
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

    pub fn wins(&self) -> [u32; 2] {
        self.wins
    }

    /// Whether a match has begun, and has no winner yet.
    pub fn is_unsettled(&self) -> bool {
        self.round > 0 && self.winner().is_none()
    }

    /// Where the round in play stands, among the matches whose terms have this id.
    pub(super) fn place_in_match(&self, terms_id: u64) -> Round {
        let number = terms_id.wrapping_add(self.earlier_matches);
        // A JSON number can hold this many bits.
        let match_id = Random::new(number).word() >> 16;
        Round { match_id, first_to: self.first_to, wins: self.wins }
    }

    /// Who has won the match. The next round, if there is one, begins a rematch.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins[side] >= self.first_to)
    }

    pub fn is_ready(&self, side: Side) -> bool {
        self.stages[side] == Stage::Ready
    }

    /// Whether this side has said that it has the verdict of the latest round.
    pub(super) fn has_verdict(&self, side: Side) -> bool {
        self.stages[side] != Stage::Playing
    }

    pub(super) fn lines(&self, side: Side) -> u64 {
        self.lines[side]
    }

    pub(super) fn transcript(&self) -> &str {
        &self.transcript
    }

    /// The player's lines after the first `heard`.
    pub(super) fn own_lines_after(&self, heard: u64) -> Result<String, LinkError> {
        if heard > self.lines(Side::Player) {
            return Err(LinkError::OutOfStep);
        }
        let lines = self.transcript.split_inclusive('\n');
        let own = lines.filter(|line| Side::split_prefix(line).0 == Side::Player);
        Ok(own.skip(heard as usize).collect())
    }

    /// Adds a side's next line, and returns the actions in it. After an error the series is unsound.
    pub(super) fn add(
        &mut self,
        side: Side,
        line: NumberedLine,
    ) -> Result<Vec<ActionOf<G>>, LinkError> {
        if line.number != self.lines(side) + 1 {
            return Err(LinkError::OutOfStep);
        }
        if self.transcript.len() > MAX_BYTES {
            return Err(LinkError::Outgrown);
        }
        let mut actions = Vec::new();
        match (&line.payload, self.stages[side]) {
            (Payload::Ready, Stage::Done) => self.note_ready(side),
            (Payload::Play { words, checksum: sent }, Stage::Playing) => {
                actions = read_actions::<G>(side, words)?;
                self.play(&actions);
                if checksum(self.game.field(side)) != *sent {
                    return Err(LinkError::OutOfStep);
                }
            }
            (Payload::Done, Stage::Playing) if self.game.is_over() => {
                self.stages[side] = Stage::Done;
            }
            _ => return Err(LinkError::OutOfTurn),
        }
        self.lines[side] += 1;
        self.transcript += &format!("{}\n", Message::Line(side, line));
        Ok(actions)
    }

    /// Adds the lines of a transcript.
    pub(super) fn catch_up(&mut self, transcript: &str) -> Result<(), LinkError> {
        // A line without its end was being written when the process died, so it was never sent.
        for text in transcript.split_inclusive('\n').filter_map(|text| text.strip_suffix('\n')) {
            let Message::Line(side, line) = text.parse()? else { return Err(LinkError::OutOfTurn) };
            self.add(side, line)?;
        }
        Ok(())
    }

    fn note_ready(&mut self, side: Side) {
        self.stages[side] = Stage::Ready;
        if self.is_ready(side.other()) {
            if self.winner().is_some() {
                self.earlier_matches += 1;
                self.wins = [0; 2];
            }
            self.stages = [Stage::Playing; 2];
            self.round += 1;
            self.game = Game::new(&self.setup, self.round_seed());
            self.actions.clear();
        }
    }

    fn play(&mut self, actions: &[ActionOf<G>]) {
        for &action in actions {
            if self.game.apply(action) == Outcome::Ignored {
                continue;
            }
            self.actions.push(action);
            // A game that is over ignores every action, so its result is counted once.
            if let Some(winner) = self.game.status().winner() {
                self.wins[winner] += 1;
            }
        }
    }
}

/// A player's words, as the actions of `side`.
pub(super) fn read_actions<G: Rules>(
    side: Side,
    words: &str,
) -> Result<Vec<ActionOf<G>>, LinkError> {
    let read = |word: &str| {
        let action = Action::read::<G>(word).ok_or_else(|| LinkError::Unreadable(word.into()))?;
        Ok(Action { side, ..action })
    };
    words.split(' ').map(read).collect()
}
