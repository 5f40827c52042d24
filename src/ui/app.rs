//! The screens, and what can cover them: the boss screen, a pane that is too small, and a call.
//!
//! The app is handed events and the time, and reads no clock, so tests run it without sleeping.

use std::collections::VecDeque;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::bell::Bell;
use super::league_sync::LeagueSync;
use super::messages::Messages;
use super::screens::{
    Answer, AnyScreen, Boss, BossText, Call, CallKind, ConfigChange, Destination, DiskRetry, Env,
    Help, Interruption, LeagueNeed, Outbox, Releases, Transition, next_theme,
};
use super::stack::Stack;
use super::widgets::{Click, Targets, TooSmall, last_row};
use crate::config::{Command, Common, Role, Scope};
use crate::play::Millis;
use crate::terminal::{KeyEvent, KeyState, Modes, TerminalEvent};
use crate::twenty48::Direction;

/// A shorter drag, in columns, is a click.
const SHORTEST_DRAG: i32 = 3;
/// No more keys than this are kept for a busy screen.
const MOST_TYPED_AHEAD: usize = 100_000;

/// What the loop should do with the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Go,
    Repaint,
    Suspend,
    Quit,
}

pub struct App {
    stack: Stack,
    bell: Bell,
    boss: Option<Boss>,
    messages: Messages,
    env: Env,
    size: Size,
    /// What could be clicked in the last frame.
    targets: Targets,
    mouse_down: Option<Position>,
    /// How many keys have been pressed, which stops mattering after the second.
    presses: u8,
    /// Keys that came while the screen was busy.
    typed_ahead: VecDeque<KeyEvent>,
    disk_retry: DiskRetry,
    league_sync: Option<LeagueSync>,
}

impl App {
    pub fn new(env: Env, first: Destination, size: Size) -> Self {
        let mut app = Self {
            league_sync: LeagueSync::start(&env),
            stack: Stack::default(),
            bell: Bell::default(),
            boss: None,
            messages: Messages::default(),
            env,
            size,
            targets: Targets::default(),
            mouse_down: None,
            presses: 0,
            typed_ahead: VecDeque::new(),
            disk_retry: DiskRetry::default(),
        };
        app.deliver(Outbox { transition: Some(Transition::Go(first)), ..Outbox::default() });
        app
    }

    #[cfg(test)]
    pub fn env_mut(&mut self) -> &mut Env {
        &mut self.env
    }

    pub fn modes(&self) -> Modes {
        let settings = &self.env.config.settings;
        // The protocol changes how every key is sent, so it is on only where keys are held.
        let holds_keys = self.stack.holds_keys();
        Modes {
            mouse: settings.mouse,
            key_releases: settings.key_releases && holds_keys,
            boss_title: self.boss.is_some(),
        }
    }

    /// Whether the key that was just pressed may be followed by its release. Of the very first
    /// key, that cannot be known.
    pub fn expects_release(&self) -> bool {
        self.modes().key_releases && (self.env.releases != Releases::None || self.presses <= 1)
    }

    pub fn found_nobody(&self) -> bool {
        self.screen().found_nobody()
    }

    /// Whether to ring the bell now. It would give the boss screen away.
    pub fn take_bell(&mut self) -> bool {
        self.bell.take() && self.boss.is_none()
    }

    /// Shows a notice until the next key.
    pub fn notify(&mut self, notice: &str) {
        self.messages.post(&[notice.into()], self.env.now);
    }

    /// What the boss screen shows, if it is up.
    pub fn boss_text(&self) -> Option<BossText> {
        self.boss.map(|_| BossText {
            own_lines: self.env.config.boss_text.clone(),
            has_colour: self.env.skin.terminal_has_colour(),
        })
    }

    pub fn frame_interval(&self) -> Millis {
        self.screen().frame_interval()
    }

    /// When something next changes by itself.
    pub fn deadline(&self) -> Option<Millis> {
        let top = self.screen().deadline(&self.env).filter(|_| !self.is_hidden());
        let links = self.stack.iter().filter(|screen| screen.runs_while_hidden());
        let messages = self.messages.deadline().filter(|_| self.boss.is_none());
        let own = [top, messages, self.disk_retry.deadline()].into_iter().flatten();
        links.filter_map(|screen| screen.deadline(&self.env)).chain(own).min()
    }

