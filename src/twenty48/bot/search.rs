//! Expectimax: the safest of the pushes, then the average over the new tiles, and so on.

use std::iter;

use strum::VariantArray;

use super::Chance;
use super::cache::Cache;
use super::model::{Model, danger, risk};
use crate::twenty48::Direction;

const DEEPEST: u8 = 14;
const CHANCE_OF_FOUR: f32 = 0.1;
/// Inside the search, a push is followed only if its danger is within this of the least.
const FOLLOW_MARGIN: f32 = 0.1;
/// A first push stays in the running while its danger is within this, over the depth, of the least.
const CONTEST_MARGIN: f32 = 0.5;
/// The share of the budget that even the safest board gets, in case it only looks safe.
const LEAST_SHARE: f32 = 0.02;

/// A push that moves something.
struct Candidate<P> {
    direction: Direction,
    /// The chance of losing soon after it, as far as it has been searched.
    risk: f32,
    position: P,
}

pub struct Search<'a, M: Model> {
    model: &'a M,
    cache: &'a mut Cache,
    root: M::Position,
    nodes: u32,
}

impl<'a, M: Model> Search<'a, M> {
    pub fn new(model: &'a M, cache: &'a mut Cache, root: M::Position) -> Self {
        cache.reset();
        Self { model, cache, root, nodes: 0 }
    }

    /// Deepens until one push is clearly the safest, or the work would pass `budget` times the risk.
    /// So a safe board costs almost nothing, and the few that decide a game get the most.
    pub fn safest(mut self, budget: u32) -> Option<Direction> {
        let mut candidates = self.candidates();
        for depth in 1..=DEEPEST {
            if candidates.len() < 2 {
                break;
            }
            let next_work = self.deepen(&mut candidates, depth);
            if next_work > budget as f32 * candidates[0].risk.max(LEAST_SHARE) {
                break;
            }
            let limit = danger(candidates[0].risk) + CONTEST_MARGIN / f32::from(depth);
            candidates.retain(|push| danger(push.risk) <= limit);
        }
        candidates.first().map(|push| push.direction)
    }

    /// Every push, searched to one depth as far as `budget` allows, safest first.
    pub fn rank(mut self, budget: u32) -> Vec<Chance> {
        let mut candidates = self.candidates();
        for depth in 1..=DEEPEST {
            if self.deepen(&mut candidates, depth) > budget as f32 {
                break;
            }
        }
        let chance =
            |push: &Candidate<_>| Chance { direction: push.direction, survival: 1.0 - push.risk };
        candidates.iter().map(chance).collect()
    }

    fn candidates(&self) -> Vec<Candidate<M::Position>> {
        iter::zip(Direction::VARIANTS, self.model.pushes(self.root))
            .filter(|&(_, position)| position != self.root)
            .map(|(&direction, position)| Candidate { direction, risk: 1.0, position })
            .collect()
    }

    /// Searches each candidate to `depth` and sorts them. Returns a forecast of the total work
    /// after one more such pass, which grows it about as many times over as this one did.
    fn deepen(&mut self, candidates: &mut [Candidate<M::Position>], depth: u8) -> f32 {
        let nodes_before = self.nodes.max(candidates.len() as u32);
        for push in candidates.iter_mut() {
            push.risk = self.risk_after_push(push.position, depth);
        }
        candidates.sort_by(|a, b| a.risk.total_cmp(&b.risk));
        let growth = self.nodes as f32 / nodes_before as f32;
        growth * self.nodes as f32 * M::cost(self.root) as f32
    }

    /// Looks `depth` new tiles ahead, at least one. A 4 is rare, so it counts as two.
    fn risk_after_push(&mut self, position: M::Position, depth: u8) -> f32 {
        let key = M::key(position);
        if let Some(risk) = self.cache.get(key, depth) {
            return risk;
        }
        let (mut total, mut cells) = (0.0, 0.0);
        for [two, four] in M::spawns(position) {
            total += (1.0 - CHANCE_OF_FOUR) * self.risk_before_push(two, depth - 1);
            total += CHANCE_OF_FOUR * self.risk_before_push(four, depth.saturating_sub(2));
            cells += 1.0;
        }
        self.cache.insert(key, depth, total / cells);
        total / cells
    }

    fn risk_before_push(&mut self, position: M::Position, depth: u8) -> f32 {
        self.nodes += 1;
        let pushes = self.model.pushes(position);
        let judge = |next| if next == position { f32::INFINITY } else { self.model.danger(next) };
        let dangers = pushes.map(judge);
        let least = dangers.into_iter().fold(f32::INFINITY, f32::min);
        if depth == 0 || least == f32::INFINITY {
            return risk(least);
        }
        iter::zip(pushes, dangers)
            .filter(|&(_, danger)| danger <= least + FOLLOW_MARGIN)
            .fold(1.0, |safest, (next, _)| safest.min(self.risk_after_push(next, depth)))
    }
}
