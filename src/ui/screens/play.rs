//! A game at this terminal: alone, against a bot, or against someone at the same keyboard.

use super::live::{Activity, LivePane, Play};
use super::{Env, Keys, Outbox, Place};
use crate::config::{Command, Common};
use crate::engine::{Origin, Setup, Side, Timing};
use crate::play::{Adviser, Match, Pacing, Pause, Player, State};
use crate::store::{Request, Save};
use crate::ui::widgets::{GameView, KeyHint, OnScreen};

pub struct LocalGame<G: OnScreen> {
    play: Play<G>,
    adviser: Adviser<G>,
}

impl<G: OnScreen> LocalGame<G> {
    pub fn resume(save: Save<G>, env: &Env, out: &mut Outbox) -> LivePane<Self> {
        let mut pane = Self::open(save, env);
        let play = &mut pane.activity.play;
        play.seat(Side::Player, person(env));
        if play.runs_by_itself() {
            play.pause(Pause::Resumed);
        } else {
            out.toast(env.skin.word("Saved game resumed", "Resumed"));
        }
        pane
    }

    pub fn open(save: Save<G>, env: &Env) -> LivePane<Self> {
        LivePane::new(Self::new(save, env.config.settings.countdown, env))
    }

    fn new(save: Save<G>, seconds_to_start: u64, env: &Env) -> Self {
        let (settings, setup) = (&env.config.settings, save.setup());
        let mut seats =
            vec![if save.request().origin == Origin::Bot { bot(env) } else { person(env) }];
        seats.extend(
            setup.opponent().map(|it| Player::opposing(it, settings.handling(), &env.workers)),
        );
        let pacing = Pacing {
            timing: setup.timing(),
            countdown: 1000 * seconds_to_start,
            minds_absence: settings.pause_when_idle,
        };
        Self { play: Match::new(save, seats, pacing, env.now), adviser: env.adviser() }
    }

    fn setup(&self) -> &G::Setup {
        self.play.history().setup()
    }

    fn bot_plays(&self) -> bool {
        self.play.is_bot(Side::Player)
    }

    /// A run against the clock, or a practice position, is given up without a dialog.
    fn retries_at_once(&self) -> bool {
        self.setup().timing() == Timing::Stopwatch || self.setup().is_practice()
    }

    fn ask_for_new_game(&mut self, env: &Env) {
        let is_settled = self.play.state() == State::Over || !self.play.game().has_begun();
        if is_settled || self.retries_at_once() {
            self.start_anew(env)
        } else {
            self.play.pause(Pause::Restart)
        }
    }

    fn start_anew(&mut self, env: &Env) {
        let origin = if self.bot_plays() { Origin::Bot } else { Origin::Player };
        let request = Request { origin, ..self.play.history().request() };
        self.play.history_mut().abandon();
        // The player's hands are on the keys already, so a second is warning enough.
        *self =
            Self::new(Save::begin(&env.store, &request), env.config.settings.countdown.min(1), env);
    }

    fn ask_for_hint(&mut self) {
        self.play.history_mut().mark_helped();
        self.adviser.ask(self.play.game().player());
    }

    fn toggle_bot(&mut self, env: &Env, out: &mut Outbox) {
        if self.bot_plays() {
            self.play.history_mut().leave_to_player();
            self.play.seat(Side::Player, person(env));
            // Resuming gives the player a moment to take in the position.
            self.play.pause(Pause::Asked);
            out.toast(env.skin.word("You play", "Manual"));
        } else {
            self.play.history_mut().mark_helped();
            self.play.seat(Side::Player, bot(env));
            out.toast(env.skin.word("The bot plays", "Auto"));
        }
        self.play.resume();
    }

    fn add_result_keys(&self, keys: &mut Keys<LivePane<Self>>) {
        if self.play.state() == State::Over {
            keys.add(Place::Dialog, Common::Confirm, "again", |pane, env, _| {
                pane.activity.start_anew(env)
            });
            if self.setup().allows_undo() && !self.play.game().is_shared() {
                LivePane::add_undo(keys, Place::Dialog);
            } else {
                keys.show(Place::Dialog, KeyHint::new(Common::Launcher, "menu"));
            }
        } else {
            keys.add(Place::Dialog, Common::Confirm, "keep going", |pane, _, _| {
                pane.activity.play.resume()
            });
            keys.hide(Command::Back, |pane, _, _| pane.activity.play.resume());
            keys.add(Place::Dialog, Common::NewGame, "new", |pane, env, _| {
                pane.activity.ask_for_new_game(env)
            });
        }
    }

