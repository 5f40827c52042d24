//! Self-play without search, which turns the learner's own games into examples.

use super::super::model::risk;
use super::super::packed::{Packed, Slides};
use super::Example;
use super::learner::Learner;
use crate::engine::Random;

/// A loss this many moves away counts 1/e as much as a loss now.
const HORIZON: f32 = 300.0;
/// The λ of TD(λ): the share of a target that comes from beyond the learner's next guess.
const LAMBDA: f32 = 0.5;
/// A lost game is taken back and tried again this often. Without that, a player that does not
/// search would seldom see the late boards that decide the games of one that does.
const RETRIES: u32 = 100;
const MOST_MOVES_TAKEN_BACK: usize = 600;

#[derive(Default)]
pub struct Practice {
    /// The board after each push of the game so far.
    history: Vec<Packed>,
    retries_left: u32,
}

impl Practice {
    /// Plays until a game is lost, and adds an example for each move.
    pub fn play(&mut self, learner: &Learner, random: &mut Random, batch: &mut Vec<Example>) {
        let first = batch.len();
        let mut pushed = self.start(random);
        while let Some((next, guess)) = safest_push(learner, with_new_tile(pushed, random)) {
            pushed = next;
            self.history.push(next);
            batch.push(guess);
        }
        let mut target = 1.0;
        for example in batch[first..].iter_mut().rev() {
            let guess = std::mem::replace(&mut example.risk, target);
            target = (1.0 - 1.0 / HORIZON) * (LAMBDA * target + (1.0 - LAMBDA) * guess);
        }
    }

    fn start(&mut self, random: &mut Random) -> Packed {
        if self.retries_left > 0 && self.history.len() > MOST_MOVES_TAKEN_BACK {
            self.retries_left -= 1;
            self.history.truncate(self.history.len() - 1 - random.below(MOST_MOVES_TAKEN_BACK));
        } else {
            self.retries_left = RETRIES;
            self.history.clear();
        }
        self.history.last().copied().unwrap_or_else(|| with_new_tile(Packed(0), random))
    }
}

/// The real board after the push, and the lowered one with the learner's guess at its risk.
fn safest_push(learner: &Learner, board: Packed) -> Option<(Packed, Example)> {
    let (slides, lowered) = (Slides::shared(), board.lowered());
    let pushes = slides.pushes(board).into_iter().zip(slides.pushes(lowered));
    let (danger, real, seen) = pushes
        .filter(|&(real, _)| real != board)
        .map(|(real, seen)| (learner.danger(seen), real, seen))
        .min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((real, Example { board: seen, risk: risk(danger) }))
}

fn with_new_tile(board: Packed, random: &mut Random) -> Packed {
    let cell = random.below(board.spawns().count());
    let [two, four] = board.spawns().nth(cell).expect("a push leaves an empty cell");
    if random.below(10) == 0 { four } else { two }
}
