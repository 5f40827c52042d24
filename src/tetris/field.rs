//! One player's side of the game: the well, the queue, the hold and the piece in play.

use super::falling::Falling;
use super::finesse::Presses;
use super::garbage::{Garbage, Overflow};
use super::gravity::classic_entry_millis;
use super::queue::Queue;
use super::stats::Stats;
use super::{Chain, Clear, Delay, Goal, HEIGHT, Kind, Mode, Move, Piece, Ruleset, Setup};
use super::{Drill, Event, Fault, Lock, Miss, Spin, Task, VISIBLE, WIDTH, Well};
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
        Some(
            self.queue.left()?
                + usize::from(self.piece().is_some())
                + usize::from(self.hold.is_some()),
        )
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

    pub(super) fn press(&mut self, step: Move) -> Outcome {
        let outcome = self.play(step);
        if outcome == Outcome::Changed {
            self.presses.add(step, self.clock);
        }
        self.stats.keys += u64::from(outcome != Outcome::Ignored);
        self.stats.keys_placed += u64::from(outcome == Outcome::TurnEnded);
        outcome
    }

    pub(super) fn play(&mut self, step: Move) -> Outcome {
        let Some(mut falling) = self.falling() else { return Outcome::Ignored };
        let (well, modern) = (&self.well, self.is_modern());
        let may_tuck =
            falling.is_grounded(well) || matches!(step, Move::SoftDrop | Move::SonicDrop);
        let moved = match step {
            Move::Left => falling.shift(-1, well),
            Move::Right => falling.shift(1, well),
            Move::LeftWall => falling.shift(-(WIDTH as i8), well),
            Move::RightWall => falling.shift(WIDTH as i8, well),
            Move::Rotate(rotation) => falling.rotate(rotation, well),
            Move::SoftDrop if !modern && falling.is_grounded(well) => return self.lock(falling),
            Move::SoftDrop => self.award(falling.drop(1, well)),
            Move::SonicDrop => modern && self.award(falling.drop(HEIGHT as i8, well)),
            Move::HardDrop => {
                self.award(falling.drop(HEIGHT as i8, well) * if modern { 2 } else { 0 });
                return self.lock(falling);
            }
            Move::Hold => return self.swap_hold(falling.piece.kind),
        };
        if moved && may_tuck {
            self.presses.exempt();
        }
        if moved { self.settle(falling) } else { Outcome::Ignored }
    }

    /// Lets time pass, no more than [`Self::until_change`].
    pub(super) fn wait(&mut self, millis: u32) -> Outcome {
        self.clock += u64::from(millis);
        if self.has_met_goal() {
            self.phase = Phase::Finished;
            return Outcome::TurnEnded;
        }
        match &mut self.phase {
            &mut Phase::Falling(mut falling) if !self.hovers => {
                falling.wait(millis, self.row_nanos(), &self.well);
                return self.settle(falling);
            }
            Phase::Entering { millis_left } if *millis_left > millis => *millis_left -= millis,
            Phase::Entering { .. } => self.spawn_next(),
            _ => {}
        }
        Outcome::Changed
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

    /// Adds the points of a drop, and says whether there were any.
    fn award(&mut self, points: u64) -> bool {
        self.stats.score += points;
        points > 0
    }

    fn settle(&mut self, mut falling: Falling) -> Outcome {
        if self.hovers {
            falling.reset_lock_delay();
        }
        if falling.is_due {
            return self.lock(falling);
        }
        self.phase = Phase::Falling(falling);
        Outcome::Changed
    }

    fn swap_hold(&mut self, kind: Kind) -> Outcome {
        if !self.can_hold() {
            return Outcome::Ignored;
        }
        let next = self.hold.replace(kind).unwrap_or_else(|| self.queue.pop());
        self.hold_is_spent = true;
        self.spawn(next);
        Outcome::Changed
    }

    fn lock(&mut self, Falling { piece, spin, .. }: Falling) -> Outcome {
        if let Some(drill) = &mut self.drill {
            let miss = drill.judge(piece, self.presses);
            return self.end_try(piece, miss);
        }
        let fault = self.presses.judge(piece, &self.well);
        let rows = self.well.lock(piece);
        let is_perfect = rows != 0 && self.is_modern() && self.well.height() == 0;
        let clear = self.chain.extend(rows.count_ones(), spin, is_perfect);
        self.score(piece, clear, rows, fault);
        self.hold_is_spent = false;

        let locked_out = self.is_modern() && piece.bottom() as usize >= VISIBLE;
        if self.has_met_goal() {
            self.phase = Phase::Finished;
        } else if locked_out || self.raise_garbage(rows != 0).is_err() {
            self.top_out(None);
        } else if self.is_modern() {
            self.spawn_next();
        } else {
            let millis_left = classic_entry_millis(piece.bottom(), rows != 0);
            self.phase = Phase::Entering { millis_left };
        }
        Outcome::TurnEnded
    }

    /// In the drill a piece leaves no blocks behind, and comes again after a miss.
    fn end_try(&mut self, piece: Piece, miss: Option<Miss>) -> Outcome {
        let clear = self.chain.extend(0, Spin::None, false);
        self.score(piece, clear, 0, miss.and_then(Miss::fault));
        if self.has_met_goal() {
            self.phase = Phase::Finished;
        } else if miss.is_some() {
            self.spawn(piece.kind);
        } else if let Some(drill) = &mut self.drill {
            let kind = self.queue.pop();
            drill.set_target_for(kind);
            self.spawn(kind);
        }
        Outcome::TurnEnded
    }

    fn score(&mut self, piece: Piece, clear: Clear, rows: u64, fault: Option<Fault>) {
        let level_before = self.level();
        self.stats.count(clear, self.chain);
        self.stats.finesse_faults += u64::from(fault.is_some());
        if matches!(self.goal, Goal::Sprint { .. }) {
            self.stats.note_split(self.clock);
        }
        self.stats.score += match self.mode().rules() {
            Ruleset::Modern => clear.points() * u64::from(level_before),
            Ruleset::Classic => clear.classic_points() * u64::from(self.level() + 1),
        };
        self.garbage.note_cleared(rows);
        let sent = self.garbage.cancel(clear.attack());
        self.events.push(Event::Locked(Lock { piece, clear, rows, sent, fault }));
        if self.level() > level_before {
            self.events.push(Event::LevelRose { to: self.level() });
        }
    }

    fn has_met_goal(&self) -> bool {
        match self.goal {
            Goal::Sprint { lines } => self.stats.lines >= lines,
            Goal::Dig { rows } => self.garbage.cleared >= rows,
            Goal::Finesse { targets } => {
                self.drill().is_some_and(|drill| drill.reached() >= targets)
            }
            Goal::Puzzle(Task::PerfectClear) => self.stats.perfect_clears > 0,
            Goal::Puzzle(Task::NoGarbage) => !self.well.has_garbage(),
            Goal::Puzzle(Task::TSpinLines(lines)) => self.stats.t_spin_lines >= lines,
            _ => self.time_left() == Some(0),
        }
    }

    fn raise_garbage(&mut self, after_clear: bool) -> Result<(), Overflow> {
        let before = self.garbage.in_well;
        let result = match self.goal {
            Goal::Dig { rows } => self.garbage.top_up(&mut self.well, rows),
            _ if after_clear => Ok(()),
            _ => self.garbage.rise(&mut self.well, self.clock),
        };
        if self.garbage.in_well > before {
            self.events.push(Event::GarbageRose { rows: self.garbage.in_well - before });
        }
        result
    }

    /// When a puzzle's queue has run out, the held piece is its last.
    fn spawn_next(&mut self) {
        let next = if self.queue.is_empty() { self.hold.take() } else { Some(self.queue.pop()) };
        match next {
            Some(kind) => self.spawn(kind),
            None => self.top_out(None),
        }
    }

    fn spawn(&mut self, kind: Kind) {
        self.presses = Presses::default();
        match Falling::enter(Piece::spawned(self.mode().rules(), kind), &self.well) {
            Some(falling) => self.phase = Phase::Falling(falling),
            None => self.top_out(Some(kind)),
        }
    }

    /// Ends the game. In zen it empties the well instead, for the piece that was `blocked`.
    fn top_out(&mut self, blocked: Option<Kind>) {
        self.phase = Phase::ToppedOut;
        if self.mode() == Mode::Zen {
            self.well = Well::default();
            let kind = blocked.unwrap_or_else(|| self.queue.pop());
            self.spawn(kind);
        }
    }
}
