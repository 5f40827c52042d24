//! Lets the learner practise with the endgame book.

use super::super::book::{Book, TILES_IN_THE_WAY};
use super::super::packed::{LARGEST_EXPONENT, Packed};
use crate::engine::Random;

pub struct Teacher<'a, const SIDE: usize> {
    pub book: Book<'a>,
    outlines: Vec<Packed<SIDE>>,
}

impl<'a, const SIDE: usize> Teacher<'a, SIDE> {
    /// `None` unless the bytes are a book with something in it.
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let book = Book::checked(bytes)?;
        let outlines = book.outlines();
        (!outlines.is_empty()).then_some(Self { book, outlines })
    }

    /// A board from the book, with its largest tiles chosen at random, just after the book's push.
    pub fn drill(&self, random: &mut Random) -> Option<Packed<SIDE>> {
        let outline = self.outlines[random.below(self.outlines.len())];
        let goal = outline.exponents().filter(|&exponent| exponent < LARGEST_EXPONENT).max()?;
        let mut largest = Vec::from_iter(goal + 1..=LARGEST_EXPONENT);
        while largest.len() > TILES_IN_THE_WAY {
            largest.remove(random.below(largest.len()));
        }
        let board = outline.map(|exponent| match exponent {
            LARGEST_EXPONENT => largest.pop().unwrap_or(exponent),
            _ => exponent,
        });
        Some(board.pushed(self.book.push(board)?))
    }
}
