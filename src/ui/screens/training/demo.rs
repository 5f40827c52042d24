//! A puzzle's solution, played key by key at a pace that can be followed.

use super::TetrisEffects;
use crate::engine::{Game, Side};
use crate::play::Millis;
use crate::tetris::puzzles::Puzzle;
use crate::tetris::{Action, Move, Tetris};
use crate::ui::screens::Env;
use crate::ui::widgets::Effects;

const BETWEEN_KEYS: Millis = 450;
const BETWEEN_PIECES: Millis = 900;

pub struct Demo {
    pub game: Tetris,
    pub effects: TetrisEffects,
    /// The key that was pressed last.
    pub last: Option<Move>,
    to_come: std::vec::IntoIter<Move>,
    due: Millis,
}

impl Demo {
    pub fn new(puzzle: &Puzzle, now: Millis) -> Self {
        Self {
            game: puzzle.first_position(),
            effects: TetrisEffects::default(),
            last: None,
            to_come: puzzle.solution.clone().into_iter(),
            due: now + BETWEEN_PIECES,
        }
    }

    /// Makes one move at most, so none is missed while the screen is hidden.
    pub fn advance(&mut self, env: &Env) {
        if env.now >= self.due
            && let Some(step) = self.to_come.next()
        {
            let mut observe = |event| self.effects.observe(event, env.now, env.is_animated());
            self.game.play(Action::Press(Side::Player, step), &mut observe);
            self.last = Some(step);
            self.due = env.now + if step == Move::HardDrop { BETWEEN_PIECES } else { BETWEEN_KEYS };
        }
    }

    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        let next_move = (self.to_come.len() > 0).then_some(self.due);
        next_move.into_iter().chain(self.effects.deadline(now)).min()
    }
}
