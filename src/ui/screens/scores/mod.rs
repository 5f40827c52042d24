//! The player's progress: a tab for each usual category, one for all games, and one for each table of
//! their league. A game can be replayed or reviewed, and deleted if it is their own.

mod fetch;
mod overview;
mod table;
mod tabs;

use std::sync::Arc;
use std::{io, mem};

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use self::fetch::Fetch;
use self::overview::{StandingPanel, render_figures};
use self::table::GameTable;
pub use self::tabs::Scores;
use self::tabs::{Bookmark, Listing, Tabs};
use super::cursor::{Cursor, cycled};
use super::task::{Task, take_done};
use super::{AS_HELP, Destination, Env, Interruption, Keys, LeagueNeed, Outbox, Place, Screen};
use crate::config::{AfterGame, Command, Common, Role};
use crate::engine::text::capitalised;
use crate::league::{League, UNPLAYED_DAILY};
use crate::play::Workers;
use crate::store::{AnyRecord, Best, ScoreRow, Standing, Summary};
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

pub struct ScoresScreen {
    tabs: Tabs,
    /// Which of the tab's charts is shown.
    chart: usize,
    rows: Vec<ScoreRow>,
    cursor: Cursor,
    /// Whether the player has begun to look, after which news of the league turns no tab.
    is_touched: bool,
    asks_to_delete: bool,
    /// It gives the scores that are left.
    deleting: Option<Task<io::Result<Scores>>>,
    fetch: Option<Fetch>,
    workers: Workers,
}

impl ScoresScreen {
    pub fn new(scores: Scores, env: &Env, out: &mut Outbox) -> Self {
        let mut screen = Self {
            tabs: Tabs { scores: Arc::new(scores), league: env.league.clone(), selected: 0 },
            chart: 0,
            rows: Vec::new(),
            cursor: Cursor::default(),
            is_touched: false,
            asks_to_delete: false,
            deleting: None,
            fetch: None,
            workers: env.workers.clone(),
        };
        out.league = Some(LeagueNeed::ToShow);
        screen.show(&screen.tabs.first_choice());
        screen
    }

    /// Takes up a fresh reading of the league.
    fn follow_league(&mut self, env: &Env) {
        if self.tabs.league.as_ref().map(Arc::as_ptr) == env.league.as_ref().map(Arc::as_ptr) {
            return;
        }
        let bookmark = self.tabs.listing().bookmark();
        self.tabs.league.clone_from(&env.league);
        match bookmark {
            _ if !self.is_touched => self.show(&self.tabs.first_choice()),
            Bookmark::League(_) => self.show(&bookmark),
            // Its rows are as they were.
            Bookmark::All | Bookmark::Own(_) => self.tabs.select(&bookmark),
        }
    }

    /// Even freeing a long history takes longer than a key should wait.
    fn replace_scores(&mut self, scores: Scores) {
        let old = mem::replace(&mut self.tabs.scores, Arc::new(scores));
        self.workers.run(Box::new(|| drop(old)));
    }

    fn show(&mut self, bookmark: &Bookmark) {
        self.tabs.select(bookmark);
        self.list_rows();
    }

    fn list_rows(&mut self) {
        (self.rows, self.chart) = (self.tabs.listing().rows(&self.tabs.scores.games), 0);
        self.cursor.row = self.cursor.row.min(self.rows.len().saturating_sub(1));
    }

    fn turn_tab(&mut self, by: isize) {
        self.tabs.turn(by);
        (self.cursor, self.is_touched) = (Cursor::default(), true);
        self.list_rows();
    }

    fn standing(&self) -> Option<&Standing> {
        if let Listing::Own(standing) = self.tabs.listing() { Some(standing) } else { None }
    }

    fn shows_league(&self) -> bool {
        matches!(self.tabs.listing(), Listing::League(..))
    }

