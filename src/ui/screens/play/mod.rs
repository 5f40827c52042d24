//! The screen of a game in play. It sends the match commands, and shows how the match stands.

mod commands;
mod keys;
mod render;
mod result;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

pub(super) use self::keys::KeysDown;
use self::result::ResultPage;
pub(super) use self::result::render_card;
use super::games::{Adviser, OnScreen};
use super::screen::WATCHING_FRAME;
use super::speed::Speed;
use super::{Env, FRAME, Interruption, Outbox, Screen, Start, Topic};
use crate::config::{Command, Common, Scope};
use crate::engine::{Origin, Side};
use crate::play::{self, Handling, Keyboard, Match, Millis, Pause, Player, State, Timing};
use crate::store::{Best, Save};
use crate::terminal::{KeyEvent, KeyState};
use crate::ui::widgets::{Confetti, Effects, Input, Skin, Targets};

/// A faster bot would cut each animation short, which is only a blur.
const FASTEST_ANIMATED_PACE: Millis = 125;

pub struct PlayScreen<G: OnScreen> {
    play: Match<G, Save<G>>,
    effects: G::Effects,
    adviser: Adviser<G>,
    keys_down: KeysDown,
    bot_speed: Speed,
    /// Until when a second press of the bot's key hands a ranked game over.
    bot_key_armed_until: Millis,
    /// The best of the other games. It is read after the first frame, which need not wait for it.
    previous_best: Option<Best>,
    result_page: ResultPage,
    /// When the confetti of a win or a new best was thrown.
    celebration_began: Option<Millis>,
    has_announced_best: bool,
    has_announced_trouble: bool,
}

impl<G: OnScreen> PlayScreen<G> {
    /// `None` if the game is a saved one that can no longer be opened.
    pub fn open(start: Start<G>, env: &Env, out: &mut Outbox) -> Option<Self> {
        let store = &env.store;
        let saved = match start {
            Start::Resume(request) => match store.resume(&request, &mut out.notices) {
                Some(save) => save,
                None => return Some(Self::new(Save::begin(store, &request), env)),
            },
            Start::Saved(path) => store.open(&path, &mut out.notices)?,
            Start::Replace(request) => {
                store.resume(&request, &mut out.notices).iter_mut().for_each(Save::abandon);
                return Some(Self::new(Save::begin(store, &request), env));
            }
            Start::Begin(request) => return Some(Self::new(Save::begin(store, &request), env)),
            Start::TakenOver(save) => return Some(Self::new(*save, env)),
        };
        let mut screen = Self::new(saved, env);
        screen.play.seat(Side::Player, person(env));
        if screen.play.game().timing() == Timing::TurnBased {
            out.toast(env.skin.word("Saved game resumed", "Resumed"));
        } else {
            screen.play.pause(Pause::Resumed);
        }
        Some(screen)
    }

    fn new(save: Save<G>, env: &Env) -> Self {
        Self::with_countdown(save, env.config.settings.countdown, env)
    }

    fn with_countdown(save: Save<G>, seconds: u64, env: &Env) -> Self {
        let is_bots = save.request().origin == Origin::Bot;
        let mut seats = vec![if is_bots { bot(Speed::BOT, env) } else { person(env) }];
        seats.extend(G::opposing_bot(save.setup(), &env.workers).map(Player::Bot));
        seats.extend(G::is_shared(save.setup()).then(|| person(env)));
        let minds_absence = env.config.settings.pause_when_idle;
        let options = play::Options { countdown: 1000 * seconds, minds_absence };
        Self {
            play: Match::new(save, seats, options, env.now),
            effects: G::Effects::default(),
            adviser: Adviser::new(env),
            keys_down: KeysDown::default(),
            bot_speed: Speed::BOT,
            bot_key_armed_until: 0,
            previous_best: None,
            result_page: ResultPage::Card,
            celebration_began: None,
            has_announced_best: false,
            has_announced_trouble: false,
        }
    }

    fn save(&self) -> &Save<G> {
        self.play.history()
    }

    fn is_shared(&self) -> bool {
        G::is_shared(self.save().setup())
    }

    fn scope_in_play(&self) -> Scope {
        if self.is_shared() { Scope::TwoPlayers } else { G::SCOPE }
    }

    fn bot_plays(&self) -> bool {
        self.play.is_bot(Side::Player)
    }

    fn is_stopped(&self) -> bool {
        matches!(self.play.state(), State::Paused(_) | State::Over)
    }

    fn has_result(&self) -> bool {
        matches!(self.play.state(), State::Over | State::Paused(Pause::Won))
    }

