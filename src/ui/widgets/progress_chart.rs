//! Figures over time, the oldest at the left. Better is up, in a race too.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Sparkline, Widget};

use super::{Skin, last_row, width_of};
use crate::config::Role;
use crate::store::Progress;

const WIDEST_SPACING: usize = 4;

/// A bar for each of the latest figures that there is room for. The best so far stand out.
pub struct ProgressChart<'a> {
    pub progress: &'a Progress,
    pub skin: &'a Skin,
}

/// The same in one row, with no labels.
pub struct Trend<'a>(pub ProgressChart<'a>);

impl Widget for ProgressChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { progress, skin } = self;
        let Progress { measure, figures } = progress;
        let widest = figures.iter().max().map_or(0, |&most| width_of(&measure.show(most)));
        let [labels, plot] = Layout::horizontal([Length(widest), Fill(1)]).spacing(1).areas(area);
        // A few figures are spread out, up to a point.
        let spacing = (usize::from(plot.width) / figures.len().max(1)).clamp(1, WIDEST_SPACING);
        let Some(chart) = progress.chart(usize::from(plot.width) / spacing) else { return };
        for (label, place) in [(&chart.worst, last_row(labels)), (&chart.best, labels)] {
            skin.span(Role::Label, label).into_right_aligned_line().render(place, buf);
        }

        let (mut bests, mut others) = (Vec::new(), Vec::new());
        for (index, bar) in chart.bars.iter().enumerate() {
            let points = if bar.was_best { &mut bests } else { &mut others };
            points.push(((index * spacing) as f64, bar.height));
        }
        // A quadrant is half a column wide, which leaves a gap between close neighbours.
        let (marker, bar_width) = match spacing {
            _ if !skin.has_fine_blocks() => (Marker::Custom('|'), 0.5),
            1 => (Marker::Quadrant, 0.5),
            _ => (Marker::HalfBlock, 1.0),
        };
        let dataset = |bars, role| {
            Dataset::default()
                .data(bars)
                .graph_type(GraphType::Bar)
                .marker(marker)
                .style(skin.ink(role))
        };
        Chart::new(vec![dataset(&others, Role::Label), dataset(&bests, Role::Good)])
            .x_axis(Axis::default().bounds([0.0, f64::from(plot.width) - bar_width]))
            .y_axis(Axis::default().bounds([0.0, 1.0]))
            .style(Style::new().bg(skin.colour(Role::Background)))
            .render(plot, buf);
    }
}

impl Widget for Trend<'_> {
    fn render(self, row: Rect, buf: &mut Buffer) {
        let ProgressChart { progress, skin } = self.0;
        let chart = progress.chart(row.width.into()).filter(|_| skin.has_fine_blocks());
        let eighths = chart.iter().flat_map(|chart| chart.eighths(1)).map(|eighths| eighths as u64);
        Sparkline::default().data(eighths).max(8).style(skin.ink(Role::Accent)).render(row, buf);
    }
}
