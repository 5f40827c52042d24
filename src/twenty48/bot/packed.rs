//! The 4x4 board in one word, pushed and judged by looking its lines up in tables.

use std::sync::LazyLock;
use std::{array, iter};

use super::evaluation::judge;
use super::grid::{Grid, slide_to_end, slide_to_start};
use super::search::Model;

const LARGEST_EXPONENT: u8 = 15;
const LOW_BIT_OF_EACH_CELL: u64 = 0x1111_1111_1111_1111;

/// Sixteen exponents of four bits in reading order, the first in the lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed(u64);

impl Packed {
    /// `None` unless the grid is 4x4 and its tiles add up to less than four bits can hold.
    pub fn new(grid: &Grid) -> Option<Self> {
        let sum: u128 = grid.exponents().map(|exponent| 1 << exponent).sum();
        let fits = grid.side() == 4 && sum < 2 << LARGEST_EXPONENT;
        fits.then(|| Self(pack(grid.exponents())))
    }

    fn rows(self) -> [u16; 4] {
        array::from_fn(|row| (self.0 >> (16 * row)) as u16)
    }

    fn with_rows(self, table: &Table<u16>) -> Self {
        let [a, b, c, d] = self.rows().map(|row| u64::from(table[usize::from(row)]));
        Self(a | b << 16 | c << 32 | d << 48)
    }

    /// Transposes each 2x2 block, then swaps the two blocks off the diagonal.
    fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let difference = (bits ^ bits >> distance) & mask;
            bits ^ difference ^ difference << distance
        };
        Self(swap(swap(self.0, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24))
    }
}

fn pack(exponents: impl Iterator<Item = u8>) -> u64 {
    exponents.enumerate().map(|(at, e)| u64::from(e.min(LARGEST_EXPONENT)) << (4 * at)).sum()
}

/// An answer for every possible line.
type Table<T> = [T; 1 << 16];

fn tabulate<T>(answer: impl Fn([u8; 4]) -> T) -> Box<Table<T>> {
    let unpack = |line: u16| array::from_fn(|at| (line >> (4 * at)) as u8 & 0xF);
    let answers: Box<[T]> = (0..=u16::MAX).map(unpack).map(answer).collect();
    answers.try_into().unwrap_or_else(|_| unreachable!("there is an answer for each u16"))
}

pub struct PackedModel {
    to_start: Box<Table<u16>>,
    to_end: Box<Table<u16>>,
    values: Box<Table<f32>>,
}

impl PackedModel {
    /// The tables are built on the first call, and serve every thread.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<PackedModel> = LazyLock::new(PackedModel::new);
        &SHARED
    }

    fn new() -> Self {
        let slides = |slide: fn(&mut [u8])| {
            tabulate(|mut line| {
                slide(&mut line);
                pack(line.into_iter()) as u16
            })
        };
        let values = tabulate(|line| judge(&line));
        Self { to_start: slides(slide_to_start), to_end: slides(slide_to_end), values }
    }
}

impl Model for PackedModel {
    type Position = Packed;

    fn pushes(&self, board: Packed) -> [Packed; 4] {
        let columns = board.transposed();
        [
            board.with_rows(&self.to_start),
            board.with_rows(&self.to_end),
            columns.with_rows(&self.to_start).transposed(),
            columns.with_rows(&self.to_end).transposed(),
        ]
    }

    fn spawns(Packed(bits): Packed) -> impl Iterator<Item = [Packed; 2]> {
        let mut empty = !(bits | bits >> 1 | bits >> 2 | bits >> 3) & LOW_BIT_OF_EACH_CELL;
        iter::from_fn(move || {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            (cell != 0).then_some([Packed(bits | cell), Packed(bits | cell << 1)])
        })
    }

    fn evaluate(&self, board: Packed) -> f32 {
        let sum =
            |rows: [u16; 4]| rows.iter().map(|&row| self.values[usize::from(row)]).sum::<f32>();
        sum(board.rows()) + sum(board.transposed().rows())
    }

    fn key(board: Packed) -> u64 {
        board.0
    }

    fn cost(_: Packed) -> u64 {
        1
    }
}
