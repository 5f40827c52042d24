//! The first screen: saved games to continue, new ones to start, and the way to everything else.

use std::path::PathBuf;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use strum::VariantArray;

use super::menu::{Choice, Menu, Row, stepped};
use super::name::Name;
use super::preview::Preview;
use crate::config::{Command, Common, Role, Scope};
use crate::engine::{Deal, Origin};
use crate::store::{GameName, Request, Stored, Summary, Unfinished};
use crate::terminal::platform::today;
use crate::tetris::{self, Mode, Opponent, Tetris};
use crate::twenty48::{self, Direction, Twenty48};
use crate::ui::context::Context;
use crate::ui::draw::{Canvas, Input, KeyHint, below, centred, row_of};
use crate::ui::screen::Screen;
use crate::ui::{Destination, Start};

/// Each is played through to be shown. Older ones come up as these are finished.
const MOST_SAVED: usize = 5;
const MENU_WIDTH: u16 = 36;
const PREVIEW: Size = Size::new(36, 15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Continue(usize),
    New(GameName),
    Daily,
    Watch,
    Scores,
    Settings,
    Quit,
}

struct Saved {
    path: PathBuf,
    summary: Summary,
    preview: Preview,
}

/// One of a few values, which the arrows go round.
struct Wheel<T> {
    values: Vec<T>,
    at: usize,
}

pub struct Launcher {
    menu: Menu,
    entries: Vec<Entry>,
    saved: Vec<Saved>,
    sizes: Wheel<twenty48::Size>,
    modes: Wheel<tetris::Setup>,
    daily: Wheel<GameName>,
    watched: Wheel<GameName>,
}

impl<T> Wheel<T> {
    fn new(values: impl IntoIterator<Item = T>, is_first: impl FnMut(&T) -> bool) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        Self { at: values.iter().position(is_first).unwrap_or(0), values }
    }

    fn get(&self) -> &T {
        &self.values[self.at]
    }

    fn turn(&mut self, by: isize) {
        self.at = stepped(self.at, by, self.values.len());
    }
}

impl Launcher {
    pub fn new(cx: &mut Context) -> Self {
        let keep = |Unfinished { path, record, summary }| Saved {
            path,
            summary,
            preview: Preview::of(record),
        };
        let saved: Vec<_> =
            cx.store.unfinished(&mut cx.messages.notices).take(MOST_SAVED).map(keep).collect();
        let mut entries: Vec<_> = (0..saved.len()).map(Entry::Continue).collect();
        entries.extend(GameName::VARIANTS.iter().copied().map(Entry::New));
        entries.extend([Entry::Daily, Entry::Watch, Entry::Scores, Entry::Settings, Entry::Quit]);

        let settings = &cx.config.settings;
        let sizes = (twenty48::Size::MIN..=twenty48::Size::MAX).filter_map(twenty48::Size::new);
        let is_usual = |setup: &tetris::Setup| {
            setup.mode() == settings.mode
                && setup.opponent().is_none_or(|opponent| opponent == Opponent::default())
        };
        let games = || Wheel::new(GameName::VARIANTS.iter().copied(), |_| true);
        Self {
            menu: Menu::default(),
            entries,
            saved,
            sizes: Wheel::new(sizes, |&size| size == settings.size),
            modes: Wheel::new(tetris_setups(cx), is_usual),
            daily: games(),
            watched: games(),
        }
    }

    fn entry(&self) -> Entry {
        self.entries[self.menu.selected]
    }

    fn twenty48_setup(&self) -> twenty48::Setup {
        twenty48::Setup::fresh(*self.sizes.get())
    }

    /// The game that an entry starts.
    fn game_of(&self, entry: Entry) -> Option<GameName> {
        match entry {
            Entry::New(game) => Some(game),
            Entry::Daily => Some(*self.daily.get()),
            Entry::Watch => Some(*self.watched.get()),
            _ => None,
        }
    }

    fn destination(&self, entry: Entry) -> Destination {
        match (entry, self.game_of(entry)) {
            (_, Some(GameName::Twenty48)) => start::<Twenty48>(entry, self.twenty48_setup()).into(),
            (_, Some(GameName::Tetris)) => start::<Tetris>(entry, self.modes.get().clone()).into(),
            (Entry::Continue(index), _) => match &self.saved[index] {
                Saved { path, preview: Preview::Twenty48(_), .. } => {
                    Start::<Twenty48>::Saved(path.clone()).into()
                }
                Saved { path, preview: Preview::Tetris(_), .. } => {
                    Start::<Tetris>::Saved(path.clone()).into()
                }
            },
            (Entry::Scores, _) => Destination::Scores,
            (Entry::Settings, _) => Destination::Settings,
            _ => Destination::Quit,
        }
    }

    fn row(&self, entry: Entry) -> Row {
        let (label, value) = match entry {
            Entry::Continue(index) => {
                let summary = &self.saved[index].summary;
                (format!("Continue {}", summary.game.title()), summary.headline())
            }
            Entry::New(GameName::Twenty48) => ("2048".into(), format!("{0}x{0}", self.sizes.get())),
            Entry::New(GameName::Tetris) => {
                let (mode, opponent) = (self.modes.get().mode(), self.modes.get().opponent());
                (
                    "Tetris".into(),
                    opponent.map_or_else(|| mode.to_string(), |opponent| format!("vs {opponent}")),
                )
            }
            Entry::Daily => ("Daily game".into(), self.daily.get().title().into()),
            Entry::Watch => ("Watch a bot".into(), self.watched.get().title().into()),
            Entry::Scores => ("Scores".into(), String::new()),
            Entry::Settings => ("Settings".into(), String::new()),
            Entry::Quit => ("Quit".into(), String::new()),
        };
        Row { label, value, is_adjustable: self.game_of(entry).is_some() }
    }

