//! A list to choose from, and the page around it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::{Footer, Input, KeyHint, Skin, Targets, below, wrap};
use crate::config::Role;

/// In a lower pane, every row is needed for the list itself.
const FRAMED_HEIGHT: u16 = 9;

pub struct MenuRow {
    pub label: String,
    pub value: String,
    /// The value is one of several, with an arrow at either side.
    pub is_adjustable: bool,
}

pub struct Menu<'a> {
    pub rows: &'a [MenuRow],
    pub targets: &'a mut Targets,
    pub skin: &'a Skin,
}

impl Menu<'_> {
    /// A row's value, with its arrows.
    fn value(&self, row: &MenuRow, width: u16) -> String {
        let (before, after) = (self.skin.glyph("‹", "<"), self.skin.glyph("›", ">"));
        match (row.is_adjustable, margin(width)) {
            (false, _) => row.value.clone(),
            (true, 1) => format!("{before}{}{after}", row.value),
            (true, _) => format!("{before} {} {after}", row.value),
        }
    }

    fn line(&self, row: &MenuRow, is_selected: bool, width: u16) -> Line<'static> {
        let (skin, margin) = (self.skin, usize::from(margin(width)));
        let value = self.value(row, width);
        let room = usize::from(width).saturating_sub(2 * margin + Span::raw(&value).width() + 1);
        let label = format!("{:room$.room$} ", row.label, room = room.max(4));
        if is_selected {
            let mark = skin.span(Role::PanelAccent, format!("{:margin$}", skin.glyph("▌", ">")));
            mark + skin.bold(Role::PanelText, label) + skin.bold(Role::PanelAccent, value)
        } else {
            Span::raw(" ".repeat(margin))
                + skin.span(Role::Text, label)
                + skin.span(Role::Label, value)
        }
    }
}

fn margin(width: u16) -> u16 {
    if width >= 30 { 2 } else { 1 }
}

impl StatefulWidget for Menu<'_> {
    type State = ListState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ListState) {
        let lines = self.rows.iter().enumerate();
        let lines =
            lines.map(|(index, row)| self.line(row, state.selected() == Some(index), area.width));
        // One more row is kept in view at either end, to show that there is more, and to click on.
        let list = List::new(lines).scroll_padding(1);
        let list = list.highlight_style(Style::new().bg(self.skin.colour(Role::Panel)));
        StatefulWidget::render(list, area, buf, state);

        for ((index, row), place) in
            self.rows.iter().enumerate().skip(state.offset()).zip(area.rows())
        {
            self.targets.add(place, Input::Choose(index));
            if row.is_adjustable {
                let end = place.right().saturating_sub(margin(area.width));
                let start =
                    end.saturating_sub(Span::raw(self.value(row, area.width)).width() as u16);
                for (x, by) in [(start, -1), (end.saturating_sub(2), 1)] {
                    self.targets
                        .add(Rect { x, width: 3, ..place }, Input::Adjust { row: index, by });
                }
            }
        }
    }
}

/// The title, the remark and the footer of a screen that is one menu, as far as they fit.
pub struct Page<'a> {
    pub title: &'a str,
    pub remark: &'a str,
    pub hints: &'a [KeyHint],
    /// The room that the menu would like.
    pub content: Size,
    pub skin: &'a Skin,
}

impl Page<'_> {
    /// The room for the menu.
    pub fn inner(&self, pane: Rect) -> Rect {
        let body = if pane.height < FRAMED_HEIGHT { pane } else { self.parts(pane)[1] };
        body.centered(Length(self.content.width), Length(self.content.height))
    }

    /// The title, the body, the remark and the footer.
    fn parts(&self, pane: Rect) -> [Rect; 4] {
        let [page, footer] = Layout::vertical([Fill(1), Length(1)]).areas(pane);
        let page = page.centered_vertically(Length(self.content.height + 4));
        let [title, body, remark] = Layout::vertical([Length(2), Fill(1), Length(2)]).areas(page);
        [title, body, remark, footer]
    }
}

impl StatefulWidget for &Page<'_> {
    type State = Targets;

    fn render(self, pane: Rect, buf: &mut Buffer, targets: &mut Targets) {
        if pane.height < FRAMED_HEIGHT {
            return;
        }
        let (skin, [title, _, remark, footer]) = (self.skin, self.parts(pane));
        skin.bold(Role::Accent, skin.label(self.title)).into_centered_line().render(title, buf);
        // A remark that needs more than its two rows is left out rather than cut short.
        let lines = wrap(self.remark, pane.width);
        if let Some(spare) = remark.height.checked_sub(lines.len() as u16) {
            let text = Text::from_iter(lines.into_iter().map(|line| skin.span(Role::Label, line)));
            text.centered().render(below(remark, spare), buf);
        }
        Footer { hints: self.hints, skin }.render(footer, buf, targets);
    }
}
