//! What saves a player from their own keys, and from their absence.

use crate::tetris::Move;
use crate::ui::Millis;

/// A hard drop this soon after the last is the key repeating.
const REPEAT_TIME: Millis = 100;
/// A hard drop this soon after a piece locked by itself was meant for that piece.
const REACTION_TIME: Millis = 150;

#[derive(Debug, Default)]
pub struct Guard {
    /// When the hard-drop key last came, if no other key has since.
    last_hard_drop: Option<Millis>,
    self_locked_at: Option<Millis>,
    is_touched: bool,
    last_was_untouched: bool,
}

impl Guard {
    /// Whether a move that the player asks for should be made.
    pub fn admits(&mut self, step: Move, now: Millis) -> bool {
        self.touch();
        let within = |then: Option<Millis>, time| then.is_some_and(|then| now < then + time);
        step != Move::HardDrop
            || !(within(self.last_hard_drop.replace(now), REPEAT_TIME)
                || within(self.self_locked_at, REACTION_TIME))
    }

    pub fn note_other_key(&mut self) {
        self.last_hard_drop = None;
    }

    pub fn touch(&mut self) {
        self.is_touched = true;
    }

    /// `by_itself` is the time of a lock that was no hard drop.
    pub fn note_lock(&mut self, by_itself: Option<Millis>) {
        self.self_locked_at = by_itself;
        self.last_was_untouched = !std::mem::take(&mut self.is_touched);
    }

    /// Nobody has touched this piece or the one before.
    pub fn is_deserted(&self) -> bool {
        self.last_was_untouched && !self.is_touched
    }
}
