//! The scores, as both the command and the screen show them: each category's best, rows and
//! progress. A game is named by its index in the list of all games, which come latest first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::daily::first_attempts;
use super::{Best, Category, Measure, Progress, SaveState, Summary, Tally, TileRate};
use crate::engine::Ranking;

const TOP_GAMES: usize = 10;
const FEWEST_REGULAR_GAMES: usize = 3;

/// A row of a table of games. It holds no words, so that only the rows in view need any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScoreRow {
    /// One of the top ten, with the figure that it counts for.
    Top {
        place: usize,
        game: usize,
        figure: u64,
    },
    /// In a league, what a member's daily games have earned, with the latest of them.
    Points {
        place: usize,
        game: usize,
        points: u64,
        days: u64,
    },
    /// In a league, a member's matches, with the last round of the latest.
    Wins {
        place: usize,
        game: usize,
        won: u64,
        played: u64,
    },
    Game(usize),
    /// Two or more aborted runs, folded into one row.
    Aborted(Vec<usize>),
}

impl ScoreRow {
    /// Every game, the latest first.
    pub fn of_all(games: &[Summary]) -> Vec<Self> {
        Self::listing(&Vec::from_iter(0..games.len()), games)
    }

    /// Aborted runs that follow each other in a category are folded.
    fn listing(listed: &[usize], games: &[Summary]) -> Vec<Self> {
        let folds = |&a: &usize, &b: &usize| {
            games[a].is_aborted() && games[b].is_aborted() && games[a].category == games[b].category
        };
        listed.chunk_by(folds).flat_map(Self::folding).collect()
    }

    fn folding(runs: &[usize]) -> Option<Self> {
        match *runs {
            [] => None,
            [game] => Some(Self::Game(game)),
            _ => Some(Self::Aborted(runs.into())),
        }
    }

    /// The game that the row opens, unless it is a fold.
    pub fn game(&self) -> Option<usize> {
        match *self {
            Self::Top { game, .. }
            | Self::Points { game, .. }
            | Self::Wins { game, .. }
            | Self::Game(game) => Some(game),
            Self::Aborted(_) => None,
        }
    }

    pub fn place(&self) -> Option<usize> {
        match *self {
            Self::Top { place, .. } | Self::Points { place, .. } | Self::Wins { place, .. } => {
                Some(place)
            }
            Self::Game(_) | Self::Aborted(_) => None,
        }
    }
}

/// The games of one category. The daily games of all days stand together.
pub struct Standing {
    /// That of the latest game.
    category: Category,
    pub ranking: Ranking,
    pub best: Best,
    /// Against a remote person, where the best counts the rounds.
    pub matches: Option<Tally>,
    /// The game that set the best.
    pub holder: Option<usize>,
    pub top: Vec<ScoreRow>,
    pub aborted: Vec<usize>,
    /// All games but the aborted runs.
    pub played: Vec<usize>,
    /// The results, and then any other measures that the games have.
    pub progress: Vec<Progress>,
    /// Empty in Tetris.
    pub tile_rates: Vec<TileRate>,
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
        let (mut ranked, mut ended) = (Vec::new(), Vec::new());
        for index in counted.into_iter().rev() {
            let game = &games[index];
            if best.count(game) {
                holder = Some(index);
            }
            ranked.extend(game.ranked_figure().map(|figure| (index, figure)));
            if game.state != SaveState::Saved && !game.is_aborted() {
                ended.push(game);
            }
        }
        let result = Measure::Result(ranking);
        let progress = [result, Measure::Speed, Measure::Finesse].map(|measure| Progress {
            measure,
            figures: ended.iter().filter_map(|game| measure.of(game)).collect(),
        });
        let progress =
            progress.into_iter().filter(|it| it.measure == result || !it.figures.is_empty());
        let tiles = ended.iter().filter(|game| !game.assisted).filter_map(|game| game.tile);
        let (progress, tile_rates) = (progress.collect(), TileRate::all(&Vec::from_iter(tiles)));
        // Of equals, the earlier leads.
        ranked.sort_by_key(|&(_, figure)| Reverse(result.merit(figure)));
        // An aborted run is listed only if it is the best, or beats a game that was not aborted.
        let last_listed = ranked.iter().rposition(|&(game, _)| !games[game].is_aborted());
        ranked.truncate(TOP_GAMES.min(last_listed.unwrap_or(0) + 1));
        let top =
            (1..).zip(ranked).map(|(place, (game, figure))| ScoreRow::Top { place, game, figure });
        let (aborted, played) = own.iter().partition(|&&game| games[game].is_aborted());
        Self {
            category,
            ranking,
            best,
            matches: Tally::of(own.iter().map(|&index| &games[index])),
            holder,
            top: top.collect(),
            aborted,
            played,
            progress,
            tile_rates,
        }
    }

    pub fn results(&self) -> &Progress {
        &self.progress[0]
    }

    pub fn category(&self) -> &Category {
        &self.category
    }

    /// The top ten, and then the other games from the latest.
    pub fn rows(&self, games: &[Summary]) -> Vec<ScoreRow> {
        let mut others = [&self.played[..], &self.aborted].concat();
        others.retain(|&game| self.top.iter().all(|row| row.game() != Some(game)));
        others.sort_unstable();
        [self.top.clone(), ScoreRow::listing(&others, games)].concat()
    }

    /// Whether it has been played often enough to have a progress, or is a tally with a colleague.
    pub fn is_regular(&self) -> bool {
        self.played.len() >= FEWEST_REGULAR_GAMES || self.matches.is_some()
    }
}
