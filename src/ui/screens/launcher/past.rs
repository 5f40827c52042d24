//! What the launcher keeps of the games that were played.

use std::collections::BTreeMap;

use jiff::Timestamp;

use crate::engine::Origin;
use crate::store::{AnyRequest, Best, Category, Daily, Notices, Store, Summary};
use crate::tetris::puzzles::Set;
use crate::tetris::{DrillResult, Goal};
use crate::ui::widgets::{Note, Skin};

#[derive(Default)]
pub struct Past {
    /// For each category, how many games ago the player last played it, and its best.
    categories: BTreeMap<Category, (usize, Best)>,
    last_played: Option<Timestamp>,
    daily_games: Vec<Summary>,
    /// By the number of targets.
    drill_bests: BTreeMap<u32, DrillResult>,
    /// How many puzzles are solved, and how many there are, once any is.
    puzzles: Option<(usize, usize)>,
}

impl Past {
    pub fn read(store: &Store, notices: &mut Notices) -> Self {
        let solved = store.solved(notices);
        let puzzles = (!solved.is_empty()).then(|| Set::progress(&solved));
        let mut past = Self { drill_bests: store.drill_bests(), puzzles, ..Self::default() };
        let games = store.games(notices).into_iter().filter(|game| game.origin != Origin::Bot);
        for (age, game) in games.enumerate() {
            past.last_played = past.last_played.max(Some(game.played));
            let category = past.categories.entry(game.category.clone());
            category.or_insert((age, Best::None)).1.count(&game);
            if game.category.day.is_some() {
                past.daily_games.push(game);
            }
        }
        past
    }

    /// Whether the player has played since an earlier reading.
    pub fn is_later_than(&self, earlier: &Self) -> bool {
        self.last_played > earlier.last_played
    }

    pub fn age(&self, category: &Category) -> Option<usize> {
        self.categories.get(category).map(|&(age, _)| age)
    }

    /// The best of a game, or how far its training has got.
    pub fn note(&self, request: &AnyRequest, skin: &Skin) -> Option<Note> {
        let goal = if let AnyRequest::Tetris(it) = request { Some(it.setup.goal) } else { None };
        let (label, text) = match goal {
            Some(Goal::Targets(targets)) => ("best", self.drill_bests.get(&targets)?.to_string()),
            Some(Goal::Puzzle(_)) => {
                ("solved", self.puzzles.map(|(solved, all)| format!("{solved} of {all}"))?)
            }
            _ => match self.categories.get(&request.category())? {
                (_, Best::None) => return None,
                (_, wins @ Best::Wins { .. }) => ("won-lost", wins.won_and_lost()?),
                (_, best) => ("best", best.to_string()),
            },
        };
        Some(Note { label: skin.word(label, ""), ..Note::plain(text) })
    }

    pub fn daily(&self, category: &Category) -> Option<Daily<'_>> {
        Daily::of(category, &self.daily_games)
    }
}

/// The least of some ages, and its index. What was never played has no age.
pub fn latest(ages: impl Iterator<Item = Option<usize>>) -> Option<(usize, usize)> {
    ages.enumerate().filter_map(|(index, age)| Some((age?, index))).min()
}
