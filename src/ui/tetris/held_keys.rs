//! Auto-shift and soft drop, for terminals that say when a key comes up.

use crate::config::Settings;
use crate::terminal::Key;
use crate::tetris::{Field, Move, NANOS_PER_MILLI, Ruleset};
use crate::ui::Millis;

/// A key that is down repeats within this time. One that does not has come up unreported.
const SILENCE: Millis = 1200;
/// A later key stops the repeats of an earlier one, which is then trusted for this long.
const SILENCE_IN_SHADOW: Millis = 4000;

#[derive(Clone, Copy, Debug)]
struct Held {
    key: Key,
    step: Move,
    heard: Millis,
    trusted_for: Millis,
    /// When it next acts.
    due: Millis,
}

/// Oldest first.
#[derive(Debug, Default)]
pub struct HeldKeys(Vec<Held>);

impl HeldKeys {
    /// `step` is what the key does, if anything. Its first step is not this type's to make.
    pub fn press(
        &mut self,
        key: Key,
        step: Option<Move>,
        now: Millis,
        field: &Field,
        settings: &Settings,
    ) {
        self.0.retain(|held| held.key != key);
        self.0.iter_mut().for_each(|held| held.trusted_for = SILENCE_IN_SHADOW);
        let (step, delay) = match step {
            Some(step @ (Move::Left | Move::Right)) => (step, settings.auto_shift_delay_ms),
            Some(step @ Move::SoftDrop) => (step, interval(step, field, settings)),
            _ => return,
        };
        self.0.push(Held { key, step, heard: now, trusted_for: SILENCE, due: now + delay });
    }

    /// The terminal's own repeat shows that a key is still down. Returns whether it is held here.
    pub fn hear(&mut self, key: Key, now: Millis) -> bool {
        let held = self.0.iter_mut().find(|held| held.key == key);
        held.map(|held| (held.heard, held.trusted_for) = (now, SILENCE)).is_some()
    }

    /// An older shift that is still held takes over, after the auto-shift delay.
    pub fn release(&mut self, key: Key, now: Millis, settings: &Settings) {
        let [shift, _] = self.acting();
        let was_acting = shift.is_some_and(|shift| self.0[shift].key == key);
        self.0.retain(|held| held.key != key);
        if let ([Some(shift), _], true) = (self.acting(), was_acting) {
            self.0[shift].due = now + settings.auto_shift_delay_ms;
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// So that one press does not drive the next piece down too.
    pub fn drop_soft_drop(&mut self) {
        self.0.retain(|held| held.step != Move::SoftDrop);
    }

    /// When a key next acts, after `now`.
    pub fn next_due(&self, now: Millis) -> Option<Millis> {
        self.acting()
            .into_iter()
            .flatten()
            .map(|index| self.0[index].due)
            .filter(|&due| due > now)
            .min()
    }

    /// The moves to make at `now`. With no interval, a key stays due, and goes all the way.
    pub fn take_due(
        &mut self,
        now: Millis,
        field: &Field,
        settings: &Settings,
    ) -> [Option<Move>; 2] {
        self.0.retain(|held| now < held.heard + held.trusted_for);
        self.acting().map(|index| {
            let held = Some(&mut self.0[index?]).filter(|held| held.due <= now)?;
            held.due = now + interval(held.step, field, settings);
            Some(match held.step {
                step if held.due > now => step,
                Move::Left => Move::LeftWall,
                Move::Right => Move::RightWall,
                _ => Move::SonicDrop,
            })
        })
    }

    /// The indices of the newest shift and the newest soft drop.
    fn acting(&self) -> [Option<usize>; 2] {
        [false, true]
            .map(|drops| self.0.iter().rposition(|held| (held.step == Move::SoftDrop) == drops))
    }
}

fn interval(step: Move, field: &Field, settings: &Settings) -> Millis {
    if step != Move::SoftDrop {
        return settings.auto_shift_repeat_ms;
    }
    match field.row_nanos().checked_div(settings.soft_drop_speed) {
        Some(nanos) => (nanos / NANOS_PER_MILLI).max(1),
        // Classic has no drop without locking.
        None => (field.mode().rules() == Ruleset::Classic).into(),
    }
}
