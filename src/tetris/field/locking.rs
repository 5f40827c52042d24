//! From one piece to the next: the lock, its score, the garbage, and the spawn or the end.

use super::{Phase, Tetris};
use crate::engine::Outcome;
use crate::tetris::falling::Falling;
use crate::tetris::finesse::Presses;
use crate::tetris::garbage::Overflow;
use crate::tetris::gravity::classic_entry_millis;
use crate::tetris::{
    Clear, FinesseFault, Goal, Kind, Miss, Piece, Ruleset, Spin, Task, VISIBLE, Well,
};

/// Something that happened in one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Locked(Lock),
    GarbageRose { rows: u32 },
    LevelRose { to: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Where it locked, before any rows were cleared.
    pub piece: Piece,
    pub clear: Clear,
    /// The cleared rows as bits, by y.
    pub rows: u64,
    /// The rows of garbage that go to the other side, after cancelling.
    pub sent: u32,
    /// Present if the piece took more presses than it needed.
    pub fault: Option<FinesseFault>,
}

impl Tetris {
    pub(super) fn lock(&mut self, Falling { piece, spin, .. }: Falling) -> Outcome {
        if let Some(drill) = &mut self.drill {
            let miss = drill.judge(piece, self.presses);
            return self.end_try(piece, miss);
        }
        let fault = self.presses.judge(piece, &self.well);
        let rows = self.well.lock(piece);
        let is_perfect = rows != 0 && self.is_modern() && self.well.height() == 0;
        let clear = self.chain.extend(rows.count_ones(), spin, is_perfect);
        self.add_score(piece, clear, rows, fault);
        self.hold_is_spent = false;

        let locked_out = self.is_modern() && piece.bottom() as usize >= VISIBLE;
        if self.has_met_goal() {
            self.phase = Phase::Finished;
        } else if locked_out || self.raise_garbage(clear.lines).is_err() {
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
        let (lines, is_perfect) = (0, false);
        let clear = self.chain.extend(lines, Spin::None, is_perfect);
        self.add_score(piece, clear, 0, miss.and_then(Miss::fault));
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

    fn add_score(&mut self, piece: Piece, clear: Clear, rows: u64, fault: Option<FinesseFault>) {
        let level_before = self.level();
        self.stats.count(clear, self.chain);
        self.stats.finesse_faults += u64::from(fault.is_some());
        if matches!(self.goal, Goal::Lines(_)) {
            self.stats.note_split(self.clock);
        }
        self.stats.score += match self.mode.spec().ruleset {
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

    pub(super) fn has_met_goal(&self) -> bool {
        match self.goal {
            Goal::Lines(lines) => self.stats.lines >= lines,
            Goal::Garbage(rows) => self.garbage.cleared >= rows,
            Goal::Targets(targets) => self.drill().is_some_and(|drill| drill.reached() >= targets),
            Goal::Puzzle(Task::PerfectClear) => self.stats.perfect_clears > 0,
            Goal::Puzzle(Task::NoGarbage) => !self.well.has_garbage(),
            Goal::Puzzle(Task::TSpinLines(lines)) => self.stats.t_spin_lines >= lines,
            Goal::Seconds(_) => self.time_left() == Some(0),
            Goal::Endless | Goal::Versus(_) => false,
        }
    }

    pub(super) fn raise_garbage(&mut self, lines_cleared: u32) -> Result<(), Overflow> {
        let before = self.garbage.in_well;
        let result = match self.goal {
            Goal::Garbage(rows) => self.garbage.top_up(&mut self.well, rows),
            _ if lines_cleared > 0 => Ok(()),
            _ => self.garbage.rise(&mut self.well, self.clock),
        };
        if self.garbage.in_well > before {
            self.events.push(Event::GarbageRose { rows: self.garbage.in_well - before });
        }
        result
    }

    /// When a puzzle's queue has run out, the held piece is its last.
    pub(super) fn spawn_next(&mut self) {
        let next = if self.queue.is_empty() { self.hold.take() } else { Some(self.queue.pop()) };
        match next {
            Some(kind) => self.spawn(kind),
            None => self.top_out(None),
        }
    }

    pub(super) fn spawn(&mut self, kind: Kind) {
        self.presses = Presses::default();
        match Falling::enter(Piece::spawned(self.mode.spec().ruleset, kind), &self.well) {
            Some(falling) => self.phase = Phase::Falling(falling),
            None => self.top_out(Some(kind)),
        }
    }

    /// Ends the game. In zen it empties the well instead, for the piece that was `blocked`.
    fn top_out(&mut self, blocked: Option<Kind>) {
        self.phase = Phase::ToppedOut;
        if self.mode.spec().is_forgiving {
            self.well = Well::default();
            let kind = blocked.unwrap_or_else(|| self.queue.pop());
            self.spawn(kind);
        }
    }
}
