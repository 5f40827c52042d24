//! A line that fills from the left, after a label.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{LineGauge, Widget};

use super::Skin;
use crate::config::Role;

pub struct ProgressBar<'a> {
    pub label: Span<'a>,
    pub done: usize,
    /// A bar of nothing is full.
    pub all: usize,
    pub skin: &'a Skin,
}

impl Widget for ProgressBar<'_> {
    fn render(self, row: Rect, buf: &mut Buffer) {
        let Self { label, done, all, skin } = self;
        LineGauge::default()
            .label(label)
            .ratio(if done >= all { 1.0 } else { done as f64 / all as f64 })
            .filled_symbol(skin.glyph("━", "="))
            .filled_style(skin.ink(Role::Accent))
            .unfilled_symbol(skin.glyph("─", "-"))
            .unfilled_style(skin.ink(Role::Border))
            .render(row, buf);
    }
}
