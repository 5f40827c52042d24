//! The 4x4 board in one word, pushed by looking its rows up in tables.

use std::sync::LazyLock;
use std::{array, iter};

use super::grid::{Grid, slide_to_end, slide_to_start};
use super::lowering::Lowering;

const LARGEST_EXPONENT: u8 = 15;
const LOW_BIT_OF_EACH_CELL: u64 = 0x1111_1111_1111_1111;

/// Sixteen exponents of four bits in reading order, the first in the lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed(pub u64);

impl Packed {
    /// `None` unless the grid is 4x4 and four bits hold each of its exponents.
    pub fn new(grid: &Grid) -> Option<Self> {
        let fits = grid.side() == 4 && grid.exponents().all(|e| e <= LARGEST_EXPONENT);
        fits.then(|| Self(pack(grid.exponents())))
    }

    pub fn lowered(self) -> Self {
        let exponents = || unpack::<16>(self.0).into_iter();
        let lower = |lowering: Lowering| Self(pack(exponents().map(|e| lowering.apply(e))));
        Lowering::of(exponents()).map_or(self, lower)
    }

    /// For each empty cell, the board with a new 2 there and the one with a new 4.
    pub fn spawns(self) -> impl Iterator<Item = [Self; 2]> {
        let Self(bits) = self;
        let mut empty = !(bits | bits >> 1 | bits >> 2 | bits >> 3) & LOW_BIT_OF_EACH_CELL;
        iter::from_fn(move || {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            (cell != 0).then_some([Self(bits | cell), Self(bits | cell << 1)])
        })
    }

    /// The same board for all eight turns and reflections: the one with its largest corner last.
    pub fn upright(self) -> Self {
        let flips = |board: Self| {
            let turned = board.half_turned();
            board.0.max(turned.0).max(board.upside_down().0.max(turned.upside_down().0))
        };
        Self(flips(self).max(flips(self.transposed())))
    }

    /// Transposes each 2x2 block, then swaps the two blocks off the diagonal.
    pub fn transposed(self) -> Self {
        self.swapped(0x0000_F0F0_0000_F0F0, 12).swapped(0x0000_0000_FF00_FF00, 24)
    }

    fn half_turned(self) -> Self {
        Self(self.0.swap_bytes()).swapped(0x0F0F_0F0F_0F0F_0F0F, 4)
    }

    fn upside_down(self) -> Self {
        Self(self.0.rotate_left(32)).swapped(0x0000_FFFF_0000_FFFF, 16)
    }

    /// Swaps the bits of `mask` with those `distance` above them.
    fn swapped(self, mask: u64, distance: u32) -> Self {
        let difference = (self.0 ^ self.0 >> distance) & mask;
        Self(self.0 ^ difference ^ difference << distance)
    }

    fn with_rows(self, table: &RowTable) -> Self {
        let row = |shift: u32| u64::from(table[usize::from((self.0 >> shift) as u16)]) << shift;
        Self(row(0) | row(16) | row(32) | row(48))
    }
}

/// Two of the largest tile merge into one of the same, which frees a cell as the real merge does.
fn pack(exponents: impl Iterator<Item = u8>) -> u64 {
    exponents.enumerate().map(|(at, e)| u64::from(e.min(LARGEST_EXPONENT)) << (4 * at)).sum()
}

fn unpack<const CELLS: usize>(bits: u64) -> [u8; CELLS] {
    array::from_fn(|at| (bits >> (4 * at)) as u8 & 0xF)
}

/// What becomes of every possible row.
type RowTable = [u16; 1 << 16];

pub struct Slides {
    to_start: Box<RowTable>,
    to_end: Box<RowTable>,
}

impl Slides {
    /// The tables are built on the first call, and serve every thread.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Slides> = LazyLock::new(|| Slides {
            to_start: tabulate(slide_to_start),
            to_end: tabulate(slide_to_end),
        });
        &SHARED
    }

    /// The result of each push, in the order of `Direction::VARIANTS`.
    pub fn pushes(&self, board: Packed) -> [Packed; 4] {
        let columns = board.transposed();
        [
            board.with_rows(&self.to_start),
            board.with_rows(&self.to_end),
            columns.with_rows(&self.to_start).transposed(),
            columns.with_rows(&self.to_end).transposed(),
        ]
    }
}

fn tabulate(slide: fn(&mut [u8])) -> Box<RowTable> {
    Box::new(array::from_fn(|row| {
        let mut exponents = unpack::<4>(row as u64);
        slide(&mut exponents);
        pack(exponents.into_iter()) as u16
    }))
}
