//! Small helpers for placing lines of text.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use textwrap::core::Word;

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

/// As much of the start of a name as fits in `width` columns.
pub fn cut_to(name: &str, width: u16) -> &str {
    Word::from(name).break_apart(width.into()).next().map_or("", |start| start.word)
}

/// The cells that a text is drawn in. A span's own width is too small for some Arabic, as it counts
/// one for a pair of letters that is drawn in two.
pub fn width_of(text: &str) -> u16 {
    textwrap::core::display_width(text).try_into().unwrap_or(u16::MAX)
}

/// A line of text in the middle of each row of an area. One that is too long loses its end.
pub fn render_centred<'a>(lines: impl IntoIterator<Item = Span<'a>>, area: Rect, buf: &mut Buffer) {
    for (line, row) in lines.into_iter().zip(area.rows()) {
        let indent = row.width.saturating_sub(width_of(&line.content)) / 2;
        line.render(Rect { x: row.x + indent, width: row.width - indent, ..row }, buf);
    }
}

/// News that takes one row, and so hides nothing of a game: the first of the texts that fits.
pub fn render_news(texts: &[String], row: Rect, buf: &mut Buffer, skin: &Skin) {
    if let Some(text) = texts.iter().find(|text| width_of(text) <= row.width) {
        Blank(skin.colour(Role::Background)).render(row, buf);
        render_centred([skin.bold(Role::Accent, text)], row, buf);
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
