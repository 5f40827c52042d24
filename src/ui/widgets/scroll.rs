//! Which lines of a long list are in view.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::{Click, Skin, Targets, below};
use crate::config::{Navigate, Role};

/// It is kept from frame to frame, so that rows stay under the mouse.
#[derive(Debug, Default)]
pub struct Scroll {
    shown: Range<usize>,
}

impl Scroll {
    /// The lines to show, after moving as little as brings `selected` into view. One more line is
    /// kept in view at either side of it, to show that there is more, and to click on.
    pub fn follow(&mut self, selected: usize, length: usize, height: u16) -> Range<usize> {
        let height = usize::from(height).min(length);
        let padding = usize::from(height >= 3);
        let first = self.shown.start.min(selected.saturating_sub(padding));
        let first = first.max((selected + padding + 1).saturating_sub(height));
        let first = first.min(length - height);
        self.shown = first..first + height;
        self.shown.clone()
    }

    pub fn lines_in_view(&self) -> usize {
        self.shown.len()
    }
}

/// A scrollbar in the last column, unless every line is in view. A click on either half pages.
pub struct ScrollMark<'a> {
    pub shown: Range<usize>,
    pub length: usize,
    pub skin: &'a Skin,
}

impl StatefulWidget for ScrollMark<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { shown, length, skin } = self;
        if shown.len() >= length || area.is_empty() {
            return;
        }
        let positions = length - shown.len() + 1;
        let mut state = ScrollbarState::new(positions).position(shown.start);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_symbol(skin.glyph("▐", "|"))
            .thumb_style(skin.ink(Role::Label))
            .render(area, buf, &mut state);

        let bar = Rect { x: area.right() - 1, width: 1, ..area };
        targets.add(bar, Click::giving(Navigate::PageUp));
        targets.add(below(bar, bar.height / 2), Click::giving(Navigate::PageDown));
    }
}
