//! What a match needs to know about a game, beyond its rules.

use super::keyboard::{AutoRepeat, Handling};
use super::{BotPlayer, Workers};
use crate::engine::{Game, Side, Strength};

/// What time means to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Nothing happens until a player moves.
    TurnBased,
    /// The game runs by itself, so it must pause when the player looks away.
    RealTime,
    /// It is played against the clock too, so it starts with a countdown.
    Timed,
}

pub trait Playable: Game {
    /// What a key asks for.
    type Move: Copy + PartialEq + Send + Sync;
    /// What a player sees, which is all that a bot is shown.
    type Sight: PartialEq + Send + Sync;

    fn timing(&self) -> Timing;
    fn press(side: Side, step: Self::Move) -> Self::Action;
    /// The pieces that a side has placed, or the moves that it has made.
    fn turns(&self, side: Side) -> u64;
    /// `None` while that side has nothing to decide.
    fn sight(&self, side: Side) -> Option<Self::Sight>;
    /// A bot that plays this game as fast as it can think.
    fn bot(strength: Strength, workers: &Workers) -> BotPlayer<Self>;

    /// The bot that the setup puts in the opponent's seat.
    fn opposing_bot(_: &Self::Setup, _: &Workers) -> Option<BotPlayer<Self>> {
        None
    }

    /// The action that turns gravity off for a bot, or on again for a person.
    fn hover(_: Side, _hovers: bool) -> Option<Self::Action> {
        None
    }

    /// How a move repeats while its key is held, if it does.
    fn auto_repeat(&self, _: Side, _: Self::Move, _: &Handling) -> Option<AutoRepeat<Self>> {
        None
    }

    /// Whether a move commits a piece, so that pressing it by accident would be costly.
    fn is_hard_drop(_: Self::Move) -> bool {
        false
    }
}
