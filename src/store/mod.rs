//! What is kept on disk: a record of every game, and an index of their scores.
//! `docs/formats.md` specifies both.

mod any_record;
mod best;
mod category;
mod claim;
mod daily;
mod first_release;
mod folder;
mod history;
mod journal;
mod progress;
mod request;
mod resume;
mod save;
mod scores;
mod share;
mod standing;
mod stored;
mod summary;
mod tally;
#[cfg(test)]
mod tests;
mod training;
mod twins;
mod unsaved;
mod wording;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

pub use any_record::AnyRecord;
pub use best::Best;
pub use category::Category;
pub use daily::Daily;
pub use folder::{entropy, id_of, new_id};
pub use progress::{BarChart, Measure, Progress, TileRate};
pub use request::{AnyRequest, Request};
pub use resume::{InPlay, Marked, Unfinished};
pub use save::{RoundStart, Save};
pub use share::Shareable;
pub use standing::{ScoreRow, Standing};
pub use stored::Stored;
pub use summary::{SaveState, Summary};
pub use tally::Tally;
use unsaved::Unsaved;
pub use wording::{NOW_ASSISTED, Prize, RowWords, Vocabulary, verdict};

/// Things that the player should be told, as whole sentences.
pub type Notices = Vec<String>;

/// A player's data folder. Each file of this module gives it the methods of one job.
#[derive(Clone, Debug)]
pub struct Store {
    /// `None` for a player with no home.
    root: Option<PathBuf>,
    /// Gives a seed to a game that has none of its own.
    random_seed: fn() -> u64,
    /// All copies of a store share it.
    unsaved: Arc<Mutex<Unsaved>>,
}

impl Store {
    pub fn new(root: Option<PathBuf>) -> Self {
        Self { root, random_seed: entropy, unsaved: Arc::default() }
    }

    /// Deals every unseeded game alike, so that no test depends on luck.
    #[cfg(test)]
    pub fn with_fixed_seed(root: &std::path::Path) -> Self {
        Self { random_seed: || 1, ..Self::new(Some(root.into())) }
    }
}
