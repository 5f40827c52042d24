//! The round in play: a saved game that also keeps what the other side has yet to be told.

use super::Linked;
use crate::engine::{Outcome, Side};
use crate::play::History;
use crate::store::Save;

pub struct Round<G: Linked> {
    pub save: Save<G>,
    /// The player's actions since the last line.
    pub unsent: Vec<G::Action>,
}

impl<G: Linked> History for Round<G> {
    type Game = G;

    fn game(&self) -> &G {
        self.save.game()
    }

    fn play(&mut self, action: G::Action, report: &mut impl FnMut(G::Event)) -> Outcome {
        let outcome = self.save.play(action, report);
        if outcome != Outcome::Ignored && G::side_of(action) == Side::Player {
            if let Some(last) = self.unsent.last_mut()
                && let Some(merged) = G::merge(*last, action)
            {
                *last = merged;
            } else {
                self.unsent.push(action);
            }
        }
        outcome
    }

    // What the other side has been sent is never taken back.
    fn bookmark(&mut self) {}

    fn rewind(&mut self) {}

    fn note_stop(&mut self) {
        self.save.note_stop();
    }
}
