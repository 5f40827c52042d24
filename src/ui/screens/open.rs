//! The screen that each destination leads to.

use super::play::LocalGame;
use super::replay::Replay;
use super::review::ReviewScreen;
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use super::together::{self, TwoPlayersMenu};
use super::training::{PuzzleList, Training};
use super::{AnyScreen, Destination, Env, Outbox, Screen};
use crate::engine::Setup;
use crate::games::{ByGame, dispatch};
use crate::store::Save;
use crate::tetris::Mode;

/// `None` for the launcher, and for a screen that cannot be opened, of which a notice says why.
pub fn open(destination: Destination, env: &Env, out: &mut Outbox) -> Option<Box<dyn AnyScreen>> {
    Some(match destination {
        Destination::Launcher => return None,
        Destination::Scores => boxed(ScoresScreen::new(env, out)),
        Destination::Settings => boxed(SettingsScreen::default()),
        Destination::Play(request, start) => match *request {
            ByGame::Tetris(it) if it.setup.mode == Mode::Puzzle && it.setup.queue.is_none() => {
                boxed(PuzzleList::new(None, env, out))
            }
            // A try is short, so none is ever resumed.
            ByGame::Tetris(it) if it.setup.is_training() => {
                boxed(Training::open(Save::begin(&env.store, &it), env))
            }
            request => dispatch!(request, |it| boxed(LocalGame::start(&it, start, env, out))),
        },
        Destination::Continue(game, path) => {
            dispatch!(game, G => boxed(LocalGame::<G>::resume(env.store.open(&path, &mut out.notices)?, env, out)))
        }
        Destination::TakeOver(ByGame::Tetris(record)) if record.setup.is_training() => {
            boxed(Training::open(Save::take_over(&env.store, record), env))
        }
        Destination::TakeOver(record) => {
            dispatch!(record, |it| boxed(LocalGame::open(Save::take_over(&env.store, it), env)))
        }
        Destination::TwoPlayers => boxed(TwoPlayersMenu::new(env)),
        Destination::Together(meeting) => together::open(*meeting, env, out)?,
        Destination::Puzzles(at) => boxed(PuzzleList::new(at, env, out)),
        Destination::Review(record) => {
            dispatch!(record, |it| boxed(ReviewScreen::open(it, env, out)?))
        }
        Destination::Replay(record) => dispatch!(record, |it| boxed(Replay::open(it, env, out))),
    })
}

fn boxed(screen: impl Screen) -> Box<dyn AnyScreen> {
    Box::new(screen)
}
