//! Every game that was played. The score file is only an index: what it lacks comes from the records.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::folder::{Shelf, id_of};
use super::scores::Health;
use super::{AnyRecord, Best, Notices, Ranking, State, Store, Summary};
use crate::engine::Flaw;

type ById = BTreeMap<String, Summary>;

impl Store {
    /// Every game, saved ones too, the one most recently played first.
    pub fn games(&self, notices: &mut Notices) -> Vec<Summary> {
        let mut games = ById::new();
        let health = self.visit_scores(notices, |game| _ = games.insert(game.id.clone(), game));
        if health == Health::Damaged {
            self.mend(notices);
        }
        games.extend(self.recovered(&games, notices).into_iter().map(by_id));
        for game in games.values_mut().filter(|game| game.state == State::Saved) {
            // Its save has been deleted, or moved aside as damaged.
            if self.locate(&game.id).is_none() {
                game.state = State::Abandoned;
            }
        }
        for path in self.records(Shelf::Saves) {
            games.extend(summarise(&path, State::Saved, notices).map(by_id));
        }
        let mut games: Vec<_> = games.into_values().collect();
        games.sort_by_key(|game| Reverse(game.played));
        games
    }

    /// The best of the other games with the same setup as `game`.
    pub fn best_besides(&self, game: &Summary, notices: &mut Notices) -> Best {
        let is_rival = |other: &Summary| {
            (other.game, &other.setup) == (game.game, &game.setup) && other.id != game.id
        };
        let (mut best, mut matches_seen) = (Best::None, BTreeSet::new());
        // A game's earlier lines never beat its last, so only a tally of wins must tell them apart.
        let mut count = |other: Summary| {
            let is_tallied = other.ranking == Ranking::Wins && other.state == State::Finished;
            if is_rival(&other) && (!is_tallied || matches_seen.insert(other.id.clone())) {
                best.count(&other);
            }
        };
        match self.visit_scores(notices, &mut count) {
            Health::Damaged => self.games(notices).into_iter().for_each(count),
            Health::Missing => self.recovered(&ById::new(), notices).into_iter().for_each(count),
            Health::Sound | Health::Newer => {}
        }
        best
    }

    /// Where a game's record is, or would be.
    pub fn file_of(&self, game: &Summary) -> Option<PathBuf> {
        self.locate(&game.id).or_else(|| self.record_path(Shelf::History, &game.id).ok())
    }

    fn visit_scores(&self, notices: &mut Notices, take: impl FnMut(Summary)) -> Health {
        let path = self.scores_path().unwrap_or_default();
        let health = self.read_scores(take).unwrap_or_else(|error| {
            notices
                .push(format!("The score file cannot be read: {error}. It is {}.", path.display()));
            Health::Sound
        });
        if health == Health::Newer {
            let news =
                "The score file comes from a newer version of blockgames, and was left untouched";
            notices.push(format!("{news}. It is {}.", path.display()));
        }
        health
    }

    /// Lists the games in the history whose last line never reached the score file, or was lost.
    fn recovered(&self, listed: &ById, notices: &mut Notices) -> Vec<Summary> {
        let is_unlisted =
            |path: &PathBuf| listed.get(&id_of(path)).is_none_or(|game| game.state == State::Saved);
        let unlisted = self.records(Shelf::History).filter(is_unlisted);
        let games: Vec<_> =
            unlisted.filter_map(|path| summarise(&path, State::Abandoned, notices)).collect();
        // If this fails, the rest are recovered again next time.
        _ = games.iter().try_for_each(|game| self.add_score(game));
        games
    }

    fn mend(&self, notices: &mut Notices) {
        let news = "The score file was damaged, and what could be read is used";
        match self.mend_scores() {
            Ok(None) => {}
            Ok(Some(kept)) => notices.push(format!("{news}. It is kept as {}.", kept.display())),
            Err(error) => notices.push(format!("{news}. It could not be mended: {error}.")),
        }
    }
}

fn by_id(game: Summary) -> (String, Summary) {
    (game.id.clone(), game)
}

fn summarise(path: &Path, unfinished: State, notices: &mut Notices) -> Option<Summary> {
    match AnyRecord::load(path) {
        Ok(record) => {
            if let Some(Flaw::Damaged { line }) = record.flaw() {
                let news =
                    format!("A game is damaged at line {line}, and is listed as far as that");
                notices.push(format!("{news}. It is {}.", path.display()));
            }
            Some(record.summary(path, unfinished))
        }
        Err(_) if !path.exists() => None,
        Err(error) => {
            notices.push(format!("A game is not listed: {error}. It is {}.", path.display()));
            None
        }
    }
}
