//! The first page of a review: the accuracy, the chart, and room for the moves that mattered.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::chart::DangerChart;
use super::{Illustrated, explanation, grade_role};
use crate::config::Role;
use crate::engine::text::{counted, grouped};
use crate::review::tetris::Habit;
use crate::review::{Grade, Mistake, Review};
use crate::tetris::Fumble;
use crate::ui::widgets::progress_bar::ProgressBar;
use crate::ui::widgets::{MenuRow, Skin, Stat, wrap};

const WIDEST: u16 = 76;
/// From this width a row of the list holds its own explanation.
const WIDE: u16 = 74;
/// Its caption, its axis and one row of bars.
const LOWEST_CHART: u16 = 3;
const TALLEST_CHART: u16 = 14;
/// The chart gets its room once the list has this many rows.
const SHORTEST_LIST: u16 = 3;
/// From this height the parts have a blank row between them.
const AIRY: u16 = 20;

pub struct Overview<'a, G: Illustrated> {
    pub review: &'a Review<G>,
    /// The game's mode, result and day.
    pub title: &'a [String],
    /// The game's last position.
    pub end: &'a G,
    /// The turns of the whole game, which the review may not have reached yet.
    pub turns: usize,
    /// The mistakes that mattered, which are listed when the review is whole.
    pub listed: &'a [Mistake<G>],
    /// The habits of finesse, whose rows follow those.
    pub habits: &'a [Habit],
    pub selected: usize,
    pub skin: &'a Skin,
}

struct Parts {
    heading: Rect,
    title: Rect,
    tally: Rect,
    chart: Rect,
    list: Rect,
    remark: Rect,
}

impl<G: Illustrated> Overview<'_, G> {
    /// Where the list goes, and its rows.
    pub fn list(&self, area: Rect) -> (Rect, Vec<MenuRow>) {
        let digits = self.turns.to_string().len();
        let row = |mistake: &Mistake<G>| {
            let mut label = format!("{} {:>digits$}", G::TURN, mistake.number);
            if area.width >= WIDE {
                label += "  ";
                label += &explanation::<G>(mistake.turn.played, mistake.fault.reason);
            }
            MenuRow { label, value: mistake.fault.grade.to_string(), ..MenuRow::default() }
        };
        let habit_row = |habit: &Habit| {
            let name = match area.width {
                WIDE.. => format!(
                    "{:<1$}  {2}",
                    self.skin.disguised("finesse"),
                    G::TURN.len() + 1 + digits,
                    in_words(habit)
                ),
                _ => habit.to_string(),
            };
            MenuRow {
                label: name,
                value: counted(habit.turns.len() as u64, "time"),
                ..MenuRow::default()
            }
        };
        let rows = self.listed.iter().map(row).chain(self.habits.iter().map(habit_row));
        (self.parts(area).list, rows.collect())
    }

    /// What a wide list would say in each row.
    fn remarks(&self) -> impl Iterator<Item = String> {
        let of_mistake = |it: &Mistake<G>| explanation::<G>(it.turn.played, it.fault.reason);
        self.listed.iter().map(of_mistake).chain(self.habits.iter().map(in_words))
    }

    fn is_whole(&self) -> bool {
        self.review.turns() >= self.turns
    }

    fn parts(&self, area: Rect) -> Parts {
        let area = area.centered_horizontally(Length(WIDEST));
        let mut left = area.height;
        let mut take = |rows: u16| {
            let taken = rows.min(left);
            left -= taken;
            taken
        };
        // Rows are handed out in the order of need.
        let rows_listed = (self.listed.len() + self.habits.len()).max(1) as u16;
        let heading = take(1);
        let mut list = take(rows_listed.min(SHORTEST_LIST));
        let longest_remark = self.remarks().map(|it| wrap(&it, area.width).len() as u16).max();
        let remark = take(longest_remark.filter(|_| area.width < WIDE).unwrap_or(0));
        let title = take(self.title(area.width).len().min(2) as u16);
        let tally = take(self.tally(area.width).len().min(usize::from(area.height / 8)) as u16);
        let gap = take(if area.height >= AIRY { 3 } else { 0 }) / 3;
        let mut chart = take(LOWEST_CHART + area.height / 8);
        if chart < LOWEST_CHART {
            list = rows_listed.min(list + std::mem::take(&mut chart));
        }
        list += take(rows_listed - list);
        chart += take(TALLEST_CHART.saturating_sub(chart));

        let heights = [heading, title, tally, gap, chart, gap, list, remark, gap].map(Length);
        let [heading, title, tally, _, chart, _, list, remark, _] =
            Layout::vertical(heights).flex(Flex::Center).areas(area);
        Parts { heading, title, tally, chart, list, remark }
    }

    /// The counts of the faults, the worst first.
    fn tally(&self, width: u16) -> Vec<Line<'static>> {
        let Self { review, skin, .. } = *self;
        let graded = |grade, one, many| {
            let count = review.mistakes().iter().filter(|it| it.fault.grade == grade).count();
            (count, grade_role(grade), one, many)
        };
        let counts = [
            graded(Grade::Blunder, "blunder", "blunders"),
            graded(Grade::Mistake, "mistake", "mistakes"),
            graded(Grade::Inaccuracy, "inaccuracy", "inaccuracies"),
            (review.weak_turns(), Role::Label, "weak move", "weak moves"),
            (review.fumbles().len(), Role::Text, "finesse fault", "finesse faults"),
        ];
        let span = |(count, role, one, many)| {
            skin.span(
                role,
                format!("{} {}", grouped(count as u64), if count == 1 { one } else { many }),
            )
        };
        packed(counts.into_iter().filter(|it| it.0 > 0).map(span).collect(), width)
    }

    fn title(&self, width: u16) -> Vec<Line<'static>> {
        packed(
            self.title.iter().map(|part| self.skin.span(Role::Text, part.clone())).collect(),
            width,
        )
    }

    fn render_heading(&self, row: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        let title = skin.bold(Role::Accent, skin.label("review"));
        let accuracy = Stat::text("accuracy", format!("{:.1}%", self.review.accuracy()));
        let accuracy = accuracy.inline(row.width, skin).right_aligned();
        let has_accuracy = self.is_whole() && self.turns > 0 && self.end.is_graded();
        if !has_accuracy || title.width() + accuracy.width() < row.width.into() {
            title.render(row, buf);
        }
        if has_accuracy {
            accuracy.render(row, buf);
        }
    }

    fn render_progress(&self, row: Rect, buf: &mut Buffer) {
        let (skin, done) = (self.skin, self.review.turns());
        let label = skin.span(Role::Text, format!("{:>3}%", 100 * done / self.turns));
        ProgressBar { label, done, all: self.turns, skin }.render(row, buf);
    }
}

