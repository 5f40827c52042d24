//! Small helpers for placing lines of text.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::{Blank, Skin};
use crate::config::Role;

/// Lines of at most `width` columns, broken between words where they can be.
pub fn wrap(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    if text.is_empty() { Vec::new() } else { textwrap::wrap(text, usize::from(width.max(1))) }
}

/// As many of the first words as fit in `width` columns.
pub fn whole_words(mut text: &str, width: u16) -> &str {
    while width_of(text) > width {
        text = text.rsplit_once(' ').map_or("", |(start, _)| start.trim_end_matches([' ', ',']));
    }
    text
}

pub fn width_of(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// News that takes one row, and so hides nothing of a game: the first of the texts that fits.
pub fn render_news(texts: &[String], row: Rect, buf: &mut Buffer, skin: &Skin) {
    let mut lines = texts.iter().map(|text| skin.bold(Role::Accent, text));
    if let Some(line) = lines.find(|line| line.width() <= row.width.into()) {
        Blank(skin.colour(Role::Background)).render(row, buf);
        line.into_centered_line().render(row, buf);
    }
}

/// What is left of an area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

pub fn last_row(area: Rect) -> Rect {
    below(area, area.height.saturating_sub(1))
}
