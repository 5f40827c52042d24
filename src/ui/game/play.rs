//! The screen of a game in play: pausing, starting anew, undo, the bot's switch and the best.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::dial::Dial;
use super::driver::{Driver, GameOf};
use super::{Curtain, Pause, Prompt, Scene, Seat, View};
use crate::config::{Command, Common, Role, Scope};
use crate::engine::{Deal, Game, Origin};
use crate::store::{Best, Ranking, Request, Save, Stored};
use crate::terminal::{KeyEvent, KeyState};
use crate::ui::context::Context;
use crate::ui::draw::{Canvas, Input, KeyHint, Look};
use crate::ui::screen::{FRAME, Interruption, Screen, WATCHING_FRAME};
use crate::ui::{Destination, Millis, Start};

pub struct Play<D: Driver> {
    seat: Seat<D::View>,
    driver: D,
    prompt: Option<Prompt>,
    /// The best of the other games. It is read after the first frame, which need not wait for it.
    rival: Option<Best>,
    told: Told,
}

/// News that is given once.
#[derive(Default)]
struct Told {
    best: bool,
    end: bool,
    trouble: bool,
}

impl<D: Driver> Play<D> {
    /// `None` if the game is a saved one that can no longer be opened.
    pub fn open(start: Start<GameOf<D>>, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let (store, notices) = (&cx.store, &mut cx.messages.notices);
        let begin = |request| (Save::begin(store, &request), false);
        let (save, is_resumed) = match start {
            Start::Resume(request) => {
                store.resume(&request, notices).map_or_else(|| begin(request), |save| (save, true))
            }
            Start::Replace(request) => {
                store.resume(&request, notices).iter_mut().for_each(Save::abandon);
                begin(request)
            }
            Start::Begin(request) => begin(request),
            Start::Saved(path) => (store.open(&path, notices)?, true),
            Start::TakenOver(save) => (*save, false),
        };
        let mut play = Self::new(save, Dial::pace(), cx);
        if is_resumed {
            play.seat.bot_drives = false;
            play.prompt = D::IS_REAL_TIME.then_some(Prompt::Paused(Pause::Resumed));
            if play.prompt.is_none() {
                cx.toast("Saved game resumed");
            }
        }
        Some(Box::new(play))
    }

    fn new(save: Save<GameOf<D>>, pace: Dial, cx: &Context) -> Self {
        let bot_drives = save.request().origin == Origin::Bot;
        let seat = Seat { save, view: D::View::new(cx), bot_drives, pace };
        Self { driver: D::new(&seat, cx), seat, prompt: None, rival: None, told: Told::default() }
    }

    fn obey(&mut self, command: Common, cx: &mut Context) {
        let game = self.seat.game();
        let (is_over, is_under_way) = (game.is_over(), game.has_begun() && !game.is_over());
        match (command, self.prompt) {
            (Common::NewGame, _) if is_under_way => self.stop(Prompt::NewGame),
            (Common::NewGame, _) | (Common::Confirm, Some(Prompt::NewGame)) => self.start_anew(cx),
            (Common::Confirm, _) if is_over => self.start_anew(cx),
            (Common::Confirm | Common::Pause, Some(_)) => self.go_on(cx),
            (Common::Pause, None) if is_over => self.told.end = false,
            (Common::Pause, None) => self.stop(Prompt::Paused(Pause::Asked)),
            (_, Some(Prompt::NewGame)) => {}
            (Common::Undo, _) => self.travel(Save::undo, "Nothing to undo", cx),
            (Common::Redo, _) => self.travel(Save::redo, "Nothing to redo", cx),
            (Common::Hint, None) if !is_over => {
                self.seat.save.mark_helped();
                self.seat.view.ask_hint(self.seat.save.game());
            }
            (Common::Bot, _) if !is_over => self.hand_over(!self.seat.bot_drives, cx),
            (Common::Faster | Common::Slower, _) => {
                self.seat.pace.turn(command);
                cx.toast(format!("Bot's pace: {}", self.seat.pace.name()));
            }
            _ => {}
        }
    }

