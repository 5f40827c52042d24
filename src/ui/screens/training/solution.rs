//! A puzzle's solution, played key by key at a pace that can be followed.

use crate::config::{Common, Role};
use crate::engine::{Action, Input, Timeline};
use crate::play::Millis;
use crate::tetris::puzzles::Puzzle;
use crate::tetris::{Move, Tetris};
use crate::ui::screens::playhead::{Feed, Playhead};
use crate::ui::screens::{Destination, Env, Keys, Outbox, Place};
use crate::ui::widgets::{Advice, GameView, Skin};

const BETWEEN_KEYS: u32 = 450;
const BETWEEN_PIECES: u32 = 900;

pub struct Solution {
    puzzle: Puzzle,
    head: Playhead<Tetris>,
}

impl Solution {
    pub fn new(puzzle: Puzzle, now: Millis) -> Self {
        let mut actions = vec![Action::wait(BETWEEN_PIECES)];
        for &step in &puzzle.solution {
            let rest = if step == Move::HardDrop { BETWEEN_PIECES } else { BETWEEN_KEYS };
            actions.extend([Action::press(step), Action::wait(rest)]);
        }
        actions.pop();
        let head =
            Playhead::new(puzzle.setup(), Timeline::new(puzzle.first_position(), &actions), now);
        Self { puzzle, head }
    }

    fn try_it(&mut self, _: &Env, out: &mut Outbox) {
        out.go(Destination::puzzle(&self.puzzle));
    }

    fn last_key(&self) -> Option<Move> {
        let pressed = |action: Action<_>| {
            if let Input::Press(step) = action.input { Some(step) } else { None }
        };
        self.head.played().into_iter().rev().find_map(pressed)
    }
}

impl Feed for Solution {
    type Game = Tetris;

    fn head(&self) -> Option<&Playhead<Tetris>> {
        Some(&self.head)
    }

    fn head_mut(&mut self) -> Option<&mut Playhead<Tetris>> {
        Some(&mut self.head)
    }

    fn own_keys(&self, _: &Env) -> Keys<Self> {
        let mut keys =
            Keys::<Self>::new(format!("{}. {}", self.puzzle.task.blurb(), self.puzzle.tip));
        let (place, again) = if self.head.is_at_end() {
            (Place::Dialog, Place::Dialog)
        } else {
            (Place::Footer, Place::Help)
        };
        keys.add(place, Common::Confirm, "try", Self::try_it);
        keys.hide(Common::NewGame, Self::try_it);
        keys.add(again, Common::Bot, "again", |it, env, _| {
            *it = Self::new(it.puzzle.clone(), env.now)
        });
        keys.back(Place::Footer);
        keys
    }

    fn amend_view<'a>(&'a self, view: &mut GameView<'a, Tetris>) {
        view.tag = "solution".into();
    }

    fn advice(&self, skin: &Skin) -> Option<Advice> {
        let (message, key) =
            if self.head.is_at_end() { ("Your turn", None) } else { ("Solution", self.last_key()) };
        Some(Advice {
            title: self.puzzle.name.to_string(),
            moves: key.into_iter().collect(),
            ..Advice::new(Role::Accent, skin.word(message, ""))
        })
    }
}
