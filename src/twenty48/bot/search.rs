//! Expectimax: the safest of the pushes, then the average over the new tiles, and so on.

use std::iter::zip;

use strum::VariantArray;

use super::RatedPush;
use crate::twenty48::{CHANCE_OF_FOUR, Direction};

const DEEPEST: u8 = 14;
/// Inside the search, a push is followed only if its danger is within this of the least.
const FOLLOW_MARGIN: f32 = 0.3;
/// A first push stays in the running while its danger is within this, over the square root of the
/// nodes searched, of the least. So a crowded board, where depth is cheap and the evaluation misses
/// traps, is searched deep before any push is dropped.
const CONTEST_MARGIN: f32 = 15.0;

/// The rules, for one way of storing a board.
pub trait Searchable: Copy + Eq {
    /// The result of each push, in the order of `Direction::VARIANTS`.
    fn pushes(self) -> [Self; 4];
    /// For each empty cell, the board with a new 2 there and the one with a new 4.
    fn spawns(self) -> impl Iterator<Item = [Self; 2]>;
    /// A hash that tells this board from all others in the cache.
    fn key(self) -> u64;
    /// The work of one node, as a multiple of that on a packed board.
    fn cost(self) -> u32;
}

/// Each board that a new tile can make, with its chance.
#[cfg(feature = "tune")]
pub fn chances_of_new_tiles<B: Searchable>(board: B) -> impl Iterator<Item = (B, f32)> {
    let share = 1.0 / board.spawns().count() as f32;
    board.spawns().flat_map(move |[two, four]| {
        [(two, share * (1.0 - CHANCE_OF_FOUR)), (four, share * CHANCE_OF_FOUR)]
    })
}

/// The chance of losing soon, from its log-odds.
pub fn risk(danger: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-danger))
}

/// The log-odds of a risk, kept finite for certain safety and for a certain loss.
pub fn danger(risk: f32) -> f32 {
    libm::logf(risk.max(f32::EPSILON) / (1.001 - risk))
}

/// What a search is for, with its budget in nodes.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Finds the safest push, and drops each other one once it is clearly worse. A board gets the
    /// budget times the square root of its risk: most for the few that decide a game, and some for
    /// one that only looks safe.
    Choose(u32),
    /// Searches every push to the same depth.
    RateAll(u32),
}

/// A push that moves something.
struct Candidate<B> {
    direction: Direction,
    /// The chance of losing soon after it, as far as it has been searched.
    risk: f32,
    board: B,
}

pub struct Search<'a, B, E> {
    root: B,
    /// Gives the log-odds of losing soon, from a board just after a push.
    evaluate: E,
    cache: &'a mut Cache,
    nodes: u32,
}

impl<'a, B: Searchable, E: FnMut(B) -> f32> Search<'a, B, E> {
    pub fn new(root: B, evaluate: E, cache: &'a mut Cache) -> Self {
        cache.reset();
        Self { root, evaluate, cache, nodes: 0 }
    }

    /// The pushes that were searched to the end, safest first.
    pub fn run(mut self, effort: Effort) -> Vec<RatedPush> {
        let mut candidates = self.candidates();
        match effort {
            Effort::Choose(budget) => self.narrow_down(&mut candidates, budget),
            Effort::RateAll(budget) => self.deepen_all(&mut candidates, budget),
        }
        let chance =
            |Candidate { direction, risk, .. }| RatedPush { direction, survival: 1.0 - risk };
        candidates.into_iter().map(chance).collect()
    }

    /// Judged without looking ahead, safest first.
    fn candidates(&mut self) -> Vec<Candidate<B>> {
        let mut candidates = Vec::with_capacity(Direction::VARIANTS.len());
        for (&direction, board) in zip(Direction::VARIANTS, self.root.pushes()) {
            if board != self.root {
                let risk = risk((self.evaluate)(board));
                candidates.push(Candidate { direction, risk, board });
            }
        }
        candidates.sort_by(|a, b| a.risk.total_cmp(&b.risk));
        candidates
    }

