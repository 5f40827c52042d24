//! Trains the network of a style by self-play.
//!
//! A search sees further than the network that guides it. So the network is taught, again and
//! again, to say of a position what a search from there finds: fitted value iteration.

mod learner;
mod self_play;

use self::learner::{Example, Learner};
pub use self::self_play::SearchSize;
use self::self_play::{Sample, SelfPlay};
use super::features::SLOT;
use super::network::{Network, UNITS};
use super::style::Style;
use crate::engine::Random;

/// The size of a network's file.
pub const NETWORK_BYTES: usize = Network::BYTES;
/// Many games at once keep the samples of a round unalike.
const GAMES: usize = 256;

/// What the self-play games have done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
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
    pub fn round(&mut self, size: SearchSize, rate: f32, optimism: f32, progress: &mut Progress) {
        let network = self.playing_network(optimism);
        let samples: Vec<_> = self.games.iter_mut().map(|game| game.step(&network, size)).collect();
        for sample in &samples {
            progress.pieces += sample.pieces;
            progress.reward += f64::from(sample.reward);
            progress.top_outs += usize::from(sample.pieces == 0);
        }
        self.learner.learn(examples(&samples), rate);
    }

    /// Left to itself a network learns that every overhang is a flaw before it
    /// learns to spin, and never builds a slot again; `optimism` makes it try.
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

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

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
                        &mut Progress::default(),
                    );
                }
                trainer.to_bytes()
            };
            let once = trained(1);
            assert!(once == trained(1) && once != trained(0), "{style}");
        }
    }
}
