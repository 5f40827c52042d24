//! The moves, and what they and time do to the piece in play.

use std::fmt;
use std::str::FromStr;

use super::{Phase, Tetris};
use crate::engine::{Outcome, Rules};
use crate::tetris::falling::Falling;
use crate::tetris::{HEIGHT, Kind, Rotation, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    LeftWall,
    RightWall,
    SoftDrop,
    /// To the ground, without locking.
    SonicDrop,
    HardDrop,
    Rotate(Rotation),
    Hold,
}

const SPELLINGS: [(Move, &str); 11] = [
    (Move::Left, "L"),
    (Move::Right, "R"),
    (Move::LeftWall, "["),
    (Move::RightWall, "]"),
    (Move::SoftDrop, "D"),
    (Move::SonicDrop, "F"),
    (Move::HardDrop, "X"),
    (Move::Rotate(Rotation::Clockwise), "C"),
    (Move::Rotate(Rotation::CounterClockwise), "A"),
    (Move::Rotate(Rotation::Half), "V"),
    (Move::Hold, "H"),
];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelling = SPELLINGS.iter().find(|(spelt, _)| spelt == self).ok_or(fmt::Error)?;
        f.write_str(spelling.1)
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let spelling = SPELLINGS.iter().find(|(_, spelling)| spelling.eq_ignore_ascii_case(word));
        spelling.map(|&(spelt, _)| spelt).ok_or(())
    }
}

impl Tetris {
    /// A move by a fresh press of its key, which counts toward finesse and the keys of a piece.
    pub(super) fn press(&mut self, step: Move) -> Outcome {
        let outcome = self.make_move(step);
        if outcome == Outcome::Changed {
            self.presses.add(step, self.clock);
        }
        self.stats.keys += u64::from(outcome != Outcome::Ignored);
        // The press that locks a piece is counted only here, after the lock has taken its tally.
        self.stats.keys_placed += u64::from(outcome == Outcome::TurnEnded);
        outcome
    }

    /// A move that counts as no press, such as the repeat of a held key.
    pub(super) fn make_move(&mut self, step: Move) -> Outcome {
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
                let points_a_row = if modern { 2 } else { 0 };
                self.award(points_a_row * falling.drop(HEIGHT as i8, well));
                return self.lock(falling);
            }
            Move::Hold => return self.swap_hold(falling.piece.kind),
        };
        if !moved {
            return Outcome::Ignored;
        }
        if may_tuck {
            self.presses.exempt();
        }
        self.settle(falling)
    }

    pub(super) fn wait(&mut self, mut millis: u32) -> Outcome {
        let mut outcome = Outcome::Ignored;
        while millis > 0 && self.finish().is_none() {
            let step = self.until_change().map_or(millis, |next| next.min(millis));
            outcome = outcome.max(self.wait_for_change(step));
            millis -= step;
        }
        outcome
    }

    /// Lets time pass, no more than [`Self::until_change`].
    fn wait_for_change(&mut self, millis: u32) -> Outcome {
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

    /// Adds the points of a drop, and says whether there were any.
    fn award(&mut self, points: u64) -> bool {
        self.stats.score += points;
        points > 0
    }

    /// Keeps the piece in play where it now is, or locks it if its time is up.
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
}
