//! A game as the search sees it, and what placing a piece does to it.

use super::board::{Bitboard, rows_below};
use super::reach::Placement;
use crate::tetris::garbage::MOST_RISING;
use crate::tetris::{Chain, Clear, Kind, Piece, Ruleset, Sight, VISIBLE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub board: Bitboard,
    /// The piece that can be played in place of the next one.
    pub spare: Option<Kind>,
    pub chain: Chain,
    /// Garbage rows at the bottom of the board.
    pub garbage: u8,
    /// Garbage rows that an attack could still cancel.
    pub incoming: u8,
    /// Garbage rows that have risen during the search. Nobody knows where their holes will be, so
    /// they are left off the board, and the ceiling comes down instead.
    pub risen: u8,
}

/// What a placement did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub clear: Clear,
    pub garbage_cleared: u8,
}

impl Position {
    pub fn of(sight: &Sight) -> Self {
        Self {
            board: Bitboard::of(&sight.well),
            spare: sight.held,
            chain: sight.chain,
            garbage: sight.garbage as u8,
            incoming: sight.incoming.min(VISIBLE as u32) as u8,
            risen: 0,
        }
    }

    /// How much higher the stack stands than the board shows, unless garbage is cancelled.
    pub fn lift(&self) -> u8 {
        self.incoming + self.risen
    }

    /// Where a new piece starts from. It may overlap the stack.
    pub fn entry(&self, rules: Ruleset, kind: Kind) -> Piece {
        let piece = Piece::spawned(rules, kind).moved(0, -(self.risen as i8));
        let lower = piece.moved(0, -1);
        let fits = |piece| self.board.fits(piece);
        if rules == Ruleset::Modern && fits(piece) && fits(lower) { lower } else { piece }
    }

    /// `None` if the piece locks out of view, which ends the game.
    pub fn place(&mut self, placement: Placement) -> Option<Effect> {
        let piece = placement.piece;
        let ceiling = VISIBLE as i8 - self.risen as i8;
        if piece.rules == Ruleset::Modern && piece.y >= ceiling && piece.bottom() >= ceiling {
            return None;
        }
        Some(self.lock(placement))
    }

    /// Locks a piece that fits, however high it is.
    pub fn lock(&mut self, Placement { piece, spin }: Placement) -> Effect {
        let rows = self.board.lock(piece);
        let is_perfect =
            rows != 0 && piece.rules == Ruleset::Modern && self.board.height() + self.risen == 0;
        let clear = self.chain.extend(rows.count_ones(), spin, is_perfect);
        if rows == 0 {
            let rising = self.incoming.min(MOST_RISING);
            self.incoming -= rising;
            self.risen += rising;
            return Effect { clear, garbage_cleared: 0 };
        }
        let garbage_cleared = (rows & rows_below(self.garbage)).count_ones() as u8;
        self.garbage -= garbage_cleared;
        self.incoming = self.incoming.saturating_sub(clear.attack() as u8);
        Effect { clear, garbage_cleared }
    }

    /// A hash that is the same for two positions when the rest of the search would be.
    pub fn fingerprint(&self) -> u64 {
        let spare = self.spare.map_or(u8::MAX, |kind| kind as u8);
        let (combo, chained) = (self.chain.clears as u8, u8::from(self.chain.difficult > 0));
        let rest = [spare, combo, chained, self.garbage, self.incoming, self.risen, 0, 0];
        self.board.fingerprint(u64::from_le_bytes(rest))
    }
}
