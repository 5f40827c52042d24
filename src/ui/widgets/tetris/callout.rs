//! The name of the last clear, with the combo and the back-to-back that are running.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::effects::{FieldEffects, colour_of, name_of};
use crate::config::Role;
use crate::play::Millis;
use crate::tetris::{Ruleset, Tetris};
use crate::ui::widgets::{Skin, below, wrap};

pub struct Callout<'a> {
    pub field: &'a Tetris,
    pub effects: FieldEffects,
    pub now: Millis,
    pub skin: &'a Skin,
}

impl Callout<'_> {
    /// The name of a recent clear, and as much of the chain as fits with it in one line.
    pub fn line(&self, width: u16) -> Option<Line<'static>> {
        let clear = self.effects.clear(self.now).filter(|_| !self.skin.is_plain())?;
        let mut line =
            Line::from(self.skin.bold(colour_of(clear), self.skin.label(&name_of(clear))));
        for link in self.chain() {
            if line.width() + 1 + link.width() <= width.into() {
                line.spans.extend([Span::raw(" "), link]);
            }
        }
        Some(line).filter(|line| line.width() <= width.into())
    }

    fn chain(&self) -> Vec<Span<'static>> {
        let chain = self.field.chain();
        let mut links = Vec::new();
        if self.field.mode().spec().ruleset == Ruleset::Modern {
            if chain.difficult > 1 {
                links.push(self.skin.bold(Role::Accent, format!("B2B x{}", chain.difficult - 1)));
            }
            if chain.clears > 1 {
                links.push(self.skin.bold(Role::Accent, format!("{} COMBO", chain.clears - 1)));
            }
        }
        links
    }
}

impl Widget for Callout<'_> {
    /// At the bottom right of the area, which is beside the stack.
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (skin, mut lines) = (self.skin, Vec::new());
        if let Some(clear) = self.effects.clear(self.now) {
            let name = skin.label(&name_of(clear));
            let words = wrap(&name, area.width).into_iter();
            lines.extend(words.map(|line| skin.bold(colour_of(clear), line.into_owned())));
        }
        lines.extend(self.chain());
        lines.extend(
            self.effects.new_level(self.now).map(|to| skin.bold(Role::Text, format!("LEVEL {to}"))),
        );
        if !skin.is_plain() {
            let top = area.height.saturating_sub(lines.len() as u16);
            Text::from_iter(lines).right_aligned().render(below(area, top), buf);
        }
    }
}