    fn selected_game(&self) -> Option<&Summary> {
        self.rows.get(self.cursor.row)?.game().map(|index| &self.tabs.games()[index])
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
        if !self.shows_league() {
            let path = env.store.file_of(game);
            path.into_iter().for_each(|path| out.open_over(Destination::File(path, destination)));
        } else if League::is_spoiler(game, &self.tabs.scores.games, (env.today)()) {
            out.toast(capitalised(UNPLAYED_DAILY));
        } else if let Some(membership) = env.config.membership() {
            // One thread at most is left waiting on a folder that has died.
            let id = game.id.clone();
            self.fetch.get_or_insert_with(|| Fetch::start(membership, &id, destination, env));
            self.follow_fetch(out);
            if self.fetch.is_some() {
                out.toast("Waiting for the folder");
            }
        }
    }

    fn follow_fetch(&mut self, out: &mut Outbox) {
        let mut fetch = self.fetch.take();
        fetch.take_if(|fetch| fetch.advance(self.selected_game().map(|game| &*game.id), out));
        self.fetch = fetch;
    }

    fn delete_selected(&mut self, env: &Env, _: &mut Outbox) {
        self.asks_to_delete = false;
        let Some(id) = self.selected_game().map(|game| game.id.clone()) else { return };
        let scores = Arc::clone(&self.tabs.scores);
        self.deleting = Some(Task::start(env, move |store, _| {
            store.delete(&id)?;
            Ok(Scores::of(scores.games.iter().filter(|game| game.id != id).cloned().collect()))
        }));
    }

    fn remark(&self) -> String {
        if let Listing::League(league, table) = self.tabs.listing() {
            let about = league.trouble.as_ref().map_or(table.subject.explanation(), capitalised);
            let id = self.selected_game().map(|game| format!(". Id {}", game.id));
            return about + &id.unwrap_or_default();
        }
        let Some(game) = self.selected_game() else { return String::new() };
        format!("{}. Id {}", game.description(), game.id)
    }

    /// Draws the overview beside the table, above it or in one row, and says what is left.
    fn render_overview(&self, area: Rect, buf: &mut Buffer, skin: &Skin) -> Rect {
        let standing = match self.tabs.listing() {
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
            return area.centered_horizontally(Length(MIXED_TABLE_WIDTH));
        }
        let [table, side] =
            Layout::horizontal([Fill(1), Length(BESTS_WIDTH)]).spacing(4).areas(area);
        let mut bests = Vec::new();
        for standing in
            self.tabs.scores.standings.iter().filter(|standing| standing.best != Best::None)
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
        let mut keys =
            Keys::<Self>::new("What you play often has a tab. A star marks a game with help.");
        if self.asks_to_delete {
            keys.add(Place::Dialog, Common::Confirm, "yes", Self::delete_selected);
            keys.decline("back", |scores, _, _| scores.asks_to_delete = false);
            return keys;
        }
        keys.menu(self.rows.len(), |scores| &mut scores.cursor);
        if self.tabs.listings().count() > 1 {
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
                if self.selected_game().is_some_and(Summary::is_at_stake) {
                    keys.guard(AfterGame::Review, AS_HELP);
                }
                if !self.shows_league() {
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
        self.cursor.select(row, self.rows.len());
        self.is_touched = true;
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
        self.follow_fetch(out);
        match take_done(&mut self.deleting, out) {
            Some(Ok(scores)) => {
                let bookmark = self.tabs.listing().bookmark();
                self.replace_scores(scores);
                self.show(&bookmark);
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
        let mut body = page.inner(pane);
        let titles: Vec<_> = self.tabs.listings().map(|listing| listing.title(skin)).collect();
        if titles.len() > 1 {
            let bar = TabBar { titles: &titles, selected: self.tabs.selected, skin };
            body = bar.render_above(body, buf, targets);
        }
        if self.rows.is_empty() {
            let line =
                skin.span(Role::Label, skin.word("No games yet", "None yet")).into_centered_line();
            return line.render(body.centered_vertically(Length(1)), buf);
        }
        let table_area = self.render_overview(body, buf, skin);
        // A narrow footer has no room for the key, so a click on the chart turns it too.
        targets.add(body, Click::giving(Command::Chart));
        targets.add(table_area, Click::default());
        let mut scroll = mem::take(&mut self.cursor.scroll);
        let (listing, games) = (self.tabs.listing(), self.tabs.games());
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
