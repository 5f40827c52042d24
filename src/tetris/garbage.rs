//! Rows that rise from below: an opponent's attacks, and the rows of dig mode.

use std::collections::VecDeque;

use super::{WIDTH, Well};
use crate::engine::Random;

/// An attack cannot rise sooner than this after it was sent.
const TRAVEL_MILLIS: u64 = 500;
/// The most rows that rise after one piece.
pub const MOST_RISING: u8 = 8;
/// Far more than anyone survives. It bounds the memory of a game whose player never locks a piece.
const MOST_PENDING: usize = 100;
/// Dig mode keeps this many rows in the well while it has more to give.
pub const DIG_DEPTH: u8 = 9;
/// The rows of a standard dig.
pub const DIG_ROWS: u32 = 18;
/// Gives holes a random stream of their own, so that garbage never changes the pieces.
const HOLE_STREAM: u64 = 0x6761_7262_6167_6521;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PendingRow {
    hole: usize,
    ready_at: u64,
}

/// A block was pushed past the top of the well.
pub struct Overflow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    random: Random,
    pending: VecDeque<PendingRow>,
    last_hole: Option<usize>,
    /// Risen rows that are still at the bottom of the well.
    pub in_well: u32,
    pub cleared: u32,
}

impl Garbage {
    pub fn new(seed: u64) -> Self {
        let random = Random::new(seed ^ HOLE_STREAM);
        Self { random, pending: VecDeque::new(), last_hole: None, in_well: 0, cleared: 0 }
    }

    pub fn pending(&self) -> u32 {
        self.pending.len() as u32
    }

    pub fn receive(&mut self, lines: u32, clock: u64) {
        if lines > 0 {
            let row =
                PendingRow { hole: self.random.below(WIDTH), ready_at: clock + TRAVEL_MILLIS };
            self.pending.extend((0..lines).map(|_| row));
            self.pending.truncate(MOST_PENDING);
        }
    }

    /// Spends an attack on the oldest pending rows, and returns what is left to send.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        let cancelled = attack.min(self.pending());
        self.pending.drain(..cancelled as usize);
        attack - cancelled
    }

    /// Counts the garbage among the cleared `rows`, given as bits by y.
    pub fn note_cleared(&mut self, rows: u64) {
        let above_garbage = rows.checked_shr(self.in_well).unwrap_or(0);
        let count = rows.count_ones() - above_garbage.count_ones();
        self.in_well -= count;
        self.cleared += count;
    }

    pub fn rise(&mut self, well: &mut Well, clock: u64) -> Result<(), Overflow> {
        for _ in 0..MOST_RISING {
            let Some(&row) = self.pending.front().filter(|row| row.ready_at <= clock) else {
                break;
            };
            self.pending.pop_front();
            self.raise(well, row.hole)?;
        }
        Ok(())
    }

    /// Refills the well from a supply of `total` rows, each with its hole in a new column.
    pub fn top_up(&mut self, well: &mut Well, total: u32) -> Result<(), Overflow> {
        while self.in_well < DIG_DEPTH.into() && self.in_well + self.cleared < total {
            let hole = match self.last_hole {
                Some(last) => (last + 1 + self.random.below(WIDTH - 1)) % WIDTH,
                None => self.random.below(WIDTH),
            };
            self.raise(well, hole)?;
        }
        Ok(())
    }

    fn raise(&mut self, well: &mut Well, hole: usize) -> Result<(), Overflow> {
        self.last_hole = Some(hole);
        self.in_well += 1;
        if well.raise(hole) { Ok(()) } else { Err(Overflow) }
    }
}
