//! Numbers with their labels, set out in whatever room there is.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::{Skin, below};
use crate::config::Role;
use crate::engine::text::{grouped, shortened};

#[derive(Clone, Debug)]
pub struct Stat {
    label: &'static str,
    value: Value,
    /// The colour of a value that should stand out.
    highlight: Option<Role>,
}

#[derive(Clone, Debug)]
enum Value {
    Number(u64),
    Text(String),
}

impl Stat {
    pub fn number(label: &'static str, number: impl Into<u64>) -> Self {
        Self { label, value: Value::Number(number.into()), highlight: None }
    }

    pub fn text(label: &'static str, text: impl ToString) -> Self {
        Self { label, value: Value::Text(text.to_string()), highlight: None }
    }

    pub fn highlighted(self, role: Role) -> Self {
        Self { highlight: Some(role), ..self }
    }

    /// The value in at most `width` columns.
    pub fn value(&self, width: u16) -> String {
        let width = usize::from(width);
        match &self.value {
            &Value::Number(number) if grouped(number).len() <= width => grouped(number),
            &Value::Number(number) => shortened(number, width),
            Value::Text(text) => text.chars().take(width).collect(),
        }
    }

    /// `LABEL value` in at most `width` columns.
    pub fn inline(&self, width: u16, skin: &Skin) -> Line<'static> {
        let label = skin.label(self.label) + " ";
        let value = self.value(width.saturating_sub(label.len() as u16));
        skin.span(Role::Label, label) + skin.bold(self.highlight.unwrap_or(Role::Text), value)
    }
}

/// As many stats as fit, each value under its label. With few rows and enough columns, a table.
pub struct StatList<'a> {
    pub stats: &'a [Stat],
    pub skin: &'a Skin,
}

impl Widget for StatList<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        const TABLE_WIDTH: u16 = 13;
        let Self { stats, skin } = self;
        let rows_each = (area.height + 1) / (stats.len() as u16).max(1);
        if rows_each < 2 && area.width >= TABLE_WIDTH {
            return StatTable::new(stats, skin).render(area, buf);
        }
        let tops = (0..area.height.saturating_sub(1)).step_by(rows_each.clamp(2, 3).into());
        for (stat, top) in stats.iter().zip(tops) {
            let label = skin.span(Role::Label, skin.label(stat.label));
            let value = skin.bold(stat.highlight.unwrap_or(Role::Text), stat.value(area.width));
            label.into_right_aligned_line().render(below(area, top), buf);
            value.into_right_aligned_line().render(below(area, top + 1), buf);
        }
    }
}

/// As many stats as fit, a row each, with the label at the left and the value at the right.
pub struct StatTable<'a> {
    stats: &'a [Stat],
    /// For the labels, and for the values.
    roles: [Role; 2],
    skin: &'a Skin,
}

impl<'a> StatTable<'a> {
    pub fn new(stats: &'a [Stat], skin: &'a Skin) -> Self {
        Self { stats, roles: [Role::Label, Role::Text], skin }
    }

    pub fn on_panel(self) -> Self {
        Self { roles: [Role::PanelLabel, Role::PanelText], ..self }
    }
}

impl Widget for StatTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { stats, roles: [label_role, value_role], skin } = self;
        let shown = &stats[..stats.len().min(area.height.into())];
        let label_width = shown.iter().map(|stat| stat.label.len() as u16).max().unwrap_or(0);
        let rows = shown.iter().map(|stat| {
            let value = stat.value(area.width.saturating_sub(label_width + 1));
            let value = Line::from(skin.span(stat.highlight.unwrap_or(value_role), value));
            Row::new([skin.span(label_role, stat.label).into(), value.alignment(Alignment::Right)])
        });
        Table::new(rows, [Constraint::Length(label_width), Constraint::Fill(1)]).render(area, buf);
    }
}
