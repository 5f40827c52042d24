//! Expectimax: the best of the pushes, then the average over the new tiles, and so on.

use strum::VariantArray;

use super::cache::Cache;
use crate::twenty48::Direction;

const DEEPEST: u8 = 14;
const CHANCE_OF_FOUR: f32 = 0.1;
/// How much worse a lost game is than the board that the search starts from.
const DEATH: f32 = 1_000_000.0;

/// The rules and the evaluation, for one way of storing a board.
pub trait Model {
    type Position: Copy + Eq;

    /// The result of each push, in the order of `Direction::VARIANTS`.
    fn pushes(&self, position: Self::Position) -> [Self::Position; 4];
    /// For each empty cell, the position with a new 2 there and the one with a new 4.
    fn spawns(position: Self::Position) -> impl Iterator<Item = [Self::Position; 2]>;
    fn evaluate(&self, position: Self::Position) -> f32;
    fn key(position: Self::Position) -> u64;
    /// The work of one node, as a multiple of that on a packed board.
    fn cost(position: Self::Position) -> u64;
}

pub struct Candidate {
    pub direction: Direction,
    pub value: f32,
}

pub struct Search<'a, M: Model> {
    model: &'a M,
    cache: &'a mut Cache,
    root: M::Position,
    death: f32,
    nodes: u64,
}

impl<'a, M: Model> Search<'a, M> {
    pub fn new(model: &'a M, cache: &'a mut Cache, root: M::Position) -> Self {
        cache.reset();
        Self { model, cache, root, death: model.evaluate(root) - DEATH, nodes: 0 }
    }

    /// The pushes that move something, best first.
    pub fn rank(mut self, budget: u64) -> Vec<Candidate> {
        let root = self.root;
        let mut ranked = Vec::new();
        for depth in 1..=DEEPEST {
            let pushes = Direction::VARIANTS.iter().zip(self.model.pushes(root));
            ranked = pushes
                .filter(|&(_, next)| next != root)
                .map(|(&direction, next)| Candidate { direction, value: self.average(next, depth) })
                .collect();
            if ranked.len() < 2 || 8 * self.nodes * M::cost(root) > budget {
                break;
            }
        }
        ranked.sort_by(|a, b| b.value.total_cmp(&a.value));
        ranked
    }

    fn average(&mut self, position: M::Position, depth: u8) -> f32 {
        if depth == 0 {
            return self.model.evaluate(position);
        }
        let key = M::key(position);
        if let Some(value) = self.cache.get(key, depth) {
            return value;
        }
        let (mut total, mut cells) = (0.0, 0.0);
        for [two, four] in M::spawns(position) {
            let two = self.best(two, depth - 1);
            let four = if depth > 1 { self.best(four, depth - 2) } else { two };
            total += two + CHANCE_OF_FOUR * (four - two);
            cells += 1.0;
        }
        self.cache.insert(key, depth, total / cells);
        total / cells
    }

    fn best(&mut self, position: M::Position, depth: u8) -> f32 {
        self.nodes += 1;
        let moved = self.model.pushes(position).into_iter().filter(|&next| next != position);
        moved.fold(self.death, |best, next| best.max(self.average(next, depth)))
    }
}
