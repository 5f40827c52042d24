//! What the player is told: toasts, which pass by themselves, and notices, which wait for a key.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::Millis;
use super::draw::{Canvas, wrapped};
use crate::config::Role;
use crate::engine::text::printable;
use crate::store::Notices;

const TOAST_TIME: Millis = 2000;
/// A key that was already on its way does not dismiss a notice.
const READING_TIME: Millis = 1000;

#[derive(Debug, Default)]
pub struct Messages {
    /// The text, and when it goes.
    toast: Option<(String, Millis)>,
    /// Those that have yet to be posted.
    pub notices: Notices,
    posted: Notices,
    posted_at: Millis,
}

impl Messages {
    pub fn toast(&mut self, text: String, now: Millis) {
        self.toast = Some((printable(&text), now + TOAST_TIME));
    }

    pub fn clear_toast(&mut self) {
        self.toast = None;
    }

    /// Returns whether there is a new notice.
    pub fn advance(&mut self, now: Millis) -> bool {
        self.toast.take_if(|(_, until)| *until <= now);
        let before = self.posted.len();
        for notice in self.notices.drain(..).map(|notice| printable(&notice)) {
            if !self.posted.contains(&notice) {
                self.posted.push(notice);
                self.posted_at = now;
            }
        }
        self.posted.len() > before
    }

    pub fn note_key(&mut self, now: Millis) {
        if now >= self.posted_at + READING_TIME {
            self.posted.clear();
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.toast.as_ref().map(|&(_, until)| until)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some((text, _)) = &self.toast {
            let row = canvas.bottom_row();
            canvas.fill(row, Role::Background);
            canvas.write(row, Line::styled(text, canvas.look.strong(Role::Accent)).centered());
        }
        let pane = canvas.area();
        let lines =
            self.posted.iter().flat_map(|notice| wrapped(notice, pane.width.saturating_sub(2)));
        for (line, row) in lines.zip(pane.rows()) {
            canvas.fill(row, Role::Panel);
            let inside: Rect = row.inner(Margin::new(1, 0));
            canvas.write(inside, Line::styled(line, canvas.look.ink(Role::PanelAccent)));
        }
    }
}
