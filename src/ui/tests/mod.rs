//! The app as a player meets it, on a clock that the tests turn.

mod attention;
mod held_keys;
mod launcher;
mod league;
mod manners;
mod menus;
mod pictures;
mod replay;
mod results;
mod review;
mod sizes;
mod slips;
mod tetris;
mod together;
mod training;
mod twenty48;
mod two_players;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Modifier;
use tempfile::TempDir;

use super::app::{App, Flow};
use super::screens::Env;
use super::{Destination, Start, Startup};
use crate::config::Config;
use crate::engine::{Deal, Origin, Strength};
use crate::net::Hosts;
use crate::play::{Millis, Workers};
use crate::store::{AnyRequest, Request, Store, Stored, Summary};
use crate::terminal::{Colours, Copied, Glyphs, KeyEvent, KeyState, TerminalEvent};
use crate::tetris::{Mode, Tetris};
use crate::twenty48::Twenty48;

struct Player {
    app: App,
    size: Size,
    now: Millis,
    home: TempDir,
}

/// A terminal and a config file to begin with.
#[derive(Clone, Copy)]
struct Desk {
    colours: Colours,
    glyphs: Glyphs,
    config: &'static str,
}

/// Without colour, the text of a frame says where every block is.
const MONOCHROME: Desk = Desk { colours: Colours::None, glyphs: Glyphs::Unicode, config: "" };
const COLOUR: Desk = Desk { colours: Colours::Palette, ..MONOCHROME };

fn seeded<G: Stored>(setup: G::Setup) -> Request<G> {
    Request { setup, deal: Deal::Chosen(1), origin: Origin::Player }
}

impl From<Request<Twenty48>> for Destination {
    fn from(request: Request<Twenty48>) -> Self {
        Self::play(AnyRequest::Twenty48(request), Start::Resume)
    }
}

impl From<Request<Tetris>> for Destination {
    fn from(request: Request<Tetris>) -> Self {
        Self::play(AnyRequest::Tetris(request), Start::Resume)
    }
}

fn sized(side: &str) -> Destination {
    seeded::<Twenty48>(crate::twenty48::Setup::fresh(side.parse().unwrap())).into()
}

fn board(rows: &str) -> Destination {
    seeded::<Twenty48>(crate::twenty48::Setup::practice(rows.parse().unwrap())).into()
}

fn mode(mode: Mode) -> Destination {
    seeded::<Tetris>(crate::tetris::Setup::standard(mode)).into()
}

/// Marathon on a practice `well`, which may be empty, with these pieces first.
fn practice(well: &str, queue: &str) -> Destination {
    let standard = crate::tetris::Setup::standard(Mode::Marathon);
    let (board, queue) = (well.parse().ok(), Some(queue.parse().unwrap()));
    seeded::<Tetris>(crate::tetris::Setup { board, queue, ..standard }).into()
}

impl Desk {
    fn with(self, config: &'static str) -> Self {
        Self { config, ..self }
    }

    fn open(self, first: Destination) -> Player {
        self.open_in(self.home(), first)
    }

    fn home(self) -> TempDir {
        let home = TempDir::new().unwrap();
        std::fs::write(home.path().join("config.toml"), self.config).unwrap();
        home
    }

    /// Quits, and starts again with the same home.
    fn reopen(self, Player { app, home, .. }: Player, first: Destination) -> Player {
        drop(app);
        self.open_in(home, first)
    }

    fn open_in(self, home: TempDir, first: Destination) -> Player {
        self.open_with(home, first, |_| {})
    }

    fn open_with(
        self,
        home: TempDir,
        first: Destination,
        prepare: impl FnOnce(&mut Env),
    ) -> Player {
        let Self { colours, glyphs, .. } = self;
        let config = Config::load(&home.path().join("config.toml")).unwrap();
        let store = Store::with_fixed_seed(home.path());
        let startup = Startup { config, store, colours, glyphs, strength: Strength::Fast };
        let size = Size::new(80, 24);
        // No test may find a real host, or write to a real clipboard.
        let mut env = Env {
            find_hosts: Hosts::default,
            copy: |_| Copied::No,
            ..Env::new(startup, Workers::Inline)
        };
        prepare(&mut env);
        let mut app = App::new(env, first, size);
        app.advance(0);
        Player { app, size, now: 0, home }
    }
}

impl Player {
    /// Presses keys, named as in the config file.
    fn keys(&mut self, names: &str) -> &mut Self {
        names.split(' ').for_each(|name| _ = self.stroke(name, KeyState::Press));
        self
    }

    fn stroke(&mut self, name: &str, state: KeyState) -> Flow {
        self.app.handle(TerminalEvent::Key(KeyEvent { key: name.parse().unwrap(), state }))
    }

    /// Lets time pass as the loop does, from deadline to deadline.
    fn wait(&mut self, millis: Millis) -> &mut Self {
        let end = self.now + millis;
        while self.now < end {
            self.now =
                self.app.deadline().map_or(end, |deadline| deadline.clamp(self.now + 1, end));
            self.app.advance(self.now);
        }
        self
    }

    /// Gives the app a turn in no time, as a bot's answer does.
    fn wake(&mut self) -> &mut Self {
        self.app.advance(self.now);
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.app.resize(self.size);
        self
    }

    fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        self.frame();
        self.app.handle(TerminalEvent::MouseDown(from.into()));
        self.app.handle(TerminalEvent::MouseUp(to.into()));
        self
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let at = self.place_of(text);
        self.drag(at, at)
    }

    /// The last place that shows some text.
    fn place_of(&mut self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let before =
            &screen[..screen.rfind(text).unwrap_or_else(|| panic!("no {text} in\n{screen}"))];
        let column = before.rsplit('\n').next().unwrap().chars().count();
        (column as u16, before.matches('\n').count() as u16)
    }

    fn frame(&mut self) -> Buffer {
        let mut frame = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        self.app.render(&mut frame);
        frame
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let line =
            |row: Rect| row.positions().map(|at| frame[at].symbol()).collect::<String>() + "\n";
        frame.area.rows().map(line).collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(screen.contains(text), "no {text} in\n{screen}");
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(!screen.contains(text), "{text} in\n{screen}");
        self
    }

    /// The value beside a label in a table, or else the one under it.
    fn figure(&mut self, label: &str) -> String {
        let screen = self.text();
        let (row, line) =
            screen.lines().enumerate().find(|(_, line)| line.contains(label)).unwrap();
        let (before, after) = line.split_once(label).unwrap();
        if after.starts_with("   ") && screen.contains("NEXT") {
            return after.split_whitespace().next().unwrap().into();
        }
        let end = before.chars().count() + label.len();
        let under: String = screen.lines().nth(row + 1).unwrap().chars().take(end).collect();
        under.rsplit("  ").next().unwrap().trim().into()
    }

    /// The column, and the row from the top, of the highest block in a monochrome well at 80x24.
    fn piece(&mut self) -> (u16, u16) {
        let (frame, well) = (self.frame(), Rect::new(30, 0, 20, 22));
        let is_block = |at: &Position| frame[*at].modifier.contains(Modifier::REVERSED);
        well.positions()
            .find(is_block)
            .map(|at| ((at.x - well.x) / 2, at.y))
            .expect("a block is shown")
    }

    /// What the store holds, the latest first.
    fn games(&self) -> Vec<Summary> {
        Store::new(Some(self.home.path().into())).games(&mut Vec::new())
    }
}
