//! The current screen and what can cover it: help, the boss screen, and a pane that is too small.
//!
//! The app is handed events and the time, and reads no clock, so tests run it without sleeping.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use super::Millis;
use super::boss::Boss;
use super::context::Context;
use super::draw::{Canvas, Input, centred};
use super::game::{Play, Replay};
use super::help::Help;
use super::menus::{self, Launcher, Scores, SettingsScreen};
use super::screen::{Destination, Interruption, Screen};
use super::{tetris, twenty48};
use crate::config::{Command, Common, Role, Scope};
use crate::store::AnyRecord;
use crate::terminal::{Event, KeyEvent, KeyState, Modes};
use crate::twenty48::Direction;

/// A shorter drag, in columns, is a click.
const SHORTEST_DRAG: i32 = 3;

/// What the loop should do with the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Go,
    Repaint,
    Suspend,
    Quit,
}

pub struct App {
    screen: Box<dyn Screen>,
    cx: Context,
    size: Size,
    help: Option<Help>,
    boss: Option<Boss>,
    /// What could be clicked in the last frame.
    targets: Vec<(Rect, Input)>,
    mouse_down: Option<Position>,
}

impl App {
    pub fn new(cx: Context, first: Destination, size: Size) -> Self {
        let screen = Box::new(SettingsScreen::default());
        let mut app = Self {
            screen,
            cx,
            size,
            help: None,
            boss: None,
            targets: Vec::new(),
            mouse_down: None,
        };
        app.go(first);
        app.settle();
        app
    }

    pub fn modes(&self) -> Modes {
        let settings = &self.cx.config.settings;
        Modes { mouse: settings.mouse, key_releases: settings.key_releases }
    }

    pub fn sees_releases(&self) -> bool {
        self.modes().key_releases && self.cx.releases.are_seen()
    }

    pub fn frame_interval(&self) -> Millis {
        self.screen.frame_interval()
    }

    /// When something next changes by itself.
    pub fn deadline(&self) -> Option<Millis> {
        let screen = self.screen.deadline(&self.cx).filter(|_| !self.is_hidden());
        let messages = self.cx.messages.deadline().filter(|_| self.boss.is_none());
        screen.into_iter().chain(messages).min()
    }

    pub fn advance(&mut self, now: Millis) {
        self.cx.now = now;
        if !self.is_hidden() {
            self.screen.advance(&mut self.cx);
        }
        self.settle();
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.settle();
    }

    pub fn handle(&mut self, event: Event) -> Flow {
        let flow = match event {
            Event::Key(stroke) => self.stroke(stroke),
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
            Event::Woken => return Flow::Go,
        };
        self.settle();
        flow
    }

    pub fn draw(&mut self, frame: &mut Buffer) {
        let look = self.cx.look();
        let mut canvas = Canvas::new(frame, &look, &self.cx.config.keymap);
        if self.boss.is_some() {
            Boss::draw(&mut canvas, self.cx.config.boss_text.as_deref());
        } else {
            canvas.fill(canvas.area(), Role::Background);
            let minimum = self.screen.minimum(&look);
            if look.is_plain() {
                // The output of a program begins at the top left, and does not grow with the window.
                canvas.confine(Size::new(minimum.width + 24, (2 * minimum.height + 2).max(12)));
            }
            if self.fits() {
                self.screen.draw(&mut canvas, &self.cx);
                self.help.iter().for_each(|help| help.draw(&mut canvas, &self.cx));
                self.cx.messages.draw(&mut canvas);
            } else {
                draw_too_small(&mut canvas, minimum);
            }
        }
        self.targets = canvas.targets;
    }

    fn fits(&self) -> bool {
        let minimum = self.screen.minimum(&self.cx.look());
        self.size.width >= minimum.width && self.size.height >= minimum.height
    }

    fn is_hidden(&self) -> bool {
        self.boss.is_some() || self.help.is_some() || !self.fits()
    }

    /// Stops a game that the player cannot see.
    fn settle(&mut self) {
        if self.cx.messages.advance(self.cx.now) || self.is_hidden() {
            self.screen.interrupt(Interruption::Hidden, &mut self.cx);
        }
    }

    fn interrupt(&mut self, interruption: Interruption, then: Flow) -> Flow {
        self.screen.interrupt(interruption, &mut self.cx);
        then
    }

