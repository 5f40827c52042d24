//! The endgame book: the perfect push on each board that perfect play of an endgame often meets.
//!
//! An endgame is a board whose six largest tiles all differ, and the task of making a second of the
//! smallest of them. The other five only stand in the way, so the book does not tell them apart,
//! and one entry serves at every stage of a game.

use std::iter::zip;

use fst::Set;
use strum::VariantArray;

use super::packed::{LARGEST_EXPONENT, Packed};
use crate::twenty48::Direction;

/// The exponents of the tiles that the book can make: 256 and 512. A larger one is made from a 512.
pub const GOALS: [u8; 2] = [8, 9];
pub const TILES_IN_THE_WAY: usize = 5;

/// The book is used where it lies in the program's file, as the weights are.
pub static SHIPPED: &[u8] = include_bytes!("data/book.fst");

/// A push and the outline that it is for. In that order many entries end alike, which makes their
/// set small.
pub type BookKey = [u8; 9];

/// A set of entries.
pub struct Book<'a>(Set<&'a [u8]>);

impl Book<'static> {
    pub fn shipped() -> Self {
        Self(Set::new(SHIPPED).expect("the solver wrote this file"))
    }
}

impl<'a> Book<'a> {
    /// `None` unless the bytes are a whole book.
    #[cfg(feature = "tune")]
    pub fn checked(bytes: &'a [u8]) -> Option<Self> {
        Set::new(bytes).ok().filter(|set| set.as_fst().verify().is_ok()).map(Self)
    }

    /// The perfect push, if the book has the board in any rotation or reflection.
    pub fn push<const SIDE: usize>(&self, board: Packed<SIDE>) -> Option<Direction> {
        let pushes = || Direction::VARIANTS.iter().copied();
        let result = |(turned, outline): (Packed<SIDE>, Packed<SIDE>)| {
            let push = pushes().find(|&push| self.0.contains(entry(outline, push)))?;
            Some(turned.pushed(push).upright())
        };
        let outlines = outline(board)?.symmetries();
        let wanted = zip(board.symmetries(), outlines).find_map(result)?;
        pushes().find(|&push| board.pushed(push).upright() == wanted)
    }

    /// The outline of every board in the book.
    #[cfg(feature = "tune")]
    pub fn outlines<const SIDE: usize>(&self) -> Vec<Packed<SIDE>> {
        let bits = |entry: Vec<u8>| entry.last_chunk().copied().map(u64::from_le_bytes);
        self.0.stream().into_bytes().into_iter().filter_map(bits).map(Packed).collect()
    }
}

/// The board as the book knows it: its five largest tiles all alike, and its sixth as the goal.
/// `None` if it is no endgame.
pub fn outline<const SIDE: usize>(board: Packed<SIDE>) -> Option<Packed<SIDE>> {
    let mut present = board.exponents_present();
    for _ in 0..TILES_IN_THE_WAY {
        present ^= 1 << present.checked_ilog2()?;
    }
    let sixth = present.checked_ilog2()? as u8;
    let goal = GOALS.into_iter().rfind(|&goal| goal <= sixth)?;
    Some(board.map(|exponent| if exponent > sixth { LARGEST_EXPONENT } else { exponent.min(goal) }))
}

pub fn entry<const SIDE: usize>(outline: Packed<SIDE>, push: Direction) -> BookKey {
    let mut entry = [push as u8; 9];
    entry[1..].copy_from_slice(&outline.0.to_le_bytes());
    entry
}