    /// These keys lie among those that play, and what they cost cannot be had back.
    fn guard_keys(&self, keys: &mut Keys<LivePane<Self>>) {
        let (game, has_begun) = (self.play.history().summary(), self.play.game().has_begun());
        // An undo would reopen a finished game, and mark that too as assisted.
        if has_begun && self.setup().allows_undo() && game.is_clean() {
            keys.guard(Common::Undo, "to undo");
        }
        if !game.is_at_stake() || self.play.game().is_shared() {
            return;
        }
        keys.guard(Common::Bot, "for the bot");
        if !self.play.is_stopped() {
            keys.guard(Common::Hint, "for a hint");
        }
        if has_begun && self.retries_at_once() {
            keys.guard(Common::NewGame, "to retry");
        }
    }

    fn add_help_keys(&self, keys: &mut Keys<LivePane<Self>>) {
        if self.setup().allows_undo() {
            LivePane::add_undo(keys, Place::Button);
        }
        keys.refuse(&[Common::Undo, Common::Redo], "Undo: zen and practice");
        if self.play.state() == State::Over {
            return;
        }
        if !self.play.is_stopped() {
            keys.add(Place::Button, Common::Hint, "hint", |pane, _, _| {
                pane.activity.ask_for_hint()
            });
        }
        let label = if self.bot_plays() { "stop bot" } else { "bot" };
        keys.add(Place::Button, Common::Bot, label, |pane, env, out| {
            pane.activity.toggle_bot(env, out)
        });
        if !self.bot_plays() {
            // The pace can be set before the bot takes over.
            LivePane::add_pace(keys, Place::Hidden);
        } else if !self.play.is_stopped() {
            LivePane::add_moves(keys, &self.play, |pane, side, step, env, out| {
                pane.activity.toggle_bot(env, out);
                pane.activity.play.press(side, step);
            });
        }
    }
}

impl<G: OnScreen> Activity for LocalGame<G> {
    type Game = G;

    fn play(&self) -> Option<&Play<G>> {
        Some(&self.play)
    }

    fn play_mut(&mut self) -> Option<&mut Play<G>> {
        Some(&mut self.play)
    }

    fn add_keys(&self, keys: &mut Keys<LivePane<Self>>, _: &Env) {
        if self.play.state() == State::Paused(Pause::Restart) {
            return keys.add(Place::Dialog, Common::Confirm, "yes", |pane, env, _| {
                pane.activity.start_anew(env)
            });
        }
        if self.play.has_result() {
            self.add_result_keys(keys);
        }
        if self.play.game().is_shared() {
            // The keys for help lie between the two players' hands, so they do nothing.
            keys.legend.purpose += ". Player 1 (P1) has the left well.";
        } else {
            self.add_help_keys(keys);
        }
        self.guard_keys(keys);
        let label = if self.retries_at_once() { "retry" } else { "new game" };
        keys.add(Place::Button, Common::NewGame, label, |pane, env, _| {
            pane.activity.ask_for_new_game(env)
        });
    }

    fn advance(&mut self, env: &Env, _: &mut Outbox) {
        self.play.advance(env.now);
        self.adviser.forget_other_turns(self.play.game().player());
    }

    fn amend_view<'a>(&'a self, view: &mut GameView<'a, G>) {
        view.hint = self.adviser.hint(view.field);
    }
}

impl<G: OnScreen> Drop for LocalGame<G> {
    /// A game that was only watched is not worth offering again.
    fn drop(&mut self) {
        if self.bot_plays() && self.play.history().request().origin == Origin::Bot {
            self.play.history_mut().abandon();
        }
    }
}

fn person<G: OnScreen>(env: &Env) -> Player<G> {
    Player::person(env.config.settings.handling())
}

/// The pane sets its pace.
fn bot<G: OnScreen>(env: &Env) -> Player<G> {
    Player::Bot(G::bot(env.strength, &env.workers))
}
