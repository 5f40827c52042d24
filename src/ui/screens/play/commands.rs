//! What each command does to a game in play.

use super::result::ResultPage;
use super::{PlayScreen, bot, person};
use crate::config::{AfterGame, Common};
use crate::engine::{Origin, Setup, Side};
use crate::play::{Millis, Pause, State, Timing};
use crate::store::{AnyRecord, Ranking, Request, Save};
use crate::ui::screens::games::OnScreen;
use crate::ui::screens::{Destination, Env, Outbox};

/// The second press of the bot's key must come within this time, while its toast is in view.
const SECOND_PRESS_TIME: Millis = 2000;

impl<G: OnScreen> PlayScreen<G> {
    pub(super) fn obey(&mut self, command: Common, env: &Env, out: &mut Outbox) {
        let state = self.play.state();
        let is_under_way = self.play.game().has_begun() && state != State::Over;
        match (command, state) {
            (Common::Pause | Common::Confirm, _)
                if matches!(self.result_page, ResultPage::Share(_)) =>
            {
                self.result_page = ResultPage::Card;
            }
            (Common::NewGame, _) if is_under_way && !self.retries_at_once() => {
                self.play.pause(Pause::Restart)
            }
            (Common::NewGame, _)
            | (Common::Confirm, State::Paused(Pause::Restart) | State::Over) => {
                self.start_anew(env)
            }
            (Common::Confirm | Common::Pause, State::Paused(_)) => self.play.resume(),
            (Common::Pause, State::Over) => {
                let is_in_view = self.result_page == ResultPage::Card;
                self.result_page = if is_in_view { ResultPage::Position } else { ResultPage::Card };
            }
            (Common::Pause, _) => self.play.pause(Pause::Asked),
            (_, State::Paused(Pause::Restart)) => {}
            // Their keys lie between the two players' hands.
            (Common::Undo | Common::Redo | Common::Hint | Common::Bot, _) if self.is_shared() => {}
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

    pub(super) fn obey_after_game(&mut self, command: AfterGame, env: &Env, out: &mut Outbox) {
        let summary = self.save().summary();
        let mut open = |destination: fn(AnyRecord) -> Destination| match env
            .store
            .file_of(&summary)
            .map(|path| AnyRecord::load(&path))
        {
            Some(Ok(record)) => out.go(destination(record)),
            _ => out.toast("The game was not saved"),
        };
        match command {
            AfterGame::Replay => open(Destination::Replay),
            // A won game can go on, and a review would be help with it that nobody asked for.
            AfterGame::Review if self.play.state() != State::Over => {}
            AfterGame::Review => open(Destination::Review),
            AfterGame::Share => {
                let text = summary.to_share(&env.store.games(&mut out.notices));
                out.clipboard = Some(text.clone());
                self.result_page = ResultPage::Share(text);
            }
        }
    }

    /// A run against the clock, or a practice position, is given up without a question.
    pub(super) fn retries_at_once(&self) -> bool {
        self.play.game().timing() == Timing::Timed || self.save().setup().is_practice()
    }

    pub(super) fn make_move(&mut self, side: Side, step: G::Move, env: &Env, out: &mut Outbox) {
        if self.play.is_bot(side) {
            self.toggle_bot(env, out);
        }
        self.play.press(side, step);
    }

    fn start_anew(&mut self, env: &Env) {
        let origin = if self.bot_plays() { Origin::Bot } else { Origin::Player };
        let request = Request { origin, ..self.save().request() };
        let bot_speed = self.bot_speed;
        self.play.history_mut().abandon();
        // The player's hands are on the keys already, so a second is warning enough.
        let countdown = env.config.settings.countdown.min(1);
        *self = Self::with_countdown(Save::begin(&env.store, &request), countdown, env);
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
        } else {
            out.toast(if_none);
        }
    }
}
