//! The puzzles to choose from, one set at a time, with a picture of the selected one.

use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::config::Common;
use crate::tetris::PuzzleName;
use crate::tetris::puzzles::{Puzzle, Set};
use crate::ui::screens::cursor::{Cursor, cycled};
use crate::ui::screens::{Destination, Env, Keys, Outbox, Place, Screen};
use crate::ui::widgets::{Menu, MenuRow, Note, Page, PuzzlePicture, TabBar, Targets};

const MENU: Size = Size::new(28, 15);
const PICTURE_WIDTH: u16 = 32;

pub struct PuzzleList {
    solved: BTreeSet<PuzzleName>,
    set: Set,
    names: Vec<PuzzleName>,
    cursor: Cursor,
    /// An endless problem takes a search to make, so this is kept between frames.
    selected: Option<Puzzle>,
}

impl PuzzleList {
    /// It opens at the puzzle that the player comes from, or else at the first that is unsolved.
    pub fn new(from: Option<PuzzleName>, env: &Env, out: &mut Outbox) -> Self {
        let solved = env.store.solved(&mut out.notices);
        let mut all = Set::VARIANTS.iter().flat_map(|set| set.names(&solved));
        let start = from.or_else(|| all.find(|name| !solved.contains(name)));
        let set = start.as_ref().map_or(Set::TSpins, Set::of);
        let mut list =
            Self { solved, set, names: Vec::new(), cursor: Cursor::default(), selected: None };
        list.turn_to(set);
        if let Some(row) = list.names.iter().position(|name| Some(name) == start.as_ref()) {
            list.cursor.row = row;
        }
        list
    }

    /// Shows a set, at its first unsolved puzzle.
    fn turn_to(&mut self, set: Set) {
        self.set = set;
        self.names = set.names(&self.solved);
        let unsolved = self.names.iter().position(|name| !self.solved.contains(name));
        self.cursor = Cursor { row: unsolved.unwrap_or(0), ..Cursor::default() };
    }

    fn follow_cursor(&mut self) {
        let name = self.names.get(self.cursor.row);
        if self.selected.as_ref().map(|puzzle| &puzzle.name) != name {
            self.selected = name.and_then(|name| Puzzle::named(name).ok());
        }
    }

    fn row(&self, name: &PuzzleName) -> MenuRow {
        let note = if self.solved.contains(name) { "solved" } else { "" };
        MenuRow { label: name.to_string(), note: Note::plain(note), ..MenuRow::default() }
    }
}

impl Screen for PuzzleList {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new("Choose a puzzle. Each set starts with its easiest.");
        keys.menu(self.names.len(), |list| &mut list.cursor);
        keys.add(Place::Footer, Common::Confirm, "play", |list, _, out| {
            list.follow_cursor();
            list.selected.iter().for_each(|puzzle| out.go(Destination::puzzle(puzzle)));
        });
        keys.sideways("set", |list, by, _, _| {
            list.turn_to(Set::VARIANTS[cycled(list.set as usize, by, Set::VARIANTS.len())])
        });
        keys.back(Place::Footer);
        keys
    }

    fn select(&mut self, row: usize) {
        self.cursor.select(row, self.names.len());
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        self.follow_cursor();
        let skin = &env.skin;
        let picture_width =
            if pane.width >= MENU.width + PICTURE_WIDTH { PICTURE_WIDTH } else { 0 };
        let goal = self.selected.as_ref().map(|puzzle| puzzle.task.blurb());
        let page = Page {
            title: skin.word("Puzzles", "Tasks"),
            remark: goal.as_deref().filter(|_| pane.height > MENU.height),
            hints: &self.keys(env).legend.hints(Place::Footer, env),
            content: Size::new(MENU.width + picture_width, MENU.height + TabBar::HEIGHT),
            skin,
        };
        page.render(pane, buf, targets);

        let titles = &Vec::from_iter(Set::VARIANTS.iter().map(|set| set.title().to_owned()));
        let tabs = TabBar { titles, selected: self.set as usize, skin };
        let area = tabs.render_above(page.inner(pane), buf, targets);
        let [left, right] = Layout::horizontal([Fill(1), Length(picture_width)]).areas(area);
        let rows = &Vec::from_iter(self.names.iter().map(|name| self.row(name)));
        let menu = Menu { rows, selected: self.cursor.row, targets, skin };
        menu.render(left, buf, &mut self.cursor.scroll);
        if let Some(puzzle) = &self.selected {
            PuzzlePicture { puzzle, skin }.render(right, buf);
        }
    }
}
