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

pub use any_record::AnyRecord;
pub use best::Best;
pub use category::Category;
pub use daily::Daily;
pub use folder::{Store, entropy, id_of, new_id};
pub use progress::{BarChart, Measure, Progress, TileRate};
pub use request::{AnyRequest, Request};
pub use resume::{InPlay, Marked, Unfinished};
pub use save::{RoundStart, Save};
pub use share::Shareable;
pub use standing::{ScoreRow, Standing};
pub use stored::Stored;
pub use summary::{SaveState, Summary};
pub use tally::Tally;
pub use wording::{NOW_ASSISTED, Prize, RowWords, Vocabulary, verdict};

/// Things that the player should be told, as whole sentences.
pub type Notices = Vec<String>;
