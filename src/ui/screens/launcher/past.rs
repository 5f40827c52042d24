//! What the launcher keeps of the games that were played.

use std::collections::BTreeMap;

use crate::engine::{GameName, Origin};
use crate::store::{Best, Category, Daily, Summary};

#[derive(Default)]
pub struct Past {
    /// For each category, how many games ago the player last played it, and its best.
    categories: BTreeMap<Category, (usize, Best)>,
    daily_games: Vec<Summary>,
}

impl Past {
    /// `games` come latest first.
    pub fn of(games: Vec<Summary>) -> Self {
        let mut past = Self::default();
        for (age, game) in games.into_iter().filter(|game| game.origin != Origin::Bot).enumerate() {
            let category = past.categories.entry(game.category.clone());
            category.or_insert((age, Best::None)).1.count(&game);
            if game.category.day.is_some() {
                past.daily_games.push(game);
            }
        }
        past
    }

    pub fn age(&self, category: &Category) -> Option<usize> {
        self.categories.get(category).map(|&(age, _)| age)
    }

    pub fn best(&self, category: &Category) -> Option<&Best> {
        self.categories.get(category).map(|(_, best)| best).filter(|&best| *best != Best::None)
    }

    pub fn has_a_best(&self, game: GameName) -> bool {
        self.categories
            .keys()
            .any(|category| category.game == game && self.best(category).is_some())
    }

    pub fn daily(&self, category: &Category) -> Option<Daily<'_>> {
        Daily::of(category, &self.daily_games)
    }
}
