//! Tetris as the engine drives it.

use std::cmp::Reverse;

use super::{Event, Move, Phase, Tetris};
use crate::engine::{Finish, GameName, Input, Outcome, Rules, Side};
use crate::tetris::finesse::Presses;
use crate::tetris::garbage::Garbage;
use crate::tetris::queue::Queue;
use crate::tetris::stats::Stats;
use crate::tetris::{Chain, Drill, Goal, Piece, Setup, WIDTH};

/// Before this version of the rules, the opponent was always a bot, and its piece always hovered.
const EQUAL_SIDES_SINCE: u32 = 2;

impl Rules for Tetris {
    const NAME: GameName = GameName::Tetris;
    const VERSION: u32 = 2;
    const IS_REAL_TIME: bool = true;

    type Setup = Setup;
    type Move = Move;
    type Event = Event;

    fn deal(setup: &Setup, seed: u64, side: Side, version: u32) -> Self {
        let is_old_bot = side == Side::Opponent && version < EQUAL_SIDES_SINCE;
        let mut field = Self {
            mode: setup.mode,
            goal: setup.goal,
            start_level: setup.level,
            delay: setup.delay,
            well: setup.board.clone().unwrap_or_default(),
            queue: Queue::of(setup, seed),
            phase: Phase::ToppedOut,
            hold: setup.hold,
            hold_is_spent: false,
            hovers: setup.mode.is_training() || is_old_bot,
            presses: Presses::default(),
            drill: None,
            chain: Chain::default(),
            garbage: Garbage::new(seed),
            clock: 0,
            stats: Stats::default(),
            events: Vec::new(),
        };
        if let Goal::Targets(_) = setup.goal {
            field.drill = Some(Drill::new(seed, field.previews()[0]));
        }
        if field.raise_garbage(0).is_ok() {
            field.spawn_next();
        }
        // The garbage that a dig starts with is part of its first position, not news.
        field.events.clear();
        field
    }

    fn play(&mut self, input: Input<Move>, report: &mut impl FnMut(Event)) -> Outcome {
        let outcome = match input {
            Input::Press(step) => self.press(step),
            Input::Repeat(step) => self.make_move(step),
            Input::Wait(millis) => self.wait(millis),
            Input::Untimed | Input::Timed => {
                let hovers = input == Input::Untimed || self.mode.is_training();
                let changed = std::mem::replace(&mut self.hovers, hovers) != hovers;
                if changed { Outcome::Changed } else { Outcome::Ignored }
            }
            Input::Attack(rows) => {
                self.garbage.receive(rows, self.clock);
                Outcome::Changed
            }
            Input::Stop => {
                self.phase = Phase::Stopped;
                Outcome::Changed
            }
        };
        self.events.drain(..).for_each(report);
        outcome
    }

    fn score(&self) -> u64 {
        self.stats.score
    }

    fn turns(&self) -> u64 {
        self.stats.pieces
    }

    fn has_begun(&self) -> bool {
        self.stats.keys > 0 || self.stats.pieces > 0
    }

    fn finish(&self) -> Option<Finish> {
        match self.phase {
            Phase::Falling(_) | Phase::Entering { .. } => None,
            Phase::ToppedOut => Some(Finish::Failed { after: self.clock }),
            Phase::Stopped => Some(Finish::Stopped),
            Phase::Finished => Some(Finish::ReachedGoal { after: Reverse(self.clock) }),
        }
    }

    fn fingerprint(&self) -> impl Iterator<Item = u64> {
        let well = &self.well;
        let row = |y| (0..WIDTH).filter(|&x| well.block(x, y).is_some()).map(|x| 1 << x).sum();
        let cells = self.piece().into_iter().flat_map(Piece::cells);
        let piece = cells.map(|(x, y)| y as u64 * WIDTH as u64 + x as u64);
        (0..well.height()).map(row).chain([piece.sum(), self.incoming().into(), self.score()])
    }

    fn attack(event: Event) -> u32 {
        if let Event::Locked(lock) = event { lock.sent } else { 0 }
    }

    fn clock(&self) -> u64 {
        self.clock
    }

    fn until_change(&self) -> Option<u32> {
        let phase = match self.phase {
            Phase::Falling(_) if self.hovers => None,
            Phase::Falling(falling) => Some(falling.until_change(self.row_nanos(), &self.well)),
            Phase::Entering { millis_left } => Some(millis_left),
            Phase::ToppedOut | Phase::Finished | Phase::Stopped => return None,
        };
        phase.into_iter().chain(self.time_left()).min()
    }
}
