//! The player's progress: a tab for each category, and one for all games. A game can be replayed
//! or deleted.

mod list;
mod overview;
mod table;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use self::list::Item;
use self::overview::{Overview, render_figures};
use self::table::GameTable;
use super::cursor::{Choice, Cursor, cycled};
use super::{Destination, Env, Interruption, Outbox, Screen, Topic};
use crate::config::{Command, Common, Navigate, Role, Scope};
use crate::engine::text::grouped;
use crate::store::{AnyRecord, Best, Category, GameName, Standing, Summary};
use crate::ui::widgets::{Dialog, Input, KeyHint, Page, Skin, TabBar, Targets, below};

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
    /// The latest first.
    games: Vec<Summary>,
    /// The tabs after the first, which is for all games, each with its best.
    categories: Vec<(Category, Best)>,
    tab: usize,
    items: Vec<Item>,
    /// `None` on the first tab.
    overview: Option<Overview>,
    cursor: Cursor,
    asks_to_delete: bool,
}

/// Such as `2048 4x4` or `sprint, daily`: a mode needs no name of the game before it.
fn title(category: &Category, skin: &Skin) -> String {
    match category.game {
        GameName::Twenty48 => format!("{} {}", skin.game_name(category.game), category.describe()),
        GameName::Tetris => category.describe(),
    }
}

impl ScoresScreen {
    /// It opens on the category that was played last.
    pub fn new(env: &Env, out: &mut Outbox) -> Self {
        let mut screen = Self {
            games: env.store.games(&mut out.notices),
            categories: Vec::new(),
            tab: 0,
            items: Vec::new(),
            overview: None,
            cursor: Cursor::default(),
            asks_to_delete: false,
        };
        screen.show(screen.games.first().map(|game| game.category.clone()));
        screen
    }

    /// Opens the tab of a category, or else that of all games.
    fn show(&mut self, category: Option<Category>) {
        let standings = Standing::all(&self.games);
        let index = category.and_then(|category| {
            standings.iter().position(|standing| standing.category().stands_with(&category))
        });
        self.tab = index.map_or(0, |index| index + 1);
        self.categories = standings
            .iter()
            .map(|standing| (standing.category().clone(), standing.best.clone()))
            .collect();
        let standing = index.map(|index| &standings[index]);
        self.overview = standing.map(Overview::of);
        self.items = match standing {
            Some(standing) => list::of_standing(standing, &self.games),
            None => list::of_all(&self.games),
        };
    }

    fn category_of(&self, tab: usize) -> Option<Category> {
        tab.checked_sub(1).map(|index| self.categories[index].0.clone())
    }

    fn turn_tab(&mut self, by: isize) {
        let tab = cycled(self.tab, by, self.categories.len() + 1);
        self.show(self.category_of(tab));
        self.cursor = Cursor::default();
    }

    fn selected_game(&self) -> Option<&Summary> {
        self.items.get(self.cursor.row)?.game().map(|index| &self.games[index])
    }

    /// Unfolds aborted runs, or replays a game.
    fn open_row(&mut self, env: &Env, out: &mut Outbox) {
        let row = self.cursor.row;
        if let Item::Aborted(runs) = self.items[row].clone() {
            self.items.splice(row..=row, runs.into_iter().map(Item::Game));
            return;
        }
        let Some(path) = self.selected_game().and_then(|game| env.store.file_of(game)) else {
            return;
        };
        match AnyRecord::load(&path) {
            Ok(record) => out.go(Destination::Replay(record)),
            Err(error) => out.notices.push(format!("Cannot replay {}: {error}.", path.display())),
        }
    }

    fn delete_selected(&mut self, env: &Env, out: &mut Outbox) {
        let Some(index) = self.items[self.cursor.row].game() else { return };
        if let Err(error) = env.store.delete(&self.games[index].id) {
            return out.notices.push(format!("The game was not deleted: {error}."));
        }
        self.games.remove(index);
        self.show(self.category_of(self.tab));
        self.cursor.row = self.cursor.row.min(self.items.len().saturating_sub(1));
        out.toast("Deleted");
    }

    fn remark(&self) -> String {
        let Some(game) = self.selected_game() else { return String::new() };
        let mut remark = format!("{}: {}, {}", game.title(), game.progress(), game.outcome());
        if game.assisted && game.ranked_figure().is_some() {
            remark += &format!(". {} counts, from before help", grouped(game.unassisted_score));
        } else if game.assisted {
            remark += ", assisted";
        }
        format!("{remark}. Id {}", game.id)
    }