    fn narrow_down(&mut self, candidates: &mut Vec<Candidate<B>>, budget: u32) {
        for depth in 1..=DEEPEST {
            let Some(safest) = candidates.first() else { return };
            let margin = CONTEST_MARGIN / (self.nodes.max(1) as f32).sqrt();
            let limit = danger(safest.risk) + margin;
            candidates.retain(|push| danger(push.risk) <= limit);
            if candidates.len() == 1 {
                return;
            }
            let next_work = self.deepen(candidates, depth);
            if next_work > budget as f32 * candidates[0].risk.sqrt() {
                return;
            }
        }
    }

    fn deepen_all(&mut self, candidates: &mut [Candidate<B>], budget: u32) {
        for depth in 1..=DEEPEST {
            if self.deepen(candidates, depth) > budget as f32 {
                return;
            }
        }
    }

    /// Searches each candidate to `depth` and sorts them. Returns a forecast of the total work
    /// after one more such pass, which grows it about as many times over as this one did.
    fn deepen(&mut self, candidates: &mut [Candidate<B>], depth: u8) -> f32 {
        let nodes_before = self.nodes.max(candidates.len() as u32);
        for push in candidates.iter_mut() {
            push.risk = self.risk_after_push(push.board, depth);
        }
        candidates.sort_by(|a, b| a.risk.total_cmp(&b.risk));
        let growth = self.nodes as f32 / nodes_before as f32;
        growth * self.nodes as f32 * self.root.cost() as f32
    }

    /// Looks `depth` new tiles ahead, at least one. A 4 is rare, so it counts as two.
    fn risk_after_push(&mut self, board: B, depth: u8) -> f32 {
        let key = board.key();
        if let Some(risk) = self.cache.get(key, depth) {
            return risk;
        }
        let (mut total, mut cells) = (0.0, 0.0);
        for [two, four] in board.spawns() {
            total += (1.0 - CHANCE_OF_FOUR) * self.risk_before_push(two, depth - 1);
            total += CHANCE_OF_FOUR * self.risk_before_push(four, depth.saturating_sub(2));
            cells += 1.0;
        }
        self.cache.insert(key, depth, total / cells);
        total / cells
    }

    fn risk_before_push(&mut self, board: B, depth: u8) -> f32 {
        self.nodes += 1;
        let pushes = board.pushes();
        let mut dangers = [f32::INFINITY; 4];
        let mut least = f32::INFINITY;
        for (danger, next) in zip(&mut dangers, pushes) {
            if next != board {
                *danger = (self.evaluate)(next);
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

const SLOT_BITS: u32 = 17;

/// Remembers the risks of boards, since many orders of play lead to the same one. It is a hash
/// table in which a new entry evicts whatever had its slot.
#[derive(Default)]
pub struct Cache {
    slots: Vec<CachedRisk>,
    /// Slots written in another round count as empty, which makes forgetting free.
    round: u16,
}

#[derive(Clone, Copy, Default)]
struct CachedRisk {
    key: u64,
    risk: f32,
    round: u16,
    depth: u8,
}

impl Cache {
    /// Forgets everything. The first call allocates the table.
    fn reset(&mut self) {
        self.round = self.round.wrapping_add(1);
        if self.slots.is_empty() || self.round == 0 {
            self.slots = vec![CachedRisk::default(); 1 << SLOT_BITS];
            self.round = 1;
        }
    }

    fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let slot = &self.slots[slot_of(key, SLOT_BITS)];
        (slot.key == key && slot.round == self.round && slot.depth == depth).then_some(slot.risk)
    }

    fn insert(&mut self, key: u64, depth: u8, risk: f32) {
        self.slots[slot_of(key, SLOT_BITS)] = CachedRisk { key, risk, round: self.round, depth };
    }
}

/// Fibonacci hashing: the top bits of the product depend on every bit of the key.
pub fn slot_of(key: u64, slot_bits: u32) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - slot_bits)) as usize
}
