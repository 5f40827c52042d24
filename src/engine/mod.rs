//! What both games share: deterministic rules, seeded randomness, and the record of a game.

mod fields;
mod game;
mod header;
#[cfg(test)]
pub mod laws;
mod lines;
mod name;
mod random;
mod record;
mod strength;
#[cfg(test)]
mod tests;
pub mod text;
mod timeline;

pub use fields::{FieldError, Fields};
pub use game::{Game, Outcome, Setup, Side, Status};
pub use header::{Deal, Header, HeaderError, Origin};
pub use name::{Name, REMOTE_FIELD};
pub use random::Random;
pub use record::{Flaw, MAX_BYTES, MAX_MILLIS, Mark, Record, RecordError};
pub use strength::Strength;
pub use timeline::Timeline;
