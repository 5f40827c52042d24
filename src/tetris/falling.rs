//! The piece in play: its gravity, its lock delay, and whether it has just spun.

use super::gravity::NANOS_PER_MILLI;
use super::{Piece, Rotation, Ruleset, Spin, Well};

const LOCK_DELAY_MILLIS: u32 = 500;
const LOCK_RESTARTS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    /// What it would count as if it locked here.
    pub spin: Spin,
    /// Its lock delay has run out, so the field must lock it.
    pub is_due: bool,
    /// Time gathered toward the next row.
    fall_nanos: u64,
    grounded_millis: u32,
    /// `None` until it touches the ground at its lowest row so far.
    restarts_left: Option<u8>,
    lowest_row: i8,
}

impl Falling {
    /// `None` if the piece overlaps the stack.
    pub fn enter(piece: Piece, well: &Well) -> Option<Self> {
        well.fits(piece).then(|| {
            let mut falling = Self {
                piece,
                spin: Spin::None,
                is_due: false,
                fall_nanos: 0,
                grounded_millis: 0,
                restarts_left: None,
                lowest_row: i8::MAX,
            };
            let lower = well.stepped(piece, 0, -1).filter(|_| piece.rules == Ruleset::Modern);
            falling.arrive(lower.unwrap_or(piece), Spin::None, well);
            falling
        })
    }

    pub fn is_grounded(&self, well: &Well) -> bool {
        !well.fits(self.piece.moved(0, -1))
    }

    /// Shifts up to `columns` columns, as one movement. Returns whether it moved.
    pub fn shift(&mut self, columns: i8, well: &Well) -> bool {
        let steps = std::iter::successors(Some(self.piece), |&piece| {
            well.stepped(piece, columns.signum(), 0)
        });
        let shifted = steps.skip(1).take(columns.unsigned_abs().into()).last();
        shifted.map(|piece| self.move_by_hand(piece, Spin::None, well)).is_some()
    }

    /// Returns whether it rotated.
    pub fn rotate(&mut self, rotation: Rotation, well: &Well) -> bool {
        let Some((piece, kick)) = well.rotated(self.piece, rotation) else { return false };
        self.move_by_hand(
            piece,
            Spin::of(piece, rotation, kick, |x, y| well.is_filled(x, y)),
            well,
        );
        true
    }

    /// Drops up to `rows` rows by the player's hand. Returns how many it fell.
    pub fn drop(&mut self, rows: i8, well: &Well) -> u64 {
        let fallen = rows.min(self.piece.y - well.slid(self.piece, 0, -1).y);
        if fallen > 0 {
            self.fall_nanos = 0;
            self.arrive(self.piece.moved(0, -fallen), Spin::None, well);
        }
        fallen as u64
    }

    /// The milliseconds until it falls a row or is due; at least one.
    pub fn until_change(&self, row_nanos: u64, well: &Well) -> u32 {
        if self.is_in_lock_delay(well) {
            LOCK_DELAY_MILLIS - self.grounded_millis
        } else {
            (row_nanos - self.fall_nanos).div_ceil(NANOS_PER_MILLI) as u32
        }
    }

    /// Lets time pass, no more than [`Self::until_change`].
    pub fn wait(&mut self, millis: u32, row_nanos: u64, well: &Well) {
        if self.is_in_lock_delay(well) {
            self.grounded_millis += millis;
            self.is_due = self.grounded_millis >= LOCK_DELAY_MILLIS;
            return;
        }
        self.fall_nanos += u64::from(millis) * NANOS_PER_MILLI;
        self.is_due = self.fall_nanos >= row_nanos && self.is_grounded(well);
        while self.fall_nanos >= row_nanos {
            self.fall_nanos -= row_nanos;
            if let Some(lower) = well.stepped(self.piece, 0, -1) {
                self.arrive(lower, Spin::None, well);
            }
        }
    }

    /// Gives the piece its whole lock delay and every restart again.
    pub fn reset_lock_delay(&mut self) {
        self.is_due = false;
        self.grounded_millis = 0;
        self.restarts_left = self.restarts_left.map(|_| LOCK_RESTARTS);
    }

    fn is_in_lock_delay(&self, well: &Well) -> bool {
        self.piece.rules == Ruleset::Modern && self.is_grounded(well)
    }

    /// A shift or a rotation, which restarts the lock delay while restarts last.
    fn move_by_hand(&mut self, piece: Piece, spin: Spin, well: &Well) {
        let may_restart = self.restarts_left != Some(0);
        self.restarts_left = self.restarts_left.map(|left| left.saturating_sub(1));
        self.arrive(piece, spin, well);
        if may_restart {
            self.grounded_millis = 0;
            self.is_due = false;
        }
    }

    fn arrive(&mut self, piece: Piece, spin: Spin, well: &Well) {
        (self.piece, self.spin) = (piece, spin);
        if piece.bottom() < self.lowest_row {
            self.lowest_row = piece.bottom();
            self.restarts_left = None;
            self.grounded_millis = 0;
        }
        if self.is_in_lock_delay(well) {
            self.fall_nanos = 0;
            self.is_due = *self.restarts_left.get_or_insert(LOCK_RESTARTS) == 0;
        }
    }
}
