//! The one screen for a game that is being played, whether alone, in a match, or for practice.
//!
//! The pane gives every such game the same manners: held keys, effects, a pause when the player
//! looks away, word of a failed save, the footer and the result card. An [`Activity`] owns the
//! match, and adds what is particular to it.

mod commands;
mod held_keys;
mod render;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use self::held_keys::HeldKeys;
use super::screen::{MENU_MINIMUM, WATCHING_FRAME};
use super::speed::Speed;
use super::task::{Task, take_done};
use super::{Answer, Call, DiskRetry, Env, FRAME, Interruption, Keys, LeagueNeed, Outbox, Screen};
use crate::config::Scope;
use crate::engine::{Ranking, Rules, Setup, Side};
use crate::play::{Match, Millis, Pause, State};
use crate::store::{Best, Save};
use crate::terminal::{Copied, KeyEvent};
use crate::ui::widgets::{
    Advice, Confetti, Effects, GameResult, GameView, OnScreen, Prompt, Regions, Skin, Targets,
};

/// A faster bot would cut each animation short, which is only a blur.
const FASTEST_ANIMATED_PACE: Millis = 125;

pub type Play<G> = Match<G, Save<G>>;

pub trait Activity: Sized + 'static {
    type Game: OnScreen;

    /// `None` while a link has no match yet.
    fn play(&self) -> Option<&Play<Self::Game>>;
    fn play_mut(&mut self) -> Option<&mut Play<Self::Game>>;

    /// Its own keys, which come before the pane's.
    fn add_keys(&self, keys: &mut Keys<LivePane<Self>>, env: &Env);

    /// Brings the match up to `env.now`.
    fn advance(&mut self, env: &Env, out: &mut Outbox);

    fn deadline(&self) -> Option<Millis> {
        self.play()?.deadline()
    }

    fn runs_while_hidden(&self) -> bool {
        false
    }

    /// The player has looked away.
    fn step_away(&mut self) {
        if let Some(play) = self.play_mut().filter(|it| it.runs_by_itself() && !it.is_stopped()) {
            play.pause(Pause::Asked);
        }
    }

    /// The player has gone to another pane.
    fn lose_focus(&mut self) {
        self.step_away();
    }

    /// As [`Screen::call`].
    fn call(&self, _: &Skin) -> Option<Call> {
        None
    }

    fn answer_call(&mut self, _: Answer, _: &mut Outbox) {}

    /// As [`Screen::park`].
    fn park(&mut self) -> bool {
        false
    }

    /// What it has to say in place of the pane's own pause or result.
    fn prompt(&self, _: &Skin) -> Option<Prompt> {
        None
    }

    /// What a coach says beside the game.
    fn advice(&self, _: &Skin) -> Option<Advice> {
        None
    }

    /// Whether the game stands still under the coach's verdict, in place of a pause or a result.
    fn is_judged(&self) -> bool {
        false
    }

    /// Adds such things as a hint to what is shown.
    fn amend_view<'a>(&'a self, _: &mut GameView<'a, Self::Game>) {}

    fn amend_result(&self, _: &mut GameResult) {}

    /// What must stay on one line, and so goes under the result's card.
    fn under_card(&self) -> Option<String> {
        None
    }

    /// Draws over the game, unless something covers that.
    fn render_over(&self, _: &GameView<Self::Game>, _: Regions, _pane: Rect, _: &mut Buffer) {}
}

pub struct LivePane<A: Activity> {
    pub activity: A,
    held_keys: HeldKeys,
    bot_speed: Speed,
    shown: Shown<A::Game>,
    /// The best of the games besides the one with this id. Only one is read at a time, however
    /// quickly games follow each other.
    reading_best: Option<Task<(String, Best)>>,
    /// It copies the text to share, which for a daily game takes the whole history.
    sharing: Option<Task<ResultPage>>,
    disk_retry: DiskRetry,
}

