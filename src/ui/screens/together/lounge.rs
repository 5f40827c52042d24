//! The menu for two players: games to host, and the games that others on this machine are hosting.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::Meeting;
use crate::config::{Common, Navigate, Scope};
use crate::engine::Name;
use crate::net::{Door, Invitation, Linked, Proposal, Table, login_name};
use crate::play::{Millis, Worker};
use crate::store::{GameName, Request};
use crate::tetris::{self, Goal, Mode, Rival, Tetris};
use crate::twenty48::{self, Twenty48};
use crate::ui::screens::cursor::{Choice, Cursor, cycled};
use crate::ui::screens::{Destination, Env, Outbox, Screen, Start, Topic};
use crate::ui::widgets::{Heading, Input, KeyHint, Menu, MenuRow, Page, Skin, Targets};

const MENU_WIDTH: u16 = 40;
/// A narrower pane has no room for the whole of "first to" beside the name of a game.
const WORDY_WIDTH: u16 = 30;
const FIRST_TO: [u32; 4] = [1, 2, 3, 5];
const SEARCH_INTERVAL: Millis = 1500;

pub struct Lounge {
    cursor: Cursor,
    /// An index into [`FIRST_TO`].
    length: usize,
    tables: Vec<Found>,
    /// It is asked with the time, so that each search is a new question.
    search: Worker<Millis, Vec<Found>>,
    /// `None` while a search is under way.
    next_search: Option<Millis>,
    /// Until a key is pressed or the first search ends, the cursor may go to a game that is waiting.
    is_untouched: bool,
}

#[derive(Clone)]
struct Found {
    invitation: Invitation,
    /// Whether this user could play there, and not only watch.
    has_seat: bool,
}

#[derive(Clone, Copy)]
enum Row<'a> {
    Join(&'a Invitation),
    Watch(&'a Invitation),
    Host(GameName),
    OneKeyboard,
}

impl Lounge {
    pub fn new(env: &Env) -> Self {
        let (find_tables, store) = (env.find_tables, env.store.clone());
        let found = move |invitation: Invitation| Found {
            has_seat: invitation.is_open() || invitation.has_seat_for(login_name(), &store),
            invitation,
        };
        Self {
            cursor: Cursor::default(),
            length: 0,
            tables: Vec::new(),
            search: Worker::new(&env.workers, move |_| {
                find_tables().into_iter().map(&found).collect()
            }),
            next_search: Some(env.now),
            is_untouched: true,
        }
    }

    /// The rows that come and go are last, so that the others stay under the cursor.
    fn rows(&self) -> Vec<Row<'_>> {
        let mut rows =
            vec![Row::Host(GameName::Tetris), Row::Host(GameName::Twenty48), Row::OneKeyboard];
        for Found { invitation, has_seat } in &self.tables {
            rows.push(if *has_seat { Row::Join(invitation) } else { Row::Watch(invitation) });
        }
        rows
    }

    fn menu_row(&self, row: Row, width: u16, skin: &Skin) -> MenuRow {
        let first_to = if width >= WORDY_WIDTH { "first to" } else { "to" };
        let at_table = |verb, table: &Invitation| MenuRow {
            label: format!("{verb} {}", table.host),
            value: skin.game_name(table.game()).into(),
            ..MenuRow::default()
        };
        match row {
            Row::Join(table) => at_table("Join", table),
            Row::Watch(table) => at_table("Watch", table),
            Row::Host(game) => MenuRow {
                label: format!("Host {}", skin.game_name(game)),
                value: format!("{first_to} {}", FIRST_TO[self.length]),
                is_adjustable: true,
                ..MenuRow::default()
            },
            Row::OneKeyboard => MenuRow { label: "One keyboard".into(), ..MenuRow::default() },
        }
    }

    fn remark(row: Row) -> String {
        match row {
            Row::Join(table) | Row::Watch(table) => table.describe(),
            Row::Host(_) => "Wait for someone on this machine".into(),
            Row::OneKeyboard => "Tetris versus, side by side".into(),
        }
    }

    fn choose(&self, row: Row, env: &Env, out: &mut Outbox) {
        let (name, settings) = (login_name(), &env.config.settings);
        let versus = |rival| tetris::Setup {
            goal: Goal::Versus(rival),
            ..settings.tetris_setup(Mode::Versus)
        };
        match row {
            Row::Join(table) => out.go(Meeting::join(table.clone(), name, false)),
            Row::Watch(table) => out.go(Meeting::watch(table.clone(), name)),
            Row::Host(GameName::Tetris) => {
                self.host::<Tetris>(versus(Rival::Remote(name)), name, env, out)
            }
            Row::Host(GameName::Twenty48) => {
                let setup =
                    twenty48::Setup { remote: Some(name), ..twenty48::Setup::fresh(settings.size) };
                self.host::<Twenty48>(setup, name, env, out);
            }
            Row::OneKeyboard => {
                out.go(Start::<Tetris>::Begin(Request::plain(versus(Rival::beside(None)))))
            }
        }
    }

    fn host<G: Linked>(&self, setup: G::Setup, name: Name, env: &Env, out: &mut Outbox) {
        let first_to = FIRST_TO[self.length];
        let proposal = Proposal::<G> { name, is_bot: false, setup, seed: None, first_to };
        let table = Box::new(Table::new(&proposal, None).or_unfinished(&env.store));
        match Door::local(&table) {
            Ok(door) => out.go(Meeting::host(*table, door)),
            Err(cause) => out.notices.push(super::cannot_host(&cause)),
        }
    }
}

