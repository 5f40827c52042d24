//! Tetris in a match.

use super::keyboard::{AutoRepeat, Axis};
use super::{BotPlayer, Handling, Millis, Playable, Timing, Workers};
use crate::engine::{Side, Strength};
use crate::tetris::bot::Bot;
use crate::tetris::{Action, Field, Move, NANOS_PER_MILLI, Ruleset, Setup, Sight, Tetris};

/// The NES repeats a shift after 16 frames and then every 6, and soft-drops a row in 2.
const CLASSIC_DAS: Millis = 266;
const CLASSIC_ARR: Millis = 100;
const CLASSIC_SOFT_DROP: Millis = 33;

impl BotPlayer<Tetris> {
    pub fn tetris(mut bot: Bot, workers: &Workers) -> Self {
        Self::new(workers, move |sight| bot.plan(sight).moves)
    }
}

impl Playable for Tetris {
    type Move = Move;
    type Sight = Sight;

    fn timing(&self) -> Timing {
        if self.player().mode().is_timed() { Timing::Timed } else { Timing::RealTime }
    }

    fn press(side: Side, step: Move) -> Action {
        Action::Press(side, step)
    }

    fn turns(&self, side: Side) -> u64 {
        self.field(side).map_or(0, |field| field.stats().pieces)
    }

    fn sight(&self, side: Side) -> Option<Sight> {
        Sight::of(self.field(side)?)
    }

    fn bot(strength: Strength, workers: &Workers) -> BotPlayer<Self> {
        BotPlayer::tetris(Bot::new(strength), workers)
    }

    fn opposing_bot(setup: &Setup, workers: &Workers) -> Option<BotPlayer<Self>> {
        let opponent = setup.opponent()?;
        Some(
            BotPlayer::tetris(Bot::opponent(opponent), workers)
                .at_pace(opponent.millis_per_piece()),
        )
    }

    fn hover(side: Side, hovers: bool) -> Option<Action> {
        Some(Action::Hover(side, hovers))
    }

    fn auto_repeat(&self, side: Side, step: Move, handling: &Handling) -> Option<AutoRepeat<Self>> {
        let field = self.field(side)?;
        let is_classic = field.mode().rules() == Ruleset::Classic;
        let (axis, delay, interval) = match step {
            Move::Left | Move::Right if is_classic => (Axis::Across, CLASSIC_DAS, CLASSIC_ARR),
            Move::Left | Move::Right => (Axis::Across, handling.das, handling.arr),
            Move::SoftDrop if is_classic => (Axis::Down, CLASSIC_SOFT_DROP, CLASSIC_SOFT_DROP),
            Move::SoftDrop => {
                let interval = soft_drop_interval(field, handling);
                (Axis::Down, interval, interval)
            }
            _ => return None,
        };
        let step = match step {
            _ if interval > 0 => step,
            Move::Left => Move::LeftWall,
            Move::Right => Move::RightWall,
            _ => Move::SonicDrop,
        };
        // A classic soft drop locks the piece, and must not drive the next one down too.
        let ends_with_turn = is_classic && axis == Axis::Down;
        Some(AutoRepeat {
            action: Action::Repeat(side, step),
            axis,
            delay,
            interval,
            ends_with_turn,
        })
    }

    fn is_hard_drop(step: Move) -> bool {
        step == Move::HardDrop
    }
}

fn soft_drop_interval(field: &Field, handling: &Handling) -> Millis {
    match field.row_nanos().checked_div(handling.sdf) {
        Some(nanos) => (nanos / NANOS_PER_MILLI).max(1),
        None => 0,
    }
}
