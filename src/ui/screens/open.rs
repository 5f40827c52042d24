//! The screen that each destination leads to.

use super::play::PlayScreen;
use super::replay::ReplayScreen;
use super::review::ReviewScreen;
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use super::together::Lounge;
use super::training::{PuzzleList, TrainingScreen};
use super::{Destination, Env, Outbox, Screen};
use crate::store::AnyRecord;

/// `None` stands for the launcher, which is also where a screen that cannot be opened leaves the
/// player, with a notice of the reason.
pub fn open(destination: Destination, env: &Env, out: &mut Outbox) -> Option<Box<dyn Screen>> {
    match destination {
        Destination::Launcher => None,
        Destination::Scores => Some(boxed(ScoresScreen::new(env, out))),
        Destination::Settings => Some(boxed(SettingsScreen::default())),
        Destination::Twenty48(start) => PlayScreen::open(start, env, out).map(boxed),
        Destination::Tetris(start) => PlayScreen::open(*start, env, out).map(boxed),
        Destination::Lounge => Some(boxed(Lounge::new(env))),
        Destination::Together(meeting) => meeting.open(env, out),
        Destination::Training(start) => TrainingScreen::open(*start, env, out).map(boxed),
        Destination::Puzzles(at) => Some(boxed(PuzzleList::new(at, env, out))),
        Destination::Review(AnyRecord::Twenty48(record)) => {
            ReviewScreen::open(*record, env, out).map(boxed)
        }
        Destination::Review(AnyRecord::Tetris(record)) => {
            ReviewScreen::open(*record, env, out).map(boxed)
        }
        Destination::Replay(AnyRecord::Twenty48(record)) => {
            Some(boxed(ReplayScreen::open(*record, env, out)))
        }
        Destination::Replay(AnyRecord::Tetris(record)) => {
            Some(boxed(ReplayScreen::open(*record, env, out)))
        }
    }
}

fn boxed(screen: impl Screen + 'static) -> Box<dyn Screen> {
    Box::new(screen)
}
