//! The scores, as both the command and the screen show them: each category's best, rows, averages
//! and chart. A game is named by its index in the list of all games, which come latest first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::daily::first_attempts;
use super::{Best, Category, SaveState, Summary};
use crate::engine::Ranking;
use crate::engine::text::grouped;

const TOP_GAMES: usize = 10;
const AVERAGES_OF: [usize; 3] = [5, 12, 100];
/// Fewer results make no chart.
const FEWEST_CHARTED: usize = 3;
/// The height of the worst result, as a share of that of the best.
const LEAST_HEIGHT: f64 = 0.125;

/// A row of a table of games. It holds no words, so that only the rows in view need any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScoreRow {
    /// One of the top ten, with the figure that it counts for.
    Top {
        place: usize,
        game: usize,
        figure: u64,
    },
    Game(usize),
    /// Two or more aborted runs, folded into one row.
    Aborted(Vec<usize>),
}

impl ScoreRow {
    /// Every game, the latest first. Aborted runs that follow each other in a category are folded.
    pub fn of_all(games: &[Summary]) -> Vec<Self> {
        let folds = |&a: &usize, &b: &usize| {
            games[a].is_aborted() && games[b].is_aborted() && games[a].category == games[b].category
        };
        Vec::from_iter(0..games.len()).chunk_by(folds).flat_map(Self::folding).collect()
    }

    fn folding(runs: &[usize]) -> Option<Self> {
        match *runs {
            [] => None,
            [game] => Some(Self::Game(game)),
            _ => Some(Self::Aborted(runs.into())),
        }
    }

    /// The game, if the row has only one.
    pub fn game(&self) -> Option<usize> {
        match *self {
            Self::Top { game, .. } | Self::Game(game) => Some(game),
            Self::Aborted(_) => None,
        }
    }
}

/// The games of one category. The daily games of all days stand together.
pub struct Standing {
    /// That of the latest game.
    category: Category,
    pub ranking: Ranking,
    pub best: Best,
    /// The game that set the best.
    pub holder: Option<usize>,
    pub top: Vec<ScoreRow>,
    pub aborted: Vec<usize>,
    /// All games but the aborted runs.
    pub played: Vec<usize>,
    /// The figures of the games that count and were played to their end, the oldest first.
    pub results: Vec<u64>,
}

/// The mean of the last `count` results.
pub struct Average {
    pub count: usize,
    /// Such as `last 5` or `all 1,200`.
    pub label: String,
    pub mean: String,
}

/// The latest results as bars, the oldest first. The better result is the taller, in a race too.
pub struct BarChart {
    pub best: String,
    pub worst: String,
    pub bars: Vec<ResultBar>,
}

pub struct ResultBar {
    /// Up to 1, which is that of the best.
    pub height: f64,
    /// It beat all results before it.
    pub was_best: bool,
}

impl Standing {
    /// One for each category. Those of 2048 come first, and within a game the most played.
    pub fn all(games: &[Summary]) -> Vec<Self> {
        let mut by_category: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, game) in games.iter().enumerate() {
            by_category.entry(game.category.standing_key()).or_default().push(index);
        }
        let mut groups: Vec<_> = by_category.into_values().collect();
        groups.sort_by_key(|own| (games[own[0]].game, Reverse(own.len())));
        groups.iter().map(|own| Self::of(own, games)).collect()
    }

    fn of(own: &[usize], games: &[Summary]) -> Self {
        let (category, ranking) = (games[own[0]].category.clone(), games[own[0]].ranking);
        let counted = if category.day.is_some() { first_attempts(own, games) } else { own.into() };
        let (mut best, mut holder) = (Best::None, None);
        let (mut ranked, mut results) = (Vec::new(), Vec::new());
        for index in counted.into_iter().rev() {
            let game = &games[index];
            if best.count(game) {
                holder = Some(index);
            }
            ranked.extend(game.ranked_figure().map(|figure| (index, figure)));
            if game.state != SaveState::Saved && !game.is_aborted() {
                results.extend(game.ranked_figure());
            }
        }
        // Of equals, the earlier leads.
        ranked.sort_by_key(|&(_, figure)| Reverse(merit(ranking, figure)));
        // An aborted run is listed only if it is the best, or beats a game that was not aborted.
        let last_listed = ranked.iter().rposition(|&(game, _)| !games[game].is_aborted());
        ranked.truncate(TOP_GAMES.min(last_listed.unwrap_or(0) + 1));
        let top =
            (1..).zip(ranked).map(|(place, (game, figure))| ScoreRow::Top { place, game, figure });
        let (aborted, played) = own.iter().partition(|&&game| games[game].is_aborted());
        Self { category, ranking, best, holder, top: top.collect(), aborted, played, results }
    }

    pub fn category(&self) -> &Category {
        &self.category
    }

    /// The top ten, then the aborted runs in one row, then the other games from the latest.
    pub fn rows(&self) -> Vec<ScoreRow> {
        let played = self.played.iter().copied().map(ScoreRow::Game);
        self.top.iter().cloned().chain(ScoreRow::folding(&self.aborted)).chain(played).collect()
    }

    /// Of more and more of the latest results, and at last of them all. One result has no average.
    pub fn averages(&self) -> Vec<Average> {
        let all = self.results.len();
        let average = |count: usize| {
            let sum: u128 = self.results[all - count..].iter().copied().map(u128::from).sum();
            let which = if count == all { "all" } else { "last" };
            let mean = self.ranking.show((sum / count as u128) as u64);
            Average { count, label: format!("{which} {}", grouped(count as u64)), mean }
        };
        let counts = AVERAGES_OF.into_iter().filter(|&count| count < all);
        counts.chain((all > 1).then_some(all)).map(average).collect()
    }

    pub fn is_worth_charting(&self) -> bool {
        self.results.len() >= FEWEST_CHARTED
    }

    /// At most `count` bars, scaled from the worst of them to the best. `None` if there are none.
    pub fn chart(&self, count: usize) -> Option<BarChart> {
        let merit = |&result: &u64| merit(self.ranking, result);
        let (earlier, shown) = self.results.split_at(self.results.len().saturating_sub(count));
        let best = shown.iter().copied().max_by_key(merit)?;
        let worst = shown.iter().copied().min_by_key(merit)?;
        let mut to_beat = earlier.iter().map(merit).max();
        let mut bars = Vec::new();
        for result in shown {
            let shortfall = result.abs_diff(best) as f64 / best.abs_diff(worst).max(1) as f64;
            let height = 1.0 - shortfall * (1.0 - LEAST_HEIGHT);
            bars.push(ResultBar { height, was_best: Some(merit(result)) > to_beat });
            to_beat = to_beat.max(Some(merit(result)));
        }
        Some(BarChart { best: self.ranking.show(best), worst: self.ranking.show(worst), bars })
    }
}

impl BarChart {
    /// How many eighths of a row each bar fills, in a chart of so many rows.
    pub fn eighths(&self, rows: usize) -> impl Iterator<Item = usize> {
        self.bars.iter().map(move |bar| (bar.height * (rows * 8) as f64) as usize)
    }
}

/// A number that is greater for the better figure.
fn merit(ranking: Ranking, figure: u64) -> u64 {
    if ranking == Ranking::Time { u64::MAX - figure } else { figure }
}
