//! 2048 in a match.

use std::cell::LazyCell;

use super::{BotPlayer, Playable, Timing, Workers};
use crate::engine::{Side, Strength};
use crate::twenty48::bot::Bot;
use crate::twenty48::{Action, Board, Direction, Twenty48};

impl Playable for Twenty48 {
    type Move = Direction;
    type Sight = Board;

    fn timing(&self) -> Timing {
        Timing::TurnBased
    }

    fn press(side: Side, direction: Direction) -> Action {
        Action::Push(side, direction)
    }

    fn turns(&self, side: Side) -> u64 {
        if side == Side::Player { self.moves() } else { 0 }
    }

    fn sight(&self, _: Side) -> Option<Board> {
        (!self.has_ended(Side::Player)).then_some(*self.board())
    }

    fn bot(strength: Strength, workers: &Workers) -> BotPlayer<Self> {
        // Making the bot takes time, which is better spent on the worker's thread.
        let mut bot = LazyCell::new(move || Bot::new(strength));
        BotPlayer::new(workers, move |board| Vec::from_iter(bot.choose(board)))
    }
}
