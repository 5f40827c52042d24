//! The round in play: a saved game that also keeps what the other side has yet to be told.

use super::Entrant;
use crate::engine::{Deal, Origin, Outcome, Random, Side};
use crate::net::protocol::Entry;
use crate::net::{Linked, Series};
use crate::play::History;
use crate::store::{Request, Save};

const ACTIONS_PER_LINE: usize = 64;

pub struct Round<G: Linked> {
    pub save: Save<G>,
    /// The player's actions since the last line.
    unsent: Vec<G::Action>,
}

impl<G: Linked> Round<G> {
    /// The latest round of the series, as far as it has got.
    pub(super) fn open(series: &Series<G>, entrant: &Entrant<G>, record_key: u64) -> Self {
        let origin = if entrant.is_bot { Origin::Bot } else { Origin::Player };
        let request = Request { setup: series.setup().clone(), deal: Deal::Random, origin };
        let key = Random::new(record_key.wrapping_add(series.round())).word();
        let save =
            Save::round(&entrant.store, &request, series.round_seed(), key, series.actions());
        Self { save, unsent: Vec::new() }
    }

    /// Whether the unsent actions would show on the other side. Mere time does not.
    pub(super) fn has_news(&self, as_sent: &G) -> bool {
        self.unsent.iter().any(|&action| G::millis(action) == 0)
            || self.game().checksum(Side::Player) != as_sent.checksum(Side::Player)
    }

    pub(super) fn fills_a_line(&self) -> bool {
        self.unsent.len() >= ACTIONS_PER_LINE
    }

    pub(super) fn take_unsent(&mut self) -> Option<Entry> {
        let words: Vec<_> = self.unsent.drain(..).map(|action| action.to_string()).collect();
        let checksum = self.game().checksum(Side::Player);
        (!words.is_empty()).then(|| Entry::Play { words: words.join(" "), checksum })
    }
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
