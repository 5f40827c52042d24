//! The one screen for a game that is only watched: a replay, a match of others, or a solution.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::Playhead;
use crate::config::{Common, Playback};
use crate::play::{Millis, State};
use crate::review::Grade;
use crate::ui::screens::screen::{MENU_MINIMUM, WATCHING_FRAME};
use crate::ui::screens::{Answer, Call, Env, Interruption, Keys, Outbox, Place, Screen};
use crate::ui::widgets::{
    Advice, Click, Coach, Dialog, GameView, KeyHint, OnScreen, Prompt, ReplayBar, Skin, Targets,
    last_row, render_beside_coach, render_news,
};

/// A seek goes this part of the whole.
const SEEKS: usize = 10;

/// What supplies a playhead with a game. It is a screen, with the playhead's keys and its bar.
pub trait Feed: Sized + 'static {
    type Game: OnScreen;
    /// Whether it is kept up while it cannot be seen, as a link must be.
    const IS_LINK: bool = false;

    /// `None` while a link has no game yet.
    fn head(&self) -> Option<&Playhead<Self::Game>>;
    fn head_mut(&mut self) -> Option<&mut Playhead<Self::Game>>;

    /// Its own keys, the most important first.
    fn own_keys(&self, env: &Env) -> Keys<Self>;

    /// Does its own work, after the playhead has moved.
    fn follow(&mut self, _: &Env, _: &mut Outbox) {}

    /// As [`Screen::is_busy`].
    fn is_busy(&self) -> bool {
        false
    }

    fn own_deadline(&self, _: &Env) -> Option<Millis> {
        None
    }

    /// As [`Screen::call`].
    fn own_call(&self, _: &Skin) -> Option<Call> {
        None
    }

    fn answer_own_call(&mut self, _: Answer, _: &mut Outbox) {}

    /// What it says while it has no game.
    fn prompt(&self, _: &Skin) -> Prompt {
        Prompt::default()
    }

    /// Each mistake to mark on the bar, with how many turns come before it.
    fn marks(&self) -> Vec<(usize, Grade)> {
        Vec::new()
    }

    /// Adds such things as a hint to what is shown.
    fn amend_view<'a>(&'a self, view: &mut GameView<'a, Self::Game>);

    /// What a coach says beside the game.
    fn advice(&self, _: &Skin) -> Option<Advice> {
        None
    }

    /// Why nothing moves, in longer and shorter words. It takes the place of the bar.
    fn news(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A handler of a key that needs only the playhead.
fn on_head<F: Feed>(
    act: fn(&mut Playhead<F::Game>, &Env),
) -> impl Fn(&mut F, &Env, &mut Outbox) + Copy {
    move |feed, env, _| feed.head_mut().into_iter().for_each(|head| act(head, env))
}

impl<F: Feed> Screen for F {
    fn keys(&self, env: &Env) -> Keys<Self> {
        let mut keys = self.own_keys(env);
        let Some(head) = self.head() else { return keys };
        let (play, step) = (on_head(Playhead::play_or_pause), on_head(Playhead::step));
        let step_back = on_head(|head, _| head.step_back());
        // Both labels are of one width, so that the bar keeps its length.
        keys.add(
            Place::Footer,
            Playback::Play,
            if head.is_playing() { "pause" } else { "play " },
            play,
        );
        keys.list(Playback::StepBack, step_back);
        keys.list(Playback::Step, step);
        keys.list(
            Playback::SeekBack,
            on_head(|head, _| {
                head.seek_turn(head.turn().saturating_sub(head.turns().div_ceil(SEEKS)))
            }),
        );
        keys.list(
            Playback::Seek,
            on_head(|head, _| head.seek_turn(head.turn() + head.turns().div_ceil(SEEKS))),
        );
        keys.list(Playback::Start, on_head(|head, _| head.seek_turn(0)));
        let (place, label) = if F::IS_LINK && !head.is_live() {
            (Place::Footer, "live")
        } else {
            (Place::Help, "to end")
        };
        keys.add(place, Playback::End, label, on_head(Playhead::go_to_end));
        keys.list(Common::Faster, on_head(|head, _| head.speed.step(1)));
        keys.list(Common::Slower, on_head(|head, _| head.speed.step(-1)));
        if head.shown.contest().is_some() && !head.shown.is_shared() {
            let swap = on_head(|head, _| head.side = head.side.other());
            keys.add(Place::Footer, Playback::Swap, "swap sides", swap);
        }
        keys.hide(Common::Pause, play);
        keys.hide(Common::Undo, step_back);
        keys.hide(Common::Redo, step);
        keys.show(Place::Button, KeyHint::group([Playback::StepBack, Playback::Step], "step"));
        keys.show(Place::Button, KeyHint::group([Common::Faster, Common::Slower], "speed"));
        keys
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, legend) = (&env.skin, self.keys(env).legend);
        let Some(head) = self.head() else {
            let (prompt, buttons) = (&self.prompt(skin), &legend.hints(Place::Dialog, env));
            return Dialog { prompt, buttons, focus: pane, skin }.render(pane, buf, targets);
        };
        let mut view = GameView {
            state: if head.shown.is_over() { State::Over } else { State::Running },
            now: env.now,
            effects: Some(&head.effects),
            ..GameView::new(&head.shown, &head.setup, &env.config.settings, skin)
                .seen_from(head.side)
        };
        self.amend_view(&mut view);
        let advice = self.advice(skin);
        let (regions, card) = render_beside_coach(&view, advice.is_some(), pane, buf);
        if head.shown.contest().is_some() {
            targets.add(regions.board, Click::giving(Playback::Swap));
        }
        // While it is live, the game's own last row says more than a full bar would.
        if regions.footer.is_some() || !head.is_live() {
            let state = match (head.is_playing(), head.is_at_end()) {
                (true, true) if head.is_live() => "live",
                (true, _) => head.speed.name(),
                (false, true) => "end",
                (false, false) => "paused",
            };
            let hints = [Place::Footer, Place::Button].map(|place| legend.hints(place, env));
            let mut hints = if skin.is_plain() { Vec::new() } else { hints.concat() };
            hints.reverse();
            hints.push(KeyHint::new(Common::Help, "help"));
            let (turn, turns, marks) = (head.turn(), head.turns(), &self.marks());
            ReplayBar { state, turn, turns, marks, hints: &hints, skin }.render(
                last_row(pane),
                buf,
                targets,
            );
        }
        render_news(&self.news(), last_row(pane), buf, skin);
        if let Some(advice) = &advice {
            let buttons = &legend.hints(Place::Dialog, env);
            Coach { advice, buttons, skin }.render(card, buf, targets);
        }
    }

    fn minimum(&self, skin: &Skin) -> Size {
        self.head().map_or(MENU_MINIMUM, |head| F::Game::minimum(&head.shown, skin))
    }

    fn select(&mut self, turn: usize) {
        self.head_mut().into_iter().for_each(|head| head.seek_turn(turn));
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        self.head_mut().into_iter().for_each(|head| head.advance(env));
        self.follow(env, out);
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        let head = self.head().and_then(|head| head.deadline(env.now));
        head.into_iter().chain(self.own_deadline(env)).min()
    }

    fn is_busy(&self) -> bool {
        Feed::is_busy(self)
    }

    fn runs_while_hidden(&self) -> bool {
        F::IS_LINK
    }

    fn interrupt(&mut self, interruption: Interruption, _: &Env) {
        let must_pause =
            |head: &&mut Playhead<_>| interruption == Interruption::Hidden && !head.is_live();
        self.head_mut().filter(must_pause).into_iter().for_each(Playhead::pause);
    }

    fn call(&self, skin: &Skin) -> Option<Call> {
        self.own_call(skin)
    }

    fn answer_call(&mut self, answer: Answer, out: &mut Outbox) {
        self.answer_own_call(answer, out);
    }

    fn frame_interval(&self) -> Millis {
        WATCHING_FRAME
    }
}
