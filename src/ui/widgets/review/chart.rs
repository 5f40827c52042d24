//! How much danger the player was in, from the first turn to the last.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::bar;
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::{Illustrated, grade_mark, grade_role};
use crate::config::Role;
use crate::engine::text::counted;
use crate::review::{Grade, Mistake, Review};
use crate::ui::widgets::{Skin, whole_words};

/// The value of a bar that fills the chart.
const FULL: u64 = 1000;
const ASCII_BARS: bar::Set = bar::Set {
    full: "#",
    seven_eighths: "#",
    three_quarters: "#",
    five_eighths: ":",
    half: ":",
    three_eighths: ".",
    one_quarter: ".",
    one_eighth: "_",
    empty: " ",
};

/// A caption, the bars, and an axis that marks the listed mistakes.
pub struct DangerChart<'a, G: Illustrated> {
    pub review: &'a Review<G>,
    pub caption: &'a str,
    /// The turns of the whole game, which the review may not have reached yet.
    pub turns: usize,
    pub marked: &'a [Mistake<G>],
    pub selected: Option<&'a Mistake<G>>,
    pub skin: &'a Skin,
}

impl<G: Illustrated> DangerChart<'_, G> {
    /// The indexes of the turns that a column stands for. In a short game, columns share a turn.
    fn turns_of(&self, column: usize, columns: usize) -> Range<usize> {
        let first = column * self.turns / columns;
        first..((column + 1) * self.turns / columns).max(first + 1)
    }

    /// The worst of some turns, so that no brief danger is lost from a long game.
    fn bar(&self, turns: Range<usize>) -> SparklineBar {
        let is_selected = self.selected.is_some_and(|it| turns.contains(&(it.number - 1)));
        let role = match self.worst_grade(&turns) {
            _ if is_selected => Role::Text,
            Some(Grade::Blunder) => Role::Danger,
            _ => Role::Border,
        };
        let dangers = self.review.dangers().get(turns).unwrap_or_default();
        let danger = dangers.iter().copied().fold(0.0, f32::max);
        SparklineBar::from((danger * FULL as f32) as u64).style(self.skin.ink(role))
    }

    fn worst_grade(&self, turns: &Range<usize>) -> Option<Grade> {
        let within = self.marked.iter().filter(|mistake| turns.contains(&(mistake.number - 1)));
        within.map(|mistake| mistake.fault.grade).max()
    }
}

impl<G: Illustrated> Widget for DangerChart<'_, G> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (skin, columns) = (self.skin, usize::from(area.width));
        let [caption, bars, axis] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        let length = counted(self.turns as u64, G::TURN);
        skin.span(Role::Label, whole_words(self.caption, area.width)).render(caption, buf);
        if self.caption.len() + length.len() < columns {
            skin.span(Role::Label, length).into_right_aligned_line().render(caption, buf);
        }

        let glyphs = match (skin.has_fine_blocks(), skin.is_unicode()) {
            (true, _) => bar::NINE_LEVELS,
            (false, true) => bar::THREE_LEVELS,
            (false, false) => ASCII_BARS,
        };
        let data = (0..columns).map(|column| self.bar(self.turns_of(column, columns)));
        Sparkline::default().data(data).max(FULL).bar_set(glyphs).render(bars, buf);

        let tick = |column: usize| {
            // Columns that share a turn have one mark between them.
            let turns = self.turns_of(column, columns);
            let is_first = column == 0 || self.turns_of(column - 1, columns) != turns;
            match self.worst_grade(&turns).filter(|_| is_first) {
                Some(grade) => skin.bold(grade_role(grade), grade_mark(grade, skin)),
                None => skin.span(Role::Border, skin.glyph("─", "-")),
            }
        };
        (0..columns).map(tick).collect::<Line>().render(axis, buf);
    }
}
