//! The games that the learner plays, and the examples that they give.

use super::super::book::Book;
use super::super::network::Network;
use super::super::packed::Packed;
use super::super::search::{Searchable, risk};
use super::{Example, Recipe, TrainingCounts, happens, scaled_error};
use crate::engine::Random;
use crate::twenty48::game::deals_four;

/// The moves that a game plays for one batch.
const STRETCH: usize = 64;
const MOST_STRETCHES_TAKEN_BACK: usize = 4;
/// A stretch with n² times this risk is played n times, on average.
const RISK_WORTH_REPEATING: f32 = 0.03;
/// A board with less error than this teaches little, so it is kept only in proportion.
const ERROR_WORTH_KEEPING: f32 = 0.04;
const LEAST_CHANCE_OF_KEEPING: f32 = 0.2;

/// A game that the learner plays without search, to turn it into examples.
#[derive(Clone, Default)]
pub struct PracticeGame<const SIDE: usize> {
    /// The board at the start of each stretch so far, just after a push.
    checkpoints: Vec<Packed<SIDE>>,
    retries_left: u32,
}

/// A board just after a push, and the learner's guess at its risk.
#[derive(Clone, Copy)]
struct Guess<const SIDE: usize> {
    board: Packed<SIDE>,
    risk: f32,
}

impl<const SIDE: usize> PracticeGame<SIDE> {
    pub fn starting_from(board: Packed<SIDE>) -> Self {
        Self { checkpoints: vec![board], retries_left: Recipe::for_side(SIDE).retries }
    }

    /// Plays on from the last checkpoint, and adds what that teaches to the batch.
    pub fn play_stretch(
        &mut self,
        player: &Policy<SIDE>,
        random: &mut Random,
        batch: &mut Vec<Example<SIDE>>,
        progress: &mut TrainingCounts,
    ) {
        let mut next = Some(player.guess(self.last_checkpoint(random)));
        let mut guesses = Vec::with_capacity(STRETCH);
        while let Some(guess) = next
            && guesses.len() < STRETCH
        {
            guesses.push(guess);
            next = player.push(with_new_tile(guess.board, random));
        }
        add_examples(&guesses, next.map_or(1.0, |guess| guess.risk), random, batch);
        progress.moves += guesses.len() as u64;

        if let Some(end) = next {
            let mean_risk = guesses.iter().map(|guess| guess.risk).sum::<f32>() / STRETCH as f32;
            if happens((RISK_WORTH_REPEATING / mean_risk).sqrt(), random) {
                self.checkpoints.push(end.board);
            }
        } else {
            progress.losses += 1;
            self.take_back(random);
        }
    }

    /// Starts a new game if there is none.
    fn last_checkpoint(&mut self, random: &mut Random) -> Packed<SIDE> {
        if let Some(&board) = self.checkpoints.last() {
            return board;
        }
        let board = with_new_tile(Packed(0), random);
        *self = Self::starting_from(board);
        board
    }

    fn take_back(&mut self, random: &mut Random) {
        if self.retries_left == 0 {
            self.checkpoints.clear();
        } else {
            self.retries_left -= 1;
            let stretches = random.below(MOST_STRETCHES_TAKEN_BACK + 1);
            self.checkpoints.truncate(self.checkpoints.len().saturating_sub(stretches));
        }
    }
}

/// Works back from the risk at the end of a stretch to a target for each guess in it.
fn add_examples<const SIDE: usize>(
    guesses: &[Guess<SIDE>],
    risk_at_end: f32,
    random: &mut Random,
    batch: &mut Vec<Example<SIDE>>,
) {
    let Recipe { horizon, lambda, .. } = Recipe::for_side(SIDE);
    let mut risk_after = risk_at_end;
    for guess in guesses.iter().rev() {
        let target = (1.0 - 1.0 / horizon) * risk_after;
        risk_after = lambda * target + (1.0 - lambda) * guess.risk;
        let error = scaled_error(target, guess.risk).abs();
        let chance = (error / ERROR_WORTH_KEEPING).clamp(LEAST_CHANCE_OF_KEEPING, 1.0);
        if happens(chance, random) {
            batch.push(Example { board: guess.board, risk: target, weight: 1.0 / chance });
        }
    }
}

/// Plays without search.
pub struct Policy<'a, const SIDE: usize> {
    pub network: Network<'a, SIDE>,
    pub book: Option<&'a Book<'a>>,
}

impl<const SIDE: usize> Policy<'_, SIDE> {
    fn guess(&self, board: Packed<SIDE>) -> Guess<SIDE> {
        Guess { board, risk: risk(self.network.danger(board)) }
    }

    /// `None` if the game is lost.
    fn push(&self, board: Packed<SIDE>) -> Option<Guess<SIDE>> {
        if let Some(push) = self.book.and_then(|book| book.push(board)) {
            return Some(self.guess(board.pushed(push)));
        }
        let (danger, board) = board
            .pushes()
            .into_iter()
            .filter(|&pushed| pushed != board)
            .map(|pushed| (self.network.danger(pushed), pushed))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Guess { board, risk: risk(danger) })
    }
}

fn with_new_tile<const SIDE: usize>(board: Packed<SIDE>, random: &mut Random) -> Packed<SIDE> {
    let cell = random.below(board.spawns().count());
    let [two, four] = board.spawns().nth(cell).expect("a push leaves an empty cell");
    if deals_four(random) { four } else { two }
}