    fn stop(&mut self, prompt: Prompt) {
        self.prompt = Some(prompt);
        self.driver.forget_keys();
        self.seat.save.flush();
    }

    fn go_on(&mut self, cx: &Context) {
        self.prompt = None;
        self.driver.resume(&self.seat, cx);
    }

    fn start_anew(&mut self, cx: &Context) {
        let origin = if self.seat.bot_drives { Origin::Bot } else { Origin::Player };
        let request = Request { origin, ..self.seat.save.request() };
        self.seat.save.abandon();
        *self = Self::new(Save::begin(&cx.store, &request), self.seat.pace, cx);
    }

    fn hand_over(&mut self, to_bot: bool, cx: &mut Context) {
        self.seat.bot_drives = to_bot;
        if to_bot {
            self.seat.save.mark_helped();
            self.driver.forget_keys();
        }
        if to_bot && self.prompt.is_none() && self.driver.curtain(cx.now) == Curtain::Open {
            self.driver.hand_over(&self.seat);
        } else {
            self.go_on(cx);
        }
        cx.toast(if to_bot { "The bot plays" } else { "You play" });
    }

    fn travel(&mut self, step: fn(&mut Save<GameOf<D>>) -> bool, if_none: &str, cx: &mut Context) {
        if !D::allows_undo(&self.seat) {
            cx.toast("Undo: zen and practice");
        } else if step(&mut self.seat.save) {
            (self.prompt, self.seat.bot_drives, self.told.end) = (None, false, false);
            self.driver.rewind(&self.seat);
        } else {
            cx.toast(if_none);
        }
    }

    /// Acts on whatever the last action or the passing of time has brought about.
    fn follow_up(&mut self, prompt: Option<Prompt>, cx: &mut Context) {
        if self.seat.game().is_over() && !std::mem::replace(&mut self.told.end, true) {
            self.stop(Prompt::Over(D::verdict(self.seat.game())));
        } else if let Some(prompt) = prompt {
            self.stop(prompt);
        }
        if !self.told.best && self.beats_rival() {
            self.told.best = true;
            cx.toast("A new best!");
        }
        if let Some(trouble) = self.seat.save.trouble().filter(|_| !self.told.trouble) {
            self.told.trouble = true;
            cx.toast(format!("Not saved: {trouble}"));
        }
    }

    fn beats_rival(&self) -> bool {
        matches!(self.rival, Some(Best::Score(best)) if self.seat.game().score() > best
            && self.seat.save.summary().unassisted_score > best)
    }

    fn is_running(&self) -> bool {
        self.prompt.is_none() && !self.seat.game().is_over()
    }

    fn scene<'a>(&'a self, cx: &'a Context) -> Scene<'a, GameOf<D>> {
        let (save, summary) = (&self.seat.save, self.seat.save.summary());
        let rival = self.rival.as_ref().unwrap_or(&Best::None);
        let mut best = rival.clone();
        best.count(&summary);
        let tag = match save.request().deal {
            _ if self.seat.bot_drives => format!("bot {}", self.seat.pace.name()),
            _ if summary.assisted => "assisted".into(),
            Deal::Daily(_) => "daily".into(),
            Deal::Chosen(_) => "seeded".into(),
            Deal::Random => String::new(),
        };
        let curtain = match self.prompt {
            Some(prompt) if prompt.is_verdict() => Curtain::Summary,
            Some(_) => Curtain::Closed,
            None if self.is_running() => self.driver.curtain(cx.now),
            None => Curtain::Open,
        };
        let best = (GameOf::<D>::ranking(save.setup()) != Ranking::Unranked).then_some(best);
        Scene {
            best,
            rival,
            tag,
            curtain,
            buttons: self.buttons(),
            ..Scene::of(save.game(), save.setup(), cx)
        }
    }

