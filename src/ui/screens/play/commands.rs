//! What each command does to a game in play.

use super::{PlayScreen, bot, person};
use crate::config::Common;
use crate::engine::{Origin, Side};
use crate::play::{Millis, Pause, State};
use crate::store::{Ranking, Request, Save};
use crate::ui::screens::games::OnScreen;
use crate::ui::screens::{Env, Outbox};

/// The second press of the bot's key must come within this time, while its toast is in view.
const SECOND_PRESS_TIME: Millis = 2000;

impl<G: OnScreen> PlayScreen<G> {
    pub(super) fn obey(&mut self, command: Common, env: &Env, out: &mut Outbox) {
        let state = self.play.state();
        let is_under_way = self.play.game().has_begun() && state != State::Over;
        match (command, state) {
            (Common::NewGame, _) if is_under_way => self.play.pause(Pause::Restart),
            (Common::NewGame, _)
            | (Common::Confirm, State::Paused(Pause::Restart) | State::Over) => {
                self.start_anew(env)
            }
            (Common::Confirm | Common::Pause, State::Paused(_)) => self.play.resume(),
            (Common::Pause, State::Over) => self.hides_result = !self.hides_result,
            (Common::Pause, _) => self.play.pause(Pause::Asked),
            (_, State::Paused(Pause::Restart)) => {}
            (Common::Undo, _) => self.travel(Save::undo, "Nothing to undo", env, out),
            (Common::Redo, _) => self.travel(Save::redo, "Nothing to redo", env, out),
            (Common::Hint, _) if !self.is_stopped() => {
                self.play.history_mut().mark_helped();
                self.adviser.ask(self.play.game());
            }
            (Common::Bot, _) if state != State::Over => self.toggle_bot(env, out),
            (Common::Faster | Common::Slower, _) => {
                self.bot_speed.step(if command == Common::Faster { 1 } else { -1 });
                self.play.set_pace(Side::Player, self.bot_speed.value());
                out.toast(format!("Bot's pace: {}", self.bot_speed.name()));
            }
            _ => {}
        }
    }

    pub(super) fn make_move(&mut self, step: G::Move, env: &Env, out: &mut Outbox) {
        if self.bot_plays() {
            self.toggle_bot(env, out);
        }
        self.play.press(Side::Player, step);
    }

    fn start_anew(&mut self, env: &Env) {
        let origin = if self.bot_plays() { Origin::Bot } else { Origin::Player };
        let request = Request { origin, ..self.save().request() };
        let bot_speed = self.bot_speed;
        self.play.history_mut().abandon();
        *self = Self::new(Save::begin(&env.store, &request), env);
        self.bot_speed = bot_speed;
        self.play.set_pace(Side::Player, bot_speed.value());
    }

    fn toggle_bot(&mut self, env: &Env, out: &mut Outbox) {
        if self.bot_plays() {
            self.play.history_mut().leave_to_player();
            self.play.seat(Side::Player, person(env));
            // Resuming gives the player a moment to take in the position.
            self.play.pause(Pause::Asked);
            out.toast("You play");
        } else if self.is_ranked_run() && env.now >= self.bot_key_armed_until {
            // The key is beside those that play, and help cannot be taken back.
            self.bot_key_armed_until = env.now + SECOND_PRESS_TIME;
            let key = env.skin.key_names(Common::Bot).next().unwrap_or_default();
            return out.toast(format!("{key} again for the bot"));
        } else {
            self.play.history_mut().mark_helped();
            self.play.seat(Side::Player, bot(self.bot_speed, env));
            out.toast("The bot plays");
        }
        self.play.resume();
    }

    /// Whether the game is under way and could still set a best.
    fn is_ranked_run(&self) -> bool {
        let summary = self.save().summary();
        self.play.game().has_begun() && !summary.assisted && summary.ranking != Ranking::Unranked
    }

    fn travel(
        &mut self,
        step: fn(&mut Save<G>) -> bool,
        if_none: &str,
        env: &Env,
        out: &mut Outbox,
    ) {
        if !G::allows_undo(self.save().setup()) {
            out.toast("Undo: zen and practice");
        } else if self.play.travel(step) {
            self.play.seat(Side::Player, person(env));
            self.effects = G::Effects::default();
            self.adviser.forget();
            self.hides_result = false;
        } else {
            out.toast(if_none);
        }
    }
}
