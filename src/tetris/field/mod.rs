//! One player's side of the game: the well, the queue, the hold and the piece in play.

mod locking;
mod moves;

use super::falling::Falling;
use super::finesse::Presses;
use super::garbage::Garbage;
use super::queue::Queue;
use super::stats::Stats;
use super::{Chain, Delay, Drill, Event, Goal, Kind, Mode, Piece, Ruleset, Setup, Well};
use crate::engine::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Falling(Falling),
    /// The classic pause before the next piece.
    Entering {
        millis_left: u32,
    },
    /// The stack is too high, or a puzzle has no piece left.
    ToppedOut,
    /// The goal is reached, or a remote opponent is known to have topped out.
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    goal: Goal,
    start_level: u32,
    delay: Delay,
    well: Well,
    queue: Queue,
    phase: Phase,
    hold: Option<Kind>,
    hold_is_spent: bool,
    hovers: bool,
    presses: Presses,
    drill: Option<Drill>,
    chain: Chain,
    garbage: Garbage,
    clock: u64,
    stats: Stats,
    /// Those that the game has yet to report.
    events: Vec<Event>,
}

/// What a player can see of a field.
impl Field {
    pub fn mode(&self) -> Mode {
        self.goal.mode()
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn well(&self) -> &Well {
        &self.well
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece)
    }

    /// Where the piece would land. Classic shows none.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().filter(|_| self.is_modern()).map(|piece| self.well.slid(piece, 0, -1))
    }

    pub fn previews(&self) -> &[Kind] {
        self.queue.previews()
    }

    pub fn held(&self) -> Option<Kind> {
        self.hold
    }

    pub fn can_hold(&self) -> bool {
        let has_another = self.hold.is_some() || !self.queue.is_empty();
        self.mode().has_hold() && !self.hold_is_spent && has_another
    }

    /// The pieces that a puzzle has yet to place, with those in play and in the hold.
    pub fn pieces_left(&self) -> Option<usize> {
        let in_hand = self.piece().iter().count() + self.hold.iter().count();
        Some(self.queue.left()? + in_hand)
    }

    /// Present in the finesse drill, and only there.
    pub fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    pub fn chain(&self) -> Chain {
        self.chain
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn level(&self) -> u32 {
        self.mode().level(self.start_level, self.stats.lines)
    }

    /// The milliseconds played.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// Garbage rows on their way.
    pub fn incoming(&self) -> u32 {
        self.garbage.pending()
    }

    pub fn garbage_in_well(&self) -> u32 {
        self.garbage.in_well
    }

    pub fn garbage_cleared(&self) -> u32 {
        self.garbage.cleared
    }

    pub fn has_topped_out(&self) -> bool {
        self.phase == Phase::ToppedOut
    }

    pub fn has_finished(&self) -> bool {
        self.phase == Phase::Finished
    }

    pub fn has_ended(&self) -> bool {
        self.has_topped_out() || self.has_finished()
    }

    pub fn row_nanos(&self) -> u64 {
        self.delay.nanos_at(self.mode().rules(), self.start_level, self.level())
    }

    /// The milliseconds until it changes by itself, if it will.
    pub fn until_change(&self) -> Option<u32> {
        let phase = match self.phase {
            Phase::Falling(_) if self.hovers => None,
            Phase::Falling(falling) => Some(falling.until_change(self.row_nanos(), &self.well)),
            Phase::Entering { millis_left } => Some(millis_left),
            Phase::ToppedOut | Phase::Finished => return None,
        };
        phase.into_iter().chain(self.time_left()).min()
    }

    /// The milliseconds until time is up, in a mode with a time limit.
    pub fn time_left(&self) -> Option<u32> {
        match self.goal {
            Goal::Ultra { seconds } => Some(seconds * 1000 - self.clock as u32),
            _ => None,
        }
    }

    fn falling(&self) -> Option<Falling> {
        match self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    fn is_modern(&self) -> bool {
        self.mode().rules() == Ruleset::Modern
    }
}

/// What the game can do to a field.
impl Field {
    pub(super) fn new(setup: &Setup, seed: u64) -> Self {
        let mut field = Self {
            goal: setup.goal,
            start_level: setup.level,
            delay: setup.delay,
            well: setup.board.clone().unwrap_or_default(),
            queue: Queue::of(setup, seed),
            phase: Phase::ToppedOut,
            hold: setup.hold,
            hold_is_spent: false,
            hovers: setup.mode().is_training(),
            presses: Presses::default(),
            drill: None,
            chain: Chain::default(),
            garbage: Garbage::new(seed),
            clock: 0,
            stats: Stats::default(),
            events: Vec::new(),
        };
        if setup.mode() == Mode::Finesse {
            field.drill = Some(Drill::new(seed, field.previews()[0]));
        }
        if field.raise_garbage(false).is_ok() {
            field.spawn_next();
        }
        // The garbage that a dig starts with is part of its first position, not news.
        field.events.clear();
        field
    }

    pub(super) fn hover(&mut self, hovers: bool) -> Outcome {
        let hovers = hovers || self.mode().is_training();
        let changed = std::mem::replace(&mut self.hovers, hovers) != hovers;
        if changed { Outcome::Changed } else { Outcome::Ignored }
    }

    pub(super) fn stop(&mut self) -> Outcome {
        self.phase = Phase::Finished;
        Outcome::Changed
    }

    /// Queues an attack from the other side.
    pub(super) fn receive(&mut self, rows: u32) {
        self.garbage.receive(rows, self.clock);
    }

    /// What has happened since the last call, oldest first.
    pub(super) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}
