//! Follows perfect play through a solved endgame, for every fall of the new tiles at once.

use std::collections::BTreeMap;

use super::super::packed::Packed;
use super::super::search::chances_of_new_tiles;
use super::SolvedEndgame;
use crate::twenty48::Direction;

/// A board that perfect play can meet.
pub struct Visit {
    pub board: Packed<4>,
    /// The share of games that meet it.
    pub chance: f32,
    pub push: Direction,
}

/// The boards that follow from equally likely `starts`, each just after a push. A game is followed
/// until it ends, or until it meets a board whose chance is under `rarest`.
pub fn visits(solution: &SolvedEndgame, starts: &[Packed<4>], rarest: f32) -> Vec<Visit> {
    let mut ahead = Ahead::default();
    for &start in starts {
        ahead.add_new_tiles(start, 1.0 / starts.len() as f32);
    }
    let mut visits = Vec::new();
    while let Some((board, chance)) = ahead.pop() {
        if chance >= rarest
            && let Some(push) = solution.best_push(board)
        {
            visits.push(Visit { board, chance, push });
            let position = board.pushed(push);
            if !solution.endgame.is_won(position) {
                ahead.add_new_tiles(position, chance);
            }
        }
    }
    visits
}

/// The boards that are still to come, each with the chance of meeting it. They are taken by their
/// sums, so that every way to a board has been counted when it is taken.
#[derive(Default)]
struct Ahead(BTreeMap<(u32, u64), f32>);

impl Ahead {
    fn add_new_tiles(&mut self, position: Packed<4>, chance: f32) {
        for (board, share) in chances_of_new_tiles(position) {
            *self.0.entry((board.sum(), board.0)).or_default() += chance * share;
        }
    }

    fn pop(&mut self) -> Option<(Packed<4>, f32)> {
        self.0.pop_first().map(|((_, bits), chance)| (Packed(bits), chance))
    }
}