    fn stroke(&mut self, stroke @ KeyEvent { key, state }: KeyEvent) -> Flow {
        let scope = if self.help.is_some() { Scope::Menu } else { self.screen.scope() };
        let command = self.cx.config.keymap.command(scope, key);
        if state == KeyState::Release {
            self.cx.releases.learn(key);
        } else if self.boss.is_none() {
            self.cx.messages.note_key(self.cx.now);
        }
        let is_intercepted = !self.is_hidden() && self.screen.intercept(stroke, &mut self.cx);
        match (command.filter(|_| !is_intercepted), state) {
            (Some(command), KeyState::Press) => self.input(Input::Command(command)),
            (Some(command), KeyState::Repeat) if command.repeats() => {
                self.input(Input::Command(command))
            }
            (Some(Command::Common(Common::Boss)), KeyState::Repeat) if self.boss.is_some() => {
                self.boss = Some(Boss::since(self.cx.now));
                Flow::Go
            }
            _ => Flow::Go,
        }
    }

    /// The click or the drag that ends at `to`. A row is as long as two columns.
    fn gesture(&mut self, to: Position) -> Option<Input> {
        let from = self.mouse_down.take().filter(|_| self.modes().mouse)?;
        let across = i32::from(to.x) - i32::from(from.x);
        let down = 2 * (i32::from(to.y) - i32::from(from.y));
        if across.abs().max(down.abs()) < SHORTEST_DRAG {
            return self
                .targets
                .iter()
                .rfind(|(area, _)| area.contains(from))
                .map(|&(_, input)| input);
        }
        let direction = match (across.abs() > down.abs(), across < 0, down < 0) {
            (true, true, _) => Direction::Left,
            (true, false, _) => Direction::Right,
            (false, _, true) => Direction::Up,
            (false, _, false) => Direction::Down,
        };
        (self.screen.scope() == Scope::Twenty48)
            .then_some(Input::Command(Command::Slide(direction)))
    }

    fn input(&mut self, input: Input) -> Flow {
        let common =
            if let Input::Command(Command::Common(common)) = input { Some(common) } else { None };
        match common {
            Some(Common::Quit) => return Flow::Quit,
            Some(Common::Suspend) => return self.handle(Event::Suspend),
            Some(Common::Repaint) => return Flow::Repaint,
            Some(Common::Boss) => self.boss = Boss::toggled(self.boss, self.cx.now),
            _ if self.boss.is_some() => {}
            Some(Common::Theme) => menus::next_theme(&mut self.cx),
            Some(Common::Launcher) => return self.go(Destination::Launcher),
            _ if !self.fits() => {}
            _ if self.help.is_some() => {
                self.help = self.help.take().and_then(|help| help.after(input))
            }
            Some(Common::Help) => self.help = Some(Help::new(self.screen.scope())),
            _ => return self.screen.handle(input, &mut self.cx).map_or(Flow::Go, |to| self.go(to)),
        }
        Flow::Go
    }

    fn go(&mut self, destination: Destination) -> Flow {
        // The old screen goes first, since the new one may want the game that it has open.
        self.screen = Box::new(SettingsScreen::default());
        self.help = None;
        let cx = &mut self.cx;
        cx.messages.clear_toast();
        let screen: Option<Box<dyn Screen>> = match destination {
            Destination::Quit => return Flow::Quit,
            Destination::Launcher => None,
            Destination::Scores => Some(Box::new(Scores::new(cx))),
            Destination::Settings => Some(Box::new(SettingsScreen::default())),
            Destination::Twenty48(start) => Play::<twenty48::Controls>::open(start, cx),
            Destination::Tetris(start) => Play::<tetris::Controls>::open(*start, cx),
            Destination::Replay(AnyRecord::Twenty48(record)) => {
                Some(Replay::<twenty48::Picture>::open(*record, cx))
            }
            Destination::Replay(AnyRecord::Tetris(record)) => {
                Some(Replay::<tetris::Picture>::open(*record, cx))
            }
        };
        self.screen = screen.unwrap_or_else(|| Box::new(Launcher::new(cx)));
        Flow::Go
    }
}

fn draw_too_small(canvas: &mut Canvas, Size { width, height }: Size) {
    let pane = canvas.area();
    let size = format!("{width}x{height}");
    let needs = if pane.width >= 11 { format!("needs {size}") } else { size };
    let lines = if pane.height > 1 && pane.width >= 9 {
        vec!["Too small".into(), needs]
    } else {
        vec![needs]
    };
    let area = centred(pane, Size::new(pane.width, lines.len() as u16));
    for (line, row) in lines.into_iter().zip(area.rows()) {
        canvas.write(row, Line::styled(line, canvas.look.ink(Role::Text)).centered());
    }
}