    fn remark(&self) -> String {
        match self.entry() {
            Entry::Continue(index) => {
                let summary = &self.saved[index].summary;
                format!("{}: {}", summary.setup, summary.progress())
            }
            Entry::New(GameName::Twenty48) => {
                format!("Slide and merge up to {}", self.sizes.get().goal())
            }
            Entry::New(GameName::Tetris) => self.modes.get().goal.blurb(),
            Entry::Daily => "The same game for everyone today".into(),
            Entry::Watch => "Take over whenever you like".into(),
            Entry::Scores => "Every game, and its replay".into(),
            Entry::Settings => "Themes, handling and keys".into(),
            Entry::Quit => String::new(),
        }
    }

    fn draw_preview(&self, area: Rect, canvas: &mut Canvas, cx: &Context) {
        match (self.entry(), self.game_of(self.entry())) {
            (Entry::Continue(index), _) => self.saved[index].preview.draw(area, canvas, cx),
            (_, Some(GameName::Twenty48)) => {
                Preview::of_twenty48(self.twenty48_setup()).draw(area, canvas, cx)
            }
            _ => Preview::of_tetris(self.modes.get().clone()).draw(area, canvas, cx),
        }
    }

    /// The list, and under it the remark if there is room.
    fn draw_menu(&self, area: Rect, canvas: &mut Canvas) {
        let length = self.entries.len() as u16;
        let area = centred(area, Size::new(MENU_WIDTH, length + 2));
        self.menu.draw(area, length.into(), |index| self.row(self.entries[index]), canvas);
        canvas.write(
            row_of(area, length + 1),
            Line::styled(self.remark(), canvas.look.ink(Role::Label)).centered(),
        );
    }
}

impl Screen for Launcher {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Option<Destination> {
        match (self.menu.handle(input, self.entries.len())?, self.entry()) {
            (Choice::Chose, entry) => return Some(self.destination(entry)),
            (Choice::Adjusted { by }, Entry::New(GameName::Twenty48)) => self.sizes.turn(by),
            (Choice::Adjusted { by }, Entry::New(GameName::Tetris)) => self.modes.turn(by),
            (Choice::Adjusted { by }, Entry::Daily) => self.daily.turn(by),
            (Choice::Adjusted { by }, Entry::Watch) => self.watched.turn(by),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (mut pane, length) = (canvas.area(), self.entries.len() as u16);
        if pane.height > length + 1 {
            pane.height -= 1;
            canvas.footer(&[
                KeyHint::group([Direction::Up, Direction::Down].map(Command::Menu), "choose"),
                KeyHint::new(Common::Confirm, "open"),
                KeyHint::group([Direction::Left, Direction::Right].map(Command::Menu), "change"),
                KeyHint::new(Common::Boss, "boss"),
            ]);
        }
        let growth = (pane.width / 110).min(pane.height / 40).min(1) + 1;
        let preview = Size::new(
            PREVIEW.width * growth - 12 * (growth - 1),
            PREVIEW.height * growth - 4 * (growth - 1),
        );
        let has_preview = pane.width >= MENU_WIDTH + preview.width + 2 && pane.height >= 12;
        let body_height = if has_preview { preview.height } else { 0 }.max(length + 2);
        let name =
            Name::fitting(Size::new(pane.width, pane.height.saturating_sub(body_height)), canvas);

        let width = if has_preview { MENU_WIDTH + 2 + preview.width } else { pane.width };
        let whole = centred(pane, Size::new(width, name.rows() + body_height));
        name.draw(Rect { x: pane.x, width: pane.width, ..whole }, canvas);
        let body = below(whole, name.rows());
        if has_preview {
            let right = Rect { x: body.right() - preview.width, width: preview.width, ..body };
            self.draw_menu(Rect { width: MENU_WIDTH, ..body }, canvas);
            self.draw_preview(right, canvas, cx);
        } else {
            self.draw_menu(body, canvas);
        }
    }
}

/// Every mode, and versus once for each opponent.
fn tetris_setups(cx: &Context) -> Vec<tetris::Setup> {
    let setups = |&mode: &Mode| {
        let setup = cx.config.settings.tetris_setup(mode);
        match setup.opponent() {
            None => vec![setup],
            Some(_) => Opponent::VARIANTS
                .iter()
                .map(|&opponent| tetris::Setup {
                    goal: tetris::Goal::Versus(opponent),
                    ..setup.clone()
                })
                .collect(),
        }
    };
    Mode::VARIANTS.iter().flat_map(setups).collect()
}

fn start<G: Stored>(entry: Entry, setup: G::Setup) -> Start<G> {
    let request = Request::plain(setup);
    match entry {
        Entry::Daily => Start::Resume(Request { deal: Deal::Daily(today()), ..request }),
        Entry::Watch => Start::Begin(Request { origin: Origin::Bot, ..request }),
        _ => Start::Begin(request),
    }
}
