//! The network in floating point, and gradient descent on it.
//!
//! Every sum is made in a fixed order and nothing is fused, so each processor learns the same
//! weights, whatever the width of its vectors.

use std::iter::zip;
use std::{array, mem};

use bytemuck::{cast_slice, cast_slice_mut};
use pulp::{Arch, Simd, WithSimd};

use super::super::features::Features;
use super::super::network::{Network, STORED_SCALE, StoredRow, UNIT_WEIGHT, UNITS};
use super::super::search::risk;
use super::{Example, scaled_error};
use crate::engine::Random;

/// The weights start within about this of zero.
const FIRST_WEIGHT: f32 = 0.03;
/// How much of a row's count of uses is kept from one batch to the next.
const USE_MEMORY: f32 = 0.98;
/// Rows that are in fewer than this share of the boards all learn at the same, highest, rate.
const RARE: f32 = 0.0002;
/// The last sum is made in this many parts, which vectors can add side by side.
const LANES: usize = 16;

pub struct Learner<const SIDE: usize> {
    rows: Vec<LearningRow>,
    /// The weights as the bot stores them. A row that no example has picked is all zeros.
    stored: Vec<StoredRow>,
    vectors: Arch,
}

struct LearningRow {
    weights: UnitValues,
    /// How often recent boards picked this row.
    uses: f32,
    /// The length of its steps in this batch, for an error of 1.
    rate: f32,
    changed: bool,
}

impl<const SIDE: usize> Learner<SIDE> {
    /// The weights start small and more often positive, so that most units start active.
    pub fn new(random: &mut Random, vectors: Arch) -> Self {
        let mut weight = || (random.below(2001) as f32 / 1000.0 - 0.95) * FIRST_WEIGHT;
        let row = |_| {
            let weights = UnitValues(array::from_fn(|_| weight()));
            LearningRow { weights, uses: 0.0, rate: 0.0, changed: false }
        };
        let count = Features::<SIDE>::ROWS;
        let stored = vec![StoredRow([0; UNITS]); count];
        Self { rows: (0..count).map(row).collect(), stored, vectors }
    }

    /// `None` unless the bytes are as many as `to_bytes` gives.
    pub fn with_weights(mut self, bytes: &[u8]) -> Option<Self> {
        let stored: &mut [u8] = cast_slice_mut(&mut self.stored);
        if stored.len() != bytes.len() {
            return None;
        }
        stored.copy_from_slice(bytes);
        for (row, stored) in zip(&mut self.rows, &self.stored) {
            row.weights = UnitValues(stored.0.map(|weight| f32::from(weight) / STORED_SCALE));
        }
        Some(self)
    }

    pub fn network(&self) -> Network<'_, SIDE> {
        Network::new(&self.stored, self.vectors)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.stored.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
    }

    pub fn learn(&mut self, batch: &[Example<SIDE>], rate: f32) {
        self.vectors.dispatch(Lesson { learner: self, batch, rate });
    }

    /// Rare rows take longer steps, or they would hardly learn at all.
    #[inline(always)]
    fn set_rates(&mut self, batch: &[Example<SIDE>], rate: f32) {
        for example in batch.iter().step_by(8) {
            for &row in Features::of(example.board).rows() {
                self.rows[row].uses += 1.0;
            }
        }
        let uses: f32 = self.rows.iter().map(|row| row.uses).sum();
        let boards = uses / Features::<SIDE>::COUNT as f32;
        for row in &mut self.rows {
            row.rate = rate / (row.uses / boards + RARE).sqrt();
            row.uses *= USE_MEMORY;
        }
    }

    #[inline(always)]
    fn step_toward<S: Simd>(&mut self, simd: S, example: &Example<SIDE>) {
        let features = Features::of(example.board);
        let mut units = UnitValues([0.0; UNITS]);
        for &row in features.rows() {
            units.add(simd, &self.rows[row].weights, 1.0);
        }
        let error = example.weight * scaled_error(example.risk, risk(units.danger()));
        let gradient = units.gradient();
        for &row in features.rows() {
            let row = &mut self.rows[row];
            row.weights.add(simd, &gradient, error * row.rate);
            row.changed = true;
        }
    }

    #[inline(always)]
    fn store_changes(&mut self) {
        for (row, stored) in zip(&mut self.rows, &mut self.stored) {
            if mem::take(&mut row.changed) {
                for (stored, &weight) in zip(&mut stored.0, &row.weights.0) {
                    *stored = round(weight * STORED_SCALE);
                }
            }
        }
    }
}

/// One batch, learned by code that is compiled for the chosen vectors.
struct Lesson<'a, const SIDE: usize> {
    learner: &'a mut Learner<SIDE>,
    batch: &'a [Example<SIDE>],
    rate: f32,
}

impl<const SIDE: usize> WithSimd for Lesson<'_, SIDE> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        self.learner.set_rates(self.batch, self.rate);
        for example in self.batch {
            self.learner.step_toward(simd, example);
        }
        self.learner.store_changes();
    }
}

/// A number for each unit. It starts on a cache line, as the widest vectors need.
#[repr(align(64))]
struct UnitValues([f32; UNITS]);

impl UnitValues {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, other: &Self, times: f32) {
        let times = simd.splat_f32s(times);
        for (sum, &more) in zip(cast_slice_mut(&mut self.0), cast_slice(&other.0)) {
            *sum = simd.add_f32s(*sum, simd.mul_f32s(more, times));
        }
    }

    #[inline(always)]
    fn danger(&self) -> f32 {
        let mut parts = [0.0; LANES];
        for first in (0..UNITS / 2).step_by(LANES) {
            for (lane, part) in parts.iter_mut().enumerate() {
                let (toward, against) = (self.0[first + lane], self.0[UNITS / 2 + first + lane]);
                *part += toward.max(0.0) - against.max(0.0);
            }
        }
        UNIT_WEIGHT * parts.iter().sum::<f32>()
    }

    /// Which way each unit moves the danger: not at all, if it is inactive.
    #[inline(always)]
    fn gradient(&self) -> Self {
        let mut gradient = Self([0.0; UNITS]);
        for unit in 0..UNITS {
            let sign = if unit < UNITS / 2 { 1.0 } else { -1.0 };
            gradient.0[unit] = if self.0[unit] > 0.0 { sign } else { 0.0 };
        }
        gradient
    }
}

/// Adding 1.5 × 2²³ leaves the nearest integer in a float's low bits. Unlike a cast, that vectorises.
#[inline(always)]
fn round(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}
