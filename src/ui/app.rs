//! The current screen and what can cover it: help, the boss screen, and a pane that is too small.
//!
//! The app is handed events and the time, and reads no clock, so tests run it without sleeping.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::messages::Messages;
use super::mouse;
use super::screens::{
    self, Boss, BossText, ConfigChange, Destination, Env, Help, Interruption, Launcher, Outbox,
    Releases, Screen, next_theme,
};
use super::widgets::{Input, Targets, TooSmall};
use crate::config::{Command, Common, Role, Scope};
use crate::play::Millis;
use crate::terminal::{Event, KeyEvent, KeyState, Modes};

/// What the loop should do with the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Go,
    Repaint,
    Suspend,
    Quit,
}

pub struct App {
    launcher: Launcher,
    /// The screen that is open over the launcher.
    screen: Option<Box<dyn Screen>>,
    help: Option<Help>,
    boss: Option<Boss>,
    messages: Messages,
    env: Env,
    size: Size,
    /// What could be clicked in the last frame.
    targets: Targets,
    mouse_down: Option<Position>,
    /// How many keys have been pressed, which stops mattering after the second.
    presses: u8,
    /// Text that the loop has yet to put on the clipboard.
    pub clipboard: Option<String>,
}

impl App {
    pub fn new(env: Env, first: Destination, size: Size) -> Self {
        let mut app = Self {
            launcher: Launcher::default(),
            screen: None,
            help: None,
            boss: None,
            messages: Messages::default(),
            env,
            size,
            targets: Targets::default(),
            mouse_down: None,
            presses: 0,
            clipboard: None,
        };
        app.deliver(Outbox { destination: Some(first), ..Outbox::default() });
        app
    }

