//! One field of Tetris: the well, the queue, the hold and the piece in play.

mod locking;
mod moves;
mod rules;

pub use self::locking::{Event, Lock};
pub use self::moves::Move;
use super::falling::Falling;
use super::finesse::Presses;
use super::garbage::Garbage;
use super::queue::Queue;
use super::stats::Stats;
use super::{Chain, Delay, Drill, Goal, Kind, Mode, Piece, Ruleset, Setup, Well};
use crate::engine::{Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Falling(Falling),
    /// The classic pause before the next piece.
    Entering {
        millis_left: u32,
    },
    /// The stack is too high, or a puzzle has no piece left.
    ToppedOut,
    Finished,
    /// A remote opponent is known to have topped out.
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tetris {
    mode: Mode,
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
    /// Those that the input under way has yet to report.
    events: Vec<Event>,
}

impl Tetris {
    /// A round of the drill with these places as its targets, and the setup that describes it. No
    /// record can hold the places, so it cannot be saved.
    pub fn drill_of(places: &[Piece]) -> (Setup, Self) {
        let kinds = Vec::from_iter(places.iter().map(|piece| piece.kind));
        let (goal, queue) = (Goal::Targets(places.len() as u32), Some(kinds[..].into()));
        let setup = Setup { goal, queue, ..Setup::standard(Mode::Finesse) };
        let mut field = Self::deal(&setup, 0, Side::Player, Self::VERSION);
        field.drill.iter_mut().for_each(|drill| drill.aim_at(places));
        (setup, field)
    }

    pub fn mode(&self) -> Mode {
        self.mode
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
        self.mode.spec().has_hold && !self.hold_is_spent && has_another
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

    /// The presses that count against the finesse of the piece in play.
    pub(super) fn presses(&self) -> usize {
        self.presses.count()
    }

    pub fn chain(&self) -> Chain {
        self.chain
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn level(&self) -> u32 {
        self.mode.spec().levels.after(self.start_level, self.stats.lines)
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

    /// Whether it has met its goal, or outlasted a remote opponent.
    pub fn has_finished(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Stopped)
    }

    pub fn row_nanos(&self) -> u64 {
        self.delay.nanos_at(self.mode.spec().ruleset, self.start_level, self.level())
    }

    /// The milliseconds until time is up, in a mode with a time limit.
    pub fn time_left(&self) -> Option<u32> {
        match self.goal {
            Goal::Seconds(seconds) => Some(seconds * 1000 - self.clock as u32),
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
        self.mode.spec().ruleset == Ruleset::Modern
    }
}
