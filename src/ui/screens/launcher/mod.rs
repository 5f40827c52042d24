//! The first screen: saved games to continue, new ones to start, and the way to everything else.

mod choice;
mod daily;
mod layout;
mod past;
mod rows;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use self::choice::Choice;
use self::layout::LauncherLayout;
use self::past::{Past, latest};
use self::rows::{Row, Title};
use super::cursor::Cursor;
use super::search::Search;
use super::task::{Task, take_done};
use super::{Env, Keys, LeagueNeed, Outbox, Place, Screen};
use crate::config::{Command, Common};
use crate::net::{Hosts, SavedSession};
use crate::play::Millis;
use crate::terminal::{KeyEvent, KeyState};
use crate::ui::widgets::{Footer, KeyHint, Menu, Remark, Targets};

/// Each is played through to be shown. Older ones come up as these are finished.
const MOST_SAVED: usize = 3;

/// It has no rows until it is refreshed.
#[derive(Default)]
pub struct Launcher {
    first_page: Page,
    /// The page of the modes of Tetris, while it is open.
    modes: Option<Page>,
    finding_saved: Option<Task<Vec<Choice>>>,
    past: Past,
    reading: Reading,
    /// Whether the player has begun to choose, after which the history moves nothing.
    is_touched: bool,
    /// The row that was opened last and its choice, until a game is found to have been played.
    returns_to: Option<(Title, usize)>,
    /// A look for hosts who are waiting. It begins with the reading.
    search: Option<Search<Hosts>>,
}

#[derive(Default)]
struct Page {
    rows: Vec<Row>,
    cursor: Cursor,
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

impl Page {
    /// Puts each row on its last choice, and the cursor on the row that was played last.
    fn recall(&mut self, past: &Past) {
        let ages = self.rows.iter_mut().map(|row| row.turn_to_latest(past));
        self.cursor.row = latest(ages).map_or(0, |(_, index)| index);
    }

    fn row(&self) -> &Row {
        &self.rows[self.cursor.row]
    }
}

impl Launcher {
    /// Looks for saved games, each time that the launcher comes into view.
    pub fn refresh(&mut self, env: &Env, out: &mut Outbox) {
        self.finding_saved = Some(Task::start(env, |store, notices| {
            let matches = SavedSession::all(store).into_iter().filter_map(Choice::of_match);
            let games = store.unfinished(notices).map(Choice::of_saved);
            matches.take(MOST_SAVED).chain(games.take(MOST_SAVED)).collect()
        }));
        (self.first_page, self.modes, self.reading) = Default::default();
        (self.is_touched, out.league) = (false, Some(LeagueNeed::ToShow));
        self.make_rows(env);
        self.add_saved(out);
    }

    fn add_saved(&mut self, out: &mut Outbox) {
        if let Some(saved) = take_done(&mut self.finding_saved, out).filter(|it| !it.is_empty()) {
            self.first_page.rows.insert(0, Row::new(Title::Continue, saved));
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
            self.returns_to
                .take_if(|(title, _)| title.is_played() && past.is_later_than(&self.past));
            (self.past, self.reading) = (past, Reading::Done);
            if !self.is_touched {
                self.make_rows(env);
            }
        }
    }

    /// Makes the rows under that of the saved games, from as much of the history as is known.
    fn make_rows(&mut self, env: &Env) {
        let page = &mut self.first_page;
        page.rows.retain(|row| row.title == Title::Continue);
        page.rows.extend(rows::first_page(&env.config.settings, &self.past, (env.today)()));
        self.recall();
    }

    /// Sets the first page so that one key carries on.
    fn recall(&mut self) {
        let page = &mut self.first_page;
        if let Reading::Done = self.reading {
            page.recall(&self.past);
        }
        // Until the history is read, the game that was left may be the one to continue.
        let is_known =
            |&(title, _): &(Title, _)| matches!(self.reading, Reading::Done) || !title.is_played();
        if let Some((title, chosen)) = self.returns_to.filter(is_known)
            && let Some(index) = page.rows.iter().position(|row| row.title == title)
        {
            page.cursor.row = index;
            page.rows[index].turn_to(chosen);
        }
    }

