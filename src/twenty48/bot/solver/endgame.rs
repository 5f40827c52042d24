//! An endgame: make one tile, while the large ones keep to a few placings.

use super::super::packed::Packed;
use super::numbering::Numbering;
use super::placing::{FIRST_LARGE, Placing, large_tiles};

pub struct Endgame {
    placings: Vec<Placing>,
    /// The exponent of the tile to make.
    goal: u8,
    numbering: Numbering,
}

/// What a position means in an endgame.
#[derive(Debug, PartialEq, Eq)]
pub enum EndgameState {
    Won,
    Lost,
    Open { layer: usize, number: usize },
}

impl Endgame {
    /// The endgame is lost when the large tiles leave the placings, which `Placing::new` reads, or
    /// when the small tiles add up to more than the goal and `slack`.
    pub fn new(placings: &[&str], goal: u8, slack: usize) -> Self {
        assert!(goal < FIRST_LARGE);
        let placings = Vec::from_iter(placings.iter().copied().map(Placing::new));
        let layers = ((1 << goal) + slack) / 2 + 1;
        let numbering = Numbering::new(placings[0].free_cells(), goal, layers);
        Self { placings, goal, numbering }
    }

    /// The first placing, with the given exponents in its free cells, four bits each.
    pub fn start(&self, filling: u64) -> Packed<4> {
        self.placings[0].filled(filling)
    }

    pub fn is_in_first_placing(&self, position: Packed<4>) -> bool {
        large_tiles(position) == self.placings[0].large
    }

    pub fn is_won(&self, position: Packed<4>) -> bool {
        self.standing(position) == EndgameState::Won
    }

    pub fn layer_sizes(&self) -> impl Iterator<Item = usize> {
        (0..self.numbering.layers()).map(|layer| self.placings.len() * self.numbering.size(layer))
    }

    #[inline(always)]
    pub fn standing(&self, position: Packed<4>) -> EndgameState {
        let large = large_tiles(position);
        let Some(which) = self.placings.iter().position(|placing| placing.large == large) else {
            return EndgameState::Lost;
        };
        let placing = &self.placings[which];
        if placing.has_on_target(position, self.goal) {
            return EndgameState::Won;
        }
        let Some((layer, number)) = self.numbering.number(placing.filling(position)) else {
            return EndgameState::Lost;
        };
        EndgameState::Open { layer, number: which * self.numbering.size(layer) + number }
    }

    /// The position whose standing is open with this layer and number.
    pub fn position(&self, layer: usize, number: usize) -> Packed<4> {
        let size = self.numbering.size(layer);
        self.placings[number / size].filled(self.numbering.filling(layer, number % size))
    }
}
