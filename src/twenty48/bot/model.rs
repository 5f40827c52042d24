//! What the search needs to know about a board.

/// The rules and the evaluation, for one way of storing a board.
pub trait Model {
    type Position: Copy + Eq;

    /// The result of each push, in the order of `Direction::VARIANTS`.
    fn pushes(&self, position: Self::Position) -> [Self::Position; 4];
    /// For each empty cell, the position with a new 2 there and the one with a new 4.
    fn spawns(position: Self::Position) -> impl Iterator<Item = [Self::Position; 2]>;
    /// The log-odds of losing soon, from a position just after a push.
    fn danger(&mut self, position: Self::Position) -> f32;
    fn key(position: Self::Position) -> u64;
    /// The work of one node, as a multiple of that on a packed board.
    fn cost(position: Self::Position) -> u32;
}

/// The chance of losing soon, from its log-odds.
pub fn risk(danger: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-danger))
}

/// The log-odds of a risk, kept finite for certain safety and for a certain loss.
pub fn danger(risk: f32) -> f32 {
    libm::logf(risk.max(f32::EPSILON) / (1.001 - risk))
}
