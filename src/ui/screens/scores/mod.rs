//! The player's progress: a tab for each category, one for all games, and one for each table of
//! their league. A game can be replayed or reviewed, and deleted if it is their own.

mod overview;
mod table;

use std::sync::Arc;
use std::{io, mem};

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use self::overview::{StandingPanel, render_figures};
use self::table::{GameTable, Listing};
use super::cursor::{Cursor, cycled};
use super::task::{Task, take_done};
use super::{Destination, Env, Interruption, Keys, LeagueNeed, Outbox, Place, Screen};
use crate::config::{AfterGame, Command, Common, Role};
use crate::engine::text::capitalised;
use crate::league::{League, Subject, Table, UNPLAYED_DAILY};
use crate::play::Workers;
use crate::store::{AnyRecord, Best, Category, ScoreRow, Standing, Summary};
use crate::terminal::{KeyEvent, KeyState};
use crate::ui::widgets::{Click, Dialog, Page, Prompt, Skin, TabBar, Targets, below};

const SIZE: Size = Size::new(120, 34);
const ROOMY_HEIGHT: u16 = 16;
/// The table of all games, which has a column more.
const MIXED_TABLE_WIDTH: u16 = 64;
const BESTS_WIDTH: u16 = 36;
const TABLE_WIDTH: u16 = 41;
const NARROWEST_OVERVIEW: u16 = 28;
/// The height of an overview that is above the table.
const OVERVIEW_HEIGHT: u16 = 12;

#[derive(Default)]
pub struct Scores {
    /// The latest first.
    games: Vec<Summary>,
    standings: Vec<Standing>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    /// With the index of a table.
    League(usize),
    All,
    /// With the index of a standing.
    Own(usize),
}

/// A colleague's game on its way from the league's folder, and what it is wanted for.
type Fetched = (io::Result<AnyRecord>, fn(AnyRecord) -> Destination);

pub struct ScoresScreen {
    scores: Arc<Scores>,
    league: Option<Arc<League>>,
    tab: Tab,
    /// Which of the tab's charts is shown.
    chart: usize,
    rows: Vec<ScoreRow>,
    cursor: Cursor,
    /// Whether the player has begun to look, after which news of the league turns no tab.
    is_touched: bool,
    asks_to_delete: bool,
    /// It gives the scores that are left.
    deleting: Option<Task<io::Result<Scores>>>,
    /// With the game's id. Keys do not wait for it, since the folder may never answer.
    fetching: Option<(String, Task<Fetched>)>,
    workers: Workers,
}

impl Scores {
    pub fn of(games: Vec<Summary>) -> Self {
        Self { standings: Standing::all(&games), games }
    }
}

impl ScoresScreen {
    pub fn new(scores: Scores, env: &Env, out: &mut Outbox) -> Self {
        let mut screen = Self {
            scores: Arc::new(scores),
            league: env.league.clone(),
            tab: Tab::All,
            chart: 0,
            rows: Vec::new(),
            cursor: Cursor::default(),
            is_touched: false,
            asks_to_delete: false,
            deleting: None,
            fetching: None,
            workers: env.workers.clone(),
        };
        out.league = Some(LeagueNeed::ToShow);
        screen.open_tab(screen.first_tab());
        screen
    }

    /// A table of the day that anyone in the league is in, or else the category played last.
    fn first_tab(&self) -> Tab {
        let latest = self.scores.games.first().map(|game| game.category.clone());
        let tables = self.league.iter().flat_map(|league| league.tables.iter().enumerate());
        let todays = tables.filter_map(|(index, table)| match &table.subject {
            Subject::Today(category) if !table.ranked.is_empty() => Some((index, category)),
            _ => None,
        });
        let nearest = todays.min_by_key(|&(_, category)| Some(category) != latest.as_ref());
        nearest.map_or_else(|| self.own_tab(latest.clone()), |(index, _)| Tab::League(index))
    }

    /// From the left.
    fn tabs(&self) -> Vec<Tab> {
        let tables = self.league.as_ref().map_or(0, |league| league.tables.len());
        let own = (0..self.scores.standings.len()).map(Tab::Own);
        (0..tables).map(Tab::League).chain([Tab::All]).chain(own).collect()
    }