impl<G: Illustrated> Widget for &Overview<'_, G> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Overview { review, turns, listed, skin, .. } = *self;
        let parts = self.parts(area);
        let selected = listed.get(self.selected);
        self.render_heading(parts.heading, buf);
        Text::from(self.title(parts.title.width)).render(parts.title, buf);
        Text::from(self.tally(parts.tally.width)).render(parts.tally, buf);
        let caption = self.end.danger_name();
        DangerChart { review, caption, turns, marked: listed, selected, skin }
            .render(parts.chart, buf);

        if !self.is_whole() {
            self.render_progress(parts.list, buf);
        } else if let Some(remark) = self.remarks().nth(self.selected) {
            let lines = wrap(&remark, parts.remark.width);
            if lines.len() <= parts.remark.height.into() {
                let lines = lines.into_iter().map(|line| skin.span(Role::Text, line));
                Text::from_iter(lines).render(parts.remark, buf);
            }
        } else {
            let news = match turns {
                0 => "No moves yet.",
                _ if !self.end.is_graded() => "Training is not graded.",
                _ if review.accuracy() < 100.0 => "No move cost much.",
                _ => "No mistakes.",
            };
            skin.bold(Role::Text, news).into_centered_line().render(parts.list, buf);
        }
    }
}

/// Such as `S upright, left wall took 5 keys, not 2.`
fn in_words(habit: &Habit) -> String {
    let Fumble { pressed, fewest, .. } = &habit.example;
    format!("{habit} took {}, not {}.", counted(pressed.len() as u64, "key"), fewest.len())
}

/// In as few lines as hold them whole. One that is wider than any line is left out.
fn packed(parts: Vec<Span<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for part in parts.into_iter().filter(|part| part.width() <= width.into()) {
        match lines.last_mut() {
            Some(line) if line.width() + 2 + part.width() <= width.into() => {
                line.extend([Span::raw("  "), part]);
            }
            _ => lines.push(part.into()),
        }
    }
    lines
}
