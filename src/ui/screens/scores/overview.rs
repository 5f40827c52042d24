//! The best, the averages and the chart of one category, in as much room as there is.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::engine::text::grouped;
use crate::store::{Best, Ranking, Standing};
use crate::ui::widgets::{
    Headline, ProgressChart, Skin, Stat, Trend, below, whole_words, width_of,
};

const AVERAGES_OF: [usize; 3] = [5, 12, 100];
/// Fewer results make no chart.
const FEWEST_CHARTED: usize = 3;
const LOWEST_CHART: u16 = 3;
const FIGURES_WIDTH: u16 = 30;
/// From this width, the best is also written large beside the figures.
const HEADLINE_FROM: u16 = 52;
const HEADLINE_HEIGHT: u16 = 5;

pub struct Overview {
    ranking: Ranking,
    best: Best,
    /// How many of the latest results each is of, and their mean. The last is of them all.
    averages: Vec<(usize, u64)>,
    /// The oldest first.
    results: Vec<u64>,
    games: usize,
}

impl Overview {
    pub fn of(standing: &Standing) -> Self {
        let results = standing.results();
        let counts = AVERAGES_OF.into_iter().filter(|&count| count < results.len());
        let averages = counts
            .chain((results.len() > 1).then_some(results.len()))
            .filter_map(|count| Some((count, standing.average(count)?)))
            .collect();
        let games = standing.games.len() - standing.aborted();
        Self { ranking: standing.ranking(), best: standing.best.clone(), averages, results, games }
    }

    fn chart<'a>(&'a self, skin: &'a Skin) -> Option<ProgressChart<'a>> {
        let Self { ranking, ref results, .. } = *self;
        (results.len() >= FEWEST_CHARTED).then_some(ProgressChart { results, ranking, skin })
    }

    fn best_stat(&self) -> Option<Stat> {
        match self.best {
            Best::Score(score) => Some(Stat::number("best", score)),
            Best::Time { millis, .. } => Some(Stat::time("best", millis, 3)),
            Best::None | Best::Wins { .. } => None,
        }
    }

    /// Each with its label.
    fn figures(&self, skin: &Skin) -> Vec<(String, String)> {
        let mut figures = Vec::new();
        match self.best {
            Best::None => {}
            Best::Wins { .. } => {
                figures.push((skin.word("Won", "ok").into(), self.best.to_string()))
            }
            _ => figures.push((skin.word("Best", "top").into(), self.best.to_string())),
        }
        for &(count, mean) in &self.averages {
            let of = if count == self.results.len() { "all" } else { "last" };
            figures.push((
                format!("Average of {of} {}", grouped(count as u64)),
                self.ranking.show(mean),
            ));
        }
        if figures.is_empty() || (self.averages.is_empty() && self.ranking != Ranking::Wins) {
            figures.push((skin.word("Games", "runs").into(), grouped(self.games as u64)));
        }
        figures
    }

    /// The figures, and under them the chart if there is room.
    pub fn render(&self, area: Rect, buf: &mut Buffer, skin: &Skin) {
        let figures = self.figures(skin);
        let mut top = Rect { height: area.height.min(figures.len() as u16), ..area };
        if let Some(best) =
            self.best_stat().filter(|_| area.width >= HEADLINE_FROM && skin.has_fine_blocks())
        {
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
        if let Some(chart) = self.chart(skin).filter(|_| plot.height >= LOWEST_CHART) {
            chart.render(plot, buf);
            let better = if self.ranking == Ranking::Time { "faster" } else { "better" };
            let text = format!("{better} is up, latest last");
            let text = skin.span(Role::Label, whole_words(&text, caption.width));
            text.into_right_aligned_line().render(caption, buf);
        }
    }

    /// The most recent average, and the trend in what is left of the row.
    pub fn render_as_line(&self, row: Rect, buf: &mut Buffer, skin: &Skin) {
        let (label, figure) = match self.averages.first() {
            Some(&(count, mean)) => (format!("avg {count}"), self.ranking.show(mean)),
            None => self.figures(skin).swap_remove(0),
        };
        let line: Line = skin.span(Role::Label, label + " ") + skin.bold(Role::Text, figure);
        let width = line.width() as u16;
        if width > row.width {
            return;
        }
        let [left, right] = Layout::horizontal([Length(width), Fill(1)]).spacing(1).areas(row);
        line.render(left, buf);
        self.chart(skin).map(Trend).render(right, buf);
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
