//! The review of a game: an overview, the mistakes that mattered, and a second try at each.

mod retry;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use self::retry::Retry;
use super::cursor::{Choice, Cursor, cycled};
use super::games::OnScreen;
use super::reviewer::Reviewer;
use super::screen::WATCHING_FRAME;
use super::{Destination, Env, Outbox, Screen, Topic};
use crate::config::{Command, Common, Navigate, Scope};
use crate::engine::Record;
use crate::play::Millis;
use crate::review::Mistake;
use crate::ui::widgets::review::{Diagram, MistakeView, Overview};
use crate::ui::widgets::{Footer, Input, KeyHint, KeyHints, Menu, Skin, Targets, last_row};

/// A few large errors teach more than a list of them all.
const MOST_LISTED: usize = 8;
const NARROW: u16 = 60;
const TRY_AGAIN: (Common, &str) = (Common::NewGame, "try again");
const BACK: (Common, &str) = (Common::Pause, "back");

pub struct ReviewScreen<G: OnScreen> {
    setup: G::Setup,
    reviewer: Reviewer<G>,
    /// The mistakes that mattered most, in the order of play. Empty until the review is done.
    listed: Vec<Mistake<G>>,
    cursor: Cursor,
    page: Page<G>,
    /// The size of the last frame.
    pane: Size,
}

enum Page<G: OnScreen> {
    Overview,
    /// The selected mistake, and the diagram that a narrow pane shows.
    Mistake(Diagram),
    Retry(Box<Retry<G>>),
}

impl<G: OnScreen> ReviewScreen<G> {
    /// A review is help to a game that can still be played on. `None` while one is being played.
    pub fn open(record: Record<G>, env: &Env, out: &mut Outbox) -> Option<Self> {
        let Ok(is_newly_assisted) = env.store.mark_helped::<G>(&record.header) else {
            out.notices.push("That game is being played, so it cannot be reviewed yet.".into());
            return None;
        };
        if is_newly_assisted {
            out.toast("This game is not over, so it now counts as assisted");
        }
        out.note_damage(record.flaw);
        let reviewer = Reviewer::start(&record, env);
        Some(Self {
            setup: record.setup,
            reviewer,
            listed: Vec::new(),
            cursor: Cursor::default(),
            page: Page::Overview,
            pane: Size::MAX,
        })
    }

    fn retry(&mut self, env: &Env, out: &mut Outbox) {
        let Size { width, height } = self.reviewer.end.minimum(&env.skin);
        if self.pane.width < width || self.pane.height < height {
            out.toast(format!("Playing needs {width}x{height}"));
        } else if let Some(mistake) = self.listed.get(self.cursor.row) {
            self.page = Page::Retry(Box::new(Retry::new(mistake, &self.reviewer.end, env)));
        }
    }

    fn handle_overview(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        if input == Input::Command(Common::NewGame.into()) {
            return self.retry(env, out);
        }
        match self.cursor.handle(input, self.listed.len()) {
            Some(Choice::Chose) => self.page = Page::Mistake(Diagram::Played),
            Some(Choice::Back) => out.go(Destination::Launcher),
            _ => {}
        }
    }

    fn handle_mistake(&mut self, input: Input, diagram: Diagram, env: &Env, out: &mut Outbox) {
        let beside = |by| {
            let index = G::DIAGRAMS.iter().position(|&other| other == diagram).unwrap_or(0);
            Page::Mistake(G::DIAGRAMS[cycled(index, by, G::DIAGRAMS.len())])
        };
        match input {
            Input::Command(Command::Common(Common::Confirm | Common::NewGame)) => {
                self.retry(env, out)
            }
            Input::Command(Command::Common(Common::Pause)) => self.page = Page::Overview,
            Input::Command(Command::Menu(Navigate::Left)) => self.page = beside(-1),
            Input::Command(Command::Menu(Navigate::Right)) => self.page = beside(1),
            Input::Command(Command::Menu(_)) => {
                self.cursor.handle(input, self.listed.len());
                self.page = Page::Mistake(Diagram::Played);
            }
            _ => {}
        }
    }

