//! A player's progress in each category: the best, the top games and the recent results.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::daily::first_attempts;
use super::{Best, Category, Ranking, State, Summary};

/// The games of one category. The daily games of all days stand together.
pub struct Standing<'a> {
    /// All of them, the latest first. There is at least one.
    pub games: Vec<&'a Summary>,
    pub best: Best,
    /// The game that set the best.
    pub holder: Option<&'a Summary>,
    /// Those that count, the latest first: of daily games, only each day's first attempt.
    counted: Vec<&'a Summary>,
}

impl<'a> Standing<'a> {
    /// One for each category among `games`, which come latest first. Those of 2048 come first,
    /// and within a game the most played.
    pub fn all(games: &'a [Summary]) -> Vec<Self> {
        let mut by_category: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for game in games {
            by_category.entry(game.category.standing_key()).or_default().push(game);
        }
        let mut standings: Vec<_> = by_category.into_values().map(Self::of).collect();
        standings.sort_by_key(|standing| (standing.latest().game, Reverse(standing.games.len())));
        standings
    }

    fn of(games: Vec<&'a Summary>) -> Self {
        let is_daily = games[0].category.day.is_some();
        let counted = if is_daily { first_attempts(&games) } else { games.clone() };
        let (mut best, mut holder) = (Best::None, None);
        for &game in counted.iter().rev() {
            if best.count(game) {
                holder = Some(game);
            }
        }
        Self { games, best, holder, counted }
    }

    pub fn latest(&self) -> &'a Summary {
        self.games[0]
    }

    pub fn category(&self) -> &'a Category {
        &self.latest().category
    }

    pub fn ranking(&self) -> Ranking {
        self.latest().ranking
    }

    /// How many of the games are aborted runs, which are counted but not listed.
    pub fn aborted(&self) -> usize {
        self.games.iter().filter(|game| game.is_aborted()).count()
    }

    /// The best games, each with the figure that it counts for. Of equals, the earlier leads. An
    /// aborted run is among them only if it is the best, or beats a game that was not aborted.
    pub fn top(&self, count: usize) -> Vec<(&'a Summary, u64)> {
        let with_figure = |&game: &&'a Summary| Some((game, game.ranked_figure()?));
        let mut ranked: Vec<_> = self.counted.iter().rev().filter_map(with_figure).collect();
        if self.ranking() == Ranking::Time {
            ranked.sort_by_key(|&(_, millis)| millis);
        } else {
            ranked.sort_by_key(|&(_, score)| Reverse(score));
        }
        let last_worth_listing = ranked.iter().rposition(|(game, _)| !game.is_aborted());
        ranked.truncate(count.min(last_worth_listing.unwrap_or(0) + 1));
        ranked
    }

    /// The figures of the games that were played to their end, oldest first, for a chart.
    pub fn results(&self) -> Vec<u64> {
        let ended = self.counted.iter().filter(|game| game.state != State::Saved);
        ended
            .filter(|game| !game.is_aborted())
            .rev()
            .flat_map(|game| game.ranked_figure())
            .collect()
    }

    /// The mean of the last `count` results, if there are so many.
    pub fn average(&self, count: usize) -> Option<u64> {
        let results = self.results();
        let last = &results[results.len().checked_sub(count)?..];
        let sum: u128 = last.iter().copied().map(u128::from).sum();
        sum.checked_div(count as u128).map(|mean| mean as u64)
    }
}
