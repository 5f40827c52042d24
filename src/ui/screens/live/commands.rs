//! The keys that every game in play has.

use super::{Activity, LivePane, Play, ResultPage, Scene, scope_of};
use crate::config::{AfterGame, BINDINGS, Binding, Command, Common, Scope};
use crate::engine::text::capitalised;
use crate::engine::{Rules, Setup, Side, Timing};
use crate::play::{Match, Millis, Pause, Player, State};
use crate::review::Reviewable;
use crate::store::{NOW_ASSISTED, Save, Shareable, Stored};
use crate::ui::screens::task::Task;
use crate::ui::screens::{AS_HELP, Destination, Env, Keys, Outbox, Place};
use crate::ui::widgets::{KeyHint, OnScreen};

/// A faster bot would send more than a remote opponent allows.
const FASTEST_REMOTE_PACE: Millis = 33;

impl<A: Activity> LivePane<A> {
    pub(super) fn all_keys(&self, env: &Env) -> Keys<Self> {
        let (scene, play) = (self.scene(&env.skin), self.activity.play());
        let mut keys =
            Keys::<Self>::new(play.map(|it| it.history().setup().blurb()).unwrap_or_default());
        if let Scene::Result(ResultPage::Share(..)) = scene {
            keys.add(Place::Dialog, Command::Back, "back", Self::show_card);
            keys.hide(Common::Confirm, Self::show_card);
        }
        self.activity.add_keys(&mut keys, env);
        match (scene, play) {
            (Scene::Judged, _) | (_, None) => {}
            (Scene::Result(_), Some(play)) => Self::add_result_keys(&mut keys, play),
            (scene, Some(play)) => {
                Self::add_pause_keys(&mut keys, &scene);
                Self::add_keys_of_play(&mut keys, play, env);
            }
        }
        keys
    }

    /// Undo and redo, for an activity that allows them.
    pub fn add_undo(keys: &mut Keys<Self>, place: Place) {
        keys.add(place, Common::Undo, "undo", |pane, env, out| {
            pane.travel(Save::undo, "Nothing to undo", env, out)
        });
        keys.list(Common::Redo, |pane, env, out| {
            pane.travel(Save::redo, "Nothing to redo", env, out)
        });
    }

    pub fn add_pace(keys: &mut Keys<Self>, place: Place) {
        keys.add(place, Common::Faster, "faster", |pane, _, out| pane.change_pace(1, out));
        keys.add(place, Common::Slower, "slower", |pane, _, out| pane.change_pace(-1, out));
    }

    /// Each of the game's moves, which `handler` gets with the side that makes it.
    pub fn add_moves(
        keys: &mut Keys<Self>,
        play: &Play<A::Game>,
        handler: fn(&mut Self, Side, <A::Game as Rules>::Move, &Env, &mut Outbox),
    ) {
        let scope = scope_of(play);
        for &Binding { command, label, .. } in
            BINDINGS.iter().filter(|it| it.command.scope() == scope)
        {
            let is_in_the_rules = |&step: &_| A::Game::has_move(play.history().setup(), step);
            if let Some(step) = A::Game::move_of(command).filter(is_in_the_rules) {
                keys.add(Place::Help, command, label, move |pane, env, out| {
                    handler(pane, command.side(), step, env, out)
                });
            }
        }
    }

    /// Does something to the match, if there is one.
    pub fn with_play(&mut self, act: impl FnOnce(&mut Play<A::Game>)) {
        self.activity.play_mut().map(act);
    }

    fn add_pause_keys(keys: &mut Keys<Self>, scene: &Scene) {
        let resume = |pane: &mut Self, _: &Env, _: &mut Outbox| pane.with_play(Match::resume);
        match scene {
            Scene::Paused(Pause::Restart) => keys.decline("go back", resume),
            Scene::Paused(_) => {
                keys.add(Place::Dialog, Common::Pause, "resume", resume);
                keys.hide(Common::Confirm, resume);
                keys.show(Place::Dialog, KeyHint::new(Common::Launcher, "menu"));
            }
            Scene::Playing if !keys.legend.has(Command::Back) => {
                keys.add(Place::Help, Common::Pause, "pause", |pane, _, _| {
                    pane.with_play(|play| play.pause(Pause::Asked))
                });
            }
            _ => {}
        }
    }

