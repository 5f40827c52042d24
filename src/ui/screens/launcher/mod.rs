//! The first screen: saved games to continue, new ones to start, and the way to everything else.

mod layout;
mod offer;
mod past;
mod rows;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use self::layout::LauncherLayout;
use self::past::Past;
use self::rows::{Row, Section, fixed_rows};
use super::cursor::{Choice, Cursor};
use super::preview::Preview;
use super::{Env, Outbox, Screen, Topic};
use crate::config::{Common, Navigate, Scope};
use crate::net::Invitation;
use crate::play::{Millis, Worker};
use crate::ui::widgets::{Footer, Input, KeyHint, Menu, MenuRow, Remark, Skin, Targets};

/// Each is played through to be shown. Older ones come up as these are finished.
const MOST_SAVED: usize = 5;

/// It has no rows until it is refreshed.
#[derive(Default)]
pub struct Launcher {
    cursor: Cursor,
    rows: Vec<Row>,
    /// The picture for the selected row, unless that is a saved game.
    sample: Option<Preview>,
    past: Past,
    /// The history is read after the first frame, which need not wait for a long one.
    has_read_past: bool,
    /// The last row that was opened, counted from the end, if it is one to come back to.
    returns_to: Option<usize>,
    /// A look for hosts who are waiting, which is taken once each time that it comes into view.
    search: Option<Worker<(), Vec<Invitation>>>,
}

impl Launcher {
    /// Looks for saved games, each time that the launcher comes into view.
    pub fn refresh(&mut self, env: &Env, out: &mut Outbox) {
        let saved = env.store.unfinished(&mut out.notices).take(MOST_SAVED);
        self.rows = saved.map(Row::of_saved).collect();
        self.rows.extend(fixed_rows(&env.config.settings));
        self.has_read_past = false;
        self.recall();
    }

    /// Puts each row on its last choice, and the cursor where one key carries on.
    fn recall(&mut self) {
        let ages = self.rows.iter_mut().map(|row| row.recall(&self.past));
        let latest = ages.enumerate().filter_map(|(index, age)| Some((age?, index))).min();
        self.cursor.row = match (self.returns_to, latest) {
            (Some(from_end), _) => self.rows.len() - from_end,
            (None, Some((_, index))) if self.has_read_past => index,
            (None, _) => 0,
        };
        self.sample = None;
    }

    fn row(&self) -> &Row {
        &self.rows[self.cursor.row]
    }

    fn menu_rows(&self, skin: &Skin) -> Vec<MenuRow> {
        let (mut menu_rows, mut section) = (Vec::new(), None);
        for row in &self.rows {
            let is_first = section.replace(row.section()) != Some(row.section());
            let heading = is_first.then(|| row.section().heading(&self.past, skin));
            menu_rows.push(MenuRow { heading, ..row.menu_row(&self.past, skin) });
        }
        menu_rows
    }

    fn preview(&mut self, env: &Env) -> &Preview {
        let row = &self.rows[self.cursor.row];
        if let Row::Continue(saved) = row {
            return &saved.preview;
        }
        let settings = &env.config.settings;
        self.sample.get_or_insert_with(|| match row.offer() {
            Some(offer) => offer.setup().preview(),
            None => Preview::of_tetris(settings.tetris_setup(settings.mode)),
        })
    }

    fn hints(&self, skin: &Skin) -> Vec<KeyHint> {
        let offer = self.row().offer();
        let is_a_game = offer.is_some() || matches!(self.row(), Row::Continue(_));
        let confirm = if is_a_game { skin.word("play", "open") } else { "open" };
        let mut hints = vec![KeyHint::new(Common::Confirm, confirm)];
        if offer.is_some_and(|offer| offer.is_adjustable()) {
            hints.push(KeyHint::group([Navigate::Left, Navigate::Right], "change"));
        }
        hints.push(KeyHint::new(Common::Boss, skin.word("boss", "log")));
        hints
    }
}

impl Screen for Launcher {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn topic(&self, _: &Env) -> Topic {
        Topic::of_menu("Pick a game. Each is saved as you play.", &[Common::Confirm.into()])
    }

    fn handle(&mut self, input: Input, _: &Env, out: &mut Outbox) {
        self.sample = None;
        match self.cursor.handle(input, self.rows.len()) {
            Some(Choice::Chose) => {
                let leaves_no_game = self.row().section() == Section::More;
                self.returns_to = leaves_no_game.then_some(self.rows.len() - self.cursor.row);
                out.go(self.row().destination());
            }
            Some(Choice::Adjusted { by }) => {
                if let Some(offer) = self.rows[self.cursor.row].offer_mut() {
                    offer.adjust(by);
                }
            }
            Some(Choice::Back) | None => {}
        }
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        if !self.has_read_past {
            (self.past, self.has_read_past) = (Past::of(env.store.games(&mut out.notices)), true);
            self.recall();
            let find_tables = env.find_tables;
            self.search.insert(Worker::new(&env.workers, move |()| find_tables())).ask(());
        }
        if let Some((_, tables)) = self.search.as_ref().and_then(Worker::answer)
            && let Some(Row::TwoPlayers(hosts)) =
                self.rows.iter_mut().find(|row| matches!(row, Row::TwoPlayers(_)))
        {
            *hosts = tables
                .iter()
                .filter(|table| table.is_open())
                .map(|table| table.host.name)
                .collect();
        }
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        (!self.has_read_past).then_some(env.now)
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let skin = &env.skin;
        let rows = &self.menu_rows(skin);
        let layout = LauncherLayout::fit(pane, rows, skin);
        layout.logo.render(layout.logo_area, buf);
        let menu = Menu { rows, selected: self.cursor.row, targets, skin };
        menu.render(layout.menu, buf, &mut self.cursor.scroll);
        Remark { text: &self.row().remark(&self.past), skin }.render(layout.remark, buf);
        if !layout.preview.is_empty() {
            self.preview(env).render(layout.preview, buf, env);
        }
        if !layout.footer.is_empty() {
            Footer { hints: &self.hints(skin), skin }.render(layout.footer, buf, targets);
        }
    }
}
