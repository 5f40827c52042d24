//! Telling when nobody is at the keys.

use super::Millis;
use crate::engine::{ActionOf, Game, Rules, Status};

/// A game that would end this long after the last key has been left alone.
const LONGEST_SILENCE: Millis = 3000;
/// So has one in which this many pieces in a row lock untouched.
const UNTOUCHED_TURNS: u64 = 2;
/// Where play cannot go back to the last key, this long without one is an absence too.
const PATIENCE: Millis = 5000;
/// Waiting costs little where nothing falls.
const PATIENCE_IF_TURN_BASED: Millis = 20_000;

/// The last sign that someone is playing.
#[derive(Clone, Copy, Debug)]
pub struct LastKey {
    pub at: Millis,
    /// How many of the player's turns, from the first, may have had a key.
    pub turns_touched: u64,
}

impl LastKey {
    /// Whether `action`, at `now`, would cost a player who is not there.
    pub fn is_absent<G: Rules>(self, game: &Game<G>, action: ActionOf<G>, now: Millis) -> bool {
        let last_turn = self.turns_touched + UNTOUCHED_TURNS;
        let is_silent = now >= self.at + LONGEST_SILENCE;
        if !is_silent && game.player().turns() + 1 < last_turn {
            return false;
        }
        // The action is tried on a copy, so that an end that is taken back is never recorded.
        let mut after = game.clone();
        after.apply(action);
        let beats_opponent = game.opponent().is_some() && after.status() == Status::Won;
        after.player().turns() >= last_turn || (is_silent && after.is_over() && !beats_opponent)
    }

    /// Whether the player seems to have gone, before it has cost them much.
    pub fn has_lapsed<G: Rules>(self, field: &G, now: Millis) -> bool {
        let patience = if G::IS_REAL_TIME { PATIENCE } else { PATIENCE_IF_TURN_BASED };
        now >= self.at + patience || field.turns() >= self.turns_touched + UNTOUCHED_TURNS
    }
}
