//! Figures of one category's games over time, with their averages and their charts.

use std::iter;

use super::Summary;
use crate::engine::Ranking;
use crate::engine::text::grouped;

const AVERAGES_OF: [usize; 3] = [5, 12, 100];
/// Fewer figures make no chart.
const FEWEST_CHARTED: usize = 3;
/// The height of the worst figure, as a share of that of the best.
const LEAST_HEIGHT: f64 = 0.125;
const LARGE_TILES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// What the games are ranked by.
    Result(Ranking),
    /// Pieces a second, in hundredths.
    Speed,
    /// The share of the pieces that had no finesse fault, in tenths of a percent.
    Finesse,
}

impl Measure {
    /// `None` for a game that does not have it.
    pub(super) fn of(self, game: &Summary) -> Option<u64> {
        match self {
            Self::Result(_) => game.ranked_figure(),
            _ if game.assisted => None,
            // Rounded as a row of the table rounds it.
            Self::Speed => Some((100.0 * game.pieces_a_second()?).round_ties_even() as u64),
            Self::Finesse => {
                let clean = game.pieces?.saturating_sub(game.finesse_faults?);
                clean.saturating_mul(1000).checked_div(game.pieces?)
            }
        }
    }

    pub fn show(self, figure: u64) -> String {
        match self {
            Self::Result(ranking) => ranking.show(figure),
            Self::Speed => format!("{}.{:02}", figure / 100, figure % 100),
            Self::Finesse => format!("{}.{}%", figure / 10, figure % 10),
        }
    }

    /// What a table calls it. The result goes without saying.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Result(_) => None,
            Self::Speed => Some("PPS"),
            Self::Finesse => Some("finesse"),
        }
    }

    /// A number that is greater for the better figure.
    pub fn merit(self, figure: u64) -> u64 {
        if self == Self::Result(Ranking::Time) { u64::MAX - figure } else { figure }
    }
}

/// One measure of the games that count and were played to their end.
pub struct Progress {
    pub measure: Measure,
    /// The oldest first.
    pub figures: Vec<u64>,
}

/// The mean of the last `count` figures.
pub struct Average {
    pub count: usize,
    /// Such as `last 5` or `all 1,200`.
    pub label: String,
    pub mean: String,
}

/// The latest figures as bars, the oldest first. The better figure is the taller, in a race too.
pub struct BarChart {
    pub best: String,
    pub worst: String,
    pub bars: Vec<ResultBar>,
}

pub struct ResultBar {
    /// Up to 1, which is that of the best.
    pub height: f64,
    /// It beat all figures before it.
    pub was_best: bool,
}

impl Progress {
    pub fn best(&self) -> Option<u64> {
        self.figures.iter().copied().max_by_key(|&figure| self.measure.merit(figure))
    }

    /// Of more and more of the latest figures, and at last of them all. One figure has no average.
    pub fn averages(&self) -> Vec<Average> {
        let all = self.figures.len();
        let average = |count: usize| {
            let sum: u128 = self.figures[all - count..].iter().copied().map(u128::from).sum();
            let which = if count == all { "all" } else { "last" };
            let mean = self.measure.show((sum / count as u128) as u64);
            Average { count, label: format!("{which} {}", grouped(count as u64)), mean }
        };
        let counts = AVERAGES_OF.into_iter().filter(|&count| count < all);
        counts.chain((all > 1).then_some(all)).map(average).collect()
    }

    pub fn is_worth_charting(&self) -> bool {
        self.figures.len() >= FEWEST_CHARTED
    }

    /// At most `count` bars, scaled from the worst of them to the best. `None` if there are none.
    pub fn chart(&self, count: usize) -> Option<BarChart> {
        let merit = |&figure: &u64| self.measure.merit(figure);
        let (earlier, shown) = self.figures.split_at(self.figures.len().saturating_sub(count));
        let best = shown.iter().copied().max_by_key(merit)?;
        let worst = shown.iter().copied().min_by_key(merit)?;
        let mut to_beat = earlier.iter().map(merit).max();
        let mut bars = Vec::new();
        for figure in shown {
            let shortfall = figure.abs_diff(best) as f64 / best.abs_diff(worst).max(1) as f64;
            let height = 1.0 - shortfall * (1.0 - LEAST_HEIGHT);
            bars.push(ResultBar { height, was_best: Some(merit(figure)) > to_beat });
            to_beat = to_beat.max(Some(merit(figure)));
        }
        Some(BarChart { best: self.measure.show(best), worst: self.measure.show(worst), bars })
    }
}

impl BarChart {
    /// How many eighths of a row each bar fills, in a chart of so many rows.
    pub fn eighths(&self, rows: usize) -> impl Iterator<Item = usize> {
        self.bars.iter().map(move |bar| (bar.height * (rows * 8) as f64) as usize)
    }
}

/// How often a tile of 2048 was made.
pub struct TileRate {
    pub tile: u64,
    pub made: usize,
    pub games: usize,
}

impl TileRate {
    /// For the largest few tiles that any of these games made, from the largest down.
    pub(super) fn all(largest_tiles: &[u64]) -> Vec<Self> {
        let halves = |&tile: &u64| Some(tile / 2).filter(|&half| half >= 2);
        let tiles = iter::successors(largest_tiles.iter().copied().max(), halves);
        let mut rates: Vec<Self> = Vec::new();
        for tile in tiles.take(LARGE_TILES) {
            let made = largest_tiles.iter().filter(|&&largest| largest >= tile).count();
            rates.push(Self { tile, made, games: largest_tiles.len() });
            // Any smaller tile is made every time too.
            if made == largest_tiles.len() {
                break;
            }
        }
        rates
    }

    /// Rounded down, but never to nothing.
    pub fn percent(&self) -> usize {
        (100 * self.made / self.games).max(1)
    }
}