    fn hints(&self, skin: &Skin) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        if !self.games.is_empty() {
            hints.push(KeyHint::group([Navigate::Left, Navigate::Right], "tab"));
        }
        match self.items.get(self.cursor.row) {
            None => {}
            Some(Item::Aborted(_)) => hints.push(KeyHint::new(Common::Confirm, "unfold")),
            Some(_) => hints.extend([
                KeyHint::new(Common::Confirm, skin.word("replay", "open")),
                KeyHint::new(Command::Delete, "delete"),
            ]),
        }
        hints.push(KeyHint::back());
        hints
    }

    /// Draws the overview beside the table, above it or in one row, and says what is left.
    fn render_overview(&self, area: Rect, buf: &mut Buffer, skin: &Skin) -> Rect {
        let Some(overview) = &self.overview else {
            return self.render_bests(area, buf, skin);
        };
        let inset = |area: Rect| area.inner(Margin::new(1, 0));
        if area.width >= TABLE_WIDTH + NARROWEST_OVERVIEW + 3 {
            let [table, side] =
                Layout::horizontal([Length(TABLE_WIDTH), Fill(1)]).spacing(1).areas(area);
            overview.render(inset(side), buf, skin);
            table
        } else if area.height >= 2 * OVERVIEW_HEIGHT + 2 {
            overview.render(inset(Rect { height: OVERVIEW_HEIGHT, ..area }), buf, skin);
            below(area, OVERVIEW_HEIGHT + 1)
        } else if area.height >= 5 {
            overview.render_as_line(inset(Rect { height: 1, ..area }), buf, skin);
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
        for (category, best) in self.categories.iter().filter(|(_, best)| *best != Best::None) {
            bests.push((title(category, skin), best.to_string()));
        }
        skin.bold(Role::Accent, skin.label("Bests")).render(side, buf);
        render_figures(&bests, below(side, 1), buf, skin);
        table
    }

    fn render_question(&self, pane: Rect, buf: &mut Buffer, skin: &Skin, targets: &mut Targets) {
        let Some(game) = self.selected_game() else { return };
        let remark = &format!(
            "{}: {} ({})",
            title(&game.category, skin),
            table::result(game),
            game.played_on()
        );
        let buttons = &[KeyHint::new(Common::Confirm, "yes"), KeyHint::back()];
        Dialog { title: "Delete it?", remark, buttons, focus: pane, skin }
            .render(pane, buf, targets);
    }
}

impl Screen for ScoresScreen {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn topic(&self, _: &Env) -> Topic {
        let commands = [Common::Confirm.into(), Command::Delete, Common::Pause.into()];
        Topic::of_menu("Each mode has a tab. A star marks a game with help.", &commands)
    }

    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        let was_asked = std::mem::take(&mut self.asks_to_delete);
        match input {
            Input::Command(Command::Common(Common::Confirm)) if was_asked => {
                self.delete_selected(env, out)
            }
            _ if was_asked => {}
            // The first click only selects, or the mouse could never reach a game to delete it.
            Input::Choose(row) if row != self.cursor.row && row < self.items.len() => {
                self.cursor.row = row
            }
            Input::Command(Command::Delete) => self.asks_to_delete = self.selected_game().is_some(),
            _ => match self.cursor.handle(input, self.items.len()) {
                Some(Choice::Chose) => self.open_row(env, out),
                Some(Choice::Adjusted { by }) => self.turn_tab(by),
                Some(Choice::Back) => out.go(Destination::Launcher),
                None => {}
            },
        }
    }

    fn interrupt(&mut self, _: Interruption, _: &Env) {
        self.asks_to_delete = false;
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let skin = &env.skin;
        if self.asks_to_delete {
            return self.render_question(pane, buf, skin, targets);
        }
        // In a low pane, the table has more to say than a remark on one of its rows.
        let remark = (pane.height >= ROOMY_HEIGHT).then(|| self.remark());
        let (remark, hints) = (remark.as_deref(), &self.hints(skin));
        let page = Page { title: "Scores", remark, hints, content: SIZE, skin };
        page.render(pane, buf, targets);
        let area = page.inner(pane);
        if self.games.is_empty() {
            let line =
                skin.span(Role::Label, skin.word("No games yet", "None yet")).into_centered_line();
            return line.render(area.centered_vertically(Length(1)), buf);
        }

        let mut titles = vec!["all".to_owned()];
        titles.extend(self.categories.iter().map(|(category, _)| title(category, skin)));
        TabBar { titles: &titles, selected: self.tab, skin }.render(
            Rect { height: 1, ..area },
            buf,
            targets,
        );
        let body = below(area, if area.height >= ROOMY_HEIGHT { 2 } else { 1 });
        let table_area = self.render_overview(body, buf, skin);
        let (items, games, is_mixed) = (&self.items, &self.games, self.tab == 0);
        let table = GameTable { items, games, is_mixed, selected: self.cursor.row, targets, skin };
        table.render(table_area, buf, &mut self.cursor.scroll);
    }
}
