//! What both games share: deterministic rules, seeded randomness, and the record of a game.

mod game;
mod header;
#[cfg(test)]
pub mod laws;
mod random;
mod record;
mod strength;
#[cfg(test)]
mod tests;
pub mod text;
mod timeline;

pub use game::{Fields, Game, Outcome, Setup, Status};
pub use header::{Deal, Header, Origin};
pub use random::Random;
pub use record::{Flaw, MAX_BYTES, MAX_MILLIS, Mark, Record, RecordError};
pub use strength::Strength;
pub use timeline::Timeline;
