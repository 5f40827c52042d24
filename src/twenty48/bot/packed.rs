//! A 3x3 or 4x4 board in one word, pushed by looking its rows up in tables.

use std::sync::LazyLock;
use std::{array, iter};

use super::grid::{Exponents, slide_to_end, slide_to_start};
use super::search::Searchable;
use crate::twenty48::Direction;

pub const LARGEST_EXPONENT: u8 = 15;

/// Exponents of four bits in reading order, the first in the lowest bits.
///
/// A row always takes sixteen bits, so a 3x3 board leaves the last row and column empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed<const SIDE: usize>(pub u64);

impl<const SIDE: usize> Packed<SIDE> {
    /// How many rows, and how many columns, of the word are not part of the board.
    const UNUSED: usize = 4 - SIDE;
    pub const LOW_BIT_OF_EACH_CELL: u64 = if SIDE == 3 { 0x0111_0111_0111 } else { u64::MAX / 15 };

    /// `None` unless the grid has this size and four bits hold each of its exponents.
    pub fn new(grid: &Exponents) -> Option<Self> {
        if grid.side() != SIDE || grid.exponents().any(|exponent| exponent > LARGEST_EXPONENT) {
            return None;
        }
        let rows = grid.lines().enumerate();
        Some(Self(rows.map(|(row, line)| pack(line) << (16 * row)).sum()))
    }

    pub fn pushed(self, direction: Direction) -> Self {
        self.pushes()[direction as usize]
    }

    /// Every cell of the word, in reading order.
    pub fn exponents(self) -> impl Iterator<Item = u8> {
        (0..16).map(move |cell| (self.0 >> (4 * cell)) as u8 & 0xF)
    }

    /// The board with each exponent changed.
    pub fn map(self, mut change: impl FnMut(u8) -> u8) -> Self {
        let cells = self.exponents().enumerate();
        Self(cells.map(|(cell, exponent)| u64::from(change(exponent)) << (4 * cell)).sum())
    }

    /// What the tiles add up to.
    #[cfg(feature = "tune")]
    pub fn sum(self) -> u32 {
        self.exponents().filter(|&exponent| exponent > 0).map(|exponent| 1 << exponent).sum()
    }

    /// A bit for each exponent that is in some cell of the word.
    #[inline(always)]
    pub fn exponents_present(self) -> u16 {
        let mut present = 0_u32;
        for cell in 0..16 {
            present |= 1 << (self.0 >> (4 * cell) & 0xF);
        }
        present as u16
    }

    /// The low bit of each empty cell.
    fn empty_cells(self) -> u64 {
        let Self(bits) = self;
        !(bits | bits >> 1 | bits >> 2 | bits >> 3) & Self::LOW_BIT_OF_EACH_CELL
    }

    /// The same board for all eight rotations and reflections: the one with its largest corner last.
    #[inline(always)]
    pub fn upright(self) -> Self {
        Self(self.symmetries().into_iter().fold(0, |greatest, turned| greatest.max(turned.0)))
    }

    /// All eight rotations and reflections.
    #[inline(always)]
    pub fn symmetries(self) -> [Self; 8] {
        let ([a, b, c, d], [e, f, g, h]) = (self.flips(), self.transposed().flips());
        [a, b, c, d, e, f, g, h]
    }

    /// Transposes each 2x2 block, then swaps the two blocks off the diagonal.
    #[inline(always)]
    pub fn transposed(self) -> Self {
        let blocks = swap_bits(self.0, 0x0000_F0F0_0000_F0F0, 12);
        Self(swap_bits(blocks, 0x0000_0000_FF00_FF00, 24))
    }

    #[inline(always)]
    fn flips(self) -> [Self; 4] {
        let rotated = self.rotated_180();
        [self, self.upside_down(), rotated, rotated.upside_down()]
    }

    #[inline(always)]
    fn rotated_180(self) -> Self {
        let reversed = swap_bits(self.0.swap_bytes(), 0x0F0F_0F0F_0F0F_0F0F, 4);
        Self(reversed >> ((16 + 4) * Self::UNUSED))
    }

    #[inline(always)]
    fn upside_down(self) -> Self {
        let reversed = swap_bits(self.0.rotate_left(32), 0x0000_FFFF_0000_FFFF, 16);
        Self(reversed >> (16 * Self::UNUSED))
    }

    /// The board with its rows pushed to their starts, and to their ends.
    #[inline(always)]
    fn slide_rows(self, slides: &Slides) -> [Self; 2] {
        // Tiles that slide to the end of four cells overshoot a shorter row by this many bits.
        let overshoot = 4 * Self::UNUSED;
        [
            Self(look_up_rows(&slides.to_start, self.0)),
            Self(look_up_rows(&slides.to_end, self.0) >> overshoot),
        ]
    }
}

impl<const SIDE: usize> Searchable for Packed<SIDE> {
    #[inline(always)]
    fn pushes(self) -> [Self; 4] {
        let slides = &*SLIDES;
        let [left, right] = self.slide_rows(slides);
        let [up, down] = self.transposed().slide_rows(slides);
        [left, right, up.transposed(), down.transposed()]
    }

    fn spawns(self) -> impl Iterator<Item = [Self; 2]> {
        let mut empty = self.empty_cells();
        iter::from_fn(move || {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            (cell != 0).then_some([Self(self.0 | cell), Self(self.0 | cell << 1)])
        })
    }

    fn key(self) -> u64 {
        self.0
    }

    fn cost(self) -> u32 {
        1
    }
}

/// Swaps the bits of `mask` with those `distance` above them.
#[inline(always)]
fn swap_bits(bits: u64, mask: u64, distance: u32) -> u64 {
    let difference = (bits ^ bits >> distance) & mask;
    bits ^ difference ^ difference << distance
}

/// Two of the largest tile merge into one of the same, which frees a cell as the real merge does.
fn pack(exponents: &[u8]) -> u64 {
    let mut bits = 0;
    for (cell, &exponent) in exponents.iter().enumerate() {
        bits |= u64::from(exponent.min(LARGEST_EXPONENT)) << (4 * cell);
    }
    bits
}

/// What becomes of every possible row of four cells.
type RowTable = [u16; 1 << 16];

struct Slides {
    to_start: Box<RowTable>,
    to_end: Box<RowTable>,
}

/// The tables are built when they are first used, and serve every thread.
static SLIDES: LazyLock<Slides> =
    LazyLock::new(|| Slides { to_start: tabulate(slide_to_start), to_end: tabulate(slide_to_end) });

#[inline(always)]
fn look_up_rows(table: &RowTable, bits: u64) -> u64 {
    let row = |shift: u32| u64::from(table[usize::from((bits >> shift) as u16)]) << shift;
    row(0) | row(16) | row(32) | row(48)
}

fn tabulate(slide: fn(&mut [u8])) -> Box<RowTable> {
    Box::new(array::from_fn(|row| {
        let mut exponents: [u8; 4] = array::from_fn(|cell| (row >> (4 * cell)) as u8 & 0xF);
        slide(&mut exponents);
        pack(&exponents) as u16
    }))
}
