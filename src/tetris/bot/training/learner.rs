//! A network in floating point, which learns by Adam (Kingma and Ba, 2014).

use crate::engine::Random;
use crate::tetris::bot::features::INPUTS;
use crate::tetris::bot::network::{LEAK, Network, SCALE, TO_OUTPUT, UNITS};

/// The most that a byte holds.
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / SCALE;
/// Errors count in full only up to this, so that a rare top-out does not shake every weight.
const LARGEST_ERROR: f32 = 10.0;
/// Pulls the weights of inputs that are seldom on toward zero.
const DECAY: f32 = 0.01;

pub struct Example<'a> {
    pub inputs: &'a [usize],
    pub target: f32,
}

/// Each list is laid out as the bytes of a [`Network`].
pub struct Learner {
    weights: Vec<f32>,
    /// Running means of each weight's gradient, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    pub fn random(random: &mut Random) -> Self {
        let small = |_| (random.below(33) as f32 - 16.0) / SCALE;
        Self::new((0..Network::BYTES).map(small).collect())
    }

    pub fn from_bytes(bytes: &[u8; Network::BYTES]) -> Self {
        Self::new(bytes.iter().map(|byte| f32::from(byte.cast_signed()) / SCALE).collect())
    }

    fn new(weights: Vec<f32>) -> Self {
        // Squares that start large keep the first steps small.
        Self { weights, means: vec![0.0; Network::BYTES], squares: vec![10.0; Network::BYTES] }
    }

    pub fn to_bytes(&self) -> Box<[u8; Network::BYTES]> {
        let mut bytes = Box::new([0; Network::BYTES]);
        for (byte, weight) in bytes.iter_mut().zip(&self.weights) {
            *byte = ((weight * SCALE + 0.5_f32.copysign(*weight)) as i8).cast_unsigned();
        }
        bytes
    }

    /// Takes one step toward all the examples.
    pub fn learn<'a>(&mut self, examples: impl Iterator<Item = Example<'a>>, rate: f32) {
        let mut gradient = vec![[0.0; UNITS]; INPUTS];
        for example in examples {
            self.add_gradient(&example, &mut gradient);
        }

        let history = self.means.iter_mut().zip(&mut self.squares);
        let slopes = self.weights.iter_mut().zip(gradient.as_flattened());
        for ((weight, slope), (mean, square)) in slopes.zip(history) {
            // The tiny terms keep idle means out of the subnormal range, where arithmetic crawls.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.002 * (slope * slope - *square) + 1e-20;
            let step = *mean / (square.sqrt() + 0.01) + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }

    fn add_gradient(&self, example: &Example, gradient: &mut [[f32; UNITS]]) {
        let rows = self.weights.as_chunks::<UNITS>().0;
        let mut hidden = [0.0; UNITS];
        for &input in example.inputs {
            add(&mut hidden, rows[input]);
        }
        let slopes: [f32; UNITS] = std::array::from_fn(|unit| {
            let to_output = if unit < UNITS / 2 { TO_OUTPUT } else { -TO_OUTPUT };
            if hidden[unit] > 0.0 { to_output } else { to_output / f32::from(LEAK) }
        });
        let output: f32 = hidden.iter().zip(slopes).map(|(sum, slope)| sum * slope).sum();

        let error = (output - example.target).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let unit_gradients = slopes.map(|slope| error * slope);
        for &input in example.inputs {
            add(&mut gradient[input], unit_gradients);
        }
    }
}

fn add(sums: &mut [f32; UNITS], terms: [f32; UNITS]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetris::bot::features::Inputs;

    #[test]
    fn what_is_learnt_survives_being_stored() {
        let facts = [([0, 2], 1.0), ([0, 3], -1.0), ([1, 2], -1.0), ([1, 3], 1.0)];
        let mut learner = Learner::random(&mut Random::new(1));
        for left in (0..100_u16).rev() {
            let examples = facts.iter().map(|(inputs, target)| Example { inputs, target: *target });
            learner.learn(examples.cycle().take(512), 0.0003 * f32::from(left));
        }
        let network = Network::from_bytes(&learner.to_bytes());
        for (inputs, target) in facts {
            let mut evaluation = network.evaluation();
            inputs.into_iter().for_each(|input| evaluation.switch_on(input));
            assert!((evaluation.value() - target).abs() < 0.1, "{inputs:?}");
        }
    }
}
