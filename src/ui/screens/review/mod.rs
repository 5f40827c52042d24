//! The review of a game: an overview, the mistakes that mattered, and a second try at each.

mod retry;

use std::cell::Cell;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use self::retry::{Retry, ReviewPage};
use super::cursor::{Cursor, cycled};
use super::reviewer::Reviewer;
use super::screen::WATCHING_FRAME;
use super::{Env, Keys, Outbox, Place, Screen};
use crate::config::{Command, Common, Navigate};
use crate::engine::Record;
use crate::play::Millis;
use crate::review::Mistake;
use crate::ui::widgets::review::{Diagram, MistakeView, Overview};
use crate::ui::widgets::{Footer, KeyHint, KeyHints, Menu, OnScreen, Skin, Targets, last_row};

/// A few large errors teach more than a list of them all.
const MOST_LISTED: usize = 8;
const NARROW: u16 = 60;

pub struct ReviewScreen<G: OnScreen> {
    setup: G::Setup,
    reviewer: Reviewer<G>,
    /// The mistakes that mattered most, in the order of play. Empty until the review is done.
    listed: Vec<Mistake<G>>,
    cursor: Cursor,
    /// While the selected mistake is open, the diagram of it that a narrow pane shows.
    diagram: Option<Diagram>,
    /// Where a second try has left off.
    page_left: Rc<Cell<Option<ReviewPage>>>,
}

impl<G: OnScreen> ReviewScreen<G> {
    /// `end` is the last position of the record.
    pub fn open(record: Record<G>, end: G, env: &Env, out: &mut Outbox) -> Self {
        out.note_damage(record.flaw);
        Self {
            reviewer: Reviewer::start(&record, end, env),
            setup: record.setup,
            listed: Vec::new(),
            cursor: Cursor::default(),
            diagram: None,
            page_left: Rc::default(),
        }
    }

    fn retry(&mut self, env: &Env, out: &mut Outbox) {
        let (mistakes, end) = (self.listed.clone(), self.reviewer.end.clone());
        out.push(Retry::open(
            mistakes,
            self.cursor.row,
            &self.setup,
            end,
            self.page_left.clone(),
            env,
        ));
    }

    /// The keys of the page of one mistake.
    fn add_mistake_keys(keys: &mut Keys<Self>, diagram: Diagram) {
        keys.add(Place::Footer, Command::Back, "back", |review, _, _| review.diagram = None);
        keys.show(Place::Footer, KeyHint::new(Navigate::Down, "next"));
        keys.hide(Common::Confirm, Self::retry);
        keys.sideways("diagram", move |review, by, _, _| {
            let index = G::DIAGRAMS.iter().position(|&other| other == diagram).unwrap_or(0);
            review.diagram = Some(G::DIAGRAMS[cycled(index, by, G::DIAGRAMS.len())]);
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
            "The moves that mattered. The chart marks a blunder with ! and a mistake with ?",
        );
        if !self.listed.is_empty() {
            keys.menu(self.listed.len(), |review| {
                // Another mistake opens at what was played.
                review.diagram = review.diagram.and(Some(Diagram::Played));
                &mut review.cursor
            });
            keys.add(Place::Footer, Common::NewGame, "try again", Self::retry);
            match self.diagram {
                Some(diagram) => Self::add_mistake_keys(&mut keys, diagram),
                None => keys.add(Place::Footer, Common::Confirm, "better move", |review, _, _| {
                    review.diagram = Some(Diagram::Played)
                }),
            }
        }
        keys.back(Place::Footer);
        keys
    }

    fn minimum(&self, _: &Skin) -> Size {
        Size::new(20, 5)
    }

    fn select(&mut self, row: usize) {
        self.cursor.row = row;
    }

    fn advance(&mut self, _: &Env, _: &mut Outbox) {
        if let Some(ReviewPage { index, diagram }) = self.page_left.take() {
            (self.cursor.row, self.diagram) = (index, diagram);
        }
        if !self.reviewer.is_done() {
            self.reviewer.advance();
            if self.reviewer.is_done() {
                self.listed = self.reviewer.review.worst(MOST_LISTED);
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
