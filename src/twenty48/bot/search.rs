//! Expectimax: the safest of the pushes, then the average over the new tiles, and so on.

use std::iter::zip;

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
const CONTEST_MARGIN: f32 = 0.75;
/// The share of the budget that even the safest board gets, in case it only looks safe.
const LEAST_SHARE: f32 = 0.002;

/// What a search is for, with its budget in nodes.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Finds the safest push, and drops each other one once it is clearly worse. A board gets the
    /// budget times its risk, so the few that decide a game get nearly all of the work.
    Choose(u32),
    /// Searches every push to the same depth.
    RateAll(u32),
}

/// A push that moves something.
struct Candidate<P> {
    direction: Direction,
    /// The chance of losing soon after it, as far as it has been searched.
    risk: f32,
    position: P,
}

pub struct Search<'a, M: Model> {
    model: &'a mut M,
    cache: &'a mut Cache,
    root: M::Position,
    nodes: u32,
}

impl<'a, M: Model> Search<'a, M> {
    pub fn new(model: &'a mut M, cache: &'a mut Cache, root: M::Position) -> Self {
        cache.reset();
        Self { model, cache, root, nodes: 0 }
    }

    /// The pushes that were searched to the end, safest first.
    pub fn run(mut self, effort: Effort) -> Vec<Chance> {
        let mut candidates = self.candidates();
        match effort {
            Effort::Choose(budget) => self.narrow_down(&mut candidates, budget),
            Effort::RateAll(budget) => self.deepen_all(&mut candidates, budget),
        }
        let chance = |Candidate { direction, risk, .. }| Chance { direction, survival: 1.0 - risk };
        candidates.into_iter().map(chance).collect()
    }

    /// Judged without looking ahead, safest first.
    fn candidates(&mut self) -> Vec<Candidate<M::Position>> {
        let mut candidates = Vec::with_capacity(Direction::VARIANTS.len());
        for (&direction, position) in zip(Direction::VARIANTS, self.model.pushes(self.root)) {
            if position != self.root {
                let risk = risk(self.model.danger(position));
                candidates.push(Candidate { direction, risk, position });
            }
        }
        candidates.sort_by(|a, b| a.risk.total_cmp(&b.risk));
        candidates
    }

    fn narrow_down(&mut self, candidates: &mut Vec<Candidate<M::Position>>, budget: u32) {
        for depth in 1..=DEEPEST {
            let Some(safest) = candidates.first() else { return };
            let limit = danger(safest.risk) + CONTEST_MARGIN / (f32::from(depth) - 0.5);
            candidates.retain(|push| danger(push.risk) <= limit);
            if candidates.len() == 1 {
                return;
            }
            let next_work = self.deepen(candidates, depth);
            if next_work > budget as f32 * candidates[0].risk.max(LEAST_SHARE) {
                return;
            }
        }
    }

    fn deepen_all(&mut self, candidates: &mut [Candidate<M::Position>], budget: u32) {
        for depth in 1..=DEEPEST {
            if self.deepen(candidates, depth) > budget as f32 {
                return;
            }
        }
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
        let mut dangers = [f32::INFINITY; 4];
        let mut least = f32::INFINITY;
        for (danger, next) in zip(&mut dangers, pushes) {
            if next != position {
                *danger = self.model.danger(next);
                least = least.min(*danger);
            }
        }
        if depth == 0 || least == f32::INFINITY {
            return risk(least);
        }
        let mut safest = 1.0_f32;
        for (danger, next) in zip(dangers, pushes) {
            if danger <= least + FOLLOW_MARGIN {
                safest = safest.min(self.risk_after_push(next, depth));
            }
        }
        safest
    }
}
