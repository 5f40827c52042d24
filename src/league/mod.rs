//! Colleagues compete through a folder that they all can write. `docs/league.md` specifies it.
//!
//! The `folder` holds files, whose `contents` are found out by playing them, once each: the `index`
//! remembers. A member's own games are `publish`ed there, and a `reading` has the `tables` that rank
//! everyone's.

mod contents;
mod folder;
mod index;
mod publish;
mod reading;
mod slot;
mod tables;
#[cfg(test)]
pub mod tests;
mod wording;

use std::io;
use std::path::PathBuf;

use jiff::civil::Date;

pub use self::folder::{Audience, audience};
use self::index::Index;
pub use self::reading::League;
pub use self::slot::is_standard;
pub use self::tables::{Subject, Table};
pub use self::wording::{LeagueWords, UNPLAYED_DAILY};
use crate::engine::Name;
use crate::files::is_missing;
use crate::store::Store;

/// A player's place in a league, as their config has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    pub folder: PathBuf,
    pub name: Name,
}

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("someone else there is called {0}; choose another name with --name")]
    NameTaken(Name),
}

impl Membership {
    /// The league as it was last read. It alone does not touch the folder, which may be slow.
    pub fn recall(&self, store: &Store, today: Date) -> League {
        League::of(&Index::load(store, &self.folder), self.name, today)
    }

    /// Reads what is new in the folder, and publishes what is new in the store.
    pub fn sync(&self, store: &Store, today: Date) -> League {
        let mut index = Index::load(store, &self.folder);
        let trouble = match index.refresh() {
            Err(cause) if is_missing(&cause) => {
                Some("the folder is gone; this is how it was".into())
            }
            Err(cause) => Some(format!("the folder cannot be read: {cause}")),
            Ok(()) => publish::bring_up_to_date(&mut index, self.name, store, today)
                .err()
                .map(|cause| format!("your games will be sent later: {cause}")),
        };
        index.save(store);
        League { trouble, ..League::of(&index, self.name, today) }
    }

    /// Whether the folder can be read and written, and the name is free.
    pub fn check(&self, store: &Store) -> Result<(), JoinError> {
        let mut index = Index::load(store, &self.folder);
        index.refresh()?;
        index.learn_own_user(self.name)?;
        if index.has_namesake(self.name) {
            return Err(JoinError::NameTaken(self.name));
        }
        index.save(store);
        Ok(())
    }

    /// Takes the member's files out of the folder, and says how many there were.
    pub fn leave(&self, store: &Store) -> io::Result<usize> {
        let mut index = Index::load(store, &self.folder);
        Index::forget(store);
        // None of the member's files may be missed, but others' may come as fast as they are read.
        let mut unread = usize::MAX;
        index.refresh()?;
        while (1..unread).contains(&index.unread) {
            unread = index.unread;
            index.refresh()?;
        }
        index.learn_own_user(self.name)?;
        let own: Vec<_> = index.own(self.name).map(|(id, _)| id.to_owned()).collect();
        own.iter().try_for_each(|id| index.remove(id))?;
        Ok(own.len())
    }

    /// The bytes of a listed game's record.
    pub fn fetch(&self, id: &str) -> io::Result<Vec<u8>> {
        folder::read(&self.folder, id)
    }

    pub fn file_of(&self, id: &str) -> PathBuf {
        folder::path_of(&self.folder, id)
    }
}
