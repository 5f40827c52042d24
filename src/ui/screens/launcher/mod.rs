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
use super::search::Search;
use super::task::{Task, take_done};
use super::{Env, Keys, LeagueNeed, Outbox, Place, Screen};
use crate::config::Common;
use crate::engine::GameName;
use crate::net::{Hosts, SavedSession};
use crate::play::Millis;
use crate::terminal::{KeyEvent, KeyState};
use crate::ui::widgets::{Footer, KeyHint, Menu, MenuRow, Remark, Targets};

/// Each is played through to be shown. Older ones come up as these are finished.
const MOST_SAVED: usize = 5;

/// It has no rows until it is refreshed.
#[derive(Default)]
pub struct Launcher {
    cursor: Cursor,
    rows: Vec<Item>,
    /// The rows of saved games, which go above the others.
    finding_saved: Option<Task<Vec<Item>>>,
    past: Past,
    reading: Reading,
    /// Whether the player has begun to choose, after which the history moves nothing.
    is_touched: bool,
    /// The last row that was opened, counted from the end, if it is one to come back to.
    returns_to: Option<usize>,
    /// A look for hosts who are waiting. It begins with the reading.
    search: Option<Search<Hosts>>,
}

/// How far the reading of the history has got.
#[derive(Default)]
enum Reading {
    /// It begins after the first frame, which need not wait for a long one.
    #[default]
    Due,
    Begun(Task<Past>),
    Done,
}

impl Launcher {
    /// Looks for saved games, each time that the launcher comes into view.
    pub fn refresh(&mut self, env: &Env, out: &mut Outbox) {
        self.finding_saved = Some(Task::start(env, |store, notices| {
            let matches = SavedSession::all(store).into_iter().filter_map(Item::of_match);
            let games = store.unfinished(notices).map(Item::of_saved);
            matches.take(MOST_SAVED).chain(games.take(MOST_SAVED)).collect()
        }));
        (self.rows, self.reading) = (fixed_rows(&env.config.settings), Reading::Due);
        (self.is_touched, out.league) = (false, Some(LeagueNeed::ToShow));
        self.set_day(env);
        self.recall();
        self.add_saved(out);
    }

    /// A launcher may well be left open overnight.
    fn set_day(&mut self, env: &Env) {
        let today = (env.today)();
        self.rows.iter_mut().for_each(|row| row.set_day(today));
    }

    fn add_saved(&mut self, out: &mut Outbox) {
        if let Some(saved) = take_done(&mut self.finding_saved, out) {
            self.rows.splice(..0, saved);
            self.recall();
        }
    }

    fn read_past(&mut self, env: &Env, out: &mut Outbox) {
        if let Reading::Due = self.reading {
            let task = Task::start(env, Past::read);
            self.reading = Reading::Begun(task);
            self.search = Some(Search::new(env, env.find_hosts));
        }
        if let Reading::Begun(task) = &mut self.reading
            && let Some(past) = task.take(out)
        {
            (self.past, self.reading) = (past, Reading::Done);
            if !self.is_touched {
                self.recall();
            }
        }
    }

    /// Puts each row on its last choice, and the cursor where one key carries on.
    fn recall(&mut self) {
        let ages = self.rows.iter_mut().map(|row| row.recall(&self.past));
        let latest = ages.enumerate().filter_map(|(index, age)| Some((age?, index))).min();
        self.cursor.row = match (self.returns_to, latest, &self.reading) {
            (Some(from_end), ..) => self.rows.len() - from_end,
            (None, Some((_, index)), Reading::Done) => index,
            (None, ..) => 0,
        };
    }

    fn row(&self) -> &Item {
        &self.rows[self.cursor.row]
    }

    fn menu_rows(&self, env: &Env) -> Vec<MenuRow> {
        let (mut menu_rows, mut group) = (Vec::new(), None);
        for row in &self.rows {
            let is_first = group.replace(row.group()) != Some(row.group());
            let heading = is_first.then(|| row.group().heading(&self.past, &env.skin));
            menu_rows.push(MenuRow { heading, ..row.menu_row(&self.past, env) });
        }
        menu_rows
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer, env: &Env) {
        let settings = &env.config.settings;
        match (self.row(), self.row().picker()) {
            (Item::Continue(saved), _) => saved.preview.render(area, buf, env),
            (Item::Rejoin(saved, _), _) if saved.info.offer.game == GameName::Twenty48 => {
                Preview::of_twenty48(Default::default()).render(area, buf, env)
            }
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
        let is_a_game = picker.is_some() || self.row().group() == Group::Saved;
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
        (self.cursor.row, self.is_touched) = (row, true);
    }

    fn intercept(&mut self, event: KeyEvent, _: &Env, _: &mut Outbox) -> bool {
        self.is_touched |= event.state != KeyState::Release;
        false
    }

    fn is_busy(&self) -> bool {
        self.finding_saved.is_some()
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        self.set_day(env);
        self.add_saved(out);
        if !self.is_busy() {
            self.read_past(env, out);
        }
        if let Some(hosts) = self.search.as_mut().and_then(|search| search.advance(env.now))
            && let Some(Item::TwoPlayers(waiting)) =
                self.rows.iter_mut().find(|row| matches!(row, Item::TwoPlayers(_)))
        {
            *waiting = hosts.waiting();
        }
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        match self.reading {
            Reading::Due => (!self.is_busy()).then_some(env.now),
            Reading::Begun(_) | Reading::Done => self.search.as_ref()?.deadline(),
        }
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let skin = &env.skin;
        let rows = &self.menu_rows(env);
        let layout = LauncherLayout::fit(pane, rows, skin);
        layout.logo.render(layout.logo_area, buf);
        let menu = Menu { rows, selected: self.cursor.row, targets, skin };
        menu.render(layout.menu, buf, &mut self.cursor.scroll);
        Remark { text: &self.row().remark(&self.past, env), skin }.render(layout.remark, buf);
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
