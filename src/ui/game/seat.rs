//! A game in play, and who is playing it.

use super::View;
use super::dial::Dial;
use crate::engine::{Game, Origin, Outcome};
use crate::store::Save;
use crate::ui::Millis;

pub struct Seat<V: View> {
    pub save: Save<V::Game>,
    pub view: V,
    pub bot_drives: bool,
    pub(super) pace: Dial,
}

impl<V: View> Seat<V> {
    pub fn game(&self) -> &V::Game {
        self.save.game()
    }

    pub fn apply(&mut self, action: <V::Game as Game>::Action) -> Outcome {
        self.save.apply(action)
    }

    /// How long the bot takes over a turn.
    pub fn pace(&self) -> Millis {
        self.pace.value()
    }
}

impl<V: View> Drop for Seat<V> {
    /// A game that was only watched is not worth offering again.
    fn drop(&mut self) {
        if self.bot_drives && self.save.request().origin == Origin::Bot {
            self.save.abandon();
        }
    }
}