    /// The commands that lead out of a second try, or start it afresh.
    fn obey_in_retry(&mut self, command: Common, is_solved: bool, env: &Env, out: &mut Outbox) {
        match command {
            Common::Pause => self.page = Page::Overview,
            Common::Hint => self.page = Page::Mistake(Diagram::Better),
            Common::Confirm if is_solved && self.cursor.row + 1 == self.listed.len() => {
                self.page = Page::Overview;
            }
            Common::Confirm if is_solved => {
                self.cursor.row += 1;
                self.retry(env, out);
            }
            Common::Confirm | Common::NewGame | Common::Undo => self.retry(env, out),
            _ => {}
        }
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

    fn hints(&self) -> Vec<KeyHint> {
        let retry = KeyHint::new(Common::NewGame, "try again");
        let back = KeyHint::back();
        match self.page {
            _ if self.listed.is_empty() => vec![back],
            Page::Overview => vec![retry, KeyHint::new(Common::Confirm, "better move"), back],
            _ => vec![retry, back, KeyHint::new(Navigate::Down, "next")],
        }
    }
}

impl<G: OnScreen> Screen for ReviewScreen<G> {
    fn scope(&self) -> Scope {
        if matches!(self.page, Page::Retry(_)) { G::SCOPE } else { Scope::Menu }
    }

    fn topic(&self, _: &Env) -> Topic {
        match self.page {
            Page::Retry(_) => Topic::new(
                "Find a better move. Any good one will do.",
                G::SCOPE,
                &[Common::Hint, Common::NewGame, Common::Pause],
            )
            .with_labels(&[(Common::Hint, "show the answer"), TRY_AGAIN, BACK]),
            _ => Topic::of_menu(
                "The moves that mattered. The chart marks a blunder with ! and a mistake with ?",
                &[Common::Confirm, Common::NewGame, Common::Pause].map(Command::from),
            )
            .with_labels(match self.page {
                Page::Overview => &[(Common::Confirm, "show a better move"), TRY_AGAIN, BACK],
                _ => &[(Common::Confirm, "try again"), TRY_AGAIN, BACK],
            }),
        }
    }

    fn minimum(&self, skin: &Skin) -> Size {
        match self.page {
            Page::Retry(_) => self.reviewer.end.minimum(skin),
            _ => Size::new(20, 5),
        }
    }

    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        match (&mut self.page, input) {
            (Page::Overview, _) => self.handle_overview(input, env, out),
            (&mut Page::Mistake(diagram), _) => self.handle_mistake(input, diagram, env, out),
            (Page::Retry(retry), Input::Command(Command::Common(command))) => {
                let is_solved = retry.is_solved();
                self.obey_in_retry(command, is_solved, env, out);
            }
            (Page::Retry(retry), Input::Command(command)) => {
                if let Some(step) = G::move_of(command) {
                    retry.press(step, env);
                }
            }
            (Page::Retry(_), _) => {}
        }
    }

    fn advance(&mut self, _: &Env, _: &mut Outbox) {
        if !self.reviewer.is_done() {
            self.reviewer.advance();
            if self.reviewer.is_done() {
                self.listed = self.reviewer.review.worst(MOST_LISTED);
            }
        }
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        match &self.page {
            Page::Retry(retry) => retry.deadline(env.now),
            _ if self.reviewer.is_done() => None,
            _ => self.reviewer.deadline(env.now),
        }
    }

    fn frame_interval(&self) -> Millis {
        if self.reviewer.is_done() { super::FRAME } else { WATCHING_FRAME }
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        self.pane = pane.as_size();
        let (skin, body) = (&env.skin, Rect { height: pane.height - 1, ..pane });
        match self.page {
            Page::Overview => self.render_overview(body, buf, skin, targets),
            Page::Mistake(diagram) => {
                let mistake = &self.listed[self.cursor.row];
                MistakeView { mistake, diagram, skin }.render(body, buf, targets);
            }
            Page::Retry(ref retry) => return retry.render(&self.setup, pane, buf, env, targets),
        }
        let hints = &self.hints();
        // In a narrow pane the way on matters more than the keys that every screen has.
        if pane.width < NARROW {
            KeyHints::new(hints, skin).render(last_row(pane), buf, targets);
        } else {
            Footer { hints, skin }.render(last_row(pane), buf, targets);
        }
    }
}