    fn buttons(&self) -> Vec<KeyHint> {
        let undo = D::allows_undo(&self.seat).then(|| KeyHint::new(Common::Undo, "undo"));
        let bot = KeyHint::new(Common::Bot, if self.seat.bot_drives { "stop bot" } else { "bot" });
        let others =
            [KeyHint::new(Common::Hint, "hint"), bot, KeyHint::new(Common::NewGame, "new game")];
        undo.into_iter().chain(others).collect()
    }

    fn footer(&self, has_buttons: bool) -> Vec<KeyHint> {
        let pace = [KeyHint::new(Common::Faster, "faster"), KeyHint::new(Common::Slower, "slower")];
        let mut hints = if self.seat.bot_drives { pace.into() } else { D::move_hints() };
        if !has_buttons {
            hints.extend(self.buttons());
        }
        hints.extend([KeyHint::new(Common::Boss, "boss"), KeyHint::new(Common::Launcher, "menu")]);
        hints
    }
}

impl<D: Driver> Screen for Play<D> {
    fn scope(&self) -> Scope {
        D::SCOPE
    }

    fn minimum(&self, look: &Look) -> Size {
        D::View::minimum(self.seat.game(), look)
    }

    fn intercept(&mut self, stroke: KeyEvent, cx: &mut Context) -> bool {
        let is_unbound = cx.config.keymap.command(D::SCOPE, stroke.key).is_none();
        // People answer a question with `n`.
        if self.prompt == Some(Prompt::NewGame) && is_unbound && stroke.state == KeyState::Press {
            self.go_on(cx);
        }
        self.is_running() && self.driver.track(stroke, &self.seat, cx)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Option<Destination> {
        let mut prompt = None;
        match input {
            Input::Command(Command::Common(command)) => self.obey(command, cx),
            Input::Command(command) if self.is_running() => {
                if self.seat.bot_drives {
                    self.hand_over(false, cx);
                }
                prompt = self.driver.play(command, &mut self.seat, cx);
            }
            _ => {}
        }
        self.follow_up(prompt, cx);
        self.advance(cx);
        None
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.rival.is_none() {
            self.rival =
                Some(cx.store.best_besides(&self.seat.save.summary(), &mut cx.messages.notices));
            self.told.best = self.beats_rival();
        }
        let prompt = if self.is_running() { self.driver.advance(&mut self.seat, cx) } else { None };
        self.follow_up(prompt, cx);
    }

    fn deadline(&self, cx: &Context) -> Option<Millis> {
        let driver = self.is_running().then(|| self.driver.deadline(&self.seat, cx));
        let reading = self.rival.is_none().then_some(cx.now);
        [driver.flatten(), self.seat.view.deadline(cx.now), reading].into_iter().flatten().min()
    }

    fn interrupt(&mut self, interruption: Interruption, cx: &mut Context) {
        self.driver.forget_keys();
        let pauses = interruption == Interruption::Hidden
            || (cx.config.settings.pause_on_focus_loss && !self.seat.bot_drives);
        if D::IS_REAL_TIME && self.is_running() && pauses {
            self.stop(Prompt::Paused(Pause::Asked));
        }
    }

    fn frame_interval(&self) -> Millis {
        if self.seat.bot_drives { WATCHING_FRAME } else { FRAME }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let scene = self.scene(cx);
        let stage = self.seat.view.draw(&scene, canvas.area(), canvas);
        if stage.has_footer {
            canvas.footer(&self.footer(stage.has_buttons));
        } else if self.seat.save.trouble().is_none() {
            canvas.corner_hint();
        }
        if self.seat.save.trouble().is_some() {
            let badge =
                Line::styled(" not saved", canvas.look.strong(Role::Danger)).right_aligned();
            canvas.write(if stage.has_footer { canvas.area() } else { canvas.bottom_row() }, badge);
        }
        if let Some(prompt) = self.prompt {
            prompt.draw::<D::View>(&scene, D::allows_undo(&self.seat), stage, canvas);
        }
    }
}
