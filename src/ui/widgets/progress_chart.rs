//! Results over time, the oldest at the left. Better is up, in a race too.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Sparkline, Widget};

use super::{Skin, last_row, width_of};
use crate::config::Role;
use crate::store::Ranking;

/// The height of the worst result, as a share of that of the best.
const LEAST_HEIGHT: f64 = 0.125;
const WIDEST_SPACING: usize = 4;

/// A bar for each of the latest results that there is room for. The best so far stand out.
pub struct ProgressChart<'a> {
    pub results: &'a [u64],
    pub ranking: Ranking,
    pub skin: &'a Skin,
}

/// The same in one row, with no labels.
pub struct Trend<'a>(pub ProgressChart<'a>);

/// The last few results, measured from their worst to their best.
struct Bars {
    best: u64,
    worst: u64,
    /// Each up to 1, with whether it beat all results before it.
    heights: Vec<(f64, bool)>,
}

impl ProgressChart<'_> {
    fn bars(&self, count: u16) -> Option<Bars> {
        let merit =
            |result: u64| if self.ranking == Ranking::Time { u64::MAX - result } else { result };
        let (earlier, shown) =
            self.results.split_at(self.results.len().saturating_sub(count.into()));
        let best = shown.iter().copied().max_by_key(|&result| merit(result))?;
        let worst = shown.iter().copied().min_by_key(|&result| merit(result))?;
        let mut record = earlier.iter().copied().map(merit).max();
        let mut heights = Vec::new();
        for &result in shown {
            let shortfall = result.abs_diff(best) as f64 / best.abs_diff(worst).max(1) as f64;
            heights.push((1.0 - shortfall * (1.0 - LEAST_HEIGHT), Some(merit(result)) > record));
            record = record.max(Some(merit(result)));
        }
        Some(Bars { best, worst, heights })
    }
}

impl Widget for ProgressChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { results, ranking, skin } = self;
        let widest = results.iter().max().map_or(0, |&most| width_of(&ranking.show(most)));
        let [labels, plot] = Layout::horizontal([Length(widest), Fill(1)]).spacing(1).areas(area);
        // A few results are spread out, up to a point.
        let spacing =
            (usize::from(plot.width) / results.len().max(1)).clamp(1, WIDEST_SPACING) as u16;
        let Some(Bars { best, worst, heights }) = self.bars(plot.width / spacing) else { return };
        for (result, place) in [(worst, last_row(labels)), (best, labels)] {
            skin.span(Role::Label, ranking.show(result))
                .into_right_aligned_line()
                .render(place, buf);
        }

        let (mut records, mut others) = (Vec::new(), Vec::new());
        for (index, (height, is_record)) in (0..).zip(heights) {
            let bars = if is_record { &mut records } else { &mut others };
            bars.push((f64::from(index * spacing), height));
        }
        // A quadrant is half a column wide, which leaves a gap between neighbours.
        let marker = if skin.has_fine_blocks() { Marker::Quadrant } else { Marker::Custom('|') };
        let dataset = |bars, role| {
            Dataset::default()
                .data(bars)
                .graph_type(GraphType::Bar)
                .marker(marker)
                .style(skin.ink(role))
        };
        Chart::new(vec![dataset(&others, Role::Label), dataset(&records, Role::Accent)])
            .x_axis(Axis::default().bounds([0.0, f64::from(plot.width) - 0.5]))
            .y_axis(Axis::default().bounds([0.0, 1.0]))
            .style(Style::new().bg(skin.colour(Role::Background)))
            .render(plot, buf);
    }
}

impl Widget for Trend<'_> {
    fn render(self, row: Rect, buf: &mut Buffer) {
        let skin = self.0.skin;
        let Some(bars) = self.0.bars(row.width).filter(|_| skin.has_fine_blocks()) else { return };
        let eighths = bars.heights.iter().map(|&(height, _)| (height * 8.0) as u64);
        Sparkline::default().data(eighths).max(8).style(skin.ink(Role::Accent)).render(row, buf);
    }
}
