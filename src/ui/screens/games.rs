//! Where the two games differ for the screens that play, replay and review them.

use std::cell::LazyCell;

use super::Env;
use crate::config::{Command, Scope, Settings};
use crate::engine::{Game, Side, Strength};
use crate::play::{Millis, Playable, Worker};
use crate::tetris::bot::Plan;
use crate::tetris::{self, Move, Rotation, Sight, Tetris};
use crate::twenty48::bot::Rating;
use crate::twenty48::{self, Board, Direction, Twenty48};
use crate::ui::widgets::review::Illustrated;
use crate::ui::widgets::{Drawable, KeyHint};

pub trait OnScreen: Playable + Illustrated + Drawable<Hint: Send + Sync> {
    const SCOPE: Scope;

    fn move_of(command: Command) -> Option<Self::Move>;
    fn move_hints() -> Vec<KeyHint>;

    /// Whether two people play it at one keyboard.
    fn is_shared(_: &Self::Setup) -> bool {
        false
    }

    /// What to do, in one short line.
    fn blurb(setup: &Self::Setup) -> String;
    fn allows_undo(setup: &Self::Setup) -> bool;
    /// How long an action takes in a replay at its own speed.
    fn duration(action: Self::Action) -> Millis;
    fn adviser(settings: &Settings) -> impl FnMut(&Self::Sight) -> Self::Hint + Send + 'static;

    /// Whether a hint that was given earlier in this turn is still of use.
    fn still_applies(&self, _asked: &Self::Sight, _: &Self::Hint) -> bool {
        true
    }
}

/// The bot's advice for one turn, worked out on a worker.
pub struct Adviser<G: OnScreen> {
    worker: Worker<G::Sight, G::Hint>,
    /// The turn that was last asked about.
    turn: Option<u64>,
}

impl<G: OnScreen> Adviser<G> {
    pub fn new(env: &Env) -> Self {
        Self { worker: Worker::new(&env.workers, G::adviser(&env.config.settings)), turn: None }
    }

    pub fn ask(&mut self, game: &G) {
        if let Some(sight) = game.sight(Side::Player) {
            self.worker.ask(sight);
            self.turn = Some(game.turns(Side::Player));
        }
    }

    /// Asks once a turn, so that a hint stays where it is while the piece moves.
    pub fn follow(&mut self, game: &G) {
        if self.turn != Some(game.turns(Side::Player)) {
            self.ask(game);
        }
    }

    /// The game has jumped to another position.
    pub fn forget(&mut self) {
        self.worker.forget();
        self.turn = None;
    }

    pub fn hint(&self, game: &G) -> Option<&G::Hint> {
        let (asked, hint) = self.worker.answer()?;
        let is_this_turn = self.turn == Some(game.turns(Side::Player));
        (is_this_turn && game.still_applies(asked, hint)).then_some(hint)
    }
}

impl OnScreen for Twenty48 {
    const SCOPE: Scope = Scope::Twenty48;

    fn move_of(command: Command) -> Option<Direction> {
        if let Command::Slide(direction) = command { Some(direction) } else { None }
    }

    fn move_hints() -> Vec<KeyHint> {
        let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        vec![KeyHint::group(directions.map(Command::Slide), "slide")]
    }

    fn blurb(setup: &twenty48::Setup) -> String {
        format!("Slide and merge up to {}", setup.goal)
    }

    fn allows_undo(_: &twenty48::Setup) -> bool {
        true
    }

    fn duration(action: twenty48::Action) -> Millis {
        if matches!(action, twenty48::Action::Push(Side::Player, _)) { 250 } else { 0 }
    }

    fn adviser(_: &Settings) -> impl FnMut(&Board) -> Vec<Rating> + Send + 'static {
        let mut bot = LazyCell::new(|| twenty48::bot::Bot::new(Strength::Normal));
        move |board| bot.rate(board)
    }
}

impl OnScreen for Tetris {
    const SCOPE: Scope = Scope::Tetris;

    fn move_of(command: Command) -> Option<Move> {
        if let Command::Piece(step) | Command::Shared(_, step) = command {
            Some(step)
        } else {
            None
        }
    }

    fn is_shared(setup: &tetris::Setup) -> bool {
        setup.is_shared()
    }

    fn move_hints() -> Vec<KeyHint> {
        let hint = |step, label| KeyHint::new(Command::Piece(step), label);
        vec![
            KeyHint::group([Move::Left, Move::Right].map(Command::Piece), "move"),
            hint(Move::Rotate(Rotation::Clockwise), "rotate"),
            hint(Move::HardDrop, "drop"),
            hint(Move::Hold, "hold"),
        ]
    }

    fn blurb(setup: &tetris::Setup) -> String {
        setup.goal.blurb()
    }

    fn allows_undo(setup: &tetris::Setup) -> bool {
        setup.allows_undo()
    }

    fn duration(action: tetris::Action) -> Millis {
        Self::millis(action).into()
    }

    /// It looks at no more previews than the player is shown.
    fn adviser(settings: &Settings) -> impl FnMut(&Sight) -> Plan + Send + 'static {
        let previews = settings.previews;
        move |sight| {
            let mut sight = sight.clone();
            sight.previews.truncate(previews as usize);
            tetris::bot::Bot::advice(&sight)
        }
    }

    /// A hint lasts while the piece moves, and through a hold that it asked for.
    fn still_applies(&self, asked: &Sight, plan: &Plan) -> bool {
        plan.holds || asked.can_hold == self.player().can_hold()
    }
}