    /// The tab of a category, or else that of all games.
    fn own_tab(&self, category: Option<Category>) -> Tab {
        let stands_with = |standing: &Standing| {
            category.as_ref().is_some_and(|category| standing.category().stands_with(category))
        };
        self.scores.standings.iter().position(stands_with).map_or(Tab::All, Tab::Own)
    }

    fn league_tab(&self, subject: &Subject) -> Option<Tab> {
        let tables = &self.league.as_ref()?.tables;
        tables.iter().position(|table| table.subject == *subject).map(Tab::League)
    }

    /// Takes up a fresh reading of the league, and stays on the same table.
    fn follow_league(&mut self, env: &Env) {
        if self.league.as_ref().map(Arc::as_ptr) == env.league.as_ref().map(Arc::as_ptr) {
            return;
        }
        let subject = self.table().map(|(_, table)| table.subject.clone());
        self.league.clone_from(&env.league);
        match subject {
            Some(subject) => self.open_tab(self.league_tab(&subject).unwrap_or(Tab::All)),
            None if !self.is_touched => self.open_tab(self.first_tab()),
            None => {}
        }
    }

    /// Even freeing a long history takes longer than a key should wait.
    fn replace_scores(&mut self, scores: Scores) {
        let old = mem::replace(&mut self.scores, Arc::new(scores));
        self.workers.run(Box::new(|| drop(old)));
    }

    fn open_tab(&mut self, tab: Tab) {
        (self.tab, self.chart) = (tab, 0);
        self.rows = match self.listing() {
            Listing::All => ScoreRow::of_all(&self.scores.games),
            Listing::Own(standing) => standing.rows(),
            Listing::League(_, table) => table.rows(),
        };
        self.cursor.row = self.cursor.row.min(self.rows.len().saturating_sub(1));
    }

    fn tab_index(&self) -> usize {
        self.tabs().iter().position(|&tab| tab == self.tab).unwrap_or(0)
    }

    fn turn_tab(&mut self, by: isize) {
        let tabs = self.tabs();
        self.open_tab(tabs[cycled(self.tab_index(), by, tabs.len())]);
        (self.cursor, self.is_touched) = (Cursor::default(), true);
    }

