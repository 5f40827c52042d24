//! The first screen: saved games to continue, new ones to start, and the way to everything else.

use std::path::PathBuf;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use super::cursor::{Choice, Cursor, cycled};
use super::preview::Preview;
use super::{Destination, Env, Outbox, Screen, Start};
use crate::config::{Common, Navigate, Role, Scope, Settings};
use crate::engine::{Deal, Origin};
use crate::store::{GameName, Request, Stored, Summary, Unfinished};
use crate::terminal::platform::today;
use crate::tetris::{self, Mode, Opponent, Tetris};
use crate::twenty48::{self, Twenty48};
use crate::ui::widgets::{Footer, Input, KeyHint, Logo, Menu, MenuRow, Targets, below, last_row};

/// Each is played through to be shown. Older ones come up as these are finished.
const MOST_SAVED: usize = 5;
const MENU_WIDTH: u16 = 36;
const PREVIEW: Size = Size::new(36, 15);
const LARGE_PREVIEW: Size = Size::new(60, 26);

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
struct Spinner<T> {
    values: Vec<T>,
    at: usize,
}

pub struct Launcher {
    cursor: Cursor,
    /// The picture for the selected row, unless that is a saved game.
    sample: Option<Preview>,
    entries: Vec<Entry>,
    saved: Vec<Saved>,
    sizes: Spinner<twenty48::Size>,
    modes: Spinner<tetris::Setup>,
    daily: Spinner<GameName>,
    watched: Spinner<GameName>,
}

impl<T> Spinner<T> {
    fn new(values: impl IntoIterator<Item = T>, is_first: impl FnMut(&T) -> bool) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        Self { at: values.iter().position(is_first).unwrap_or(0), values }
    }

    fn get(&self) -> &T {
        &self.values[self.at]
    }

    fn turn(&mut self, by: isize) {
        self.at = cycled(self.at, by, self.values.len());
    }
}

impl Launcher {
    pub fn new(settings: &Settings) -> Self {
        let sizes = (twenty48::Size::MIN..=twenty48::Size::MAX).filter_map(twenty48::Size::new);
        let is_usual = |setup: &tetris::Setup| {
            setup.mode() == settings.mode
                && setup.opponent().is_none_or(|opponent| opponent == Opponent::default())
        };
        let games = || Spinner::new(GameName::VARIANTS.iter().copied(), |_| true);
        Self {
            cursor: Cursor::default(),
            sample: None,
            entries: Vec::new(),
            saved: Vec::new(),
            sizes: Spinner::new(sizes, |&size| size == settings.size),
            modes: Spinner::new(tetris_setups(settings), is_usual),
            daily: games(),
            watched: games(),
        }
    }

    /// Looks for saved games, each time that the launcher comes into view.
    pub fn refresh(&mut self, env: &Env, out: &mut Outbox) {
        let keep = |Unfinished { path, record, summary }| Saved {
            path,
            summary,
            preview: Preview::of(record),
        };
        *self = Self::new(&env.config.settings);
        self.saved = env.store.unfinished(&mut out.notices).take(MOST_SAVED).map(keep).collect();
        self.entries = (0..self.saved.len()).map(Entry::Continue).collect();
        self.entries.extend(GameName::VARIANTS.iter().copied().map(Entry::New));
        self.entries.extend([
            Entry::Daily,
            Entry::Watch,
            Entry::Scores,
            Entry::Settings,
            Entry::Quit,
        ]);
    }

    fn entry(&self) -> Entry {
        self.entries[self.cursor.row]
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

    fn row(&self, entry: Entry) -> MenuRow {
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
        MenuRow { label, value, is_adjustable: self.game_of(entry).is_some() }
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

    fn preview(&mut self) -> &Preview {
        let (entry, setup) = (self.entry(), self.twenty48_setup());
        let game = self.game_of(entry);
        match entry {
            Entry::Continue(index) => &self.saved[index].preview,
            _ => self.sample.get_or_insert_with(|| match game {
                Some(GameName::Twenty48) => Preview::of_twenty48(setup),
                _ => Preview::of_tetris(self.modes.get().clone()),
            }),
        }
    }

    /// The list, and under it the remark if there is room.
    fn render_menu(&mut self, area: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let rows: Vec<_> = self.entries.iter().map(|&entry| self.row(entry)).collect();
        let area = area.centered(Length(MENU_WIDTH), Length(rows.len() as u16 + 2));
        self.cursor.render(Menu { rows: &rows, targets, skin: &env.skin }, area, buf);
        let remark = env.skin.span(Role::Label, self.remark()).into_centered_line();
        remark.render(below(area, rows.len() as u16 + 1), buf);
    }
}

impl Screen for Launcher {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, input: Input, _: &Env, out: &mut Outbox) {
        self.sample = None;
        match (self.cursor.handle(input, self.entries.len()), self.entry()) {
            (Some(Choice::Chose), entry) => out.go(self.destination(entry)),
            (Some(Choice::Adjusted { by }), Entry::New(GameName::Twenty48)) => self.sizes.turn(by),
            (Some(Choice::Adjusted { by }), Entry::New(GameName::Tetris)) => self.modes.turn(by),
            (Some(Choice::Adjusted { by }), Entry::Daily) => self.daily.turn(by),
            (Some(Choice::Adjusted { by }), Entry::Watch) => self.watched.turn(by),
            _ => {}
        }
    }

    fn render(&mut self, mut pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let menu_height = self.entries.len() as u16 + 2;
        if pane.height >= menu_height {
            let hints = [
                KeyHint::group([Navigate::Up, Navigate::Down], "choose"),
                KeyHint::new(Common::Confirm, "open"),
                KeyHint::group([Navigate::Left, Navigate::Right], "change"),
                KeyHint::new(Common::Boss, "boss"),
            ];
            Footer { hints: &hints, skin: &env.skin }.render(last_row(pane), buf, targets);
            pane.height -= 1;
        }
        let preview = if pane.width >= 110 && pane.height >= 40 { LARGE_PREVIEW } else { PREVIEW };
        let has_preview = pane.width >= MENU_WIDTH + preview.width + 2 && pane.height >= 12;
        let body_height = if has_preview { preview.height.max(menu_height) } else { menu_height };
        let logo = Logo::fitting(
            Size::new(pane.width, pane.height.saturating_sub(body_height)),
            &env.skin,
        );

        let heights = [logo.as_ref().map_or(0, Logo::height), body_height].map(Length);
        let [top, body] = Layout::vertical(heights).flex(Flex::Center).areas(pane);
        logo.render(top, buf);
        if has_preview {
            let columns = Layout::horizontal([MENU_WIDTH, preview.width].map(Length));
            let [left, right] = columns.spacing(2).flex(Flex::Center).areas(body);
            self.render_menu(left, buf, env, targets);
            self.preview().render(right, buf, env);
        } else {
            self.render_menu(body, buf, env, targets);
        }
    }
}

/// Every mode, and versus once for each opponent.
fn tetris_setups(settings: &Settings) -> Vec<tetris::Setup> {
    let setups = |&mode: &Mode| {
        let setup = settings.tetris_setup(mode);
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
