//! The rows of a tab of the scores. They name games by their places in the list of all games.

use std::collections::HashMap;

use crate::store::{Standing, Summary};

const TOP_GAMES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// One of the top ten, with the figure that it counts for.
    Top {
        place: usize,
        game: usize,
        figure: u64,
    },
    Game(usize),
    /// Aborted runs, folded into one row.
    Aborted(Vec<usize>),
}

impl Item {
    pub fn game(&self) -> Option<usize> {
        match *self {
            Self::Top { game, .. } | Self::Game(game) => Some(game),
            Self::Aborted(_) => None,
        }
    }

    fn folding(runs: Vec<usize>) -> Self {
        if let [game] = runs[..] { Self::Game(game) } else { Self::Aborted(runs) }
    }
}

/// Every game, the latest first. Aborted runs that follow each other in one category are folded.
pub fn of_all(games: &[Summary]) -> Vec<Item> {
    let folds =
        |a: &Summary, b: &Summary| a.is_aborted() && b.is_aborted() && a.category == b.category;
    let (mut items, mut first) = (Vec::new(), 0);
    for run in games.chunk_by(folds) {
        items.push(Item::folding((first..first + run.len()).collect()));
        first += run.len();
    }
    items
}

/// The top ten, then the aborted runs in one row, then the other games from the latest.
pub fn of_standing(standing: &Standing, games: &[Summary]) -> Vec<Item> {
    let indices: HashMap<_, _> =
        games.iter().enumerate().map(|(index, game)| (&game.id, index)).collect();
    let mut items = Vec::new();
    for (place, (game, figure)) in (1..).zip(standing.top(TOP_GAMES)) {
        items.push(Item::Top { place, game: indices[&game.id], figure });
    }
    let (aborted, others): (Vec<_>, Vec<_>) = standing
        .games
        .iter()
        .map(|game| indices[&game.id])
        .partition(|&game| games[game].is_aborted());
    if !aborted.is_empty() {
        items.push(Item::folding(aborted));
    }
    items.extend(others.into_iter().map(Item::Game));
    items
}
