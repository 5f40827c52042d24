//! The player's progress: a tab for each category, and one for all games. A game can be replayed,
//! reviewed or deleted.

mod overview;
mod table;

use std::sync::Arc;
use std::{io, mem};

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use self::overview::{StandingPanel, render_figures};
use self::table::GameTable;
use super::cursor::{Cursor, cycled};
use super::task::{Task, take_done};
use super::{Destination, Env, Interruption, Keys, Outbox, Place, Screen};
use crate::config::{AfterGame, Command, Common, Role};
use crate::play::Workers;
use crate::store::{AnyRecord, Best, Category, ScoreRow, Standing, Summary};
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
    /// The tabs after the first, which is for all games.
    standings: Vec<Standing>,
}

pub struct ScoresScreen {
    scores: Arc<Scores>,
    tab: usize,
    /// Which of the tab's charts is shown.
    chart: usize,
    rows: Vec<ScoreRow>,
    cursor: Cursor,
    asks_to_delete: bool,
    /// It gives the scores that are left.
    deleting: Option<Task<io::Result<Scores>>>,
    workers: Workers,
}

impl Scores {
    pub fn of(games: Vec<Summary>) -> Self {
        Self { standings: Standing::all(&games), games }
    }
}

impl ScoresScreen {
    /// It opens on the category that was played last.
    pub fn new(scores: Scores, env: &Env) -> Self {
        let latest = scores.games.first().map(|game| game.category.clone());
        let mut screen = Self {
            scores: Arc::new(scores),
            tab: 0,
            chart: 0,
            rows: Vec::new(),
            cursor: Cursor::default(),
            asks_to_delete: false,
            deleting: None,
            workers: env.workers.clone(),
        };
        screen.show(latest);
        screen
    }

    /// Opens the tab of a category, or else that of all games.
    fn show(&mut self, category: Option<Category>) {
        let index = category.and_then(|category| {
            self.scores
                .standings
                .iter()
                .position(|standing| standing.category().stands_with(&category))
        });
        self.open_tab(index.map_or(0, |index| index + 1));
    }

    /// Even freeing a long history takes longer than a key should wait.
    fn replace_scores(&mut self, scores: Scores) {
        let old = mem::replace(&mut self.scores, Arc::new(scores));
        self.workers.run(Box::new(|| drop(old)));
    }

    fn open_tab(&mut self, tab: usize) {
        (self.tab, self.chart) = (tab, 0);
        self.rows =
            self.standing().map_or_else(|| ScoreRow::of_all(&self.scores.games), Standing::rows);
    }

    fn turn_tab(&mut self, by: isize) {
        self.open_tab(cycled(self.tab, by, self.scores.standings.len() + 1));
        self.cursor = Cursor::default();
    }

    /// `None` on the tab of all games.
    fn standing(&self) -> Option<&Standing> {
        self.scores.standings.get(self.tab.checked_sub(1)?)
    }

    fn selected_game(&self) -> Option<&Summary> {
        self.rows.get(self.cursor.row)?.game().map(|index| &self.scores.games[index])
    }

    fn unfold(&mut self) {
        let row = self.cursor.row;
        if let ScoreRow::Aborted(runs) = self.rows[row].clone() {
            self.rows.splice(row..=row, runs.into_iter().map(ScoreRow::Game));
        }
    }

    fn open_selected(
        &self,
        destination: fn(AnyRecord) -> Destination,
        env: &Env,
        out: &mut Outbox,
    ) {
        if let Some(path) = self.selected_game().and_then(|game| env.store.file_of(game)) {
            out.open_over(Destination::File(path, destination));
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
        let Some(game) = self.selected_game() else { return String::new() };
        format!("{}. Id {}", game.description(), game.id)
    }

    /// Draws the overview beside the table, above it or in one row, and says what is left.
    fn render_overview(&self, area: Rect, buf: &mut Buffer, skin: &Skin) -> Rect {
        let Some(standing) = self.standing() else { return self.render_bests(area, buf, skin) };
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
        if !self.scores.games.is_empty() {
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
                keys.add(Place::Footer, Command::Delete, "delete", |scores, _, _| {
                    scores.asks_to_delete = true
                });
            }
        }
        keys.back(Place::Footer);
        keys
    }

    fn select(&mut self, row: usize) {
        self.cursor.row = row;
    }

    fn is_busy(&self) -> bool {
        self.deleting.is_some()
    }

    fn advance(&mut self, _: &Env, out: &mut Outbox) {
        match take_done(&mut self.deleting, out) {
            Some(Ok(scores)) => {
                let category = self.standing().map(|standing| standing.category().clone());
                self.replace_scores(scores);
                self.show(category);
                self.cursor.row = self.cursor.row.min(self.rows.len().saturating_sub(1));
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
        if self.scores.games.is_empty() {
            let line =
                skin.span(Role::Label, skin.word("No games yet", "None yet")).into_centered_line();
            return line.render(area.centered_vertically(Length(1)), buf);
        }

        let mut titles = vec!["all".to_owned()];
        titles.extend(
            self.scores.standings.iter().map(|standing| skin.category_name(standing.category())),
        );
        TabBar { titles: &titles, selected: self.tab, skin }.render(
            Rect { height: 1, ..area },
            buf,
            targets,
        );
        let body = below(area, if area.height >= ROOMY_HEIGHT { 2 } else { 1 });
        let table_area = self.render_overview(body, buf, skin);
        // A narrow footer has no room for the key, so a click on the chart turns it too.
        targets.add(body, Click::giving(Command::Chart));
        targets.add(table_area, Click::default());
        let standing = self.tab.checked_sub(1).map(|index| &self.scores.standings[index]);
        let (rows, games, selected) = (&self.rows, &self.scores.games, self.cursor.row);
        let table = GameTable { rows, games, standing, selected, targets, skin };
        table.render(table_area, buf, &mut self.cursor.scroll);
    }
}
