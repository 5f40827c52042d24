//! Numbers with their labels, set out in whatever room there is.

use std::borrow::Cow;
use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::big_text::{BigText, FontScale};
use super::pixels::PixelRect;
use super::{Skin, below, last_row, width_of};
use crate::config::Role;
use crate::engine::scoreline;
use crate::engine::text::{clock, grouped, shortened};

#[derive(Clone, Debug)]
pub struct Stat {
    pub label: Cow<'static, str>,
    value: Value,
    /// The colour of a value that should stand out.
    highlight: Option<Role>,
}

#[derive(Clone, Debug)]
enum Value {
    Number(u64),
    /// A number, and a smaller part after it: the `12` and `/40` of a sprint, or a time and its tenths.
    Split(String, String),
    Text(String),
}

impl Stat {
    pub fn number(label: impl Into<Cow<'static, str>>, number: impl Into<u64>) -> Self {
        Self { label: label.into(), value: Value::Number(number.into()), highlight: None }
    }

    pub fn text(label: impl Into<Cow<'static, str>>, text: impl ToString) -> Self {
        Self { label: label.into(), value: Value::Text(text.to_string()), highlight: None }
    }

    pub fn out_of<N: Ord + Copy + Display>(
        label: impl Into<Cow<'static, str>>,
        done: N,
        goal: N,
    ) -> Self {
        let value = Value::Split(done.min(goal).to_string(), format!("/{goal}"));
        Self { label: label.into(), value, highlight: None }
    }

    /// A result of two sides, such as `3-1`.
    pub fn scoreline(label: impl Into<Cow<'static, str>>, wins: [u32; 2]) -> Self {
        let value = Value::Split(scoreline(wins), String::new());
        Self { label: label.into(), value, highlight: None }
    }

    pub fn time(label: impl Into<Cow<'static, str>>, millis: u64, decimals: usize) -> Self {
        let mut whole = clock(millis, decimals);
        let fraction = whole.split_off(whole.find('.').unwrap_or(whole.len()));
        Self { label: label.into(), value: Value::Split(whole, fraction), highlight: None }
    }

    /// A count over a time or over another count, or 0 before there is one.
    pub fn rate(
        label: impl Into<Cow<'static, str>>,
        count: u64,
        per: f64,
        decimals: usize,
    ) -> Self {
        let rate = if per > 0.0 { count as f64 / per } else { 0.0 };
        Self::text(label, format!("{rate:.decimals$}"))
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
            Value::Split(main, rest) if main.len() + rest.len() <= width => format!("{main}{rest}"),
            Value::Text(text) | Value::Split(text, _) => text.chars().take(width).collect(),
        }
    }

    /// `LABEL value` in at most `width` columns.
    pub fn inline(&self, width: u16, skin: &Skin) -> Line<'static> {
        let label = skin.label(&self.label) + " ";
        let value = self.value(width.saturating_sub(width_of(&label)));
        skin.span(Role::Label, label) + skin.bold(self.highlight.unwrap_or(Role::Text), value)
    }
}

/// The value of a stat, as large as its area allows.
pub struct Headline<'a> {
    pub stat: &'a Stat,
    pub role: Role,
    pub alignment: Alignment,
    pub skin: &'a Skin,
}

impl Headline<'_> {
    /// The rows that it takes, of an area that offers this many.
    pub fn height(offered: u16, skin: &Skin) -> u16 {
        Self::tallest(offered, skin).map_or(1, |pixels| FontScale::square(pixels).rows())
    }

    /// The height of a dot of the largest digits that so many rows hold.
    fn tallest(rows: u16, skin: &Skin) -> Option<u16> {
        let fits = |&pixels: &u16| FontScale::square(pixels).rows() <= rows;
        [2, 1].into_iter().find(fits).filter(|_| skin.has_fine_blocks())
    }
}

impl Widget for Headline<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { stat, role, alignment, skin } = self;
        let role = stat.highlight.unwrap_or(role);
        let (main, rest) = match &stat.value {
            Value::Number(number) => (&number.to_string(), ""),
            Value::Split(main, rest) => (main, rest.as_str()),
            Value::Text(_) => (&String::new(), ""),
        };
        let room = area.width.saturating_sub(width_of(rest));
        let tallest = Self::tallest(area.height, skin).filter(|_| !main.is_empty());
        let mut sizes =
            (1..=tallest.unwrap_or(0)).rev().flat_map(|it| FontScale::fitting(main, room, it));
        let Some(scale) = sizes.find(|scale| !scale.is_thin()) else {
            let line = Line::from(skin.bold(role, stat.value(area.width)));
            return line.alignment(alignment).render(area, buf);
        };
        let spare = room - scale.width(main);
        let x = area.x + if alignment == Alignment::Right { spare } else { spare / 2 };
        let digits = Rect { x, width: scale.width(main), height: scale.rows(), ..area };
        // Half a row that is left over goes above them, clear of their label.
        let height = scale.height();
        let pixels = PixelRect { y: 2 * digits.bottom() - height, height, ..PixelRect::of(digits) };
        BigText { text: main, scale, ink: skin.solid_ink(role) }.paint(pixels, buf);
        // The rest is written small at their foot.
        let after = Rect { x: digits.right(), width: width_of(rest), ..last_row(digits) };
        skin.bold(role, rest).render(after, buf);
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
            let label = skin.span(Role::Label, skin.label(&stat.label));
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
        for (stat, row) in stats.iter().zip(area.rows()) {
            let value = stat.value(area.width.saturating_sub(width_of(&stat.label) + 1));
            let value = skin.bold(stat.highlight.unwrap_or(value_role), value);
            skin.span(label_role, skin.label(&stat.label)).render(row, buf);
            value.into_right_aligned_line().render(row, buf);
        }
    }
}
