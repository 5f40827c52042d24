//! The bot's advice for one turn, worked out on a worker.

use super::{Playable, Worker, Workers};

pub struct Adviser<G: Playable> {
    worker: Worker<G::Sight, G::Hint>,
    /// The turn that was last asked about.
    turn: Option<u64>,
}

impl<G: Playable> Adviser<G> {
    pub fn new(previews: usize, workers: &Workers) -> Self {
        Self { worker: Worker::new(workers, G::adviser(previews)), turn: None }
    }

    pub fn ask(&mut self, field: &G) {
        if let Some(sight) = field.sight() {
            self.worker.ask(sight);
            self.turn = Some(field.turns());
        }
    }

    /// Drops the advice if the field has gone on or back to another turn. Returns whether it has none.
    pub fn forget_other_turns(&mut self, field: &G) -> bool {
        if self.turn.take_if(|turn| *turn != field.turns()).is_some() {
            self.worker.forget();
        }
        self.turn.is_none()
    }

    pub fn hint(&self, field: &G) -> Option<&G::Hint> {
        let (asked, hint) = self.worker.answer()?;
        field.still_applies(asked, hint).then_some(hint)
    }
}
