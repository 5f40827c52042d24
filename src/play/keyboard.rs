//! A person in a seat: auto-repeat for the keys that they hold, and a guard on moves that commit.

use super::{Millis, Playable};

/// A terminal repeats the newest key that is down within this time. If it does not, the release
/// was lost.
const LONGEST_SILENCE: Millis = 1200;
/// A key that commits this soon after it last did is the terminal repeating the key.
const KEY_REPEAT_TIME: Millis = 100;
/// One that comes this soon after a turn ended by itself was meant for that turn.
const REACTION_TIME: Millis = 150;

/// How held keys act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handling {
    /// The delay before a held key repeats.
    pub das: Millis,
    /// The time between repeats; 0 goes to the wall.
    pub arr: Millis,
    /// A held soft drop as a multiple of gravity; 0 goes to the floor.
    pub sdf: u64,
}

/// Of the keys that are held on one axis, only the newest acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

/// How the key of a move acts.
pub enum KeyKind<M> {
    Plain,
    Repeats(AutoRepeat<M>),
    /// It ends a turn that could also end by itself, so a press by accident is costly.
    Commits,
}

pub struct AutoRepeat<M> {
    pub step: M,
    pub axis: Axis,
    pub delay: Millis,
    /// With no interval, the move is repeated whenever anything else happens.
    pub interval: Millis,
    /// The key must be pressed again for the next piece.
    pub ends_with_turn: bool,
}

struct HeldKey<G: Playable> {
    step: G::Move,
    repeat: AutoRepeat<G::Move>,
    due: Millis,
    /// When it counts as released, unless it is heard from. `None` once a later key has stopped
    /// the terminal's repeats of this one.
    expires: Option<Millis>,
}

pub struct Keyboard<G: Playable> {
    handling: Handling,
    /// In the order in which they were pressed.
    held: Vec<HeldKey<G>>,
    /// When a key that commits last came, if no other key has come since.
    last_commit: Option<Millis>,
    /// When the last turn ended, unless a key committed it.
    turn_ended_at: Option<Millis>,
}

impl<G: Playable> Keyboard<G> {
    pub fn new(handling: Handling) -> Self {
        Self { handling, held: Vec::new(), last_commit: None, turn_ended_at: None }
    }

    /// Notes a key press, and says whether it was meant and should act.
    pub(super) fn press(&mut self, step: G::Move, now: Millis, field: &G) -> bool {
        if !matches!(field.key_kind(step, &self.handling), KeyKind::Commits) {
            self.last_commit = None;
            return true;
        }
        let within = |then: Option<Millis>, time| then.is_some_and(|then| now < then + time);
        let is_repeat = within(self.last_commit.replace(now), KEY_REPEAT_TIME);
        !is_repeat && !within(self.turn_ended_at, REACTION_TIME)
    }

    /// Some key has gone down, so the terminal no longer repeats the earlier ones.
    pub(super) fn note_key_down(&mut self, step: Option<G::Move>) {
        if step.is_none() {
            self.last_commit = None;
        }
        self.held.iter_mut().for_each(|key| key.expires = None);
    }

    /// The key of this move has been down since `since`, and the terminal will report its release.
    pub(super) fn hold(&mut self, step: G::Move, since: Millis, now: Millis, field: &G) {
        let expires = Some(now + LONGEST_SILENCE);
        if let Some(key) = self.held.iter_mut().find(|key| key.step == step) {
            key.expires = expires;
        } else if let KeyKind::Repeats(repeat) = field.key_kind(step, &self.handling) {
            self.held.push(HeldKey { step, due: since + repeat.delay, repeat, expires });
        }
    }

    /// An older key on the same axis takes over, after its delay.
    pub(super) fn release(&mut self, step: G::Move, now: Millis) {
        let Some(index) = self.held.iter().position(|key| key.step == step) else { return };
        let axis = self.held.remove(index).repeat.axis;
        if let Some(older) = self.newest_on(axis).filter(|&newest| newest < index) {
            self.held[older].due = now + self.held[older].repeat.delay;
        }
    }

    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    pub(super) fn note_turn_ended(&mut self, now: Millis) {
        self.turn_ended_at = Some(now).filter(|_| self.last_commit != Some(now));
        self.held.retain(|key| !key.repeat.ends_with_turn);
    }

    /// When a held key next acts, after `now`.
    pub(super) fn due(&self, now: Millis) -> Option<Millis> {
        let acting = [Axis::Across, Axis::Down].into_iter().filter_map(|axis| self.newest_on(axis));
        acting.map(|index| self.held[index].due).filter(|&due| due > now).min()
    }

    /// The repeats that are due.
    pub(super) fn take_due(&mut self, now: Millis, field: &G) -> Vec<G::Move> {
        self.held.retain(|key| key.expires.is_none_or(|expires| now < expires));
        let mut steps = Vec::new();
        for axis in [Axis::Across, Axis::Down] {
            let Some(index) = self.newest_on(axis) else { continue };
            let key = &mut self.held[index];
            // The rate is looked up afresh, because a soft drop follows the level's gravity.
            if key.due <= now
                && let KeyKind::Repeats(repeat) = field.key_kind(key.step, &self.handling)
            {
                key.due = now + repeat.interval;
                steps.push(repeat.step);
            }
        }
        steps
    }

    fn newest_on(&self, axis: Axis) -> Option<usize> {
        self.held.iter().rposition(|key| key.repeat.axis == axis)
    }
}
