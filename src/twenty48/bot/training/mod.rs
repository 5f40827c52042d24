//! Makes a network from random weights, by temporal-difference learning in self-play.

mod learner;
mod practice;
#[cfg(test)]
mod tests;

use pulp::Arch;

use super::packed::Packed;
use crate::engine::Random;
use learner::Learner;
use practice::PracticeGame;
pub use practice::Tally;

/// Many games are shuffled together, since the boards of one are too much alike to learn from.
const GAMES: usize = 256;
/// Limits how much more a very safe or a hopeless board teaches than an even one.
const LEAST_VARIANCE: f32 = 0.001;

/// The settings that differ between the sizes of board.
struct Recipe {
    /// The learning rate falls evenly from this to nothing.
    first_rate: f32,
    /// A loss this many moves away counts 1/e as much as a loss now.
    horizon: f32,
    /// The λ of TD(λ): the share of a target that comes from beyond the learner's next guess.
    lambda: f32,
    /// A lost game is taken back and tried again this often. Without that, a player that does not
    /// search would seldom see the late 4x4 boards that decide the games of one that does.
    retries: u32,
}

impl Recipe {
    const fn for_side(side: usize) -> Self {
        match side {
            3 => Self { first_rate: 0.002, horizon: 150.0, lambda: 0.92, retries: 0 },
            _ => Self { first_rate: 0.0005, horizon: 300.0, lambda: 0.5, retries: 30 },
        }
    }
}

/// A board just after a push, and the risk of losing soon from there.
struct Example<const SIDE: usize> {
    board: Packed<SIDE>,
    risk: f32,
    /// How many boards it stands for, the others having been left out.
    weight: f32,
}

pub struct Trainer<const SIDE: usize> {
    learner: Learner<SIDE>,
    games: Vec<PracticeGame<SIDE>>,
    random: Random,
}

impl<const SIDE: usize> Trainer<SIDE> {
    pub fn new(seed: u64) -> Self {
        Self::with_vectors(seed, Arch::new())
    }

    fn with_vectors(seed: u64, vectors: Arch) -> Self {
        let mut random = Random::new(seed);
        let learner = Learner::new(&mut random, vectors);
        Self { learner, games: vec![PracticeGame::default(); GAMES], random }
    }

    /// Plays a stretch of every game and learns from it. `remaining` is the share of the training
    /// that is still to come.
    pub fn train_batch(&mut self, remaining: f32, tally: &mut Tally) {
        let network = self.learner.network();
        let mut batch = Vec::new();
        for game in &mut self.games {
            game.play_stretch(&network, &mut self.random, &mut batch, tally);
        }
        self.random.shuffle(&mut batch);
        self.learner.learn(&batch, Recipe::for_side(SIDE).first_rate * remaining);
    }

    /// The weights, as the files in `networks` hold them.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }
}

/// How far a guess at a risk is from the target, in standard deviations of the guess.
#[inline(always)]
fn scaled_error(target: f32, guess: f32) -> f32 {
    (target - guess) / (guess * (1.0 - guess) + LEAST_VARIANCE).sqrt()
}
