//! The review of a game: an overview, the mistakes that mattered, a second try at each, and finesse.

mod habits;
mod retry;

use std::cell::Cell;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use self::habits::{HabitList, add_drill_key};
use self::retry::{Retry, ReviewPage};
use super::copy::CopyScreen;
use super::cursor::{Cursor, cycled};
use super::reviewer::Reviewer;
use super::screen::WATCHING_FRAME;
use super::{Env, Keys, Outbox, Place, Screen};
use crate::config::{AfterGame, Command, Common, Navigate};
use crate::engine::text::counted;
use crate::engine::{Ranking, Record};
use crate::play::Millis;
use crate::review::Mistake;
use crate::review::tetris::Habit;
use crate::store::Summary;
use crate::ui::widgets::review::{Diagram, MistakeView, Overview};
use crate::ui::widgets::{Footer, KeyHint, KeyHints, Menu, OnScreen, Skin, Targets, last_row};

/// Habits fill the list up to so many rows, and the commonest is listed in any case.
const ROWS_FOR_HABITS: usize = 8;
const NARROW: u16 = 60;

pub struct ReviewScreen<G: OnScreen> {
    setup: G::Setup,
    summary: Summary,
    reviewer: Reviewer<G>,
    /// The mistakes that mattered most, in the order of play. Empty until the review is done.
    listed: Vec<Mistake<G>>,
    /// Likewise empty until then.
    habits: Vec<Habit>,
    cursor: Cursor,
    /// While the selected mistake is open, the diagram of it that is shown.
    diagram: Option<Diagram>,
    /// That of the last frame, which decides how many diagrams are shown at once.
    width: u16,
    /// Where a second try has left off.
    return_page: Rc<Cell<Option<ReviewPage>>>,
}

impl<G: OnScreen> ReviewScreen<G> {
    /// `end` is the last position of the record.
    pub fn open(record: Record<G>, end: G, summary: Summary, env: &Env, out: &mut Outbox) -> Self {
        out.note_damage(record.flaw);
        Self {
            reviewer: Reviewer::start(&record, end, env),
            setup: record.setup,
            summary,
            listed: Vec::new(),
            habits: Vec::new(),
            cursor: Cursor::default(),
            diagram: None,
            width: 0,
            return_page: Rc::default(),
        }
    }

    fn retry(&mut self, env: &Env, out: &mut Outbox) {
        let (mistakes, end) = (self.listed.clone(), self.reviewer.end.clone());
        out.push(Retry::open(
            mistakes,
            self.cursor.row,
            &self.setup,
            end,
            self.return_page.clone(),
            env,
        ));
    }

    /// The mode, the result and the day.
    fn title(&self, skin: &Skin) -> [String; 3] {
        let game = &self.summary;
        let result = match game.ranking {
            Ranking::Time | Ranking::Wins => game.result_in_brief(),
            Ranking::Score | Ranking::Unranked => counted(game.score, skin.word("point", "unit")),
        };
        [skin.category_name(&game.category), result, game.played_on()]
    }

    fn listed_habits(&self) -> &[Habit] {
        let room = ROWS_FOR_HABITS.saturating_sub(self.listed.len()).max(1);
        &self.habits[..self.habits.len().min(room)]
    }

    /// The keys for the selected mistake, whether its page is open or not.
    fn add_mistake_keys(&self, keys: &mut Keys<Self>) {
        keys.add(Place::Footer, Common::NewGame, "try again", Self::retry);
        if let Some(diagram) = self.diagram {
            keys.add(Place::Footer, Command::Back, "back", |review, _, _| review.diagram = None);
            if self.listed.len() > 1 {
                keys.show(Place::Footer, KeyHint::new(Navigate::Down, "next"));
            }
            keys.hide(Common::Confirm, Self::retry);
            keys.sideways("step", move |review, by, env, _| {
                let (mistake, skin) = (&review.listed[review.cursor.row], &env.skin);
                let stops = MistakeView { mistake, diagram, skin }.stops(review.width);
                let index = stops.iter().position(|&stop| stop == diagram).unwrap_or(0);
                review.diagram = Some(stops[cycled(index, by, stops.len())]);
            });
        } else {
            let label = if self.width < NARROW { "show" } else { "better move" };
            keys.add(Place::Footer, Common::Confirm, label, |review, _, _| {
                review.diagram = Some(Diagram::Played)
            });
        }
        let place = if self.diagram.is_some() { Place::Footer } else { Place::Help };
        keys.add(place, AfterGame::Share, "copy", |review, env, out| {
            out.push(CopyScreen::open(&review.listed[review.cursor.row].turn.before, env))
        });
    }

