//! The menu for two players: games to host, and the games that others on this machine are hosting.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use crate::config::Common;
use crate::engine::{GameName, Opponent, Rules};
use crate::net::{HostConfig, HostInfo, Identity, Listener, login_name};
use crate::play::{Millis, Worker};
use crate::store::{AnyRequest, Request};
use crate::tetris::{self, Goal, Mode, Tetris};
use crate::twenty48::{self, Twenty48};
use crate::ui::screens::cursor::{Cursor, cycled};
use crate::ui::screens::{Destination, Env, Keys, Outbox, Place, Screen, Start};
use crate::ui::widgets::{Heading, Menu, MenuRow, Page, Skin, Targets};

const MENU_WIDTH: u16 = 40;
/// A narrower pane has no room for the whole of "first to" beside the name of a game.
const WORDY_WIDTH: u16 = 30;
const FIRST_TO: [u32; 4] = [1, 2, 3, 5];
const SEARCH_INTERVAL: Millis = 1500;

pub struct TwoPlayersMenu {
    cursor: Cursor,
    /// An index into [`FIRST_TO`].
    length: usize,
    hosts: Vec<Found>,
    /// It is asked with the time, so that each search is a new question.
    search: Worker<Millis, Vec<Found>>,
    /// `None` while a search is under way.
    next_search: Option<Millis>,
    /// The first search moves a cursor that is still at the top to a game that is waiting.
    is_first_search: bool,
}

#[derive(Clone)]
struct Found {
    host: HostInfo,
    /// Whether this user could play there, and not only watch.
    has_seat: bool,
}

#[derive(Clone, Copy)]
enum MenuItem<'a> {
    Join(&'a HostInfo),
    Watch(&'a HostInfo),
    Host(GameName),
    OneKeyboard,
}

impl TwoPlayersMenu {
    pub fn new(env: &Env) -> Self {
        let (find_hosts, store) = (env.find_hosts, env.store.clone());
        let found = move |host: HostInfo| Found {
            has_seat: host.offer.open || host.saved_session(login_name(), &store).is_some(),
            host,
        };
        Self {
            cursor: Cursor::default(),
            length: 0,
            hosts: Vec::new(),
            search: Worker::new(&env.workers, move |_| {
                find_hosts().into_iter().map(&found).collect()
            }),
            next_search: Some(env.now),
            is_first_search: true,
        }
    }

    /// The rows that come and go are last, so that the others stay under the cursor.
    fn rows(&self) -> Vec<MenuItem<'_>> {
        let mut rows = vec![
            MenuItem::Host(GameName::Tetris),
            MenuItem::Host(GameName::Twenty48),
            MenuItem::OneKeyboard,
        ];
        for Found { host, has_seat } in &self.hosts {
            rows.push(if *has_seat { MenuItem::Join(host) } else { MenuItem::Watch(host) });
        }
        rows
    }

    fn menu_row(&self, row: MenuItem, width: u16, skin: &Skin) -> MenuRow {
        let first_to = if width >= WORDY_WIDTH { "first to" } else { "to" };
        let at_host = |verb, host: &HostInfo| MenuRow {
            label: format!("{verb} {}", host.peer),
            value: skin.game_name(host.offer.game).into(),
            ..MenuRow::default()
        };
        match row {
            MenuItem::Join(host) => at_host("Join", host),
            MenuItem::Watch(host) => at_host("Watch", host),
            MenuItem::Host(game) => MenuRow {
                label: format!("Host {}", skin.game_name(game)),
                value: format!("{first_to} {}", FIRST_TO[self.length]),
                is_adjustable: true,
                ..MenuRow::default()
            },
            MenuItem::OneKeyboard => MenuRow { label: "One keyboard".into(), ..MenuRow::default() },
        }
    }

    fn remark(row: MenuItem) -> String {
        match row {
            MenuItem::Join(host) | MenuItem::Watch(host) => host.offer.describe(),
            MenuItem::Host(_) => "Wait for someone on this machine".into(),
            MenuItem::OneKeyboard => "Tetris versus, side by side".into(),
        }
    }

    fn choose(&mut self, env: &Env, out: &mut Outbox) {
        let (name, settings) = (login_name(), &env.config.settings);
        let identity = Identity { name, is_bot: false };
        let versus = |opponent| tetris::Setup {
            goal: Goal::Versus(opponent),
            ..settings.tetris_setup(Mode::Versus)
        };
        match self.rows()[self.cursor.row] {
            MenuItem::Join(host) => out.go(Destination::join(host.clone(), identity)),
            MenuItem::Watch(host) => out.go(Destination::watch(host.clone(), name)),
            MenuItem::Host(GameName::Tetris) => {
                self.host::<Tetris>(identity, &versus(Opponent::Remote(name)), env, out)
            }
            MenuItem::Host(GameName::Twenty48) => {
                let setup =
                    twenty48::Setup { remote: Some(name), ..twenty48::Setup::fresh(settings.size) };
                self.host::<Twenty48>(identity, &setup, env, out);
            }
            MenuItem::OneKeyboard => {
                let request = Request::plain(versus(Opponent::beside(None)));
                out.go(Destination::play(AnyRequest::Tetris(request), Start::Begin));
            }
        }
    }

    fn host<G: Rules>(&self, identity: Identity, setup: &G::Setup, env: &Env, out: &mut Outbox) {
        let mut config = HostConfig::new::<G>(identity, setup, FIRST_TO[self.length]);
        config.take_up_unfinished(&env.store);
        match Listener::local(&config) {
            Ok(listener) => out.go(Destination::host(config, listener)),
            Err(cause) => out.notices.push(super::cannot_host(&cause)),
        }
    }
}