/// What the pane keeps of one game. It starts afresh with the next.
struct Shown<G: OnScreen> {
    id: String,
    effects: G::Effects,
    /// The best of the other games. It is read after the first frame, which need not wait for it.
    previous_best: Option<Best>,
    result_page: ResultPage,
    /// When the confetti of a win or a new best was thrown.
    celebration_began: Option<Millis>,
    has_announced_best: bool,
    has_announced_trouble: bool,
    was_over: bool,
}

#[derive(Clone, PartialEq, Eq)]
enum ResultPage {
    Card,
    /// The player has put the card away to look at the final position.
    Position,
    Share(String, Copied),
}

/// What the player has to deal with.
enum Scene {
    Playing,
    Paused(Pause),
    Result(ResultPage),
    Prompt(Prompt),
    Judged,
}

impl<G: OnScreen> Shown<G> {
    fn new(id: &str) -> Self {
        Self {
            id: id.into(),
            effects: G::Effects::default(),
            previous_best: None,
            result_page: ResultPage::Card,
            celebration_began: None,
            has_announced_best: false,
            has_announced_trouble: false,
            was_over: false,
        }
    }

    fn beats_previous_best(&self, save: &Save<G>) -> bool {
        let Some(Best::Score(best)) = self.previous_best else { return false };
        save.game().player().score() > best && save.summary().unassisted_score > best
    }

    /// A goal reached or an opponent beaten, or an earlier best bettered.
    fn is_worth_celebrating(&self, play: &Play<G>) -> bool {
        let (summary, best) = (play.history().summary(), self.previous_best.clone());
        let is_win = play.state() == State::Paused(Pause::Won) || summary.round_won() == Some(true);
        is_win || best.is_some_and(|mut best| best != Best::None && best.count(&summary))
    }

    /// Shows whatever the last command or the passing of time has brought about.
    fn follow(&mut self, play: &Play<G>, env: &Env, out: &mut Outbox) {
        let save = play.history();
        if !play.has_result() {
            (self.result_page, self.celebration_began) = (ResultPage::Card, None);
            if !self.has_announced_best && !env.skin.is_plain() && self.beats_previous_best(save) {
                self.has_announced_best = true;
                out.toast("A new best!");
            }
        } else if env.is_animated() && has_bests(save) && self.is_worth_celebrating(play) {
            self.celebration_began.get_or_insert(env.now);
        }
        let is_over = play.state() == State::Over && has_bests(save);
        if !std::mem::replace(&mut self.was_over, is_over) && is_over {
            out.league = Some(LeagueNeed::ToPublish);
        }
        if let Some(trouble) = save.trouble().filter(|_| !self.has_announced_trouble) {
            self.has_announced_trouble = true;
            out.toast(format!("Not saved: {trouble}"));
        }
    }
}

fn has_bests<G: OnScreen>(save: &Save<G>) -> bool {
    !save.is_scratch() && save.setup().ranking() != Ranking::Unranked
}

impl<A: Activity> LivePane<A> {
    pub fn new(activity: A) -> Self {
        Self {
            activity,
            held_keys: HeldKeys::default(),
            bot_speed: Speed::BOT,
            shown: Shown::new(""),
            reading_best: None,
            sharing: None,
            disk_retry: DiskRetry::default(),
        }
    }

    fn read_best(&mut self, env: &Env, out: &mut Outbox) {
        let Some(save) = self.activity.play().map(Match::history) else { return };
        if self.shown.previous_best.is_none() && !has_bests(save) {
            self.shown.previous_best = Some(Best::None);
        } else if self.shown.previous_best.is_none() && self.reading_best.is_none() {
            let game = save.summary();
            self.reading_best = Some(Task::start(env, move |store, notices| {
                (game.id.clone(), store.best_besides(&game, notices))
            }));
        }
        if let Some((id, best)) = take_done(&mut self.reading_best, out)
            && id == save.id()
        {
            self.shown.previous_best = Some(best);
            self.shown.has_announced_best = self.shown.beats_previous_best(save);
        }
    }

    fn scene(&self, skin: &Skin) -> Scene {
        match (self.activity.prompt(skin), self.activity.play()) {
            (Some(prompt), _) => Scene::Prompt(prompt),
            _ if self.activity.is_judged() => Scene::Judged,
            (_, Some(play)) if play.has_result() => Scene::Result(self.shown.result_page.clone()),
            (_, play) => match play.map(Match::state) {
                Some(State::Paused(pause)) => Scene::Paused(pause),
                _ => Scene::Playing,
            },
        }
    }

