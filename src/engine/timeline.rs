//! A game together with how it got there, so that it can go back and forth.

use super::{ActionOf, Game, Outcome, Rules, Side};

/// Reaching any position replays fewer actions than this.
const SNAPSHOT_INTERVAL: usize = 512;

#[derive(Clone, Debug)]
pub struct Timeline<G: Rules> {
    game: Game<G>,
    actions: Vec<ActionOf<G>>,
    /// How many of the actions are in force. The rest were undone.
    position: usize,
    /// The position after each turn.
    turn_ends: Vec<usize>,
    /// The game before every `SNAPSHOT_INTERVAL`th action.
    snapshots: Vec<Game<G>>,
    /// Whether the last action may still absorb the next.
    is_open: bool,
}

impl<G: Rules> Timeline<G> {
    /// Plays `actions`, keeping each as it is so that positions match the record's.
    pub fn new(game: Game<G>, actions: &[ActionOf<G>]) -> Self {
        let mut timeline = Self {
            game,
            actions: Vec::new(),
            position: 0,
            turn_ends: Vec::new(),
            snapshots: Vec::new(),
            is_open: false,
        };
        for &action in actions {
            let snapshot = timeline.snapshot();
            let outcome = timeline.game.apply(action);
            timeline.push(action, snapshot, outcome);
        }
        timeline
    }

    pub fn game(&self) -> &Game<G> {
        &self.game
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The actions in force.
    pub fn played(&self) -> &[ActionOf<G>] {
        &self.actions[..self.position]
    }

    pub fn next_action(&self) -> Option<ActionOf<G>> {
        self.actions.get(self.position).copied()
    }

    /// How many turns have ended by now.
    pub fn turn(&self) -> usize {
        self.turn_ends.partition_point(|&end| end <= self.position)
    }

    /// How many turns have ended by the last action, undone or not.
    pub fn turns(&self) -> usize {
        self.turn_ends.len()
    }

    /// Plays an action, which forgets whatever was undone.
    pub fn play(
        &mut self,
        action: ActionOf<G>,
        report: &mut impl FnMut(Side, G::Event),
    ) -> Outcome {
        let snapshot = self.snapshot();
        let outcome = self.game.play(action, report);
        if outcome == Outcome::Ignored {
            return outcome;
        }
        self.forget_undone();
        let open = self.actions.last().filter(|_| self.is_open);
        match open.and_then(|&last| last.merged(action)) {
            Some(merged) => {
                self.actions.pop();
                self.position -= 1;
                self.push(merged, None, outcome);
            }
            None => self.push(action, snapshot, outcome),
        }
        self.is_open = outcome == Outcome::Changed;
        outcome
    }

    /// Plays the next of the undone actions again, if there is one.
    pub fn step(&mut self, report: &mut impl FnMut(Side, G::Event)) {
        if let Some(action) = self.next_action() {
            self.game.play(action, report);
            self.position += 1;
        }
    }

    /// Keeps the actions so far as they are, because they have been written down.
    pub fn seal(&mut self) {
        self.is_open = false;
    }

    pub fn forget_undone(&mut self) {
        if self.position < self.actions.len() {
            self.turn_ends.truncate(self.turn());
            self.actions.truncate(self.position);
            self.snapshots.truncate(self.position.div_ceil(SNAPSHOT_INTERVAL));
        }
    }

    /// Goes to a position, or as near as there is one.
    pub fn seek(&mut self, position: usize) {
        let target = position.min(self.actions.len());
        let nearest = (target / SNAPSHOT_INTERVAL).min(self.snapshots.len().saturating_sub(1));
        if !(nearest * SNAPSHOT_INTERVAL..=target).contains(&self.position) {
            self.game = self.snapshots[nearest].clone();
            self.position = nearest * SNAPSHOT_INTERVAL;
        }
        for &action in &self.actions[self.position..target] {
            self.game.apply(action);
        }
        self.position = target;
        self.seal();
    }

    /// Goes to where `turn` turns have ended, or to the very end if there are not so many.
    pub fn seek_turn(&mut self, turn: usize) {
        let end_of = |turn| self.turn_ends.get(turn).copied().unwrap_or(usize::MAX);
        self.seek(turn.checked_sub(1).map_or(0, end_of));
    }

    /// Takes back the last turn that ended, and whatever followed it.
    pub fn undo(&mut self) {
        self.seek_turn(self.turn().saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.seek_turn(self.turn() + 1);
    }

    fn snapshot(&self) -> Option<Game<G>> {
        self.position.is_multiple_of(SNAPSHOT_INTERVAL).then(|| self.game.clone())
    }

    fn push(&mut self, action: ActionOf<G>, snapshot: Option<Game<G>>, outcome: Outcome) {
        self.snapshots.extend(snapshot);
        self.actions.push(action);
        self.position += 1;
        if outcome == Outcome::TurnEnded {
            self.turn_ends.push(self.position);
        }
    }
}
