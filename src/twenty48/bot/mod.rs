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
use search::Search;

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

/// What one push leads to, with good play after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub direction: Direction,
    /// The chance of surviving the next few hundred moves, from 0 to 1.
    pub survival: f32,
}

impl Chance {
    /// The log-odds of losing, which tell pushes apart even where all of them are nearly safe.
    pub fn danger(&self) -> f32 {
        model::danger(1.0 - self.survival)
    }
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
        let chances = self.chances(board, HINT_BUDGET);
        let rating = |push: &Chance| Rating {
            direction: push.direction,
            merit: libm::exp2f((chances[0].danger() - push.danger()) / HALF_MERIT),
        };
        chances.iter().map(rating).collect()
    }

    /// The pushes that move something, safest first, all searched to one depth.
    ///
    /// The search visits about `budget` positions at most, but always looks one new tile ahead.
    /// The chances are true odds on the sizes that a network knows, and elsewhere only an order.
    pub fn chances(&mut self, board: &Board, budget: u32) -> Vec<Chance> {
        let (grid, cache) = (Grid::from(board).lowered(), &mut self.cache);
        match Packed::new(&grid) {
            Some(packed) => Search::new(NetworkModel::shared(), cache, packed).rank(budget),
            None => Search::new(&HeuristicModel::new(grid), cache, grid).rank(budget),
        }
    }
}
