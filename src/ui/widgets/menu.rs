//! A list to choose from, in sections. What does not fit in a row is left out by whole words.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Blank, Click, Scroll, ScrollMark, Skin, Targets, whole_words, width_of};
use crate::config::{Common, Navigate, Role};

/// A narrower menu has no spaces to spare.
const ROOMY_WIDTH: u16 = 30;
/// Where the values begin in a menu that also has notes, counted from the labels.
const VALUE_COLUMN: u16 = 10;

#[derive(Default)]
pub struct MenuRow {
    /// Set on the first row of a section.
    pub heading: Option<&'static str>,
    pub label: String,
    pub value: String,
    /// The value is one of several, with an arrow at either side while its row is selected.
    pub is_adjustable: bool,
    pub note: Note,
}

/// A figure at the right of a row, such as a best.
#[derive(Default)]
pub struct Note {
    /// What it is, which is said where there is room.
    pub label: &'static str,
    pub text: String,
    /// It asks for attention.
    pub is_news: bool,
}

impl Note {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn news(text: impl Into<String>) -> Self {
        Self { is_news: true, ..Self::plain(text) }
    }
}

pub struct Menu<'a> {
    pub rows: &'a [MenuRow],
    pub selected: usize,
    pub targets: &'a mut Targets,
    pub skin: &'a Skin,
}

enum MenuLine {
    Gap,
    Heading(&'static str),
    Row(usize),
}

impl MenuLine {
    fn is_gap(&self) -> bool {
        matches!(self, Self::Gap)
    }
}

/// What stands before the selected row of any list.
pub fn selection_mark(skin: &Skin) -> Span<'static> {
    skin.span(Role::PanelAccent, skin.glyph("▌", ">").to_owned())
}

impl Menu<'_> {
    pub fn full_height(rows: &[MenuRow]) -> u16 {
        Self::lines(rows).len() as u16
    }

    fn lines(rows: &[MenuRow]) -> Vec<MenuLine> {
        let mut lines = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            if let Some(heading) = row.heading {
                if index > 0 {
                    lines.push(MenuLine::Gap);
                }
                lines.push(MenuLine::Heading(heading));
            }
            lines.push(MenuLine::Row(index));
        }
        lines
    }

    fn render_heading(&self, heading: &str, place: Rect, buf: &mut Buffer) {
        let (skin, text) = (self.skin, inside_margins(place));
        let rule = skin.glyph("─", "-").repeat(text.width.into());
        skin.span(Role::Border, rule).render(text, buf);
        let title = skin.label(whole_words(heading, text.width));
        skin.bold(Role::Accent, format!("{title} ")).render(text, buf);
    }

    fn render_row(&mut self, index: usize, place: Rect, buf: &mut Buffer) {
        let (skin, row, text) = (self.skin, &self.rows[index], inside_margins(place));
        let is_selected = index == self.selected;
        let ink = |usual: Role, selected: Role, words: &str| {
            let words = words.to_owned();
            if is_selected { skin.bold(selected, words) } else { skin.span(usual, words) }
        };
        if is_selected {
            Blank(skin.colour(Role::Panel)).render(place, buf);
            selection_mark(skin).render(place, buf);
        }
        self.targets.add(place, Click::selecting(index).then(Common::Confirm));

        // A narrow menu has room for a value or a note. The value matters on the selected row.
        let is_note_only = place.width < ROOMY_WIDTH && !is_selected && !row.note.text.is_empty();
        let value =
            if is_note_only { String::new() } else { self.value(row, is_selected, place.width) };
        let (label_width, value_width) = (width_of(&row.label), width_of(&value));
        let has_notes =
            place.width >= ROOMY_WIDTH && self.rows.iter().any(|it| !it.note.text.is_empty());
        let furthest = text.width.saturating_sub(value_width);
        let value_x = if has_notes { (label_width + 1).max(VALUE_COLUMN) } else { furthest };
        let value_x = value_x.min(furthest);
        // Where both do not fit, the selected row shows its value and the others their labels.
        let shows_value = !value.is_empty() && (is_selected || label_width < value_x);
        let label_room = if shows_value { value_x.saturating_sub(1) } else { text.width };
        let label = whole_words(&row.label, label_room);
        ink(Role::Text, Role::PanelText, label).render(text, buf);

        let mut taken = width_of(label);
        if shows_value {
            let area = Rect { x: text.x + value_x, width: value_width, ..text }.intersection(text);
            ink(Role::Label, Role::PanelAccent, whole_words(&value, area.width)).render(area, buf);
            taken = value_x + width_of(value.trim_end());
            if row.is_adjustable {
                self.targets.add(area, Click::selecting(index).then(Navigate::Right));
                if is_selected {
                    self.targets.add(
                        Rect { width: 2, ..area },
                        Click::selecting(index).then(Navigate::Left),
                    );
                }
            }
        }
        if has_notes || !shows_value {
            let (note, room) = (&row.note, text.width.saturating_sub(taken + 1));
            let role = if note.is_news { Role::Accent } else { Role::Text };
            let has_label =
                !note.label.is_empty() && width_of(note.label) + width_of(&note.text) < room;
            let label = if has_label { format!("{} ", note.label) } else { String::new() };
            let label = skin.span(if is_selected { Role::PanelLabel } else { Role::Label }, label);
            let line = label + ink(role, Role::PanelText, whole_words(&note.text, room));
            line.right_aligned().render(text, buf);
        }
    }

    /// A row's value between its arrows, or the spaces that keep their place.
    fn value(&self, row: &MenuRow, is_selected: bool, width: u16) -> String {
        let (before, after) = match row.is_adjustable && is_selected {
            true => (self.skin.glyph("‹", "<"), self.skin.glyph("›", ">")),
            false => (" ", " "),
        };
        let dressed = |value: &str| match width {
            _ if value.is_empty() => String::new(),
            ROOMY_WIDTH.. => format!("{before} {value} {after}"),
            _ if row.is_adjustable && is_selected => format!("{before}{value}{after}"),
            _ => value.into(),
        };
        // What follows a comma matters less than the label.
        let room = inside_margins(Rect::new(0, 0, width, 1))
            .width
            .saturating_sub(width_of(&row.label) + 1);
        let mut value = row.value.as_str();
        while let Some((start, _)) =
            value.rsplit_once(", ").filter(|_| width_of(&dressed(value)) > room)
        {
            value = start;
        }
        dressed(value)
    }
}

fn inside_margins(row: Rect) -> Rect {
    row.inner(Margin::new(if row.width >= ROOMY_WIDTH { 2 } else { 1 }, 0))
}

impl StatefulWidget for Menu<'_> {
    type State = Scroll;

    fn render(mut self, area: Rect, buf: &mut Buffer, scroll: &mut Scroll) {
        let mut lines = Self::lines(self.rows);
        if lines.len() > area.height.into() {
            lines.retain(|line| !line.is_gap());
        }
        let is_selected = |line: &_| matches!(line, &MenuLine::Row(row) if row == self.selected);
        let selected = lines.iter().position(is_selected).unwrap_or(0);
        let shown = scroll.follow(selected, lines.len(), area.height);
        for (line, place) in lines[shown.clone()].iter().zip(area.rows()) {
            match *line {
                MenuLine::Gap => {}
                MenuLine::Heading(heading) => self.render_heading(heading, place, buf),
                MenuLine::Row(index) => self.render_row(index, place, buf),
            }
        }
        ScrollMark { shown, length: lines.len(), skin: self.skin }.render(area, buf, self.targets);
    }
}
