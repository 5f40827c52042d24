//! Solves an endgame exactly: the least risk of failing, from every position that can arise in it.
//!
//! A position is a board just after a push. A new tile adds 2 or 4 to the sum of its small tiles
//! and a push adds nothing, so the positions fall into layers by that sum. A pass from the first
//! layer lists them, and a pass back from the last works out their risks.

mod endgame;
mod layer;
mod numbering;
mod perfect_play;
mod placing;
#[cfg(test)]
mod tests;
mod writer;

pub use writer::{LatePosition, Solved, Writer};

use std::iter::zip;

use strum::VariantArray;

use super::packed::Packed;
use super::search::{Searchable, chances_of_new_tiles};
use crate::twenty48::Direction;
use endgame::{Endgame, EndgameState};
use layer::Layer;

/// Rounding keeps the risk of a certain failure a little off 1.
const HOPELESS: f32 = 0.9999;

struct SolvedEndgame<'a> {
    endgame: &'a Endgame,
    layers: Vec<Layer>,
}

impl<'a> SolvedEndgame<'a> {
    /// Covers all that can follow from a board on which the next thing is a push.
    fn new(endgame: &'a Endgame, start: Packed<4>) -> Self {
        let layers = endgame.layer_sizes().map(Layer::new).collect();
        let mut solution = Self { endgame, layers };
        solution.list_pushes(start);
        for layer in 0..solution.layers.len() {
            for position in solution.positions_in(layer) {
                position.spawns().flatten().for_each(|board| solution.list_pushes(board));
            }
        }
        for layer in (0..solution.layers.len()).rev() {
            let positions = solution.positions_in(layer).into_iter();
            let risks = positions.map(|position| solution.work_out(position)).collect();
            solution.layers[layer].set_risks(risks);
        }
        solution
    }

    fn list_pushes(&mut self, board: Packed<4>) {
        for position in board.pushes() {
            if position != board
                && let EndgameState::Open { layer, number } = self.endgame.standing(position)
            {
                self.layers[layer].list(number);
            }
        }
    }

    fn positions_in(&self, layer: usize) -> Vec<Packed<4>> {
        self.layers[layer].numbers().map(|number| self.endgame.position(layer, number)).collect()
    }

    /// The risk of a position, from those in the two layers after it.
    fn work_out(&self, position: Packed<4>) -> f32 {
        let risk = |board| self.risks(board).into_iter().fold(1.0, f32::min);
        chances_of_new_tiles(position).map(|(board, chance)| chance * risk(board)).sum()
    }

    /// The risk after each push, in the order of `Direction::VARIANTS`. It is 1 for one that moves
    /// nothing.
    fn risks(&self, board: Packed<4>) -> [f32; 4] {
        board.pushes().map(|position| if position == board { 1.0 } else { self.risk(position) })
    }

    /// `None` if every push fails.
    fn best_push(&self, board: Packed<4>) -> Option<Direction> {
        let pushes = zip(Direction::VARIANTS, self.risks(board));
        let (&push, risk) = pushes.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (risk < HOPELESS).then_some(push)
    }

    fn risk(&self, position: Packed<4>) -> f32 {
        match self.endgame.standing(position) {
            EndgameState::Won => 0.0,
            EndgameState::Lost => 1.0,
            EndgameState::Open { layer, number } => self.layers[layer].risk(number),
        }
    }

    fn position_count(&self) -> usize {
        self.layers.iter().map(Layer::len).sum()
    }
}
