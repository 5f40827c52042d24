//! A player that sees only the board. It plays an endgame by the book, and otherwise searches for
//! the least risk of losing soon.

mod book;
mod features;
mod grid;
mod heuristic;
mod network;
mod packed;
mod search;
#[cfg(feature = "tune")]
pub mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "tune")]
pub mod training;

use super::{Board, Direction};
use crate::engine::Strength;
use book::Book;
use features::FIRST_RANKED;
use grid::Exponents;
use network::TrainedNetwork;
use packed::{LARGEST_EXPONENT, Packed};
use search::{Cache, Effort, Search};

/// With this budget, play on 3x3 is all but perfect, so no strength spends more.
const BUDGET_ON_3X3: u32 = 600;

pub struct Bot {
    /// The nodes to search on a board that is all but lost; a safer one gets a share of them.
    budget: u32,
    book: Book<'static>,
    cache: Cache,
    /// Each is made when the bot first meets a board of its size.
    network_3x3: Option<TrainedNetwork<3>>,
    network_4x4: Option<TrainedNetwork<4>>,
}

/// What one push leads to, with good play after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedPush {
    pub direction: Direction,
    /// The chance of surviving the next few hundred moves, from 0 to 1.
    pub survival: f32,
}

impl RatedPush {
    /// The log-odds of losing, which tell pushes apart even where all of them are nearly safe.
    pub fn log_odds(&self) -> f32 {
        search::danger(1.0 - self.survival)
    }
}

impl Bot {
    pub fn new(strength: Strength) -> Self {
        let budget = match strength {
            Strength::Fast => 8_000,
            Strength::Normal => 32_000,
            Strength::Strong => 400_000,
        };
        let (book, cache) = (Book::shipped(), Cache::default());
        Self { budget, book, cache, network_3x3: None, network_4x4: None }
    }

    /// The best push; `None` only when no push moves.
    pub fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.look_up(board).or_else(|| self.safest(board))
    }

    fn look_up(&self, board: &Board) -> Option<Direction> {
        self.book.push(Packed::<4>::new(&fitted(board))?)
    }

    fn safest(&mut self, board: &Board) -> Option<Direction> {
        let budget = if board.size().get() == 3 { BUDGET_ON_3X3 } else { self.budget };
        let chances = self.search(board, Effort::Choose(budget));
        chances.first().map(|push| push.direction)
    }

    /// The pushes that move something, safest first, all searched to one depth.
    ///
    /// The search visits about `budget` positions at most, but always looks one new tile ahead.
    /// The chances are only an order, unless the board [`has_odds`]. The book holds no chances, so it
    /// has no say here.
    pub fn chances(&mut self, board: &Board, budget: u32) -> Vec<RatedPush> {
        self.search(board, Effort::RateAll(budget))
    }

    fn search(&mut self, board: &Board, effort: Effort) -> Vec<RatedPush> {
        let grid = fitted(board);
        if let Some(root) = Packed::new(&grid) {
            let network = self.network_4x4.get_or_insert_with(TrainedNetwork::new);
            Search::new(root, |board| network.danger(board), &mut self.cache).run(effort)
        } else if let Some(root) = Packed::new(&grid) {
            let network = self.network_3x3.get_or_insert_with(TrainedNetwork::new);
            Search::new(root, |board| network.danger(board), &mut self.cache).run(effort)
        } else {
            Search::new(grid, heuristic::danger_from(grid), &mut self.cache).run(effort)
        }
    }
}

/// Whether a network judges this board. One does on 3x3, and on 4x4 unless it has too many
/// different large tiles to pack.
pub fn has_odds(board: &Board) -> bool {
    let grid = fitted(board);
    Packed::<4>::new(&grid).is_some() || Packed::<3>::new(&grid).is_some()
}

/// The board with its largest tiles made small enough to pack, if they can be.
fn fitted(board: &Board) -> Exponents {
    Exponents::from(board).lowered(LARGEST_EXPONENT, FIRST_RANKED)
}
