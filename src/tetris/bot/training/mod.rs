//! Trains the network of a style by self-play.
//!
//! A search sees further than the network that guides it. So the network is taught, again and
//! again, to say of a position what a search from there finds: fitted value iteration.

mod learner;
mod practice;

use self::learner::{Example, Learner};
pub use self::practice::Effort;
use self::practice::{Lesson, Practice};
use super::features::SLOT;
use super::network::{Network, UNITS};
pub use super::style::Style;
use crate::engine::Random;

/// The size of a network's file.
pub const NETWORK_BYTES: usize = Network::BYTES;
/// Many games at once keep the lessons of a round unalike.
const GAMES: usize = 256;

/// What the practice games have done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub pieces: usize,
    pub reward: f64,
    pub top_outs: usize,
}

/// The same seed and calls give the same network.
pub struct Trainer {
    learner: Learner,
    games: Vec<Practice>,
}

impl Trainer {
    /// Starts from a network's bytes, or else from random weights.
    pub fn new(style: Style, start: Option<&[u8; NETWORK_BYTES]>, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let learner = start.map_or_else(|| Learner::random(&mut random), Learner::from_bytes);
        Self { learner, games: (0..GAMES).map(|_| Practice::new(style, random.word())).collect() }
    }

    /// Takes one lesson from each game, and learns at this `rate`.
    pub fn round(&mut self, effort: Effort, rate: f32, optimism: f32, progress: &mut Progress) {
        let network = self.guide(optimism);
        let lessons: Vec<_> =
            self.games.iter_mut().map(|game| game.step(&network, effort)).collect();
        for lesson in &lessons {
            progress.pieces += lesson.pieces;
            progress.reward += f64::from(lesson.earned);
            progress.top_outs += usize::from(lesson.pieces == 0);
        }
        self.learner.learn(examples(&lessons), rate);
    }

    /// The network that plays. Left to itself it learns that every overhang is a flaw before it
    /// learns to spin, and never builds a slot again; `optimism` makes it try.
    fn guide(&self, optimism: f32) -> Network {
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

/// Rewards add up without end, so each piece is charged what keeps the average worth at zero.
fn examples(lessons: &[Lesson]) -> impl Iterator<Item = Example<'_>> {
    let worth: f32 = lessons.iter().map(|lesson| lesson.worth).sum();
    let pieces: usize = lessons.iter().map(|lesson| lesson.pieces).sum();
    let par = worth / pieces.max(1) as f32;
    lessons.iter().flat_map(move |lesson| {
        let target = lesson.worth - par * lesson.pieces as f32;
        lesson.views.iter().map(move |inputs| Example { inputs, target })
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
                        Effort { depth: 1, width: 1 },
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
