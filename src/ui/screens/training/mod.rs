//! Puzzles and the finesse drill, in which nothing falls and a coach's card is beside the well.

mod drill;
mod list;
mod puzzle;
mod solution;

pub use self::drill::DrillRound;
pub use self::list::PuzzleList;
use self::puzzle::PuzzleTry;
use super::live::Play;
use super::{AnyScreen, Env};
use crate::engine::{Origin, Timing};
use crate::play::{Match, Pacing, Player};
use crate::store::{Request, Save};
use crate::tetris::{Goal, Tetris};

pub fn open(save: Save<Tetris>, env: &Env) -> Box<dyn AnyScreen> {
    match save.setup().goal {
        Goal::Targets(targets) => Box::new(DrillRound::open(save, targets, env)),
        _ => Box::new(PuzzleTry::open(save, env)),
    }
}

fn seated(save: Save<Tetris>, env: &Env) -> Play<Tetris> {
    let seats = vec![Player::person(env.config.settings.handling())];
    Match::new(save, seats, Pacing::unhurried(Timing::SelfPaced), env.now)
}

/// A new try at what is being played.
fn again(play: &Play<Tetris>, env: &Env) -> Save<Tetris> {
    Save::begin(&env.store, &Request { origin: Origin::Player, ..play.history().request() })
}

fn hint_label(shows_hints: bool) -> &'static str {
    if shows_hints { "no hints" } else { "hints" }
}
