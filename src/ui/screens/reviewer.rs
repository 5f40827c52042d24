//! A review that grows on a worker, a few turns at a time.

use std::cell::LazyCell;

use super::Env;
use crate::engine::Record;
use crate::play::{Millis, Worker};
use crate::review::{self, Review, Turn, Verdict};
use crate::ui::widgets::OnScreen;

/// The turns judged at a time. A screen that is hidden or closed stops the work after so many.
const BATCH: usize = 16;

type Batch<G> = Vec<(Turn<G>, Verdict<G>)>;

pub struct Reviewer<G: OnScreen> {
    pub review: Review<G>,
    /// The game's last position.
    pub end: G,
    /// It is asked for the batch that follows so many turns.
    worker: Worker<usize, Batch<G>>,
}

impl<G: OnScreen> Reviewer<G> {
    pub fn start(record: &Record<G>, end: G, env: &Env) -> Self {
        let (start, actions) = (record.first_position(), record.played().to_vec());
        let mut verdicts = LazyCell::new(move || review::verdicts(start, actions));
        let mut worker =
            Worker::new(&env.workers, move |_| verdicts.by_ref().take(BATCH).collect());
        worker.ask(0);
        Self { review: Review::default(), end, worker }
    }

    /// The turns of the whole game.
    pub fn turns(&self) -> usize {
        self.end.turns() as usize
    }

    pub fn is_done(&self) -> bool {
        self.review.turns() >= self.turns()
    }

    /// Takes in a batch if one has come, and asks for the next.
    pub fn advance(&mut self) {
        let Some((_, batch)) = self.worker.answer() else { return };
        for (turn, verdict) in batch.iter().cloned() {
            self.review.add(turn, verdict);
        }
        if batch.is_empty() || self.is_done() {
            self.worker.forget();
        } else {
            self.worker.ask(self.review.turns());
        }
    }

    /// A batch that came while the screen was hidden has no wake-up still to come.
    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        self.worker.answer().map(|_| now)
    }
}
