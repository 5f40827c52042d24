//! The screen that each destination leads to. Whatever may be long is read and played as a task.

use std::path::PathBuf;

use super::loading::{Opened, load};
use super::play::LocalGame;
use super::replay::Replay;
use super::review::ReviewScreen;
use super::scores::{Scores, ScoresScreen};
use super::settings::SettingsScreen;
use super::together::{self, TwoPlayersMenu};
use super::training::{self, PuzzleList};
use super::{Destination, Env, Outbox, Screen, Start};
use crate::engine::text::capitalised;
use crate::engine::{Record, Setup};
use crate::games::{ByGame, dispatch};
use crate::store::{AnyRecord, Request, Save, SaveState, Summary};
use crate::tetris::Mode;
use crate::ui::widgets::OnScreen;

/// `None` for the launcher too.
pub fn open(destination: Destination, env: &Env, out: &mut Outbox) -> Opened {
    match destination {
        Destination::Launcher => None,
        Destination::Scores => load(
            env,
            out,
            |store, notices| Scores::of(store.games(notices)),
            |scores, env, out| opened(ScoresScreen::new(scores, env, out)),
        ),
        Destination::Settings => opened(SettingsScreen::new()),
        Destination::Play(request, start) => match *request {
            ByGame::Tetris(it) if it.setup.mode == Mode::Puzzle && it.setup.queue.is_none() => {
                opened(PuzzleList::new(None, env, out))
            }
            // A try is short, so none is ever resumed.
            ByGame::Tetris(it) if it.setup.is_training() => {
                Some(training::open(Save::begin(&env.store, &it), env))
            }
            request => dispatch!(request, |it| play(it, start, env, out)),
        },
        Destination::Continue(game, path) => dispatch!(game, G => load(
            env,
            out,
            move |store, notices| store.open::<G>(&path, notices),
            |save, env, out| opened(LocalGame::resume(save?, env, out)),
        )),
        Destination::TakeOver(ByGame::Tetris(record)) if record.setup.is_training() => {
            Some(training::open(Save::take_over(&env.store, record), env))
        }
        Destination::TakeOver(record) => dispatch!(record, |it| load(
            env,
            out,
            |store, _| Save::take_over(store, it),
            |save, env, _| opened(LocalGame::open(save, env)),
        )),
        Destination::TwoPlayers => opened(TwoPlayersMenu::new(env)),
        Destination::Together(meeting) => together::open(*meeting, env, out),
        Destination::Puzzles(at) => opened(PuzzleList::new(at, env, out)),
        Destination::File(path, destination) => file(path, destination, env, out),
        Destination::Review(record) => dispatch!(record, |it| review(it, env, out)),
        Destination::Replay(record) => dispatch!(record, |it| replay(it, env, out)),
        Destination::Saying(toast, destination) => {
            out.toast(toast);
            open(*destination, env, out)
        }
    }
}

fn play<G: OnScreen>(request: Request<G>, start: Start, env: &Env, out: &mut Outbox) -> Opened {
    let asked = request.clone();
    load(
        env,
        out,
        move |store, notices| match start {
            Start::Resume => store.resume(&asked, notices),
            Start::Replace => {
                store.resume(&asked, notices)?.abandon();
                None
            }
            Start::Begin => None,
        },
        move |saved, env, out| match saved {
            Some(save) => opened(LocalGame::resume(save, env, out)),
            None => opened(LocalGame::open(Save::begin(&env.store, &request), env)),
        },
    )
}

fn file(
    path: PathBuf,
    destination: fn(AnyRecord) -> Destination,
    env: &Env,
    out: &mut Outbox,
) -> Opened {
    load(
        env,
        out,
        move |_, notices| {
            let say = |error| notices.push(format!("Cannot open {}: {error}.", path.display()));
            AnyRecord::load(&path).map_err(say).ok()
        },
        move |record, env, out| open(destination(record?), env, out),
    )
}

/// A review is help to a game that can still be played on, so one that is being played has none.
fn review<G: OnScreen>(record: Record<G>, env: &Env, out: &mut Outbox) -> Opened {
    load(
        env,
        out,
        |store, notices| {
            let marked = store.mark_helped(&record);
            let news = marked.map_err(|error| notices.push(capitalised(error) + ".")).ok()?;
            let timeline = record.timeline();
            let summary = Summary::of(&record, timeline.game(), SaveState::Saved);
            Some((news, timeline.game().player().clone(), summary, record))
        },
        |read, env, out| {
            let (news, end, summary, record) = read?;
            news.into_iter().for_each(|news| out.toast(capitalised(news)));
            opened(ReviewScreen::open(record, end, summary, env, out))
        },
    )
}

fn replay<G: OnScreen>(record: Record<G>, env: &Env, out: &mut Outbox) -> Opened {
    load(
        env,
        out,
        |store, _| (store.is_saved(&record.header), record.timeline(), record),
        |(is_saved, timeline, record), env, out| {
            let is_unfinished = is_saved && !timeline.game().is_over();
            opened(Replay::open(record, timeline, is_unfinished, env, out))
        },
    )
}

fn opened(screen: impl Screen) -> Opened {
    Some(Box::new(screen))
}
