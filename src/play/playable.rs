//! What a match needs to know about each game, beyond its rules: its bot, and how its keys act.

use std::cell::LazyCell;

use super::keyboard::{AutoRepeat, Axis, KeyKind};
use super::{BotPlayer, Handling, Millis, Workers};
use crate::engine::{Difficulty, Rules, Strength};
use crate::review::{self, twenty48::Rating};
use crate::tetris::bot::Plan;
use crate::tetris::{self, Move, NANOS_PER_MILLI, Ruleset, Sight, Tetris};
use crate::twenty48::{self, Board, Twenty48};

/// The NES repeats a shift after 16 frames and then every 6, and soft-drops a row in 2.
const CLASSIC_DAS: Millis = 266;
const CLASSIC_ARR: Millis = 100;
const CLASSIC_SOFT_DROP: Millis = 33;

pub trait Playable: Rules {
    /// What a player sees, which is all that a bot is shown.
    type Sight: PartialEq + Send + Sync;
    /// What a review would advise.
    type Hint: Send + Sync;

    /// `None` while there is nothing to decide.
    fn sight(&self) -> Option<Self::Sight>;

    /// A bot that plays this game as fast as it can think.
    fn bot(strength: Strength, workers: &Workers) -> BotPlayer<Self>;

    /// A bot that is as hard to beat as this, once it keeps to the difficulty's pace.
    fn opposing_bot(_: Difficulty, workers: &Workers) -> BotPlayer<Self> {
        Self::bot(Strength::Fast, workers)
    }

    /// Gives hints to a player who is shown so many of the pieces to come.
    fn adviser(previews: usize) -> impl FnMut(&Self::Sight) -> Self::Hint + Send + 'static;

    /// Whether a hint that was given earlier in this turn is still of use.
    fn still_applies(&self, _asked: &Self::Sight, _: &Self::Hint) -> bool {
        true
    }

    fn key_kind(&self, _: Self::Move, _: &Handling) -> KeyKind<Self::Move> {
        KeyKind::Plain
    }
}

impl Playable for Twenty48 {
    type Sight = Board;
    type Hint = Vec<Rating>;

    fn sight(&self) -> Option<Board> {
        self.goes_on().then_some(*self.board())
    }

    fn bot(strength: Strength, workers: &Workers) -> BotPlayer<Self> {
        // Making the bot takes time, which is better spent on the worker's thread.
        let mut bot = LazyCell::new(move || twenty48::bot::Bot::new(strength));
        BotPlayer::new(workers, move |board| Vec::from_iter(bot.choose(board)))
    }

    fn adviser(_: usize) -> impl FnMut(&Board) -> Vec<Rating> + Send + 'static {
        let mut bot = LazyCell::new(review::twenty48::advising_bot);
        move |board| review::twenty48::rate(&mut bot, board)
    }
}

impl BotPlayer<Tetris> {
    pub fn tetris(bot: tetris::bot::Bot, workers: &Workers) -> Self {
        Self::new(workers, move |sight| bot.plan(sight).moves)
    }
}

impl Playable for Tetris {
    type Sight = Sight;
    type Hint = Plan;

    fn sight(&self) -> Option<Sight> {
        Sight::of(self)
    }

    fn bot(strength: Strength, workers: &Workers) -> BotPlayer<Self> {
        BotPlayer::tetris(tetris::bot::Bot::new(strength), workers)
    }

    fn opposing_bot(difficulty: Difficulty, workers: &Workers) -> BotPlayer<Self> {
        BotPlayer::tetris(tetris::bot::Bot::opponent(difficulty), workers)
    }

    fn adviser(previews: usize) -> impl FnMut(&Sight) -> Plan + Send + 'static {
        move |sight| {
            let mut sight = sight.clone();
            sight.previews.truncate(previews);
            review::tetris::hint(&sight)
        }
    }

    /// A hint lasts while the piece moves, and through a hold that it asked for.
    fn still_applies(&self, asked: &Sight, plan: &Plan) -> bool {
        plan.holds || asked.can_hold == self.can_hold()
    }

    fn key_kind(&self, step: Move, handling: &Handling) -> KeyKind<Move> {
        let is_classic = self.mode().spec().ruleset == Ruleset::Classic;
        let (axis, delay, interval) = match step {
            Move::Left | Move::Right if is_classic => (Axis::Across, CLASSIC_DAS, CLASSIC_ARR),
            Move::Left | Move::Right => (Axis::Across, handling.das, handling.arr),
            Move::SoftDrop if is_classic => (Axis::Down, CLASSIC_SOFT_DROP, CLASSIC_SOFT_DROP),
            Move::SoftDrop => {
                let interval = soft_drop_interval(self, handling);
                (Axis::Down, interval, interval)
            }
            Move::HardDrop => return KeyKind::Commits,
            _ => return KeyKind::Plain,
        };
        let step = match step {
            _ if interval > 0 => step,
            Move::Left => Move::LeftWall,
            Move::Right => Move::RightWall,
            _ => Move::SonicDrop,
        };
        // A classic soft drop locks the piece, and must not drive the next one down too.
        let ends_with_turn = is_classic && axis == Axis::Down;
        KeyKind::Repeats(AutoRepeat { step, axis, delay, interval, ends_with_turn })
    }
}

fn soft_drop_interval(field: &Tetris, handling: &Handling) -> Millis {
    match field.row_nanos().checked_div(handling.sdf) {
        Some(nanos) => (nanos / NANOS_PER_MILLI).max(1),
        None => 0,
    }
}