    pub fn advance(&mut self, now: Millis) {
        self.env.now = now;
        self.env.is_boss_up = self.boss.is_some();
        self.messages.advance(now);
        self.follow_league(None);
        self.keep_hidden_screens();
        if !self.is_hidden() {
            self.with_screen(|screen, env, out| screen.advance(env, out));
        }
        self.bell.follow(self.call(), now);
        if self.disk_retry.is_due(self.env.store.has_unsaved(), now) {
            self.env.store.save_unsaved();
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.advance(self.env.now);
    }

    /// The next of the keys that a busy screen could not take, if it now can.
    pub fn next_typed_ahead(&mut self) -> Option<TerminalEvent> {
        if self.is_busy() { None } else { self.typed_ahead.pop_front().map(TerminalEvent::Key) }
    }

    pub fn handle(&mut self, event: TerminalEvent) -> Flow {
        match event {
            TerminalEvent::Key(key) if self.is_busy() => self.type_ahead(key),
            TerminalEvent::Key(key) => self.key(key),
            TerminalEvent::MouseDown(at) => {
                self.mouse_down = Some(at);
                Flow::Go
            }
            TerminalEvent::MouseUp(at) => {
                self.gesture(at).map_or(Flow::Go, |click| self.click(click))
            }
            TerminalEvent::FocusLost => self.interrupt(Interruption::FocusLost, Flow::Go),
            TerminalEvent::Suspend => self.interrupt(Interruption::Hidden, Flow::Suspend),
            TerminalEvent::Continued => self.interrupt(Interruption::Hidden, Flow::Repaint),
            TerminalEvent::Resized => Flow::Repaint,
            TerminalEvent::End => self.interrupt(Interruption::CutOff, Flow::Quit),
            TerminalEvent::Interrupted | TerminalEvent::Panicked => Flow::Quit,
            TerminalEvent::Woken => Flow::Go,
        }
    }

    pub fn render(&mut self, buf: &mut Buffer) {
        self.targets = Targets::default();
        if let Some(text) = self.boss_text() {
            return text.render(buf.area, buf);
        }
        let (env, mut pane) = (&self.env, buf.area);
        buf.set_style(pane, Style::new().bg(env.skin.colour(Role::Background)));
        let minimum = self.screen().minimum(&env.skin);
        if env.skin.is_plain() {
            // The output of a program begins at the top left, and does not grow with the window.
            let size = Size::new(minimum.width + 24, (2 * minimum.height + 2).max(12));
            pane = pane.intersection(size.into());
        }
        if !self.fits() {
            return TooSmall { minimum, skin: &env.skin }.render(pane, buf);
        }
        self.stack.top_mut().render(pane, buf, env, &mut self.targets);
        self.messages.render(pane, buf, &env.skin);
        if let Some(call) = self.call_on_line() {
            call.render(last_row(pane), buf, &self.screen().legend(env), env, &mut self.targets);
        }
    }

    fn screen(&self) -> &dyn AnyScreen {
        self.stack.top()
    }

    fn call(&self) -> Option<Call> {
        self.stack.iter().next()?.call(&self.env.skin)
    }

    /// It waits while the screen has a question of its own, which takes the same keys.
    fn call_on_line(&self) -> Option<Call> {
        let call =
            self.call().filter(|call| call.kind != CallKind::Play || self.stack.covered() > 0)?;
        (!self.is_hidden() && !self.screen().legend(&self.env).is_question).then_some(call)
    }

    fn fits(&self) -> bool {
        let minimum = self.screen().minimum(&self.env.skin);
        self.size.width >= minimum.width && self.size.height >= minimum.height
    }

    fn is_hidden(&self) -> bool {
        self.boss.is_some() || !self.fits()
    }

    fn is_busy(&self) -> bool {
        self.screen().is_busy() && !self.is_hidden()
    }

    /// Pauses each screen that cannot be seen, and advances those that must run all the same.
    fn keep_hidden_screens(&mut self) {
        let hidden = self.stack.covered() + usize::from(self.is_hidden());
        let mut out = Outbox::default();
        for screen in self.stack.iter_mut().take(hidden) {
            screen.interrupt(Interruption::Hidden, &self.env);
            if screen.runs_while_hidden() {
                screen.advance(&self.env, &mut out);
            }
        }
        out.transition.take_if(|transition| !matches!(transition, Transition::Surface));
        self.deliver(out);
    }

    /// The screen is advanced too, so that an opponent hears of it before this process is stopped.
    fn interrupt(&mut self, interruption: Interruption, then: Flow) -> Flow {
        self.stack.iter_mut().for_each(|screen| screen.interrupt(interruption, &self.env));
        self.advance(self.env.now);
        then
    }

    /// The boss key does not wait, and what was typed before it is forgotten. Quit waits only for
    /// earlier keys, which may be moves.
    fn type_ahead(&mut self, event: KeyEvent) -> Flow {
        match self.screen().legend(&self.env).command(event.key, &self.env.config.keymap) {
            Some(Command::Common(Common::Boss)) => self.typed_ahead.clear(),
            Some(Command::Common(Common::Quit)) if self.typed_ahead.is_empty() => {}
            _ => {
                if self.typed_ahead.len() < MOST_TYPED_AHEAD {
                    self.typed_ahead.push_back(event);
                }
                return Flow::Go;
            }
        }
        self.key(event)
    }

    fn key(&mut self, event @ KeyEvent { key, state }: KeyEvent) -> Flow {
        if state == KeyState::Press {
            self.presses = self.presses.saturating_add(1);
        } else {
            self.env.releases.learn(key);
        }
        if state != KeyState::Release && self.boss.is_none() {
            self.messages.note_key(self.env.now);
        }
        let legend = self.screen().legend(&self.env);
        let answer = self.call_on_line().and_then(|call| call.answer_by(key, &legend, &self.env));
        let command = answer.or_else(|| legend.command(key, &self.env.config.keymap));
        let is_used_up = !self.is_hidden()
            && self.with_screen(|screen, env, out| screen.intercept(event, env, out));
        match (command.filter(|_| !is_used_up), state) {
            (Some(command), KeyState::Press) => self.obey(command),
            (Some(command), KeyState::Repeat) if command.repeats() => self.obey(command),
            (Some(Command::Common(Common::Boss)), KeyState::Repeat) if self.boss.is_some() => {
                self.boss = Some(Boss::since(self.env.now));
                Flow::Go
            }
            _ => Flow::Go,
        }
    }

    /// The click or the drag that ends at `to`.
    fn gesture(&mut self, to: Position) -> Option<Click> {
        let from = self.mouse_down.take().filter(|_| self.modes().mouse && !self.is_busy())?;
        let slide = drag(from, to).map(|direction| Click::giving(Command::Slide(direction)));
        slide.or_else(|| self.targets.at(from))
    }

    fn click(&mut self, Click { selects, commands }: Click) -> Flow {
        if let Some(index) = selects {
            self.with_screen(|screen, env, out| {
                screen.select(index);
                screen.advance(env, out);
            });
        }
        commands.into_iter().fold(Flow::Go, |_, command| self.obey(command))
    }

    fn obey(&mut self, command: Command) -> Flow {
        let common = if let Command::Common(common) = command { Some(common) } else { None };
        if self.awaits_second_press(command) {
            return Flow::Go;
        }
        let mut out = Outbox::default();
        match common {
            Some(Common::Quit) => return Flow::Quit,
            Some(Common::Suspend) => return self.handle(TerminalEvent::Suspend),
            Some(Common::Repaint) => return Flow::Repaint,
            Some(Common::Boss) => {
                self.boss = Boss::toggled(self.boss, self.env.now);
                // The player's own text may have spilled past the cells that it was drawn in.
                if self.boss.is_none() && self.env.config.boss_text.is_some() {
                    return Flow::Repaint;
                }
            }
            _ if self.boss.is_some() => {}
            _ if command.scope() == Scope::Call => {
                if let Some(link) = self.stack.iter_mut().next() {
                    let answer = if command == Command::Accept { Answer::Yes } else { Answer::No };
                    link.answer_call(answer, &mut out);
                }
            }
            _ if self.fits()
                && self.with_screen(|screen, env, out| screen.obey(command, env, out)) => {}
            Some(Common::Theme) => next_theme(&self.env.config, &mut out),
            Some(Common::Launcher) => out.go(Destination::Launcher),
            Some(Common::Help) if self.fits() => out.push(Help::of(self.screen(), &self.env)),
            // The screen under one that is too large may well fit.
            _ if command == Command::Back && self.stack.is_deep() => out.back(),
            _ => {}
        }
        self.deliver(out);
        self.advance(self.env.now);
        Flow::Go
    }

    /// Asks for it, if so. Any other command in between takes the first press back.
    fn awaits_second_press(&mut self, command: Command) -> bool {
        if self.messages.take_asked() == Some(command) || self.is_hidden() {
            return false;
        }
        let Some(purpose) = self.screen().legend(&self.env).guard(command) else { return false };
        let Env { skin, now, .. } = &self.env;
        let key = skin.key_names(command).next().unwrap_or_default();
        self.messages.ask_again(command, format!("{key} again {}", skin.disguised(purpose)), *now);
        true
    }

    /// Lets the top screen act, and then does what it asked for.
    fn with_screen<T>(
        &mut self,
        act: impl FnOnce(&mut dyn AnyScreen, &Env, &mut Outbox) -> T,
    ) -> T {
        let mut out = Outbox::default();
        let answer = act(self.stack.top_mut(), &self.env, &mut out);
        self.deliver(out);
        answer
    }

    fn deliver(&mut self, mut out: Outbox) {
        if let Some(change) = out.config_change.take() {
            self.change_config(change, &mut out);
        }
        if let Some(transition) = out.transition.take() {
            self.follow(transition, &mut out);
        }
        self.tell(out);
    }

    /// A notice covers part of the game, which therefore pauses.
    fn tell(&mut self, Outbox { toast, notices, rings, league, .. }: Outbox) {
        if league.is_some() {
            self.follow_league(league);
        }
        if rings {
            self.bell.ring(self.env.now);
        }
        if let Some(text) = toast {
            self.messages.toast(self.env.skin.disguised(&text), self.env.now);
        }
        if self.messages.post(&notices, self.env.now) {
            self.stack
                .iter_mut()
                .for_each(|screen| screen.interrupt(Interruption::Hidden, &self.env));
        }
    }

    fn follow_league(&mut self, need: Option<LeagueNeed>) {
        if let Some(sync) = &mut self.league_sync {
            need.into_iter().for_each(|need| sync.request(need));
            sync.advance(&mut self.env.league);
        }
    }

    fn change_config(&mut self, change: ConfigChange, out: &mut Outbox) {
        let config = &mut self.env.config;
        let (result, failure) = match change {
            ConfigChange::Set(setting, value) => {
                (config.change(setting, &value), "The setting was not saved")
            }
            ConfigChange::Rebind(rebinding) => {
                (config.rebind(&rebinding), "The key was not changed")
            }
        };
        if let Err(cause) = result {
            out.notices.push(format!("{failure}: {cause}."));
        }
        self.env.skin = self.env.skin.with_config(config);
    }

    fn follow(&mut self, transition: Transition, out: &mut Outbox) {
        if !matches!(transition, Transition::Replace(_)) {
            self.messages.clear_toast();
        }
        // What could be clicked belongs to the screen that is left.
        self.targets = Targets::default();
        self.stack.follow(transition, &self.env, out);
        self.env.is_hosting = self.stack.is_hosting();
    }
}

/// The way that the mouse was dragged, or `None` for a click. A row is as long as two columns.
fn drag(from: Position, to: Position) -> Option<Direction> {
    let across = i32::from(to.x) - i32::from(from.x);
    let down = 2 * (i32::from(to.y) - i32::from(from.y));
    if across.abs().max(down.abs()) < SHORTEST_DRAG {
        None
    } else if across.abs() > down.abs() {
        Some(if across < 0 { Direction::Left } else { Direction::Right })
    } else {
        Some(if down < 0 { Direction::Up } else { Direction::Down })
    }
}
