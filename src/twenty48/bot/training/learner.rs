//! The network in floating point, and a step of gradient descent on it.

use std::{array, iter};

use super::super::model::risk;
use super::super::network::{PAIRS, ROWS, STORED_SCALE, UNIT_WEIGHT, UNITS, rows_picked};
use super::super::packed::Packed;
use super::Example;
use crate::engine::Random;

/// How much of a row's count of uses is kept from one batch to the next.
const USE_MEMORY: f32 = 0.98;
/// Rows that are in fewer than this share of the boards all learn at the same, highest, rate.
const RARE: f32 = 0.0002;
/// Limits how much more a very safe or a hopeless board teaches than an even one.
const LEAST_VARIANCE: f32 = 0.001;

type Units = [f32; UNITS];

pub struct Learner {
    rows: Vec<Units>,
    uses: Vec<f32>,
}

impl Learner {
    /// The weights start small and mostly positive, so that every unit starts active.
    pub fn new(random: &mut Random) -> Self {
        let row = || array::from_fn(|_| (random.below(2001) as f32 - 900.0) * 3e-5);
        Self { rows: iter::repeat_with(row).take(ROWS).collect(), uses: vec![0.0; ROWS] }
    }

    pub fn danger(&self, board: Packed) -> f32 {
        danger(&self.units(&rows_picked(board)))
    }

    pub fn learn(&mut self, batch: &[Example], rate: f32) {
        let row_rates = self.row_rates(batch, rate);
        for example in batch {
            let picked = rows_picked(example.board);
            let units = self.units(&picked);
            let guess = risk(danger(&units));
            let error = (example.risk - guess) / (guess * (1.0 - guess) + LEAST_VARIANCE).sqrt();
            let step: Units = array::from_fn(|at| {
                let signed = if at < UNITS / 2 { error } else { -error };
                if units[at] > 0.0 { signed } else { 0.0 }
            });
            for row in picked {
                add(&mut self.rows[row], &step.map(|step| step * row_rates[row]));
            }
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let root = |weight: f32| (weight.abs() * STORED_SCALE).sqrt().copysign(weight);
        let byte = |&weight: &f32| (root(weight).round() as i8).cast_unsigned();
        self.rows.as_flattened().iter().map(byte).collect()
    }

    /// Rare rows take longer steps, or those of the largest tiles would hardly learn at all.
    fn row_rates(&mut self, batch: &[Example], rate: f32) -> Vec<f32> {
        self.uses.iter_mut().for_each(|uses| *uses *= USE_MEMORY);
        for row in batch.iter().step_by(8).flat_map(|example| rows_picked(example.board)) {
            self.uses[row] += 1.0;
        }
        let boards = self.uses.iter().sum::<f32>() / PAIRS as f32;
        self.uses.iter().map(|uses| rate / (uses / boards + RARE).sqrt()).collect()
    }

    fn units(&self, picked: &[usize; PAIRS]) -> Units {
        let mut units = [0.0; UNITS];
        picked.iter().for_each(|&row| add(&mut units, &self.rows[row]));
        units
    }
}

fn add(total: &mut Units, more: &Units) {
    total.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}

fn danger(units: &Units) -> f32 {
    let (toward, against) = units.split_at(UNITS / 2);
    let balances = toward.iter().zip(against).map(|(up, down)| up.max(0.0) - down.max(0.0));
    UNIT_WEIGHT * balances.sum::<f32>()
}