    fn listing(&self) -> Listing<'_> {
        self.listing_of(self.tab)
    }

    fn listing_of(&self, tab: Tab) -> Listing<'_> {
        match (tab, &self.league) {
            (Tab::League(index), Some(league)) => Listing::League(league, &league.tables[index]),
            (Tab::Own(index), _) => Listing::Own(&self.scores.standings[index]),
            _ => Listing::All,
        }
    }

    fn standing(&self) -> Option<&Standing> {
        if let Listing::Own(standing) = self.listing() { Some(standing) } else { None }
    }

    fn table(&self) -> Option<(&League, &Table)> {
        if let Listing::League(league, table) = self.listing() {
            Some((league, table))
        } else {
            None
        }
    }

    /// Those that the rows are of.
    fn games(&self) -> &[Summary] {
        self.table().map_or(&self.scores.games, |(league, _)| &league.games)
    }

    fn selected_game(&self) -> Option<&Summary> {
        self.rows.get(self.cursor.row)?.game().map(|index| &self.games()[index])
    }

    fn unfold(&mut self) {
        let row = self.cursor.row;
        if let ScoreRow::Aborted(runs) = self.rows[row].clone() {
            self.rows.splice(row..=row, runs.into_iter().map(ScoreRow::Game));
        }
    }

    fn open_selected(
        &mut self,
        destination: fn(AnyRecord) -> Destination,
        env: &Env,
        out: &mut Outbox,
    ) {
        let Some(game) = self.selected_game() else { return };
        if self.table().is_none() {
            let path = env.store.file_of(game);
            path.into_iter().for_each(|path| out.open_over(Destination::File(path, destination)));
        } else if League::is_spoiler(game, &self.scores.games, (env.today)()) {
            out.toast(capitalised(UNPLAYED_DAILY));
        } else if let Some(membership) = env.config.membership().filter(|_| self.fetching.is_none())
        {
            let id = game.id.clone();
            let task = Task::start(env, {
                let id = id.clone();
                move |_, _| {
                    let parse = |bytes: Vec<u8>| AnyRecord::parse(&bytes).map_err(io::Error::other);
                    (membership.fetch(&id).and_then(parse), destination)
                }
            });
            self.fetching = Some((id, task));
            self.follow_fetching(out);
        }
        if self.fetching.is_some() && self.table().is_some() {
            out.toast("Waiting for the folder");
        }
    }

    /// A game that comes once the player has moved on is not opened.
    fn follow_fetching(&mut self, out: &mut Outbox) {
        let Some((id, task)) = &mut self.fetching else { return };
        let (id, Some((record, destination))) = (id.clone(), task.take(out)) else { return };
        self.fetching = None;
        match record {
            _ if self.selected_game().is_none_or(|game| game.id != id) => {}
            Ok(record) => out.open_over(destination(record)),
            Err(cause) => out.notices.push(format!("The game cannot be opened: {cause}.")),
        }
    }

    fn delete_selected(&mut self, env: &Env, _: &mut Outbox) {
        self.asks_to_delete = false;
        let Some(id) = self.selected_game().map(|game| game.id.clone()) else { return };
        let scores = Arc::clone(&self.scores);
        self.deleting = Some(Task::start(env, move |store, _| {
            store.delete(&id)?;
            Ok(Scores::of(scores.games.iter().filter(|game| game.id != id).cloned().collect()))
        }));
    }

    fn remark(&self) -> String {
        if let Some((league, table)) = self.table() {
            let about = league.trouble.as_ref().map_or(table.subject.explanation(), capitalised);
            let id = self.selected_game().map(|game| format!(". Id {}", game.id));
            return about + &id.unwrap_or_default();
        }
        let Some(game) = self.selected_game() else { return String::new() };
        format!("{}. Id {}", game.description(), game.id)
    }

    /// Draws the overview beside the table, above it or in one row, and says what is left.
    fn render_overview(&self, area: Rect, buf: &mut Buffer, skin: &Skin) -> Rect {
        let standing = match self.listing() {
            Listing::All => return self.render_bests(area, buf, skin),
            Listing::Own(standing) => standing,
            Listing::League(..) => return area.centered_horizontally(Length(MIXED_TABLE_WIDTH)),
        };
        let panel = StandingPanel { standing, chart: self.chart, skin };
        let inset = |area: Rect| area.inner(Margin::new(1, 0));
        if area.width >= TABLE_WIDTH + NARROWEST_OVERVIEW + 3 {
            let [table, side] =
                Layout::horizontal([Length(TABLE_WIDTH), Fill(1)]).spacing(1).areas(area);
            panel.render(inset(side), buf);
            table
        } else if area.height >= 2 * OVERVIEW_HEIGHT + 2 {
            panel.render(inset(Rect { height: OVERVIEW_HEIGHT, ..area }), buf);
            below(area, OVERVIEW_HEIGHT + 1)
        } else if area.height >= 5 {
            panel.render_as_line(inset(Rect { height: 1, ..area }), buf);
            below(area, 1)
        } else {
            area
        }
    }

    /// Draws every best beside the table of all games if there is room, and says what is left.
    fn render_bests(&self, area: Rect, buf: &mut Buffer, skin: &Skin) -> Rect {
        if area.width < MIXED_TABLE_WIDTH + BESTS_WIDTH + 4 {
            return area;
        }
        let [table, side] =
            Layout::horizontal([Fill(1), Length(BESTS_WIDTH)]).spacing(4).areas(area);
        let mut bests = Vec::new();
        for standing in self.scores.standings.iter().filter(|standing| standing.best != Best::None)
        {
            bests.push((skin.category_name(standing.category()), standing.best.to_string()));
        }
        skin.bold(Role::Accent, skin.label("Bests")).render(side, buf);
        render_figures(&bests, below(side, 1), buf, skin);
        table
    }

    fn question(&self, skin: &Skin) -> Option<Prompt> {
        let game = self.selected_game().filter(|_| self.asks_to_delete)?;
        let (title, result) = (skin.category_name(&game.category), game.result_in_brief());
        Some(Prompt::new("Delete it?").saying(format!("{title}: {result} ({})", game.played_on())))
    }
}

