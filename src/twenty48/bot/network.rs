//! Judges a 3x3 or 4x4 board by a small neural network.
//!
//! The rows of weights that a board picks add up to one layer of rectified units, half of which
//! count toward danger and half against it. The sums are integers, so vectors of any width give
//! the same answer.

use std::iter::zip;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use pulp::{Arch, Simd, WithSimd};

use super::features::Features;
use super::packed::Packed;
use super::search::slot_of;

pub const UNITS: usize = 192;
/// How much a unit counts toward the danger, or against it.
pub const UNIT_WEIGHT: f32 = 0.08;
/// A weight is stored as this multiple of itself, rounded to 16 bits.
pub const STORED_SCALE: f32 = 256.0;

/// A weight for each unit. It starts on a cache line, as the widest vectors need.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct StoredRow(pub [i16; UNITS]);

#[derive(Clone, Copy)]
pub struct Network<'a, const SIDE: usize> {
    rows: &'a [StoredRow],
    vectors: Arch,
}

impl<'a, const SIDE: usize> Network<'a, SIDE> {
    pub fn new(rows: &'a [StoredRow], vectors: Arch) -> Self {
        assert_eq!(rows.len(), Features::<SIDE>::ROWS);
        Self { rows, vectors }
    }

    /// The log-odds of losing soon, from a board just after a push.
    pub fn danger(&self, board: Packed<SIDE>) -> f32 {
        let balance = self.vectors.dispatch(Balance { rows: self.rows, board });
        balance as f32 * (UNIT_WEIGHT / STORED_SCALE)
    }
}

/// Each kind of vector that this processor has, and none at all.
#[cfg(test)]
pub fn every_vector_width() -> Vec<Arch> {
    let mut widths = vec![Arch::Scalar, Arch::new()];
    #[cfg(target_arch = "x86_64")]
    widths.extend(pulp::x86::V3::try_new().map(Arch::V3));
    widths.dedup_by_key(|width| std::mem::discriminant(width));
    widths
}

/// The units that count toward danger, less those that count against it.
struct Balance<'a, const SIDE: usize> {
    rows: &'a [StoredRow],
    board: Packed<SIDE>,
}

impl<const SIDE: usize> WithSimd for Balance<'_, SIDE> {
    type Output = i32;

    /// All of this must be inlined, to be compiled for the vectors that were chosen.
    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> i32 {
        let mut units = StoredRow([0; UNITS]);
        let sums: &mut [S::i16s] = cast_slice_mut(&mut units.0);
        for &row in Features::of(self.board).rows() {
            for (sum, &weights) in zip(&mut *sums, cast_slice(&self.rows[row].0)) {
                *sum = simd.add_i16s(*sum, weights);
            }
        }
        let (toward, against) = units.0.split_at(UNITS / 2);
        let mut balance = 0;
        for (&toward, &against) in zip(toward, against) {
            balance += i32::from(toward.max(0) - against.max(0));
        }
        balance
    }
}

/// Few enough slots to stay in the processor's cache beside the weights.
const SLOT_BITS: u32 = 14;

const _: () = assert!(cfg!(target_endian = "little"), "the weights are stored low byte first");

/// The weights are used where they lie in the program's file, so only the pages that a search
/// touches are ever read.
pub static WEIGHTS_3X3: &Weights<[u8]> = &Weights([], *include_bytes!("data/3x3.bin"));
pub static WEIGHTS_4X4: &Weights<[u8]> = &Weights([], *include_bytes!("data/4x4.bin"));

/// Bytes that are aligned as rows are.
#[repr(C)]
pub struct Weights<Bytes: ?Sized>([StoredRow; 0], Bytes);

impl Weights<[u8]> {
    pub fn rows(&self) -> &[StoredRow] {
        bytemuck::cast_slice(&self.1)
    }
}

/// The network that `training` made for this size of board, with a memory of its latest answers.
pub struct TrainedNetwork<const SIDE: usize> {
    network: Network<'static, SIDE>,
    /// Boards judged lately, with their dangers. Most come up again, in this search or the next.
    judged: Vec<(Packed<SIDE>, f32)>,
}

impl<const SIDE: usize> TrainedNetwork<SIDE> {
    pub fn new() -> Self {
        let weights = if SIDE == 3 { WEIGHTS_3X3 } else { WEIGHTS_4X4 };
        Self {
            network: Network::new(weights.rows(), Arch::new()),
            // No push leaves an empty board, so it can mark a free slot.
            judged: vec![(Packed(0), 0.0); 1 << SLOT_BITS],
        }
    }

    pub fn danger(&mut self, board: Packed<SIDE>) -> f32 {
        let (known, danger) = &mut self.judged[slot_of(board.0, SLOT_BITS)];
        if *known != board {
            *known = board;
            *danger = self.network.danger(board);
        }
        *danger
    }
}
