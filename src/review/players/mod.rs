//! Seeded players that share nothing with the judge, by which the review itself is measured.
//!
//! They use the rules and nothing else: no network, search or measure of the bots or of the review.

pub mod tetris;
pub mod twenty48;

use super::{Review, Reviewable};
use crate::engine::{ActionOf, Game};

/// A game, with the actions that have been played in it.
pub struct Played<G: Reviewable> {
    start: Game<G>,
    pub game: Game<G>,
    actions: Vec<ActionOf<G>>,
}

impl<G: Reviewable> Played<G> {
    pub fn new(start: Game<G>) -> Self {
        Self { game: start.clone(), start, actions: Vec::new() }
    }

    pub fn apply(&mut self, action: ActionOf<G>) {
        self.game.apply(action);
        self.actions.push(action);
    }

    pub fn review(&self) -> Review<G> {
        Review::of(self.start.clone(), self.actions.clone())
    }
}

/// Spearman's coefficient, between the first and the second figures of some pairs.
pub fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    // Counted from the middle, so that ties share a rank and the mean is 0.
    let ranks = |side: usize| -> Vec<f64> {
        let rank =
            |own: f64| pairs.iter().map(|other| own.total_cmp(&other[side]) as i32).sum::<i32>();
        pairs.iter().map(|pair| rank(pair[side]).into()).collect()
    };
    let product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (first, second) = (ranks(0), ranks(1));
    product(&first, &second) / (product(&first, &first) * product(&second, &second)).sqrt()
}