impl Drop for ScoresScreen {
    fn drop(&mut self) {
        self.deleting.take().into_iter().for_each(Task::finish);
        self.replace_scores(Scores::default());
    }
}

impl Screen for ScoresScreen {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new("Each mode has a tab. A star marks a game with help.");
        if self.asks_to_delete {
            keys.add(Place::Dialog, Common::Confirm, "yes", Self::delete_selected);
            keys.decline("back", |scores, _, _| scores.asks_to_delete = false);
            return keys;
        }
        keys.menu(self.rows.len(), |scores| &mut scores.cursor);
        if self.tabs().len() > 1 {
            keys.sideways("tab", |scores, by, _, _| scores.turn_tab(by));
        }
        if let Some(charts @ 2..) = self.standing().map(StandingPanel::charts) {
            keys.add(Place::Footer, Command::Chart, "chart", move |scores, _, _| {
                scores.chart = cycled(scores.chart, 1, charts)
            });
        }
        match self.rows.get(self.cursor.row) {
            None => {}
            Some(ScoreRow::Aborted(_)) => {
                keys.add(Place::Footer, Common::Confirm, "unfold", |scores, _, _| scores.unfold())
            }
            Some(_) => {
                keys.add(Place::Footer, Common::Confirm, "replay", |it, env, out| {
                    it.open_selected(Destination::Replay, env, out)
                });
                keys.add(Place::Footer, AfterGame::Review, "review", |it, env, out| {
                    it.open_selected(Destination::Review, env, out)
                });
                if self.table().is_none() {
                    keys.add(Place::Footer, Command::Delete, "delete", |scores, _, _| {
                        scores.asks_to_delete = true
                    });
                }
            }
        }
        keys.back(Place::Footer);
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
        self.deleting.is_some()
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        self.follow_league(env);
        self.follow_fetching(out);
        match take_done(&mut self.deleting, out) {
            Some(Ok(scores)) => {
                let category = self.standing().map(|standing| standing.category().clone());
                self.replace_scores(scores);
                self.open_tab(self.own_tab(category));
                out.toast("Deleted");
            }
            Some(Err(error)) => out.notices.push(format!("The game was not deleted: {error}.")),
            None => {}
        }
    }

    fn interrupt(&mut self, _: Interruption, _: &Env) {
        self.asks_to_delete = false;
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, legend) = (&env.skin, self.keys(env).legend);
        if let Some(prompt) = &self.question(skin) {
            let buttons = &legend.hints(Place::Dialog, env);
            return Dialog { prompt, buttons, focus: pane, skin }.render(pane, buf, targets);
        }
        // In a low pane, the table has more to say than a remark on one of its rows.
        let remark = (pane.height >= ROOMY_HEIGHT).then(|| self.remark());
        let (remark, hints) = (remark.as_deref(), &legend.hints(Place::Footer, env));
        let page = Page { title: "Scores", remark, hints, content: SIZE, skin };
        page.render(pane, buf, targets);
        let area = page.inner(pane);
        let tabs = self.tabs();
        if tabs.len() > 1 {
            let titles: Vec<_> = tabs.iter().map(|&tab| self.listing_of(tab).title(skin)).collect();
            let bar = TabBar { titles: &titles, selected: self.tab_index(), skin };
            bar.render(Rect { height: 1, ..area }, buf, targets);
        }
        if self.rows.is_empty() {
            let line =
                skin.span(Role::Label, skin.word("No games yet", "None yet")).into_centered_line();
            return line.render(area.centered_vertically(Length(1)), buf);
        }
        let body = below(area, if area.height >= ROOMY_HEIGHT { 2 } else { 1 });
        let table_area = self.render_overview(body, buf, skin);
        // A narrow footer has no room for the key, so a click on the chart turns it too.
        targets.add(body, Click::giving(Command::Chart));
        targets.add(table_area, Click::default());
        let mut scroll = mem::take(&mut self.cursor.scroll);
        let (listing, games) = (self.listing(), self.games());
        let table = GameTable {
            rows: &self.rows,
            games,
            listing,
            selected: self.cursor.row,
            targets,
            skin,
        };
        table.render(table_area, buf, &mut scroll);
        self.cursor.scroll = scroll;
    }
}
