//! Every game that was played, the latest first. Choosing one opens its replay.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::cursor::{Choice, Cursor};
use super::{Destination, Env, Outbox, Screen};
use crate::config::{Command, Common, Navigate, Role, Scope};
use crate::store::{AnyRecord, Standing, Summary};
use crate::ui::widgets::{Input, KeyHint, Menu, MenuRow, Page, Targets};

const WIDTH: u16 = 76;
/// A narrower list has room only for the game and its score.
const FULL_ROW_WIDTH: u16 = 64;

pub struct ScoresScreen {
    cursor: Cursor,
    games: Vec<Summary>,
    /// The indices of the games that hold a best.
    bests: Vec<usize>,
    shows_bests: bool,
}

impl ScoresScreen {
    pub fn new(env: &Env, out: &mut Outbox) -> Self {
        let games = env.store.games(&mut out.notices);
        let index_of: BTreeMap<_, _> =
            games.iter().enumerate().map(|(index, game)| (&game.id, index)).collect();
        let holders = Standing::all(&games).into_iter().filter_map(|standing| standing.holder);
        let bests = holders.map(|game| index_of[&game.id]).collect();
        Self { cursor: Cursor::default(), games, bests, shows_bests: false }
    }

    fn length(&self) -> usize {
        if self.shows_bests { self.bests.len() } else { self.games.len() }
    }

    fn index_at(&self, row: usize) -> usize {
        if self.shows_bests { self.bests[row] } else { row }
    }

    fn row(&self, row: usize, width: u16) -> MenuRow {
        let index = self.index_at(row);
        let game = &self.games[index];
        let standing = if self.bests.contains(&index) { "best" } else { game.outcome() };
        let value = match width {
            FULL_ROW_WIDTH.. => {
                format!("{} {standing:<9} {}", game.marked_headline(), game.played_on())
            }
            _ => game.marked_headline(),
        };
        MenuRow { label: game.title(), value, is_adjustable: false }
    }

    fn replay(&self, env: &Env, out: &mut Outbox) {
        let Some(path) = env.store.file_of(&self.games[self.index_at(self.cursor.row)]) else {
            return;
        };
        match AnyRecord::load(&path) {
            Ok(record) => out.go(Destination::Replay(record)),
            Err(error) => out.notices.push(format!("Cannot replay {}: {error}.", path.display())),
        }
    }
}

impl Screen for ScoresScreen {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        if matches!(input, Input::Command(Command::Menu(Navigate::Left | Navigate::Right))) {
            (self.shows_bests, self.cursor) = (!self.shows_bests, Cursor::default());
            return;
        }
        match self.cursor.handle(input, self.length()) {
            Some(Choice::Chose) => self.replay(env, out),
            Some(Choice::Back) => out.go(Destination::Launcher),
            _ => {}
        }
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, length) = (&env.skin, self.length());
        let (title, other) =
            if self.shows_bests { ("Bests", "all games") } else { ("All games", "bests") };
        let selected = (length > 0).then(|| &self.games[self.index_at(self.cursor.row)]);
        let remark = &selected.map_or_else(String::new, |game| {
            let assisted = if game.assisted { ", assisted*" } else { "" };
            format!("{} of {length}: {}{assisted}", self.cursor.row + 1, game.progress())
        });
        let hints = &[
            KeyHint::new(Common::Confirm, "replay"),
            KeyHint::new(Common::Launcher, "back"),
            KeyHint::new(Navigate::Right, other),
        ];
        let page = Page {
            title,
            remark,
            hints,
            content: Size::new(WIDTH, length.clamp(1, 30) as u16),
            skin,
        };
        page.render(pane, buf, targets);
        let area = page.inner(pane);
        let rows: Vec<_> = (0..length).map(|row| self.row(row, area.width)).collect();
        self.cursor.render(Menu { rows: &rows, targets, skin }, area, buf);
        if length == 0 {
            skin.span(Role::Label, "None yet").into_centered_line().render(area, buf);
        }
    }
}
