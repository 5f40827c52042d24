//! Trains the network of a style by self-play.
//!
//! A search sees further than the network that guides it. So the network is taught, again and
//! again, to say of a position what a search from there finds: fitted value iteration.

mod self_play;

pub use self::self_play::SearchSize;
use self::self_play::{Sample, SelfPlay};
use super::features::{INPUTS, SLOT};
use super::network::{LEAK, Network, SCALE, TO_OUTPUT, UNITS};
use super::style::Style;
use crate::engine::Random;

/// The size of a network's file.
pub const NETWORK_BYTES: usize = Network::BYTES;
/// Many games at once keep the samples of a round unalike.
const GAMES: usize = 256;

/// What the self-play games have done.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrainingCounts {
    pub pieces: usize,
    pub reward: f64,
    pub top_outs: usize,
}

/// The same seed and calls give the same network.
pub struct Trainer {
    learner: Learner,
    games: Vec<SelfPlay>,
}

impl Trainer {
    /// Starts from a network's bytes, or else from random weights.
    pub fn new(style: Style, start: Option<&[u8; NETWORK_BYTES]>, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let learner = start.map_or_else(|| Learner::random(&mut random), Learner::from_bytes);
        Self { learner, games: (0..GAMES).map(|_| SelfPlay::new(style, random.word())).collect() }
    }

    /// Takes one sample from each game, and learns at this `rate`.
    pub fn round(
        &mut self,
        size: SearchSize,
        rate: f32,
        optimism: f32,
        progress: &mut TrainingCounts,
    ) {
        let network = self.playing_network(optimism);
        let samples: Vec<_> = self.games.iter_mut().map(|game| game.step(&network, size)).collect();
        for sample in &samples {
            progress.pieces += sample.pieces;
            progress.reward += f64::from(sample.reward);
            progress.top_outs += usize::from(sample.pieces == 0);
        }
        self.learner.learn(examples(&samples), rate);
    }

    /// Left to itself a network learns that every overhang is a flaw before it learns to spin, and
    /// never builds a slot again. So the games are played with `optimism` added to slots' weights.
    fn playing_network(&self, optimism: f32) -> Network {
        let mut bytes = self.to_bytes();
        for row in &mut bytes.as_chunks_mut::<UNITS>().0[SLOT.at([0; 3])..SLOT.end()] {
            for byte in &mut row[..UNITS / 2] {
                *byte = byte.cast_signed().saturating_add(optimism as i8).cast_unsigned();
            }
        }
        Network::from_bytes(&bytes)
    }

    pub fn to_bytes(&self) -> Box<[u8; NETWORK_BYTES]> {
        self.learner.to_bytes()
    }
}

/// Rewards add up without end, so each piece is charged what keeps the average value at zero.
fn examples(samples: &[Sample]) -> impl Iterator<Item = Example<'_>> {
    let value: f32 = samples.iter().map(|sample| sample.value).sum();
    let pieces: usize = samples.iter().map(|sample| sample.pieces).sum();
    let average = value / pieces.max(1) as f32;
    samples.iter().flat_map(move |sample| {
        let target = sample.value - average * sample.pieces as f32;
        sample.inputs.iter().map(move |inputs| Example { inputs, target })
    })
}

/// The most that a byte holds.
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / SCALE;
/// Errors count in full only up to this, so that a rare top-out does not shake every weight.
const LARGEST_ERROR: f32 = 10.0;
/// Pulls the weights of inputs that are seldom on toward zero.
const DECAY: f32 = 0.01;

struct Example<'a> {
    inputs: &'a [usize],
    target: f32,
}

/// A network in floating point, which learns by Adam (Kingma and Ba, 2014).
///
/// Each list is laid out as the bytes of a [`Network`].
struct Learner {
    weights: Vec<f32>,
    /// Running means of each weight's gradient, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    fn random(random: &mut Random) -> Self {
        let small = |_| (random.below(33) as f32 - 16.0) / SCALE;
        Self::new((0..Network::BYTES).map(small).collect())
    }

    fn from_bytes(bytes: &[u8; Network::BYTES]) -> Self {
        Self::new(bytes.iter().map(|byte| f32::from(byte.cast_signed()) / SCALE).collect())
    }

    fn new(weights: Vec<f32>) -> Self {
        // Squares that start large keep the first steps small.
        Self { weights, means: vec![0.0; Network::BYTES], squares: vec![10.0; Network::BYTES] }
    }

    fn to_bytes(&self) -> Box<[u8; Network::BYTES]> {
        let mut bytes = Box::new([0; Network::BYTES]);
        for (byte, weight) in bytes.iter_mut().zip(&self.weights) {
            *byte = ((weight * SCALE + 0.5_f32.copysign(*weight)) as i8).cast_unsigned();
        }
        bytes
    }

    /// Takes one step toward all the examples.
    fn learn<'a>(&mut self, examples: impl Iterator<Item = Example<'a>>, rate: f32) {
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
    use strum::VariantArray;

    use super::*;
    use crate::tetris::bot::features::Inputs;

    #[test]
    fn every_style_trains_and_a_seed_repeats_exactly() {
        for &style in Style::VARIANTS {
            let trained = |rounds| {
                let mut trainer = Trainer::new(style, None, 1);
                for _ in 0..rounds {
                    trainer.round(
                        SearchSize { depth: 1, width: 1 },
                        0.1,
                        0.0,
                        &mut TrainingCounts::default(),
                    );
                }
                trainer.to_bytes()
            };
            let once = trained(1);
            assert!(once == trained(1) && once != trained(0), "{style}");
        }
    }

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
