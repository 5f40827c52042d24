//! A bot at the keys of one field. It keeps its pace by the game's clock, which a pause stops.

use std::collections::VecDeque;

use crate::tetris::bot::{Bot, Plan};
use crate::tetris::{Field, Move, Sight};
use crate::ui::Millis;
use crate::ui::game::{Thinker, Thinking};

/// However slow its pace, its keys come no further apart, and it does its waiting first.
const SLOWEST_KEY: Millis = 120;

pub struct Pilot {
    thinker: Thinker<Sight, Plan>,
    /// What is left of the plan.
    moves: VecDeque<Move>,
    plan_length: u64,
    piece_began: Millis,
}

impl Pilot {
    pub fn new(
        thinking: &Thinking,
        make_bot: impl FnOnce() -> Bot + Send + 'static,
        field: &Field,
    ) -> Self {
        let thinker = Thinker::new(thinking, make_bot, Bot::plan);
        Self { thinker, moves: VecDeque::new(), plan_length: 0, piece_began: field.clock() }
    }

    /// Someone else may have moved the piece.
    pub fn forget_plan(&mut self, field: &Field) {
        self.moves.clear();
        self.piece_began = field.clock();
    }

    /// The key to press now, to place a piece every `pace`.
    pub fn next_move(&mut self, field: &Field, pace: Millis) -> Option<Move> {
        if self.moves.is_empty() {
            self.moves.extend(&self.thinker.ask(Sight::of(field)?)?.moves);
            self.plan_length = self.moves.len() as u64;
        }
        if self.until_move(field, pace)? > 0 {
            return None;
        }
        if self.moves.len() == 1 {
            self.piece_began = field.clock();
        }
        self.moves.pop_front()
    }

    /// `None` while it has no plan.
    pub fn until_move(&self, field: &Field, pace: Millis) -> Option<Millis> {
        let keys_after = (self.moves.len() as u64).checked_sub(1)?;
        let due = self.piece_began + pace - keys_after * (pace / self.plan_length).min(SLOWEST_KEY);
        Some(due.saturating_sub(field.clock()))
    }
}
