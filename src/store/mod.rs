//! What is kept on disk: a record of every game, and an index of their scores.
//! `docs/formats.md` specifies both.

mod any_record;
mod best;
mod claim;
mod folder;
mod history;
mod journal;
mod resume;
mod save;
mod scores;
mod standing;
mod summary;
#[cfg(test)]
mod tests;

pub use any_record::AnyRecord;
pub use best::Best;
pub use folder::Store;
pub use resume::Unfinished;
pub use save::{Request, Save};
pub use standing::Standing;
pub use summary::{GameName, Ranking, State, Stored, Summary};

/// Things that the player should be told, as whole sentences.
pub type Notices = Vec<String>;
