//! A row of tabs: as many as fit whole around the selected one, with an arrow toward the rest.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{StatefulWidget, Tabs, Widget};

use super::{Click, Skin, Targets, below, whole_words, width_of};
use crate::config::{Navigate, Role};

const AIRY_HEIGHT: u16 = 16;

pub struct TabBar<'a> {
    pub titles: &'a [String],
    pub selected: usize,
    pub skin: &'a Skin,
}

impl TabBar<'_> {
    /// With the gap under it.
    pub const HEIGHT: u16 = 2;

    /// Draws it at the top of an area, and returns what is left. A low area has no gap.
    pub fn render_above(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) -> Rect {
        self.render(Rect { height: 1, ..area }, buf, targets);
        below(area, if area.height >= AIRY_HEIGHT { Self::HEIGHT } else { 1 })
    }

    /// The tabs fall into pages, so that they stay in place while the selection moves among them.
    fn page(&self, width: u16) -> Range<usize> {
        let (mut first, mut taken) = (0, 0_u16);
        for (index, title) in self.titles.iter().enumerate() {
            let tab_width = width_of(title).saturating_add(2);
            taken = taken.saturating_add(tab_width);
            if taken > width {
                if index > self.selected {
                    return first..index;
                }
                (first, taken) = (index, tab_width);
            }
        }
        first..self.titles.len()
    }
}

impl StatefulWidget for TabBar<'_> {
    type State = Targets;

    fn render(self, row: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (skin, area) = (self.skin, row.inner(Margin::new(1, 0)));
        let page = self.page(area.width);
        let step_to = |index: usize| {
            let way = if index < self.selected { Navigate::Left } else { Navigate::Right };
            Click { selects: None, commands: vec![way.into(); index.abs_diff(self.selected)] }
        };

        let (mut tabs, mut x) = (Vec::new(), area.x);
        for index in page.clone() {
            let title = whole_words(&self.titles[index], area.width.saturating_sub(2));
            // Without colour, only brackets can show which tab is selected.
            let is_bracketed = index == self.selected && !skin.has_shades();
            let tab = if is_bracketed { format!("[{title}]") } else { format!(" {title} ") };
            targets.add(Rect { x, width: width_of(&tab), ..row }, step_to(index));
            x += width_of(&tab);
            tabs.push(skin.span(Role::Label, tab));
        }
        Tabs::new(tabs)
            .select(self.selected - page.start)
            .highlight_style(skin.strong(Role::PanelAccent).bg(skin.colour(Role::Panel)))
            .padding("", "")
            .divider("")
            .render(area, buf);

        let mut arrow = |x, symbol, index| {
            let place = Rect { x, width: 1, ..row }.intersection(row);
            skin.bold(Role::Accent, symbol).render(place, buf);
            targets.add(place, step_to(index));
        };
        if page.start > 0 {
            arrow(row.x, skin.glyph("‹", "<"), page.start - 1);
        }
        if page.end < self.titles.len() {
            arrow(area.right(), skin.glyph("›", ">"), page.end);
        }
    }
}
