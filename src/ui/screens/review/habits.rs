//! The finesse faults of a game, by habit, and the key that drills them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::config::{AfterGame, Common};
use crate::engine::text::counted;
use crate::review::tetris::Habit;
use crate::tetris::Ruleset;
use crate::ui::screens::cursor::Cursor;
use crate::ui::screens::training::DrillRound;
use crate::ui::screens::{Env, Keys, Place, Screen};
use crate::ui::widgets::{HabitView, Menu, MenuRow, Note, Page, Targets};

const MENU: Size = Size::new(36, 14);
const DETAIL_WIDTH: u16 = 34;
/// Under a narrow list: enough for the two lists of keys.
const DETAIL_HEIGHT: u16 = 5;
/// A drill goes through the commonest habits a few times, which makes a round of the usual length.
const MOST_DRILLED: usize = 10;
const TIMES_DRILLED: usize = 4;

pub struct HabitList {
    /// There is at least one.
    habits: Vec<Habit>,
    cursor: Cursor,
}

impl HabitList {
    pub fn new(habits: Vec<Habit>, row: usize) -> Self {
        Self { habits, cursor: Cursor { row, ..Cursor::default() } }
    }
}

/// The drill has modern rules, under which a classic game's keys would be wrong.
pub fn add_drill_key<S: 'static>(keys: &mut Keys<S>, habits: &[Habit]) {
    let places = habits.iter().take(MOST_DRILLED).map(|habit| habit.example.piece);
    let places = Vec::from_iter(places.filter(|piece| piece.rules == Ruleset::Modern));
    if !places.is_empty() {
        keys.add(Place::Footer, AfterGame::Drill, "drill", move |_, env, out| {
            out.push(DrillRound::of_places(places.repeat(TIMES_DRILLED), env))
        });
    }
}

impl Screen for HabitList {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new("The places that took more presses than they needed.");
        keys.menu(self.habits.len(), |list| &mut list.cursor);
        add_drill_key(&mut keys, &self.habits);
        // A click on a row only selects it.
        keys.hide(Common::Confirm, |_, _, _| {});
        keys.back(Place::Footer);
        keys
    }

    fn select(&mut self, row: usize) {
        self.cursor.select(row, self.habits.len());
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let skin = &env.skin;
        let is_wide = pane.width >= MENU.width + DETAIL_WIDTH;
        let page = Page {
            title: skin.word("Finesse", "Keys"),
            remark: None,
            hints: &self.keys(env).legend.hints(Place::Footer, env),
            content: if is_wide { Size { width: MENU.width + DETAIL_WIDTH, ..MENU } } else { MENU },
            skin,
        };
        page.render(pane, buf, targets);

        let area = page.inner(pane);
        let parts = if is_wide {
            Layout::horizontal([Fill(1), Length(DETAIL_WIDTH)])
        } else {
            let room = area.height.saturating_sub(DETAIL_HEIGHT + 1).max(1);
            Layout::vertical([Max(room.min(self.habits.len() as u16)), Fill(1)])
        };
        let [list, detail] = parts.spacing(1).areas(area);
        let row = |habit: &Habit| MenuRow {
            label: habit.to_string(),
            note: Note::plain(counted(habit.turns.len() as u64, "time")),
            ..MenuRow::default()
        };
        let rows = &Vec::from_iter(self.habits.iter().map(row));
        let menu = Menu { rows, selected: self.cursor.row, targets, skin };
        menu.render(list, buf, &mut self.cursor.scroll);
        HabitView { habit: &self.habits[self.cursor.row], skin }.render(detail, buf);
    }
}
