//! The first screen: saved games to continue, new ones to start, and the way to everything else.

mod layout;
mod past;
mod picker;
mod rows;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use self::layout::LauncherLayout;
use self::past::Past;
use self::rows::{Group, Item, fixed_rows};
use super::cursor::Cursor;
use super::preview::Preview;
use super::{Env, Keys, Outbox, Place, Screen};
use crate::config::Common;
use crate::net::HostInfo;
use crate::play::{Millis, Worker};
use crate::ui::widgets::{Footer, KeyHint, Menu, MenuRow, Remark, Skin, Targets};

/// Each is played through to be shown. Older ones come up as these are finished.
const MOST_SAVED: usize = 5;

/// It has no rows until it is refreshed.
#[derive(Default)]
pub struct Launcher {
    cursor: Cursor,
    rows: Vec<Item>,

    past: Past,
    /// The history is read after the first frame, which need not wait for a long one.
    has_read_past: bool,
    /// The last row that was opened, counted from the end, if it is one to come back to.
    returns_to: Option<usize>,
    /// A look for hosts who are waiting, which is taken once each time that it comes into view.
    search: Option<Worker<(), Vec<HostInfo>>>,
}

impl Launcher {
    /// Looks for saved games, each time that the launcher comes into view.
    pub fn refresh(&mut self, env: &Env, out: &mut Outbox) {
        let saved = env.store.unfinished(&mut out.notices).take(MOST_SAVED);
        self.rows = saved.map(Item::of_saved).collect();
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
    }

    fn row(&self) -> &Item {
        &self.rows[self.cursor.row]
    }

    fn menu_rows(&self, skin: &Skin) -> Vec<MenuRow> {
        let (mut menu_rows, mut group) = (Vec::new(), None);
        for row in &self.rows {
            let is_first = group.replace(row.group()) != Some(row.group());
            let heading = is_first.then(|| row.group().heading(&self.past, skin));
            menu_rows.push(MenuRow { heading, ..row.menu_row(&self.past, skin) });
        }
        menu_rows
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer, env: &Env) {
        let settings = &env.config.settings;
        match (self.row(), self.row().picker()) {
            (Item::Continue(saved), _) => saved.preview.render(area, buf, env),
            (_, Some(picker)) => Preview::sample(picker.request()).render(area, buf, env),
            (_, None) => {
                Preview::of_tetris(settings.tetris_setup(settings.mode)).render(area, buf, env)
            }
        }
    }

    fn open_row(&mut self, _: &Env, out: &mut Outbox) {
        let leaves_no_game = self.row().group() == Group::More;
        self.returns_to = leaves_no_game.then_some(self.rows.len() - self.cursor.row);
        out.go(self.row().destination());
    }
}

impl Screen for Launcher {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new("Pick a game. Each is saved as you play.");
        keys.menu(self.rows.len(), |launcher| &mut launcher.cursor);
        let picker = self.row().picker();
        let is_a_game = picker.is_some() || matches!(self.row(), Item::Continue(_));
        keys.add(
            Place::Footer,
            Common::Confirm,
            if is_a_game { "play" } else { "open" },
            Self::open_row,
        );
        if picker.is_some_and(|picker| picker.is_adjustable()) {
            keys.sideways("change", |launcher, by, _, _| {
                launcher.rows[launcher.cursor.row]
                    .picker_mut()
                    .into_iter()
                    .for_each(|it| it.adjust(by))
            });
        }
        keys.show(Place::Footer, KeyHint::new(Common::Boss, "boss"));
        // This is where that key leads, so help need not list it.
        keys.hide(Common::Launcher, |_, _, _| {});
        keys
    }

    fn select(&mut self, row: usize) {
        self.cursor.row = row;
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        if !self.has_read_past {
            (self.past, self.has_read_past) = (Past::of(env.store.games(&mut out.notices)), true);
            self.recall();
            let find_hosts = env.find_hosts;
            self.search.insert(Worker::new(&env.workers, move |()| find_hosts())).ask(());
        }
        if let Some((_, hosts)) = self.search.as_ref().and_then(Worker::answer)
            && let Some(Item::TwoPlayers(waiting)) =
                self.rows.iter_mut().find(|row| matches!(row, Item::TwoPlayers(_)))
        {
            *waiting =
                hosts.iter().filter(|host| host.offer.open).map(|host| host.peer.name).collect();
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
            self.render_preview(layout.preview, buf, env);
        }
        if !layout.footer.is_empty() {
            Footer { hints: &self.keys(env).legend.hints(Place::Footer, env), skin }.render(
                layout.footer,
                buf,
                targets,
            );
        }
    }
}
