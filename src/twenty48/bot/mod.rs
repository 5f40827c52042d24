//! A player that sees only the board: an expectimax search over pushes and new tiles.

mod cache;
mod evaluation;
mod grid;
mod packed;
mod search;
#[cfg(test)]
mod tests;

use super::{Board, Direction};
use crate::engine::Strength;
use cache::Cache;
use grid::{Grid, GridModel};
use packed::{Packed, PackedModel};
use search::{Candidate, Search};

/// A push that is this far behind the best has half its merit.
const HALF_MERIT: f32 = 10_000.0;

pub struct Bot {
    strength: Strength,
    cache: Cache,
}

/// How one push compares with the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub direction: Direction,
    /// 1 for the best push, near 1 for one about as good, near 0 for a blunder.
    pub merit: f32,
}

impl Bot {
    pub fn new(strength: Strength) -> Self {
        Self { strength, cache: Cache::default() }
    }

    /// The best push; `None` only when no push moves.
    pub fn choose(&mut self, board: &Board) -> Option<Direction> {
        let budget = match self.strength {
            Strength::Fast => 5_000,
            Strength::Normal => 50_000,
            Strength::Strong => 500_000,
        };
        self.rank(board, budget).first().map(|best| best.direction)
    }

    /// The pushes that move something, best first.
    pub fn rate(&mut self, board: &Board) -> Vec<Rating> {
        let ranked = self.rank(board, 300_000);
        let rating = |push: &Candidate| Rating {
            direction: push.direction,
            merit: ((push.value - ranked[0].value) / HALF_MERIT).exp2(),
        };
        ranked.iter().map(rating).collect()
    }

    fn rank(&mut self, board: &Board, budget: u64) -> Vec<Candidate> {
        let grid = Grid::from(board).lowered();
        match Packed::new(&grid) {
            Some(packed) => {
                Search::new(PackedModel::shared(), &mut self.cache, packed).rank(budget)
            }
            None => Search::new(&GridModel, &mut self.cache, grid).rank(budget),
        }
    }
}
