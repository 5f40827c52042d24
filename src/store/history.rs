//! Every game that was played. The score file is only an index, and the records fill its gaps.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::folder::{Shelf, id_of};
use super::scores::Health;
use super::{AnyRecord, Best, Notices, SaveState, Store, Summary};
use crate::engine::Flaw;
use crate::files::Busy;

impl Store {
    /// Every game, saved ones too, the one most recently played first.
    pub fn games(&self, notices: &mut Notices) -> Vec<Summary> {
        self.separate_twins(Shelf::Saves);
        let mut games = BTreeMap::new();
        let health = self.visit_scores(notices, |game| _ = games.insert(game.id.clone(), game));
        if health == Health::Damaged {
            self.mend(notices);
        }
        let is_listed = |id: &str| {
            games
                .get(id)
                .is_some_and(|game| game.state != SaveState::Saved && !game.lacks_its_race())
        };
        let recovered = self.recover(is_listed, notices);
        games.extend(recovered.into_iter().map(by_id));
        for game in games.values_mut() {
            if game.state != SaveState::Saved {
                self.follow_record(game);
            } else if !self.record_path(Shelf::Saves, &game.id).is_ok_and(|path| path.exists()) {
                // Its save has been deleted, or moved aside as damaged.
                game.state = SaveState::Abandoned;
            }
        }
        for path in self.records(Shelf::Saves) {
            if self.locate(&id_of(&path)).as_ref() == Some(&path) {
                games.extend(summarise(&path, SaveState::Saved, notices).map(by_id));
            } else if path.is_file() {
                let notice = "A saved game is not listed yet, as one in the history has its id";
                notices.push(format!("{notice}. It is {}.", path.display()));
            }
        }
        let mut games: Vec<_> = games.into_values().collect();
        // A game that is dated in the future goes by when it began, or else comes last.
        let latest_credible = self.latest_credible_time();
        games.sort_by_cached_key(|game| {
            Reverse([game.played, game.started].into_iter().find(|&time| time <= latest_credible))
        });
        games
    }

    /// The best of the other games in the category of `game`. Unlike [`Self::games`], it keeps no
    /// list of them, since it is called while a game is in play.
    pub fn best_besides(&self, game: &Summary, notices: &mut Notices) -> Best {
        let (mut best, mut rounds_seen) = (Best::None, HashSet::new());
        // A game's earlier lines never beat its last, so only a tally of wins must tell them apart.
        let mut count = |other: Summary| {
            let is_comparable = other.category == game.category && other.id != game.id;
            if is_comparable
                && (other.round_won().is_none() || rounds_seen.insert(other.id.clone()))
            {
                best.count(&other);
            }
        };
        let mut listed = HashMap::new();
        let health = self.visit_scores(notices, |other| {
            listed.insert(other.id.clone(), other.state);
            count(other);
        });
        match health {
            Health::Damaged => self.games(notices).into_iter().for_each(count),
            Health::Newer => {}
            Health::Sound | Health::Missing => {
                // A record that cannot be read is reported by the list of games, not at each start.
                let ignored = &mut Notices::new();
                let is_filed = |id: &str| listed.get(id).is_some_and(|&it| it != SaveState::Saved);
                self.recover(is_filed, ignored).into_iter().for_each(&mut count);
                listed.insert(game.id.clone(), game.state);
                let is_unlisted = |path: &PathBuf| !listed.contains_key(&id_of(path));
                for path in self.records(Shelf::Saves).filter(is_unlisted) {
                    summarise(&path, SaveState::Saved, ignored).into_iter().for_each(&mut count);
                }
            }
        }
        best
    }

    /// Where a game's record is, or would be.
    pub fn file_of(&self, game: &Summary) -> Option<PathBuf> {
        self.locate(&game.id).or_else(|| self.record_path(Shelf::History, &game.id).ok())
    }

    /// Removes a game's record and its score for good, unless another pane is playing it.
    pub fn delete(&self, id: &str) -> io::Result<()> {
        let record = self.locate(id);
        let _claim = match &record {
            Some(path) => Some(self.claim(path)?.ok_or(Busy)?),
            None => None,
        };
        // In this order, a failure half way leaves a record, from which the score comes back.
        self.remove_scores(id)?;
        record.map_or(Ok(()), fs::remove_file)
    }

    fn visit_scores(&self, notices: &mut Notices, take: impl FnMut(Summary)) -> Health {
        let path = self.scores_path().unwrap_or_default();
        let health = self.read_scores(take).unwrap_or_else(|error| {
            notices
                .push(format!("The score file cannot be read: {error}. It is {}.", path.display()));
            Health::Sound
        });
        if health == Health::Newer {
            let notice =
                "The score file comes from a newer version of blockgames, and was left untouched";
            notices.push(format!("{notice}. It is {}.", path.display()));
        }
        health
    }

    /// Lists the games in the history whose last line never reached the score file, or was lost.
    fn recover(&self, is_listed: impl Fn(&str) -> bool, notices: &mut Notices) -> Vec<Summary> {
        let unlisted = self.records(Shelf::History).filter(|path| !is_listed(&id_of(path)));
        let games: Vec<_> =
            unlisted.filter_map(|path| summarise(&path, SaveState::Abandoned, notices)).collect();
        // If this fails, the rest are recovered again next time.
        _ = games.iter().try_for_each(|game| self.add_score(game));
        games
    }

    /// Lists a game again if its record has another end, as when two machines have finished one
    /// save. A record that has no end may be an old copy, and the line is then the better of the two.
    /// An old line gets its finesse in the same way.
    fn follow_record(&self, game: &mut Summary) {
        let Ok(path) = self.record_path(Shelf::History, &game.id) else { return };
        let has_changed = |listed| length_of(&path).is_some_and(|bytes| bytes != listed);
        if (game.lacks_its_finesse() || game.bytes.is_some_and(has_changed))
            && let Some(found) = summarise(&path, SaveState::Abandoned, &mut Notices::new())
            && found.state == SaveState::Finished
        {
            // An editor may only have changed its line ends.
            let played = if found.score == game.score { game.played } else { found.played };
            *game = Summary { played, ..found };
            _ = self.add_score(game);
        }
    }

    fn mend(&self, notices: &mut Notices) {
        let notice = "The score file was damaged, and what could be read is used";
        match self.mend_scores() {
            Ok(None) => {}
            Ok(Some(kept)) => notices.push(format!("{notice}. It is kept as {}.", kept.display())),
            Err(error) => notices.push(format!("{notice}. It could not be mended: {error}.")),
        }
    }
}

fn by_id(game: Summary) -> (String, Summary) {
    (game.id.clone(), game)
}

fn length_of(path: &Path) -> Option<u64> {
    path.metadata().ok().map(|metadata| metadata.len())
}

fn summarise(path: &Path, unfinished: SaveState, notices: &mut Notices) -> Option<Summary> {
    match AnyRecord::load(path) {
        Ok(record) => {
            if let Some(Flaw::Damaged { line }) = record.flaw() {
                let notice =
                    format!("A game is damaged at line {line}, and is listed as far as that");
                notices.push(format!("{notice}. It is {}.", path.display()));
            }
            Some(Summary { bytes: length_of(path), ..record.summary(path, unfinished) })
        }
        Err(_) if !path.exists() => None,
        Err(error) => {
            notices.push(format!("A game is not listed: {error}. It is {}.", path.display()));
            None
        }
    }
}