    fn page(&self) -> &Page {
        self.modes.as_ref().unwrap_or(&self.first_page)
    }

    fn page_mut(&mut self) -> &mut Page {
        self.modes.as_mut().unwrap_or(&mut self.first_page)
    }

    fn open_row(&mut self, env: &Env, out: &mut Outbox) {
        let row = self.page().row();
        let Some(destination) = row.choice().destination() else {
            let rows = rows::page_of_modes(&env.config.settings);
            return self.modes.insert(Page { rows, ..Page::default() }).recall(&self.past);
        };
        out.go(destination);
        let row = self.first_page.row();
        self.returns_to = (row.title != Title::Continue).then_some((row.title, row.chosen()));
    }
}

impl Screen for Launcher {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let (mut keys, row) =
            (Keys::<Self>::new("Pick a game. Each is saved as you play."), self.page().row());
        keys.menu(self.page().rows.len(), |launcher| &mut launcher.page_mut().cursor);
        keys.add(Place::Footer, Common::Confirm, row.choice().verb(), Self::open_row);
        if row.is_adjustable() {
            keys.sideways("change", |launcher, by, _, _| {
                let page = launcher.page_mut();
                page.rows[page.cursor.row].turn(by)
            });
        }
        if self.modes.is_some() {
            keys.add(Place::Footer, Command::Back, "back", |launcher, _, _| launcher.modes = None);
        }
        keys.show(Place::Footer, KeyHint::new(Common::Boss, "boss"));
        // This is where that key leads, so help need not list it.
        keys.hide(Common::Launcher, |launcher, _, _| launcher.modes = None);
        keys
    }

    fn select(&mut self, row: usize) {
        let page = self.page_mut();
        page.cursor.select(row, page.rows.len());
        self.is_touched = true;
    }

    fn intercept(&mut self, event: KeyEvent, _: &Env, _: &mut Outbox) -> bool {
        self.is_touched |= event.state != KeyState::Release;
        false
    }

    fn is_busy(&self) -> bool {
        self.finding_saved.is_some()
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        self.add_saved(out);
        if !self.is_busy() {
            self.read_past(env, out);
        }
        let (today, hosts) =
            ((env.today)(), self.search.as_mut().and_then(|it| it.advance(env.now)));
        for row in &mut self.first_page.rows {
            // A launcher may well be left open overnight.
            row.set_day(today);
            if let (Choice::TwoPlayers(waiting), Some(hosts)) = (row.choice_mut(), &hosts) {
                *waiting = hosts.waiting();
            }
        }
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        match self.reading {
            Reading::Due => (!self.is_busy()).then_some(env.now),
            Reading::Begun(_) | Reading::Done => self.search.as_ref()?.deadline(),
        }
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, page) = (&env.skin, self.page());
        let rows = &Vec::from_iter(page.rows.iter().map(|row| row.menu_row(&self.past, env)));
        let (choice, layout) =
            (page.row().choice(), LauncherLayout::fit(pane, rows.len() as u16, skin));
        layout.logo.render(layout.logo_area, buf);
        Remark { text: &choice.remark(&self.past, env), skin }.render(layout.remark, buf);
        if !layout.preview.is_empty() {
            choice.preview(env).render(layout.preview, buf, env);
        }
        if !layout.footer.is_empty() {
            let hints = &self.keys(env).legend.hints(Place::Footer, env);
            Footer { hints, skin }.render(layout.footer, buf, targets);
        }
        let Cursor { row: selected, scroll } = &mut self.page_mut().cursor;
        Menu { rows, selected: *selected, targets, skin }.render(layout.menu, buf, scroll);
    }
}
