//! A small neural network that says how much reward a position promises.
//!
//! Its inputs are on or off, and few are on, so the hidden layer is a sum of a few short rows of
//! weights. Whole numbers make that fast, and the same on every platform.

use super::features::{INPUTS, Inputs};

/// The units in the hidden layer.
pub const UNITS: usize = 32;
/// A weight of one is stored as this.
pub const SCALE: f32 = 64.0;

/// The weights to the output are fixed: this for half the units, and its opposite for the rest.
pub const TO_OUTPUT: f32 = 0.25;
/// A unit below zero counts this many times less. If it counted nothing it could stop learning.
pub const LEAK: i16 = 8;

/// The weights from one input to each hidden unit, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct WeightRow([i16; UNITS]);

pub struct Network {
    rows: Box<[WeightRow; INPUTS]>,
}

impl Network {
    pub const BYTES: usize = INPUTS * UNITS;

    /// Each byte is a signed weight.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let mut rows = Box::new([WeightRow([0; UNITS]); INPUTS]);
        for (row, bytes) in rows.iter_mut().zip(bytes.as_chunks().0) {
            *row = WeightRow(bytes.map(|byte: u8| byte.cast_signed().into()));
        }
        Self { rows }
    }

    /// Begins to evaluate a position, with every input off.
    pub fn evaluation(&self) -> Evaluation<'_> {
        Evaluation { rows: &self.rows, hidden: [0; UNITS] }
    }
}

/// A network, and the inputs that it has been shown so far.
#[derive(Clone, Copy)]
pub struct Evaluation<'a> {
    rows: &'a [WeightRow; INPUTS],
    hidden: [i16; UNITS],
}

impl Inputs for Evaluation<'_> {
    // Inlined all the way up to the search, the hidden layer never leaves its registers.
    #[inline(always)]
    fn switch_on(&mut self, input: usize) {
        for (sum, &weight) in self.hidden.iter_mut().zip(&self.rows[input].0) {
            *sum = sum.wrapping_add(weight);
        }
    }
}

impl Evaluation<'_> {
    /// The reward that the position promises.
    #[inline(always)]
    pub fn value(&self) -> f32 {
        let active = self.hidden.map(|sum| sum.max(sum >> LEAK.ilog2()));
        let (good, bad) = active.split_at(UNITS / 2);
        let total = |units: &[i16]| units.iter().copied().map(i32::from).sum::<i32>();
        (total(good) - total(bad)) as f32 * (TO_OUTPUT / SCALE)
    }
}