impl Screen for Lounge {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn topic(&self, _: &Env) -> Topic {
        let goal = "Host a game, or join one. Between machines, see 'blockgames join --help'.";
        Topic::of_menu(goal, &[Common::Confirm.into(), Common::Pause.into()])
    }

    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        self.is_untouched = false;
        let choice = self.cursor.handle(input, self.rows().len());
        match (choice, self.rows().get(self.cursor.row)) {
            (Some(Choice::Chose), Some(&row)) => self.choose(row, env, out),
            (Some(Choice::Adjusted { by }), Some(Row::Host(_))) => {
                self.length = cycled(self.length, by, FIRST_TO.len());
            }
            (Some(Choice::Back), _) => out.go(Destination::Launcher),
            _ => {}
        }
    }

    fn advance(&mut self, env: &Env, _: &mut Outbox) {
        if self.next_search.take_if(|due| env.now >= *due).is_some() {
            self.search.ask(env.now);
        }
        if let Some((_, tables)) = self.search.answer().filter(|_| self.next_search.is_none()) {
            self.tables.clone_from(tables);
            self.next_search = Some(env.now + SEARCH_INTERVAL);
            let waiting = self.rows().iter().position(|row| matches!(row, Row::Join(_)));
            let row = waiting.filter(|_| self.is_untouched).unwrap_or(self.cursor.row);
            (self.cursor.row, self.is_untouched) = (row.min(self.rows().len() - 1), false);
        }
    }

    fn deadline(&self, _: &Env) -> Option<Millis> {
        self.next_search
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, rows) = (&env.skin, self.rows());
        let remark = Self::remark(rows[self.cursor.row]);
        let mut rows: Vec<_> =
            rows.into_iter().map(|row| self.menu_row(row, pane.width, skin)).collect();
        let first_table = rows.len() - self.tables.len();
        if let Some(row) = rows.get_mut(first_table) {
            row.heading = Some(Heading { title: "On this machine".into(), note: "" });
        }
        let page = Page {
            title: skin.word("Two players", "Shared"),
            remark: Some(&remark),
            hints: &[
                KeyHint::new(Common::Confirm, "open"),
                KeyHint::group([Navigate::Left, Navigate::Right], "change"),
                KeyHint::back(),
            ],
            content: Size::new(MENU_WIDTH, Menu::full_height(&rows)),
            skin,
        };
        page.render(pane, buf, targets);
        let menu = Menu { rows: &rows, selected: self.cursor.row, targets, skin };
        menu.render(page.inner(pane), buf, &mut self.cursor.scroll);
    }
}
