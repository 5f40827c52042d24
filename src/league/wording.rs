//! The league in words, for both the command and the screen.

use std::fmt;

use jiff::civil::Date;

use super::reading::League;
use super::slot::{DAYS, day_of};
use super::tables::{Member, Subject, Table};
use crate::engine::text::{counted, ordinal};
use crate::engine::{GameName, Side, scoreline};
use crate::store::{Category, RowWords, ScoreRow, Summary, Vocabulary};

pub const UNPLAYED_DAILY: &str = "it opens once you have played your own";

/// A row of a table.
pub struct LeagueWords<'a> {
    pub name: String,
    pub day: Date,
    pub row: RowWords<'a>,
}

/// As on a link, a name that is only claimed is followed by what is known.
impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.owner.filter(|&owner| owner != self.name) {
            Some(owner) => write!(f, "{} ({owner})", self.name),
            None => self.name.fmt(f),
        }
    }
}

impl Subject {
    pub fn game(&self) -> GameName {
        match self {
            Self::Today(category) | Self::Month(category) | Self::Best(category) => category.game,
            Self::Matches(game) => *game,
        }
    }

    /// Without the day.
    pub fn category(&self) -> Option<Category> {
        match self {
            Self::Today(category) | Self::Month(category) | Self::Best(category) => {
                Some(category.on(None))
            }
            Self::Matches(_) => None,
        }
    }

    /// What follows the name of the setup in a title.
    pub fn period(&self) -> String {
        match self {
            Self::Today(_) => "today".into(),
            Self::Month(_) => format!("{DAYS} days"),
            Self::Best(_) => "bests".into(),
            Self::Matches(_) => "matches".into(),
        }
    }

    /// That of the column of results.
    pub fn heading(&self) -> &'static str {
        match self {
            Self::Today(_) | Self::Best(_) => "result",
            Self::Month(_) => "points",
            Self::Matches(_) => "won-lost",
        }
    }

    /// How its rows are ranked.
    pub fn explanation(&self) -> String {
        match self {
            Self::Today(_) => "Each first attempt at today's game".into(),
            Self::Month(_) => "A daily game earns a point, and one for each person beaten".into(),
            Self::Best(_) => "Each person's best".into(),
            Self::Matches(_) => format!("Won and lost in {DAYS} days, as both records confirm"),
        }
    }
}

impl Table {
    /// The ranked rows, and then the games behind them.
    pub fn rows(&self) -> Vec<ScoreRow> {
        self.ranked.iter().cloned().chain(self.latest.iter().copied().map(ScoreRow::Game)).collect()
    }

    /// Such as `2nd of 5`.
    pub fn place_in_words(&self, place: usize) -> String {
        format!("{} of {}", ordinal(place), self.ranked.len())
    }
}

impl League {
    pub fn words(&self, row: &ScoreRow, vocabulary: Vocabulary) -> LeagueWords<'_> {
        let mut words = row.words(&self.games, vocabulary);
        let game = words.game;
        if let (ScoreRow::Game(_), Some(round), Some(loser)) = (row, game.round, game.remote) {
            words.result = scoreline(round.wins_after(Some(Side::Player)));
            words.reached = format!("vs {loser}");
        }
        let name = row.game().map(|game| self.players[game].to_string()).unwrap_or_default();
        LeagueWords { name, day: day_of(game), row: words }
    }

    /// Such as `2nd of 5 today`, for one of the player's own games that is in a table.
    pub fn news_of(&self, own: &Summary) -> Option<String> {
        let (table, place) = self.place_of(own)?;
        let period = if own.category.day.is_some() { "today" } else { "in the league" };
        Some(format!("{} {period}", table.place_in_words(place)))
    }

    /// What is missing from the tables, and why.
    pub fn warnings(&self) -> Vec<String> {
        let files = |count: usize| counted(count as u64, "file");
        let refused =
            self.refused.iter().map(|(why, &count)| format!("{} left out: {why}", files(count)));
        let unread =
            (self.unread > 0).then(|| format!("{} left for the next reading", files(self.unread)));
        let cut_short = self.is_cut_short.then(|| "the folder has more files than are read".into());
        self.trouble.clone().into_iter().chain(cut_short).chain(unread).chain(refused).collect()
    }
}
