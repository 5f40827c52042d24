//! The best of every setup that has been played.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Best, Summary};

pub struct Standing<'a> {
    /// The latest first.
    pub games: Vec<&'a Summary>,
    pub best: Best,
    /// The game that set the best.
    pub holder: Option<&'a Summary>,
}

impl<'a> Standing<'a> {
    /// One for each setup among `games`, which come latest first. By game, the most played first.
    pub fn all(games: &'a [Summary]) -> Vec<Self> {
        let mut by_setup: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for game in games {
            by_setup.entry((game.game, &game.setup)).or_default().push(game);
        }
        let mut standings: Vec<_> = by_setup.into_values().map(Self::of).collect();
        standings.sort_by_key(|standing| (standing.latest().game, Reverse(standing.games.len())));
        standings
    }

    pub fn latest(&self) -> &'a Summary {
        self.games[0]
    }

    fn of(games: Vec<&'a Summary>) -> Self {
        let (mut best, mut holder) = (Best::None, None);
        for &game in games.iter().rev() {
            if best.count(game) {
                holder = Some(game);
            }
        }
        Self { games, best, holder }
    }
}