    fn bot_plays(&self) -> bool {
        self.activity.play().is_some_and(|play| play.is_bot(Side::Player))
    }
}

/// Where the keys of a game's moves are bound.
fn scope_of<G: OnScreen>(play: &Play<G>) -> Scope {
    if play.game().is_shared() { Scope::TwoPlayers } else { G::SCOPE }
}

impl<A: Activity> Screen for LivePane<A> {
    fn keys(&self, env: &Env) -> Keys<Self> {
        self.all_keys(env)
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        self.render_scene(pane, buf, env, targets);
    }

    fn minimum(&self, skin: &Skin) -> Size {
        self.activity.play().map_or(MENU_MINIMUM, |play| A::Game::minimum(play.game(), skin))
    }

    fn intercept(&mut self, event: KeyEvent, env: &Env, _: &mut Outbox) -> bool {
        let Some(play) = self.activity.play_mut() else { return false };
        A::Game::IS_REAL_TIME && !play.has_result() && self.held_keys.track(event, play, env)
    }

    fn is_busy(&self) -> bool {
        self.sharing.is_some()
    }

    fn holds_keys(&self) -> bool {
        A::Game::IS_REAL_TIME && !self.activity.play().is_some_and(Match::has_result)
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        let pace = self.bot_speed.value();
        self.activity.play_mut().into_iter().for_each(|play| play.set_pace(Side::Player, pace));
        self.activity.advance(env, out);
        let is_a_blur = self.bot_plays() && pace < FASTEST_ANIMATED_PACE;
        let Some(play) = self.activity.play_mut() else { return };
        if self.shown.id != play.history().id() {
            self.shown = Shown::new(play.history().id());
        }
        if self.disk_retry.is_due(play.history().awaits_the_disk(), env.now) {
            play.history_mut().file();
        }
        for (side, event) in play.take_events() {
            self.shown.effects.observe(side, event, env.now, env.is_animated() && !is_a_blur);
        }
        if let Some(page) = take_done(&mut self.sharing, out) {
            self.shown.result_page = page;
        }
        self.read_best(env, out);
        self.activity.play().into_iter().for_each(|play| self.shown.follow(play, env, out));
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        let Shown { effects, previous_best, celebration_began, .. } = &self.shown;
        let lacks_best = previous_best.is_none() && self.activity.play().is_some();
        let best = (lacks_best && self.reading_best.is_none()).then_some(env.now);
        let confetti = celebration_began.and_then(|began| Confetti::next_frame(began, env.now));
        [
            self.activity.deadline(),
            effects.deadline(env.now),
            confetti,
            best,
            self.disk_retry.deadline(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn runs_while_hidden(&self) -> bool {
        self.activity.runs_while_hidden()
    }

    fn interrupt(&mut self, interruption: Interruption, env: &Env) {
        self.held_keys = HeldKeys::default();
        self.activity.play_mut().into_iter().for_each(Match::release_all);
        let minds_focus = env.config.settings.pause_on_focus_loss && !self.bot_plays();
        match interruption {
            Interruption::CutOff => self.with_play(Match::note_absence),
            Interruption::FocusLost if !minds_focus => {}
            Interruption::FocusLost => self.activity.lose_focus(),
            Interruption::Hidden => self.activity.step_away(),
        }
    }

    fn call(&self, skin: &Skin) -> Option<Call> {
        self.activity.call(skin)
    }

    fn answer_call(&mut self, answer: Answer, out: &mut Outbox) {
        self.activity.answer_call(answer, out);
    }

    fn park(&mut self) -> bool {
        self.activity.park()
    }

    fn found_nobody(&self) -> bool {
        self.activity.play().is_some_and(|play| play.state() == State::Paused(Pause::Absent))
    }

    fn frame_interval(&self) -> Millis {
        if self.bot_plays() { WATCHING_FRAME } else { FRAME }
    }
}
