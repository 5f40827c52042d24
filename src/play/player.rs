//! Who can sit in a seat: a person at the keys, a bot, or a person at another terminal.

use std::collections::VecDeque;

use super::{Handling, Keyboard, Millis, Playable, Worker, Workers};
use crate::engine::{ActionOf, Opponent};

/// At a slow pace a bot waits first, and then presses its keys no further apart than this.
const SLOWEST_KEY: Millis = 120;

pub enum Player<G: Playable> {
    Person(Keyboard<G>),
    Bot(BotPlayer<G>),
    /// Their actions come by [`Match::receive`](super::Match::receive).
    Remote {
        /// The actions of this side that they have yet to be sent.
        unsent: Vec<ActionOf<G>>,
    },
}

impl<G: Playable> Player<G> {
    pub fn person(handling: Handling) -> Self {
        Self::Person(Keyboard::new(handling))
    }

    /// The player that a setup puts in the opponent's seat.
    pub fn opposing(opponent: Opponent, handling: Handling, workers: &Workers) -> Self {
        match opponent {
            Opponent::Bot(difficulty) => Self::Bot(
                G::opposing_bot(difficulty, workers).at_pace(difficulty.millis_per_turn()),
            ),
            Opponent::Beside(_) => Self::person(handling),
            Opponent::Remote(_) => Self::Remote { unsent: Vec::new() },
        }
    }
}

/// It keeps its pace by the match's clock, which a pause stops.
pub struct BotPlayer<G: Playable> {
    /// The time that it takes over a turn.
    pub pace: Millis,
    planner: Worker<G::Sight, Vec<G::Move>>,
    /// The moves that are left of this turn's plan.
    plan: VecDeque<G::Move>,
    plan_length: u64,
    turn_began: Millis,
}

impl<G: Playable> BotPlayer<G> {
    /// `plan` gives the moves of one whole turn.
    pub fn new(
        workers: &Workers,
        plan: impl FnMut(&G::Sight) -> Vec<G::Move> + Send + 'static,
    ) -> Self {
        let planner = Worker::new(workers, plan);
        Self { pace: 0, planner, plan: VecDeque::new(), plan_length: 0, turn_began: 0 }
    }

    pub fn at_pace(self, pace: Millis) -> Self {
        Self { pace, ..self }
    }

    /// Starts the turn afresh, since someone else may have changed the game.
    pub(super) fn restart_turn(&mut self, clock: Millis) {
        self.plan.clear();
        self.turn_began = clock;
    }

    /// Asks for a plan if it has none, and takes the plan if it has come.
    pub(super) fn think(&mut self, field: &G) {
        if self.plan.is_empty()
            && let Some(sight) = field.sight()
        {
            self.planner.ask(sight);
            if let Some((_, plan)) = self.planner.answer() {
                self.plan.extend(plan);
                self.plan_length = plan.len() as u64;
            }
        }
    }

    /// When its next move is due on the match's clock. `None` while it has no plan.
    pub(super) fn due(&self) -> Option<Millis> {
        let moves_after = (self.plan.len() as u64).checked_sub(1)?;
        let between_keys = (self.pace / self.plan_length).min(SLOWEST_KEY);
        Some(self.turn_began.saturating_add(self.pace) - moves_after * between_keys)
    }

    /// The moves that are due. They never go past the end of a turn, so even a bot with no pace
    /// leaves its caller time to draw and to read keys.
    pub(super) fn take_due(&mut self, clock: Millis) -> Vec<G::Move> {
        let mut moves = Vec::new();
        while self.due().is_some_and(|due| due <= clock) {
            moves.extend(self.plan.pop_front());
            if self.plan.is_empty() {
                self.turn_began = clock;
            }
        }
        moves
    }
}
