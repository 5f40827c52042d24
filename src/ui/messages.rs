//! What the player is told: toasts, which pass by themselves, and notices, which wait for a key.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::widgets::{Blank, Skin, wrap};
use crate::config::{Command, Role};
use crate::engine::text::printable;
use crate::play::Millis;
use crate::store::Notices;

const TOAST_TIME: Millis = 2000;
/// A key that was already on its way does not dismiss a notice.
const READING_TIME: Millis = 1000;

#[derive(Debug, Default)]
pub struct Messages {
    toast: Option<Toast>,
    posted: Notices,
    posted_at: Millis,
}

#[derive(Debug)]
struct Toast {
    text: String,
    until: Millis,
    /// The command that it asks to have again.
    asks_for: Option<Command>,
}

impl Toast {
    fn new(text: &str, now: Millis) -> Self {
        Self { text: printable(text), until: now + TOAST_TIME, asks_for: None }
    }
}

impl Messages {
    pub fn toast(&mut self, text: String, now: Millis) {
        self.toast = Some(Toast::new(&text, now));
    }

    /// A toast that asks for a second press, which counts for as long as the toast is in view.
    pub fn ask_again(&mut self, command: Command, text: String, now: Millis) {
        self.toast = Some(Toast { asks_for: Some(command), ..Toast::new(&text, now) });
    }

    /// Takes down such a toast, and says what it asked for.
    pub fn take_asked(&mut self) -> Option<Command> {
        self.toast.take_if(|toast| toast.asks_for.is_some())?.asks_for
    }

    pub fn clear_toast(&mut self) {
        self.toast = None;
    }

    /// Returns whether any of them is new.
    pub fn post(&mut self, notices: &[String], now: Millis) -> bool {
        let before = self.posted.len();
        for notice in notices.iter().map(|notice| printable(notice)) {
            if !self.posted.contains(&notice) {
                self.posted.push(notice);
                self.posted_at = now;
            }
        }
        self.posted.len() > before
    }

    pub fn advance(&mut self, now: Millis) {
        self.toast.take_if(|toast| toast.until <= now);
    }

    pub fn note_key(&mut self, now: Millis) {
        if now >= self.posted_at + READING_TIME {
            self.posted.clear();
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.toast.as_ref().map(|toast| toast.until)
    }

    pub fn render(&self, pane: Rect, buf: &mut Buffer, skin: &Skin) {
        if let Some(Toast { text, .. }) = &self.toast {
            let lines = wrap(text, pane.width);
            for (line, row) in lines.into_iter().rev().zip(pane.rows().rev()) {
                Blank(skin.colour(Role::Background)).render(row, buf);
                skin.bold(Role::Accent, line).into_centered_line().render(row, buf);
            }
        }
        let lines =
            self.posted.iter().flat_map(|notice| wrap(notice, pane.width.saturating_sub(2)));
        for (line, row) in lines.zip(pane.rows()) {
            Blank(skin.colour(Role::Panel)).render(row, buf);
            skin.span(Role::PanelAccent, line).render(row.inner(Margin::new(1, 0)), buf);
        }
    }
}
