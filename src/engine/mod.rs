//! What both games share: deterministic rules, seeded randomness, and the record of a game.

mod game;
mod random;
mod strength;
pub mod text;

pub use game::{Fields, Game, Outcome, Setup, Status};
pub use random::Random;
pub use strength::Strength;