impl Screen for TwoPlayersMenu {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new(
            "Host a game, or join one. Between machines, see 'blockgames join --help'.",
        );
        keys.menu(self.rows().len(), |menu| &mut menu.cursor);
        keys.add(Place::Footer, Common::Confirm, "open", Self::choose);
        if let MenuItem::Host(_) = self.rows()[self.cursor.row] {
            keys.sideways("change", |menu, by, _, _| {
                menu.length = cycled(menu.length, by, FIRST_TO.len())
            });
        }
        keys.back(Place::Footer);
        keys
    }

    fn select(&mut self, row: usize) {
        self.cursor.row = row.min(self.rows().len() - 1);
    }

    fn advance(&mut self, env: &Env, _: &mut Outbox) {
        if self.next_search.take_if(|due| env.now >= *due).is_some() {
            self.search.ask(env.now);
        }
        if let Some((_, hosts)) = self.search.answer().filter(|_| self.next_search.is_none()) {
            self.hosts.clone_from(hosts);
            self.next_search = Some(env.now + SEARCH_INTERVAL);
            let waiting = self.rows().iter().position(|row| matches!(row, MenuItem::Join(_)));
            let is_untouched = std::mem::take(&mut self.is_first_search)
                && (self.cursor.row, self.length) == (0, 0);
            self.select(waiting.filter(|_| is_untouched).unwrap_or(self.cursor.row));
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
        let first_host = rows.len() - self.hosts.len();
        if let Some(row) = rows.get_mut(first_host) {
            row.heading = Some(Heading { title: "On this machine".into(), note: "" });
        }
        let page = Page {
            title: skin.word("Two players", "Shared"),
            remark: Some(&remark),
            hints: &self.keys(env).legend.hints(Place::Footer, env),
            content: Size::new(MENU_WIDTH, Menu::full_height(&rows)),
            skin,
        };
        page.render(pane, buf, targets);
        let menu = Menu { rows: &rows, selected: self.cursor.row, targets, skin };
        menu.render(page.inner(pane), buf, &mut self.cursor.scroll);
    }
}