    pub fn modes(&self) -> Modes {
        let settings = &self.env.config.settings;
        // The protocol changes how every key is sent, so it is on only where keys are held.
        let holds_keys = matches!(self.screen().scope(), Scope::Tetris | Scope::TwoPlayers);
        Modes {
            mouse: settings.mouse,
            key_releases: settings.key_releases && holds_keys,
            disguised: self.boss.is_some(),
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
        let screen = self.screen().deadline(&self.env).filter(|_| self.is_running());
        let messages = self.messages.deadline().filter(|_| self.boss.is_none());
        screen.into_iter().chain(messages).min()
    }

    pub fn advance(&mut self, now: Millis) {
        self.env.now = now;
        self.messages.advance(now);
        if self.is_running() {
            self.with_screen(|screen, env, out| screen.advance(env, out));
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.pause_if_hidden();
    }

    pub fn handle(&mut self, event: Event) -> Flow {
        match event {
            Event::Key(key) => self.key(key),
            Event::MouseDown(at) => {
                self.mouse_down = Some(at);
                Flow::Go
            }
            Event::MouseUp(at) => self.gesture(at).map_or(Flow::Go, |input| self.input(input)),
            Event::FocusLost => self.interrupt(Interruption::FocusLost, Flow::Go),
            Event::Suspend => self.interrupt(Interruption::Hidden, Flow::Suspend),
            Event::Continued => self.interrupt(Interruption::Hidden, Flow::Repaint),
            Event::Resized => Flow::Repaint,
            Event::End | Event::Panicked => Flow::Quit,
            Event::Woken => Flow::Go,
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
        match (&mut self.help, &mut self.screen) {
            (Some(help), _) => help.render(pane, buf, env, &mut self.targets),
            (None, Some(screen)) => screen.render(pane, buf, env, &mut self.targets),
            (None, None) => self.launcher.render(pane, buf, env, &mut self.targets),
        }
        self.messages.render(pane, buf, &env.skin);
    }

    fn screen(&self) -> &dyn Screen {
        self.screen.as_deref().unwrap_or(&self.launcher)
    }

    fn fits(&self) -> bool {
        let minimum = self.screen().minimum(&self.env.skin);
        self.size.width >= minimum.width && self.size.height >= minimum.height
    }

    fn is_hidden(&self) -> bool {
        self.boss.is_some() || self.help.is_some() || !self.fits()
    }

    fn is_running(&self) -> bool {
        !self.is_hidden() || self.screen().runs_while_hidden()
    }

    fn pause_if_hidden(&mut self) {
        if self.is_hidden() {
            self.interrupt(Interruption::Hidden, Flow::Go);
        }
    }

    fn interrupt(&mut self, interruption: Interruption, then: Flow) -> Flow {
        if let Some(screen) = &mut self.screen {
            screen.interrupt(interruption, &self.env);
        }
        then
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
        let scope = if self.help.is_some() { Scope::Menu } else { self.screen().scope() };
        let command = self.env.config.keymap.command(scope, key);
        let mut is_used_up = false;
        if !self.is_hidden() {
            self.with_screen(|screen, env, out| is_used_up = screen.intercept(event, env, out));
        }
        match (command.filter(|_| !is_used_up), state) {
            (Some(command), KeyState::Press) => self.input(Input::Command(command)),
            (Some(command), KeyState::Repeat) if command.repeats() => {
                self.input(Input::Command(command))
            }
            (Some(Command::Common(Common::Boss)), KeyState::Repeat) if self.boss.is_some() => {
                self.boss = Some(Boss::since(self.env.now));
                Flow::Go
            }
            _ => Flow::Go,
        }
    }

    /// The click or the drag that ends at `to`.
    fn gesture(&mut self, to: Position) -> Option<Input> {
        let from = self.mouse_down.take().filter(|_| self.modes().mouse)?;
        match mouse::drag(from, to) {
            Some(direction) => Some(Input::Command(Command::Slide(direction))),
            None => self.targets.at(from),
        }
    }

    fn input(&mut self, input: Input) -> Flow {
        let common = match input {
            Input::Command(Command::Common(common)) => Some(common),
            _ => None,
        };
        let mut out = Outbox::default();
        match common {
            Some(Common::Quit) => return Flow::Quit,
            Some(Common::Suspend) => return self.handle(Event::Suspend),
            Some(Common::Repaint) => return Flow::Repaint,
            Some(Common::Boss) => {
                self.boss = Boss::toggled(self.boss, self.env.now);
                // The player's own text may have spilled past the cells that it was drawn in.
                if self.boss.is_none() && self.env.config.boss_text.is_some() {
                    return Flow::Repaint;
                }
            }
            _ if self.boss.is_some() => {}
            Some(Common::Theme) => next_theme(&self.env.config, &mut out),
            Some(Common::Launcher) => out.go(Destination::Launcher),
            _ if !self.fits() => {}
            _ if self.help.is_some() => _ = self.help.take_if(|help| !help.handle(input)),
            Some(Common::Help) => self.help = Some(Help::new(self.screen().topic(&self.env))),
            _ => return self.with_screen(|screen, env, out| screen.handle(input, env, out)),
        }
        self.deliver(out)
    }

    /// Lets the current screen act, and then does what it asked for.
    fn with_screen(&mut self, act: impl FnOnce(&mut dyn Screen, &Env, &mut Outbox)) -> Flow {
        let mut out = Outbox::default();
        act(self.screen.as_deref_mut().unwrap_or(&mut self.launcher), &self.env, &mut out);
        self.deliver(out)
    }

    fn deliver(&mut self, mut out: Outbox) -> Flow {
        if let Some(change) = out.config_change.take() {
            self.change_config(change, &mut out);
        }
        if let Some(destination) = out.destination.take() {
            self.open(destination, &mut out);
        }
        if out.clipboard.is_some() {
            self.clipboard = out.clipboard;
        }
        if let Some(text) = out.toast {
            self.messages.toast(text, self.env.now);
        }
        if self.messages.post(&out.notices, self.env.now) {
            self.interrupt(Interruption::Hidden, Flow::Go);
        }
        self.pause_if_hidden();
        Flow::Go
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

    fn open(&mut self, destination: Destination, out: &mut Outbox) {
        // The old screen is closed first, since the new one may want the game that it has open.
        (self.screen, self.help) = (None, None);
        self.messages.clear_toast();
        self.screen = screens::open(destination, &self.env, out);
        if self.screen.is_none() {
            self.launcher.refresh(&self.env, out);
        }
    }
}
