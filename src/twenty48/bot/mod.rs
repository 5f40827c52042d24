//! A player that sees only the board: an expectimax search for the least risk of losing soon.

mod cache;
mod grid;
mod heuristic;
mod lowering;
mod model;
mod network;
mod packed;
mod search;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;

use super::{Board, Direction};
use crate::engine::Strength;
use cache::Cache;
use grid::Grid;
use heuristic::HeuristicModel;
use network::NetworkModel;
use packed::Packed;
use search::{Candidate, Search};

/// The nodes that a hint may search.
const HINT_BUDGET: u32 = 80_000;
/// A push with this much more danger than the safest has half its merit.
const HALF_MERIT: f32 = 0.25;

pub struct Bot {
    /// The nodes to search on a board that is all but lost; a safer one gets a share of them.
    budget: u32,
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
        let budget = match strength {
            Strength::Fast => 2_500,
            Strength::Normal => 20_000,
            Strength::Strong => 200_000,
        };
        Self { budget, cache: Cache::default() }
    }

    /// The best push; `None` only when no push moves.
    pub fn choose(&mut self, board: &Board) -> Option<Direction> {
        let (grid, cache) = (Grid::from(board).lowered(), &mut self.cache);
        match Packed::new(&grid) {
            Some(packed) => Search::new(NetworkModel::shared(), cache, packed).safest(self.budget),
            None => Search::new(&HeuristicModel::new(grid), cache, grid).safest(self.budget),
        }
    }

    /// The pushes that move something, best first.
    pub fn rate(&mut self, board: &Board) -> Vec<Rating> {
        let (grid, cache) = (Grid::from(board).lowered(), &mut self.cache);
        match Packed::new(&grid) {
            Some(packed) => {
                ratings(&Search::new(NetworkModel::shared(), cache, packed).rank(HINT_BUDGET))
            }
            None => {
                ratings(&Search::new(&HeuristicModel::new(grid), cache, grid).rank(HINT_BUDGET))
            }
        }
    }
}

fn ratings<P>(ranked: &[Candidate<P>]) -> Vec<Rating> {
    let rating = |push: &Candidate<P>| Rating {
        direction: push.direction,
        merit: libm::exp2f((ranked[0].danger() - push.danger()) / HALF_MERIT),
    };
    ranked.iter().map(rating).collect()
}
