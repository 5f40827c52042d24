//! The best, the averages and the chart of one category, in as much room as there is.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::engine::Ranking;
use crate::engine::text::grouped;
use crate::store::{Best, Standing};
use crate::ui::widgets::{
    Headline, ProgressChart, Skin, Stat, Trend, below, whole_words, width_of,
};

const LOWEST_CHART: u16 = 3;
const FIGURES_WIDTH: u16 = 30;
/// From this width, the best is also written large beside the figures.
const HEADLINE_FROM: u16 = 52;
const HEADLINE_HEIGHT: u16 = 5;

pub struct StandingPanel<'a> {
    pub standing: &'a Standing,
    pub skin: &'a Skin,
}

impl StandingPanel<'_> {
    fn chart(&self) -> Option<ProgressChart<'_>> {
        let Self { standing, skin } = *self;
        standing.is_worth_charting().then_some(ProgressChart { standing, skin })
    }

    /// Each with its label.
    fn figures(&self) -> Vec<(String, String)> {
        let Self { standing, skin } = *self;
        let best = standing.best.to_string();
        let mut figures = match standing.best {
            Best::None => Vec::new(),
            Best::Wins { .. } => return vec![(skin.word("Won", "ok").into(), best)],
            Best::Score(_) | Best::Time { .. } => vec![(skin.word("Best", "top").into(), best)],
        };
        let averages = standing.averages();
        if averages.is_empty() {
            figures
                .push((skin.word("Games", "runs").into(), grouped(standing.played.len() as u64)));
        }
        for average in averages {
            figures.push((format!("Average of {}", average.label), average.mean));
        }
        figures
    }

    /// The figures, and under them the chart if there is room.
    pub fn render(&self, area: Rect, buf: &mut Buffer) {
        let (figures, skin) = (self.figures(), self.skin);
        let mut top = Rect { height: area.height.min(figures.len() as u16), ..area };
        let best = match self.standing.best {
            Best::Score(score) => Some(Stat::number("best", score)),
            Best::Time { millis, .. } => Some(Stat::time("best", millis, 3)),
            Best::None | Best::Wins { .. } => None,
        };
        if let Some(best) = best.filter(|_| area.width >= HEADLINE_FROM && skin.has_fine_blocks()) {
            top.height = area.height.min(HEADLINE_HEIGHT);
            let [left, right] =
                Layout::horizontal([Length(FIGURES_WIDTH), Fill(1)]).spacing(2).areas(top);
            Headline { stat: &best, role: Role::Accent, alignment: Alignment::Right, skin }
                .render(right, buf);
            top = left;
        }
        render_figures(&figures, top, buf, skin);
        let rest = below(area, top.height + 1);
        let [plot, caption] = Layout::vertical([Fill(1), Length(1)]).areas(rest);
        if let Some(chart) = self.chart().filter(|_| plot.height >= LOWEST_CHART) {
            chart.render(plot, buf);
            let better = if self.standing.ranking == Ranking::Time { "faster" } else { "better" };
            let text = format!("{better} is up, latest last");
            let text = skin.span(Role::Label, whole_words(&text, caption.width));
            text.into_right_aligned_line().render(caption, buf);
        }
    }

    /// The most recent average, and the trend in what is left of the row.
    pub fn render_as_line(&self, row: Rect, buf: &mut Buffer) {
        let (label, figure) = match self.standing.averages().into_iter().next() {
            Some(average) => (format!("avg {}", average.count), average.mean),
            None => self.figures().swap_remove(0),
        };
        let line = self.skin.span(Role::Label, label + " ") + self.skin.bold(Role::Text, figure);
        let width = line.width() as u16;
        if width > row.width {
            return;
        }
        let [left, right] = Layout::horizontal([Length(width), Fill(1)]).spacing(1).areas(row);
        line.render(left, buf);
        self.chart().map(Trend).render(right, buf);
    }
}

/// A row for each label and its figure.
pub fn render_figures(figures: &[(String, String)], area: Rect, buf: &mut Buffer, skin: &Skin) {
    for ((label, figure), row) in figures.iter().zip(area.rows()) {
        let label = whole_words(label, row.width.saturating_sub(width_of(figure) + 1));
        skin.span(Role::Label, label).render(row, buf);
        skin.bold(Role::Text, figure).into_right_aligned_line().render(row, buf);
    }
}
