//! Numbers with their labels, set out in whatever room there is.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use super::{Canvas, Look, row_of};
use crate::config::Role;
use crate::engine::text::{grouped, shortened};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub label: &'static str,
    value: Value,
    role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Value {
    Number(u64),
    Text(String),
}

impl Figure {
    pub fn number(label: &'static str, number: impl Into<u64>) -> Self {
        Self { label, value: Value::Number(number.into()), role: Role::Text }
    }

    pub fn text(label: &'static str, text: impl ToString) -> Self {
        Self { label, value: Value::Text(text.to_string()), role: Role::Text }
    }

    pub fn coloured(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The value in at most `width` columns.
    pub fn value(&self, width: u16) -> String {
        let width = usize::from(width);
        match &self.value {
            &Value::Number(number) if grouped(number).len() <= width => grouped(number),
            &Value::Number(number) => shortened(number, width),
            Value::Text(text) if text.len() <= width => text.clone(),
            Value::Text(text) => text.replace(" of ", "/").chars().take(width).collect(),
        }
    }

    /// `LABEL value` in at most `width` columns.
    pub fn inline(&self, look: &Look, width: u16) -> Line<'static> {
        let label = look.label(self.label) + " ";
        let value = self.value(width.saturating_sub(label.len() as u16));
        Line::from(vec![Span::styled(label, look.ink(Role::Label)), self.strong(value, look)])
    }

    fn strong(&self, value: String, look: &Look) -> Span<'static> {
        Span::styled(value, look.strong(self.role))
    }
}

impl Canvas<'_> {
    /// As many as fit, each value under its label if there are rows for that or no columns to spare.
    pub fn figures(&mut self, area: Rect, figures: &[Figure], alignment: Alignment) {
        const TABLE_WIDTH: u16 = 13;
        let rows_each = (area.height + 1) / (figures.len() as u16).max(1);
        if rows_each < 2 && area.width >= TABLE_WIDTH {
            return self.table(area, figures);
        }
        let tops = (0..area.height.saturating_sub(1)).step_by(rows_each.clamp(2, 3).into());
        for (figure, top) in figures.iter().zip(tops) {
            let label = Line::styled(self.look.label(figure.label), self.look.ink(Role::Label));
            let value = Line::from(figure.strong(figure.value(area.width), self.look));
            self.write(row_of(area, top), label.alignment(alignment));
            self.write(row_of(area, top + 1), value.alignment(alignment));
        }
    }

    /// As many as fit, a row each, with the label at the left and the value at the right.
    pub fn table(&mut self, area: Rect, figures: &[Figure]) {
        for (figure, row) in figures.iter().zip(area.rows()) {
            let value = figure.value(row.width.saturating_sub(figure.label.len() as u16 + 1));
            self.write(row, Span::styled(figure.label, self.look.ink(Role::Label)));
            self.write(
                row,
                Span::styled(value, self.look.ink(figure.role)).into_right_aligned_line(),
            );
        }
    }
}
