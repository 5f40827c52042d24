//! What the rules report as they are played.

use super::{Clear, Fault, Piece};

/// Something that happened in one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Locked(Lock),
    GarbageRose { rows: u32 },
    LevelRose { to: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Where it locked, before any rows were cleared.
    pub piece: Piece,
    pub clear: Clear,
    /// The cleared rows as bits, by y.
    pub rows: u64,
    /// The rows of garbage that go to the other side, after cancelling.
    pub sent: u32,
    /// Present if the piece took more presses than it needed.
    pub fault: Option<Fault>,
}
