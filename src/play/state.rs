//! Where a match stands.

use super::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// A timed game is about to start. Keys can be held down, but do not act yet.
    Countdown {
        until: Millis,
    },
    /// The game stands still, in view, until this time or until the next move.
    Ready {
        until: Option<Millis>,
    },
    Running,
    Paused(Pause),
    Over,
}

/// Why a match is paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The player asked for it, or cannot see the game.
    Asked,
    /// A saved game has just been opened.
    Resumed,
    /// Nobody was at the keys, so the game has gone back to the last one.
    Absent,
    /// The process or its terminal stood still for a while.
    Stalled,
    /// The player has yet to say whether to give up this game for a new one.
    Restart,
    /// The goal is reached, and the game can go on.
    Won,
}
