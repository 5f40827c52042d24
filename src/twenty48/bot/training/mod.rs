//! Makes a network by temporal-difference learning in self-play.

mod learner;
mod practice;
mod teacher;
#[cfg(test)]
mod tests;

use pulp::Arch;

use super::packed::Packed;
use crate::engine::Random;
use learner::Learner;
use practice::{Policy, PracticeGame};
use teacher::Teacher;

/// Many games are shuffled together, since the boards of one are too much alike to learn from.
const GAMES: usize = 256;
/// So many of them often start again from a board in the book, or its shapes might never be tried.
const DRILLED_GAMES: usize = 48;
const CHANCE_OF_A_NEW_DRILL: f32 = 0.15;
/// Limits how much more a very safe or a hopeless board teaches than an even one.
const LEAST_VARIANCE: f32 = 0.001;
/// The other stretches are played without the book, since the network must play on where it ends.
const SHARE_BY_THE_BOOK: f32 = 0.9;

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

/// How the practice is going.
#[derive(Default)]
pub struct TrainingCounts {
    pub moves: u64,
    pub losses: u64,
}

pub struct Trainer<'a, const SIDE: usize> {
    learner: Learner<SIDE>,
    teacher: Option<Teacher<'a, SIDE>>,
    games: Vec<PracticeGame<SIDE>>,
    random: Random,
}

impl<'a, const SIDE: usize> Trainer<'a, SIDE> {
    pub fn new(seed: u64) -> Self {
        Self::with_vectors(seed, Arch::new())
    }

    fn with_vectors(seed: u64, vectors: Arch) -> Self {
        let mut random = Random::new(seed);
        let learner = Learner::new(&mut random, vectors);
        Self { learner, teacher: None, games: vec![PracticeGame::default(); GAMES], random }
    }

    /// Goes on from weights that `to_bytes` gave. `None` if they are not of this size of board.
    pub fn with_weights(self, bytes: &[u8]) -> Option<Self> {
        Some(Self { learner: self.learner.with_weights(bytes)?, ..self })
    }

    /// Plays endgames by a book that the solver wrote, and so learns what they are worth and how to
    /// reach them. `None` if the bytes are no such book.
    pub fn with_book(self, bytes: &'a [u8]) -> Option<Self> {
        Some(Self { teacher: Some(Teacher::new(bytes)?), ..self })
    }

    /// Plays a stretch of every game and learns from it. `remaining` is the share of the training
    /// that is still to come.
    pub fn train_batch(&mut self, remaining: f32, progress: &mut TrainingCounts) {
        self.start_drills();
        let network = self.learner.network();
        let mut batch = Vec::new();
        for game in &mut self.games {
            let book = self.teacher.as_ref().map(|teacher| &teacher.book);
            let book = book.filter(|_| happens(SHARE_BY_THE_BOOK, &mut self.random));
            game.play_stretch(&Policy { network, book }, &mut self.random, &mut batch, progress);
        }
        self.random.shuffle(&mut batch);
        self.learner.learn(&batch, Recipe::for_side(SIDE).first_rate * remaining);
    }

    fn start_drills(&mut self) {
        let Some(teacher) = &self.teacher else { return };
        for game in self.games.iter_mut().take(DRILLED_GAMES) {
            if happens(CHANCE_OF_A_NEW_DRILL, &mut self.random)
                && let Some(board) = teacher.drill(&mut self.random)
            {
                *game = PracticeGame::starting_from(board);
            }
        }
    }

    /// The weights, as the files in `data` hold them.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }
}

/// How far a guess at a risk is from the target, in standard deviations of the guess.
#[inline(always)]
fn scaled_error(target: f32, guess: f32) -> f32 {
    (target - guess) / (guess * (1.0 - guess) + LEAST_VARIANCE).sqrt()
}

fn happens(chance: f32, random: &mut Random) -> bool {
    const STEPS: usize = 1 << 16;
    (random.below(STEPS) as f32) < chance * STEPS as f32
}