    fn render_overview(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        skin: &Skin,
        targets: &mut Targets,
    ) {
        let overview = Overview {
            title: &self.title(skin),
            habits: self.listed_habits(),
            review: &self.reviewer.review,
            end: &self.reviewer.end,
            turns: self.reviewer.turns(),
            listed: &self.listed,
            selected: self.cursor.row,
            skin,
        };
        overview.render(area, buf);
        let (place, rows) = overview.list(area);
        let menu = Menu { rows: &rows, selected: self.cursor.row, targets, skin };
        menu.render(place, buf, &mut self.cursor.scroll);
    }
}

impl<G: OnScreen> Screen for ReviewScreen<G> {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new(
            "The moves that cost most. The chart marks a blunder with ! and a mistake with ?",
        );
        keys.legend.note =
            "Accuracy is 100% if no move cost anything. A weak move was poor, but cost little.";
        let habits = if self.diagram.is_some() { 0 } else { self.listed_habits().len() };
        if let rows @ 1.. = self.listed.len() + habits {
            keys.menu(rows, |review| {
                // Another mistake opens at what was played.
                review.diagram = review.diagram.and(Some(Diagram::Played));
                &mut review.cursor
            });
            match self.cursor.row.checked_sub(self.listed.len()) {
                None => self.add_mistake_keys(&mut keys),
                Some(row) => keys.add(Place::Footer, Common::Confirm, "keys", move |it, _, out| {
                    out.push(HabitList::new(it.habits.clone(), row))
                }),
            }
        }
        if self.diagram.is_none() {
            add_drill_key(&mut keys, &self.habits);
        }
        keys.back(Place::Footer);
        keys
    }

    fn minimum(&self, _: &Skin) -> Size {
        Size::new(20, 5)
    }

    fn select(&mut self, row: usize) {
        self.cursor.select(row, self.listed.len() + self.listed_habits().len());
        self.diagram = None;
    }

    fn advance(&mut self, _: &Env, _: &mut Outbox) {
        if let Some(ReviewPage { index, diagram }) = self.return_page.take() {
            (self.cursor.row, self.diagram) = (index, diagram);
        }
        if !self.reviewer.is_done() {
            self.reviewer.advance();
            if self.reviewer.is_done() {
                self.listed = self.reviewer.review.worst();
                self.habits = Habit::all(self.reviewer.review.fumbles());
            }
        }
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        self.reviewer.deadline(env.now).filter(|_| !self.reviewer.is_done())
    }

    fn frame_interval(&self) -> Millis {
        if self.reviewer.is_done() { super::FRAME } else { WATCHING_FRAME }
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, body) = (&env.skin, Rect { height: pane.height - 1, ..pane });
        self.width = pane.width;
        match self.diagram {
            None => self.render_overview(body, buf, skin, targets),
            Some(diagram) => {
                let mistake = &self.listed[self.cursor.row];
                MistakeView { mistake, diagram, skin }.render(body, buf, targets);
            }
        }
        let hints = &self.keys(env).legend.hints(Place::Footer, env);
        // In a narrow pane the way on matters more than the keys that every screen has.
        if pane.width < NARROW {
            KeyHints::new(hints, skin).render(last_row(pane), buf, targets);
        } else {
            Footer { hints, skin }.render(last_row(pane), buf, targets);
        }
    }
}