    fn add_keys_of_play(keys: &mut Keys<Self>, play: &Play<A::Game>, env: &Env) {
        let setup = play.history().setup();
        Self::add_moves(keys, play, |pane, side, step, _, _| {
            pane.with_play(|play| play.press(side, step))
        });
        if play.is_bot(Side::Player) {
            Self::add_pace(keys, Place::Footer);
        } else {
            A::Game::move_hints(setup).into_iter().for_each(|hint| keys.show(Place::Footer, hint));
        }
        keys.show(Place::Footer, KeyHint::new(Common::Boss, "boss"));
        if setup.timing() == Timing::Stopwatch && !play.is_stopped() {
            keys.refuse(&[Common::Theme], "Pause first");
        }
        keys.legend.note = note_on_keys(scope_of(play), env);
    }

    fn add_result_keys(keys: &mut Keys<Self>, play: &Play<A::Game>) {
        if play.state() == State::Over {
            keys.add(Place::Help, Command::Back, "look at the board", |pane, _, _| {
                let page = &mut pane.shown.result_page;
                *page =
                    if *page == ResultPage::Card { ResultPage::Position } else { ResultPage::Card };
            });
        }
        if play.game().player().is_graded() {
            keys.add(Place::Dialog, AfterGame::Review, "review", |pane, _, out| pane.review(out));
            if play.history().summary().is_at_stake() {
                keys.guard(AfterGame::Review, AS_HELP);
            }
        }
        if !play.history().is_scratch() {
            keys.add(Place::Dialog, AfterGame::Replay, "replay", |pane, _, out| pane.replay(out));
        }
        if !play.history().setup().is_training() {
            keys.add(Place::Dialog, AfterGame::Share, "share", Self::share);
        }
    }

    fn travel(
        &mut self,
        step: fn(&mut Save<A::Game>) -> bool,
        if_none: &str,
        env: &Env,
        out: &mut Outbox,
    ) {
        let Some(play) = self.activity.play_mut() else { return };
        if !play.travel(step) {
            return out.toast(if_none);
        }
        play.seat(Side::Player, Player::person(env.config.settings.handling()));
        self.shown.effects = Default::default();
    }

    fn change_pace(&mut self, steps: isize, out: &mut Outbox) {
        let is_remote = self.activity.play().is_some_and(Match::is_remote);
        self.bot_speed.step(steps);
        if is_remote && self.bot_speed.value() < FASTEST_REMOTE_PACE {
            self.bot_speed.step(-steps);
        }
        out.toast(format!("Bot's pace: {}", self.bot_speed.name()));
    }

    fn show_card(&mut self, _: &Env, _: &mut Outbox) {
        self.shown.result_page = ResultPage::Card;
    }

    fn review(&mut self, out: &mut Outbox) {
        let Some(save) = self.activity.play_mut().map(Match::history_mut) else { return };
        if save.mark_helped() {
            out.toast(capitalised(NOW_ASSISTED));
        }
        out.open_over(Destination::Review(A::Game::any_record(save.record())));
    }

    fn replay(&self, out: &mut Outbox) {
        let Some(save) = self.activity.play().map(Match::history) else { return };
        let replay = Destination::Replay(A::Game::any_record(save.record()));
        // A game that can go on is closed first, so that a hint in the replay can be noted in it.
        if save.game().is_over() { out.open_over(replay) } else { out.go(replay) }
    }

    fn share(&mut self, env: &Env, _: &mut Outbox) {
        let Some(play) = self.activity.play() else { return };
        let (game, copy) = (play.history().summary(), env.copy);
        let highlights = A::Game::highlights(play.game(), env.skin.glyphs());
        self.sharing = Some(Task::start(env, move |store, notices| {
            let games = game.category.day.map(|_| store.games(notices));
            let text = game.to_share(highlights, &games.unwrap_or_default());
            let copied = copy(&text);
            ResultPage::Share(text, copied)
        }));
    }
}

fn note_on_keys(scope: Scope, env: &Env) -> &'static str {
    let settings = &env.config.settings;
    match scope {
        Scope::Twenty48 if settings.mouse => "A drag with the mouse slides too.",
        Scope::Twenty48 => "",
        _ if env.has_releases() => "Held keys use DAS and ARR.",
        Scope::TwoPlayers => "A key stops the other's repeat: use the wall keys.",
        _ => "Held keys repeat at the terminal's own rate.",
    }
}
