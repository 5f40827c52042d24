//! The tabs of the scores: the league's tables, then all games, then each category that is
//! played often.

use std::sync::Arc;

use crate::engine::GameName;
use crate::league::{League, Subject, Table};
use crate::store::{Category, ScoreRow, Standing, Summary};
use crate::ui::screens::cursor::cycled;
use crate::ui::widgets::Skin;

#[derive(Default)]
pub struct Scores {
    /// The latest first.
    pub games: Vec<Summary>,
    pub standings: Vec<Standing>,
}

/// What a tab lists.
#[derive(Clone, Copy)]
pub enum Listing<'a> {
    /// Each row says whose it is.
    League(&'a League, &'a Table),
    /// The games of all categories. Each row says which, and has no place.
    All,
    Own(&'a Standing),
}

pub struct Tabs {
    pub scores: Arc<Scores>,
    pub league: Option<Arc<League>>,
    /// From the left.
    pub selected: usize,
}

impl Scores {
    pub fn of(games: Vec<Summary>) -> Self {
        Self { standings: Standing::all(&games), games }
    }
}

impl Listing<'_> {
    pub fn title(self, skin: &Skin) -> String {
        match self {
            Self::All => "all".into(),
            Self::Own(standing) => skin.category_name(standing.category()),
            Self::League(_, Table { subject, .. }) => {
                let name = match subject.category() {
                    Some(category) if subject.game() == GameName::Tetris => category.describe(),
                    _ => skin.game_name(subject.game()).into(),
                };
                format!("{name} {}", skin.disguised(&subject.period()))
            }
        }
    }

    pub fn rows(self, own_games: &[Summary]) -> Vec<ScoreRow> {
        match self {
            Self::League(_, table) => table.rows(),
            Self::All => ScoreRow::of_all(own_games),
            Self::Own(standing) => standing.rows(own_games),
        }
    }

    pub fn bookmark(self) -> Bookmark {
        match self {
            Self::League(_, table) => Bookmark::League(table.subject.clone()),
            Self::All => Bookmark::All,
            Self::Own(standing) => Bookmark::Own(standing.category().clone()),
        }
    }
}

/// What finds a tab again after others have come or gone.
pub enum Bookmark {
    League(Subject),
    All,
    Own(Category),
}

impl Tabs {
    pub fn listings(&self) -> impl Iterator<Item = Listing<'_>> {
        let league = self.league.iter();
        let tables =
            league.flat_map(|league| league.tables.iter().map(|it| Listing::League(league, it)));
        let regulars = self.scores.standings.iter().filter(|standing| standing.is_regular());
        tables.chain([Listing::All]).chain(regulars.map(Listing::Own))
    }

    pub fn listing(&self) -> Listing<'_> {
        self.listings().nth(self.selected).unwrap_or(Listing::All)
    }

    /// Those that the selected tab's rows are of.
    pub fn games(&self) -> &[Summary] {
        match self.listing() {
            Listing::League(league, _) => &league.games,
            Listing::All | Listing::Own(_) => &self.scores.games,
        }
    }

    pub fn turn(&mut self, by: isize) {
        self.selected = cycled(self.selected, by, self.listings().count());
    }

    /// A tab that has gone gives way to that of all games.
    pub fn select(&mut self, bookmark: &Bookmark) {
        let is_marked = |listing| match (listing, bookmark) {
            (Listing::League(_, table), Bookmark::League(subject)) => table.subject == *subject,
            (Listing::Own(standing), Bookmark::Own(category)) => {
                standing.category().stands_with(category)
            }
            _ => false,
        };
        let all = self.league.as_ref().map_or(0, |league| league.tables.len());
        let marked = self.listings().position(is_marked);
        self.selected = marked.unwrap_or(all);
    }

    /// A table of the day that anyone in the league is in, or else the category played last,
    /// if that has a tab.
    pub fn first_choice(&self) -> Bookmark {
        let latest = self.scores.games.first().map(|game| &game.category);
        let tables = self.league.iter().flat_map(|league| &league.tables);
        let todays = tables.filter_map(|table| match &table.subject {
            Subject::Today(category) if !table.ranked.is_empty() => Some(category),
            _ => None,
        });
        match (todays.min_by_key(|&category| Some(category) != latest), latest) {
            (Some(today), _) => Bookmark::League(Subject::Today(today.clone())),
            (None, Some(latest)) => Bookmark::Own(latest.clone()),
            (None, None) => Bookmark::All,
        }
    }
}
