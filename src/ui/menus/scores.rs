//! Every game that was played, the latest first. Choosing one opens its replay.

use std::collections::BTreeMap;

use ratatui::layout::Size;
use ratatui::text::Line;

use super::menu::{Choice, Menu, Row, frame};
use crate::config::{Command, Common, Role, Scope};
use crate::store::{AnyRecord, Standing, Summary};
use crate::twenty48::Direction;
use crate::ui::Destination;
use crate::ui::context::Context;
use crate::ui::draw::{Canvas, Input, KeyHint};
use crate::ui::screen::Screen;

const WIDTH: u16 = 76;
/// A narrower list has room only for the game and its score.
const FULL_ROW_WIDTH: u16 = 64;

pub struct Scores {
    menu: Menu,
    games: Vec<Summary>,
    /// The indices of the games that hold a best.
    bests: Vec<usize>,
    shows_bests: bool,
}

impl Scores {
    pub fn new(cx: &mut Context) -> Self {
        let games = cx.store.games(&mut cx.messages.notices);
        let index_of: BTreeMap<_, _> =
            games.iter().enumerate().map(|(index, game)| (&game.id, index)).collect();
        let holders = Standing::all(&games).into_iter().filter_map(|standing| standing.holder);
        let bests = holders.map(|game| index_of[&game.id]).collect();
        Self { menu: Menu::default(), games, bests, shows_bests: false }
    }

    fn length(&self) -> usize {
        if self.shows_bests { self.bests.len() } else { self.games.len() }
    }

    fn index_at(&self, row: usize) -> usize {
        if self.shows_bests { self.bests[row] } else { row }
    }

    fn row(&self, row: usize, width: u16) -> Row {
        let index = self.index_at(row);
        let game = &self.games[index];
        let standing = if self.bests.contains(&index) { "best" } else { game.outcome() };
        let value = match width {
            FULL_ROW_WIDTH.. => {
                format!("{} {standing:<9} {}", game.marked_headline(), game.played_on())
            }
            _ => game.marked_headline(),
        };
        Row { label: game.title(), value, is_adjustable: false }
    }

    fn replay(&self, cx: &mut Context) -> Option<Destination> {
        let path = cx.store.file_of(&self.games[self.index_at(self.menu.selected)])?;
        let loaded = AnyRecord::load(&path).map(Destination::Replay);
        loaded
            .map_err(|error| {
                cx.messages.notices.push(format!("Cannot replay {}: {error}.", path.display()))
            })
            .ok()
    }
}

impl Screen for Scores {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Option<Destination> {
        if matches!(input, Input::Command(Command::Menu(Direction::Left | Direction::Right))) {
            (self.shows_bests, self.menu) = (!self.shows_bests, Menu::default());
            return None;
        }
        match self.menu.handle(input, self.length())? {
            Choice::Chose => self.replay(cx),
            Choice::Back => Some(Destination::Launcher),
            Choice::Adjusted { .. } => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (title, other) =
            if self.shows_bests { ("Bests", "all games") } else { ("All games", "bests") };
        let selected = (self.length() > 0).then(|| &self.games[self.index_at(self.menu.selected)]);
        let remark = selected.map_or_else(String::new, |game| {
            let assisted = if game.assisted { ", assisted*" } else { "" };
            format!(
                "{} of {}: {}{assisted}",
                self.menu.selected + 1,
                self.length(),
                game.progress()
            )
        });
        let hints = [
            KeyHint::new(Common::Confirm, "replay"),
            KeyHint::new(Common::Launcher, "back"),
            KeyHint::new(Command::Menu(Direction::Right), other),
        ];
        let size = Size::new(WIDTH, self.length().clamp(1, 30) as u16);
        let area = frame(title, &remark, size, &hints, canvas);
        self.menu.draw(area, self.length(), |row| self.row(row, area.width), canvas);
        if selected.is_none() {
            canvas.write(area, Line::styled("None yet", canvas.look.ink(Role::Label)).centered());
        }
    }
}