    /// Shows whatever the last command or the passing of time has brought about.
    fn follow_up(&mut self, env: &Env, out: &mut Outbox) {
        let is_a_blur = self.bot_plays() && self.bot_speed.value() < FASTEST_ANIMATED_PACE;
        for event in self.play.take_events() {
            self.effects.observe(event, env.now, env.is_animated() && !is_a_blur);
        }
        if !self.has_result() {
            (self.result_page, self.celebration_began) = (ResultPage::Card, None);
        } else if self.celebration_began.is_none()
            && env.is_animated()
            && self.is_worth_celebrating(env)
        {
            self.celebration_began = Some(env.now);
        }
        if !self.has_announced_best
            && !env.skin.is_plain()
            && !self.has_result()
            && self.beats_previous_best()
        {
            self.has_announced_best = true;
            out.toast("A new best!");
        }
        if let Some(trouble) = self.play.history().trouble().filter(|_| !self.has_announced_trouble)
        {
            self.has_announced_trouble = true;
            out.toast(format!("Not saved: {trouble}"));
        }
    }

    /// A goal reached or an opponent beaten, or an earlier best bettered.
    fn is_worth_celebrating(&self, env: &Env) -> bool {
        let (view, summary) = (self.view(env), self.save().summary());
        let is_win =
            self.play.state() == State::Paused(Pause::Won) || summary.match_won() == Some(true);
        is_win || (view.is_best() && *view.previous_best != Best::None)
    }

    fn beats_previous_best(&self) -> bool {
        let Some(Best::Score(best)) = self.previous_best else { return false };
        self.play.game().score() > best && self.save().summary().unassisted_score > best
    }
}

pub(super) fn person<G: OnScreen>(env: &Env) -> Player<G> {
    Player::Person(Keyboard::new(handling(env)))
}

pub(super) fn handling(env: &Env) -> Handling {
    let settings = &env.config.settings;
    Handling {
        das: settings.auto_shift_delay_ms,
        arr: settings.auto_shift_repeat_ms,
        sdf: settings.soft_drop_speed,
    }
}

fn bot<G: OnScreen>(speed: Speed, env: &Env) -> Player<G> {
    Player::Bot(G::bot(env.strength, &env.workers).at_pace(speed.value()))
}

impl<G: OnScreen> Drop for PlayScreen<G> {
    /// A game that was only watched is not worth offering again.
    fn drop(&mut self) {
        if self.bot_plays() && self.save().request().origin == Origin::Bot {
            self.play.history_mut().abandon();
        }
    }
}

impl<G: OnScreen> Screen for PlayScreen<G> {
    fn scope(&self) -> Scope {
        if self.has_result() { Scope::Result } else { self.scope_in_play() }
    }

    fn topic(&self, _: &Env) -> Topic {
        if self.has_result() {
            return Topic::of_result();
        }
        if self.is_shared() {
            return Topic::of_two_players();
        }
        Topic::of_game::<G>(self.save().setup(), self.bot_plays())
    }

    fn minimum(&self, skin: &Skin) -> Size {
        self.play.game().minimum(skin)
    }

    fn intercept(&mut self, event: KeyEvent, env: &Env, out: &mut Outbox) -> bool {
        let command = env.config.keymap.command(self.scope_in_play(), event.key);
        let is_press = event.state == KeyState::Press;
        // People answer a question with `n`, so any key that means nothing else is a no.
        if is_press && command.is_none() && self.play.state() == State::Paused(Pause::Restart) {
            self.play.resume();
        }
        let timing = self.play.game().timing();
        if command == Some(Common::Theme.into()) && timing == Timing::Timed && !self.is_stopped() {
            out.toast("Pause first");
            return true;
        }
        timing != Timing::TurnBased
            && self.keys_down.track(event, self.scope_in_play(), &mut self.play, env)
    }

    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        match input {
            Input::Command(Command::Common(command)) => self.obey(command, env, out),
            Input::Command(Command::AfterGame(command)) => self.obey_after_game(command, env, out),
            Input::Command(command) if !self.is_stopped() => {
                if let Some(step) = G::move_of(command) {
                    self.make_move(command.side(), step, env, out);
                }
            }
            _ => {}
        }
        self.advance(env, out);
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        if self.previous_best.is_none() {
            self.previous_best =
                Some(env.store.best_besides(&self.save().summary(), &mut out.notices));
            self.has_announced_best = self.beats_previous_best();
        }
        self.play.advance(env.now);
        self.follow_up(env, out);
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        let reading_best = self.previous_best.is_none().then_some(env.now);
        let confetti =
            self.celebration_began.and_then(|began| Confetti::next_frame(began, env.now));
        [self.play.deadline(), self.effects.deadline(env.now), confetti, reading_best]
            .into_iter()
            .flatten()
            .min()
    }

    fn interrupt(&mut self, interruption: Interruption, env: &Env) {
        self.play.release_all();
        self.keys_down = KeysDown::default();
        let must_pause = match interruption {
            Interruption::Hidden => true,
            Interruption::FocusLost => env.config.settings.pause_on_focus_loss && !self.bot_plays(),
        };
        if must_pause && self.play.game().timing() != Timing::TurnBased && !self.is_stopped() {
            self.play.pause(Pause::Asked);
        }
    }

    fn found_nobody(&self) -> bool {
        self.play.state() == State::Paused(Pause::Absent)
    }

    fn frame_interval(&self) -> Millis {
        if self.bot_plays() { WATCHING_FRAME } else { FRAME }
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        self.render_game(pane, buf, env, targets);
    }
}
