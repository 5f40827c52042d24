//! The menu for two players: games to host, and the games that others on this machine are hosting.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use crate::config::Common;
use crate::engine::{GameName, Opponent};
use crate::net::{HostConfig, HostInfo, Identity, Listener};
use crate::play::Millis;
use crate::store::{AnyRequest, Request};
use crate::tetris::{self, Goal, Mode, Tetris};
use crate::twenty48::{self, Tile, Twenty48};
use crate::ui::screens::cursor::{Cursor, cycled_choice};
use crate::ui::screens::search::Search;
use crate::ui::screens::{Destination, Env, Keys, Outbox, Part, Place, Screen, Start};
use crate::ui::widgets::{Menu, MenuRow, Page, Skin, Targets};
use crate::users::login_name;

const MENU_WIDTH: u16 = 40;
/// A narrower pane has no room for the whole of "first to" beside the name of a game.
const WORDY_WIDTH: u16 = 30;
const FIRST_TO: [u32; 4] = [1, 2, 3, 5];
const RACE_GOALS: [u64; 5] = [128, 256, 512, 1024, 2048];

pub struct TwoPlayersMenu {
    cursor: Cursor,
    /// The rounds that win a match of Tetris.
    first_to: u32,
    /// The tile that wins a race.
    goal: Tile,
    hosts: Vec<Found>,
    search: Search<Vec<Found>>,
    /// The first search moves a cursor that is still at the top to a game that is waiting.
    is_first_search: bool,
}

#[derive(Clone)]
struct Found {
    host: HostInfo,
    /// Whether this user could play there now, and not only wait in line.
    has_seat: bool,
}

#[derive(Clone, Copy)]
enum MenuItem<'a> {
    Join(&'a HostInfo),
    GetInLine(&'a HostInfo),
    Watch(&'a HostInfo),
    Host(GameName),
    OneKeyboard,
}

impl TwoPlayersMenu {
    pub fn new(env: &Env) -> Self {
        let (find_hosts, store) = (env.find_hosts, env.store.clone());
        let found = move |host: HostInfo| Found {
            has_seat: host.offer.open || host.saved_session(own_identity(), &store).is_some(),
            host,
        };
        Self {
            cursor: Cursor::default(),
            first_to: FIRST_TO[0],
            goal: env.config.settings.size.race_goal(),
            hosts: Vec::new(),
            search: Search::new(env, move || {
                find_hosts().answering.into_iter().map(&found).collect()
            }),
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
            if *has_seat {
                rows.push(MenuItem::Join(host));
            } else {
                rows.extend([MenuItem::GetInLine(host), MenuItem::Watch(host)]);
            }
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
            MenuItem::GetInLine(host) => at_host("Wait for", host),
            MenuItem::Watch(host) => at_host("Watch", host),
            MenuItem::Host(game) => MenuRow {
                label: format!("Host {}", skin.game_name(game)),
                value: match game {
                    GameName::Tetris => format!("{first_to} {}", self.first_to),
                    GameName::Twenty48 => format!("to {}", self.goal),
                },
                is_adjustable: true,
                ..MenuRow::default()
            },
            MenuItem::OneKeyboard => MenuRow { label: "One keyboard".into(), ..MenuRow::default() },
        }
    }

    fn remark(row: MenuItem) -> String {
        match row {
            MenuItem::Join(host) | MenuItem::GetInLine(host) | MenuItem::Watch(host) => {
                host.offer.describe()
            }
            MenuItem::Host(_) => "Play alone until someone joins".into(),
            MenuItem::OneKeyboard => "Tetris versus, side by side".into(),
        }
    }

    fn choose(&mut self, env: &Env, out: &mut Outbox) {
        let (identity @ Identity { name, .. }, settings) = (own_identity(), &env.config.settings);
        let versus = |opponent| tetris::Setup {
            goal: Goal::Versus(opponent),
            ..settings.tetris_setup(Mode::Versus)
        };
        match self.rows()[self.cursor.row] {
            MenuItem::Join(host) | MenuItem::GetInLine(host) => {
                out.go(Destination::visit(host.clone(), Part::Guest(identity)))
            }
            MenuItem::Watch(host) => out.go(Destination::visit(host.clone(), Part::Watcher(name))),
            MenuItem::Host(GameName::Tetris) => {
                let setup = versus(Opponent::Remote(name));
                host(HostConfig::new::<Tetris>(identity, &setup, self.first_to), env, out)
            }
            MenuItem::Host(GameName::Twenty48) => {
                let setup = twenty48::Setup {
                    goal: self.goal,
                    ..twenty48::Setup::race(settings.size, name)
                };
                host(HostConfig::new::<Twenty48>(identity, &setup, 1), env, out);
            }
            MenuItem::OneKeyboard => {
                let request = Request::plain(versus(Opponent::beside(None)));
                out.go(Destination::play(AnyRequest::Tetris(request), Start::Begin));
            }
        }
    }

    fn adjust(&mut self, game: GameName, by: isize) {
        self.is_first_search = false;
        match game {
            GameName::Tetris => self.first_to = cycled_choice(&FIRST_TO, self.first_to, by),
            GameName::Twenty48 => {
                let goal = Tile::from_value(cycled_choice(&RACE_GOALS, self.goal.value(), by));
                self.goal = goal.unwrap_or(self.goal);
            }
        }
    }
}

fn host(mut config: HostConfig, env: &Env, out: &mut Outbox) {
    config.take_up_unfinished(&env.store);
    match Listener::bind(&mut config) {
        Ok(listener) => out.go(Destination::host(config, listener)),
        Err(cause) => out.notices.push(super::cannot_host(&cause)),
    }
}

impl Screen for TwoPlayersMenu {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new(
            "Host a game, or join one. Between machines, see 'blockgames join --help'.",
        );
        keys.menu(self.rows().len(), |menu| &mut menu.cursor);
        keys.add(Place::Footer, Common::Confirm, "open", Self::choose);
        if let MenuItem::Host(game) = self.rows()[self.cursor.row] {
            keys.sideways("change", move |menu, by, _, _| menu.adjust(game, by));
        }
        keys.back(Place::Footer);
        keys
    }

    fn select(&mut self, row: usize) {
        self.cursor.select(row, self.rows().len());
    }

    fn advance(&mut self, env: &Env, _: &mut Outbox) {
        if let Some(hosts) = self.search.advance(env.now) {
            self.hosts = hosts;
            let waiting = self.rows().iter().position(|row| matches!(row, MenuItem::Join(_)));
            let is_untouched = std::mem::take(&mut self.is_first_search) && self.cursor.row == 0;
            self.select(waiting.filter(|_| is_untouched).unwrap_or(self.cursor.row));
        }
    }

    fn deadline(&self, _: &Env) -> Option<Millis> {
        self.search.deadline()
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, rows) = (&env.skin, self.rows());
        let remark = Self::remark(rows[self.cursor.row]);
        let first_host =
            rows.iter().position(|row| matches!(row, MenuItem::Join(_) | MenuItem::GetInLine(_)));
        let mut rows: Vec<_> =
            rows.into_iter().map(|row| self.menu_row(row, pane.width, skin)).collect();
        if let Some(first) = first_host {
            rows[first].heading = Some("On this machine");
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

fn own_identity() -> Identity {
    Identity { name: login_name(), is_bot: false }
}
