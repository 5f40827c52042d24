//! The best, the averages and the chart of one category, in as much room as there is.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::engine::text::{counted, grouped};
use crate::engine::{Ranking, scoreline};
use crate::store::{Best, Measure, Progress, Standing, TileRate};
use crate::ui::widgets::{
    Headline, ProgressBar, ProgressChart, Skin, Stat, Trend, below, whole_words, width_of,
};

const LOWEST_CHART: u16 = 3;
const FIGURES_WIDTH: u16 = 30;
/// From this width, the best is also written large beside the figures.
const HEADLINE_FROM: u16 = 52;
const HEADLINE_HEIGHT: u16 = 5;

pub struct StandingPanel<'a> {
    pub standing: &'a Standing,
    /// The index of one of its measures. After those comes the chart of its large tiles.
    pub chart: usize,
    pub skin: &'a Skin,
}

impl StandingPanel<'_> {
    /// How many charts a category has.
    pub fn charts(standing: &Standing) -> usize {
        standing.progress.len() + usize::from(!standing.tile_rates.is_empty())
    }

    /// Each with its label.
    fn figures(&self, progress: &Progress) -> Vec<(String, String)> {
        let Self { standing, skin, .. } = *self;
        let (best, top) = (standing.best.to_string(), skin.word("Best", "top"));
        if let Some(tally) = standing.matches.filter(|_| self.name(progress).is_none()) {
            let matches = (skin.word("Matches", "sets").into(), scoreline(tally.won));
            let rounds = (skin.word("Rounds won", "ok").into(), best);
            let leavings = tally.leavings().map(|(label, count)| (label, count.to_string()));
            return [matches, rounds].into_iter().chain(leavings).collect();
        }
        let mut figures = match (self.name(progress), &standing.best) {
            (Some(name), _) => {
                let best = progress.best().map(|best| progress.measure.show(best));
                vec![(format!("{top} {name}"), best.unwrap_or_default())]
            }
            (None, Best::None) => Vec::new(),
            (None, Best::Wins { .. }) => return vec![(skin.word("Won", "ok").into(), best)],
            (None, Best::Score(_) | Best::Time { .. }) => vec![(top.into(), best)],
        };
        let averages = progress.averages();
        if averages.is_empty() {
            figures
                .push((skin.word("Games", "runs").into(), grouped(standing.played.len() as u64)));
        }
        for average in averages {
            figures.push((format!("Average of {}", average.label), average.mean));
        }
        figures
    }

    fn name(&self, progress: &Progress) -> Option<String> {
        progress.measure.name().map(|name| self.skin.disguised(name))
    }

    fn chart<'a>(&'a self, progress: &'a Progress) -> Option<ProgressChart<'a>> {
        progress.is_worth_charting().then_some(ProgressChart { progress, skin: self.skin })
    }

    /// A bar for each large tile, by the share of the games that made it.
    fn render_tile_rates(&self, area: Rect, buf: &mut Buffer) {
        let (rates, skin) = (&self.standing.tile_rates, self.skin);
        let Some(&TileRate { tile: largest, games, .. }) = rates.first() else { return };
        let heading = format!("Made, in {}", counted(games as u64, skin.word("game", "run")));
        skin.span(Role::Label, heading).render(area, buf);
        let digits = largest.to_string().len();
        for (rate, row) in rates.iter().zip(below(area, 2).rows()) {
            let label =
                skin.bold(Role::Text, format!("{:>digits$} {:>3}%", rate.tile, rate.percent()));
            ProgressBar { label, done: rate.made, all: rate.games, skin }.render(row, buf);
        }
    }

    /// The figures, and under them the chart if there is room.
    pub fn render(&self, area: Rect, buf: &mut Buffer) {
        let Some(progress) = self.standing.progress.get(self.chart) else {
            return self.render_tile_rates(area, buf);
        };
        let (figures, skin) = (self.figures(progress), self.skin);
        let mut top = Rect { height: area.height.min(figures.len() as u16), ..area };
        let best = match self.standing.best {
            _ if progress.measure.name().is_some() => None,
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
        if let Some(chart) = self.chart(progress).filter(|_| plot.height >= LOWEST_CHART) {
            chart.render(plot, buf);
            let better = match progress.measure {
                Measure::Result(Ranking::Time) | Measure::Speed => "faster",
                Measure::Result(_) => "better",
                Measure::Finesse => "cleaner",
            };
            let text = format!("{better} is up, latest last");
            let text = skin.span(Role::Label, whole_words(&text, caption.width));
            text.into_right_aligned_line().render(caption, buf);
        }
    }

    /// The most recent average, and the trend in what is left of the row.
    pub fn render_as_line(&self, row: Rect, buf: &mut Buffer) {
        let Some(progress) = self.standing.progress.get(self.chart) else {
            let rate = |rate: &TileRate| format!("{}:{}%", rate.tile, rate.percent());
            let rates = Vec::from_iter(self.standing.tile_rates.iter().map(rate)).join(" ");
            return self.skin.bold(Role::Text, whole_words(&rates, row.width)).render(row, buf);
        };
        let (label, figure) = match progress.averages().into_iter().next() {
            Some(it) => (self.name(progress).unwrap_or(format!("avg {}", it.count)), it.mean),
            None => self.figures(progress).swap_remove(0),
        };
        let line = self.skin.span(Role::Label, label + " ") + self.skin.bold(Role::Text, figure);
        let width = line.width() as u16;
        if width > row.width {
            return;
        }
        let [left, right] = Layout::horizontal([Length(width), Fill(1)]).spacing(1).areas(row);
        line.render(left, buf);
        self.chart(progress).map(Trend).render(right, buf);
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
