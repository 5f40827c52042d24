//! What each file of the folder was found to hold. It is kept in the data folder, so that no record
//! is played twice, and so that the tables can be shown while the folder is out of reach.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::contents::{self, Card, Contents, Exclusion, midnight};
use super::folder::{self, Stamp};
use crate::engine::{Header, Name, Rules};
use crate::files::{
    create_private_folder, is_missing, open_plain_with, private_file, read_limited,
};
use crate::store::Store;
use crate::tetris::Tetris;
use crate::twenty48::Twenty48;
use crate::users::{login_name, login_of, own_user};

const MAX_BYTES: usize = 128 << 20;
/// One reading stops once it has played this much of new files, and leaves the rest for the next.
const MAX_NEW_BYTES: usize = 64 << 20;
/// A release that differs in any of these may judge a file differently.
const VERSIONS: [u32; 4] = [contents::VERSION, Header::FORMAT, Twenty48::VERSION, Tetris::VERSION];

#[derive(Serialize, Deserialize)]
pub struct Index {
    versions: [u32; 4],
    folder: PathBuf,
    /// Who this user's files belong to.
    pub own_user: u32,
    /// By id.
    pub files: BTreeMap<String, Known>,
    logins: BTreeMap<u32, Name>,
    /// The files that are left for the next reading.
    #[serde(skip)]
    pub unread: usize,
    #[serde(skip)]
    pub is_cut_short: bool,
    #[serde(skip)]
    has_changed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Known {
    pub stamp: Stamp,
    pub contents: Contents,
}

impl Index {
    /// One that is damaged, or of another folder or release, is begun afresh.
    pub fn load(store: &Store, folder: &Path) -> Self {
        let read = || {
            let text = String::from_utf8(read_limited(&path(store).ok()?, MAX_BYTES).ok()?).ok()?;
            serde_json::from_str(&text).ok()
        };
        let is_usable = |index: &Self| {
            (index.versions, &*index.folder) == (VERSIONS, folder)
                && index
                    .files
                    .iter()
                    .all(|(id, known)| folder::is_hex_id(id) && known.is_presentable(id))
        };
        read().filter(is_usable).unwrap_or_else(|| Self {
            versions: VERSIONS,
            folder: folder.into(),
            own_user: own_user(),
            files: BTreeMap::new(),
            logins: BTreeMap::new(),
            unread: 0,
            is_cut_short: false,
            has_changed: false,
        })
    }

    /// If this fails, the new files are played again next time.
    pub fn save(&self, store: &Store) {
        let write = || -> io::Result<()> {
            create_private_folder(store.root()?)?;
            // The process may end at any moment, and then the next write clears this away.
            let new = path(store)?.with_extension("new");
            let mut file = open_plain_with(private_file().write(true).truncate(true), &new)?;
            file.write_all(&serde_json::to_vec(self)?)?;
            fs::rename(new, path(store)?)
        };
        if self.has_changed {
            _ = write();
        }
    }

    pub fn forget(store: &Store) {
        _ = path(store).and_then(fs::remove_file);
    }

    /// Plays the files that are new or have changed, and forgets those that have gone.
    pub fn refresh(&mut self) -> io::Result<()> {
        let mut listing = folder::list(&self.folder)?;
        let before = self.files.len();
        self.files.retain(|id, known| {
            let is_known = listing.files.get(id) == Some(&known.stamp)
                && known.contents != Contents::Refused(Exclusion::Unreadable);
            is_known && listing.files.remove(id).is_some()
        });
        self.has_changed |= self.files.len() < before;
        self.is_cut_short = listing.is_cut_short;
        for (part, _) in listing.abandoned_parts.iter().filter(|(_, owner)| *owner == self.own_user)
        {
            _ = fs::remove_file(part);
        }
        let mut spent = 0;
        self.unread = 0;
        for (id, stamp) in in_fair_order(listing.files.into_iter().collect()) {
            if spent >= MAX_NEW_BYTES {
                self.unread += 1;
                continue;
            }
            let contents = match folder::read(&self.folder, &id) {
                Ok(bytes) => {
                    spent += bytes.len();
                    Contents::of(&id, &bytes)
                }
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                    Contents::Refused(Exclusion::TooLarge)
                }
                Err(_) => Contents::Refused(Exclusion::Unreadable),
            };
            self.insert(id, stamp, contents);
        }
        Ok(())
    }

    /// The card of the member of this name shows who their files belong to, if it is there.
    pub fn learn_own_user(&mut self, name: Name) -> io::Result<()> {
        if self.own_card(name).is_none() {
            self.own_user = folder::owner_of_new_files(&self.folder)?;
        }
        Ok(())
    }

    /// The files of the member of this name, each with its id.
    pub fn own(&self, name: Name) -> impl Iterator<Item = (&str, &Contents)> {
        let is_own = move |known: &Known| {
            known.stamp.owner == self.own_user && known.contents.name() == Some(name)
        };
        let own = self.files.iter().filter(move |(_, known)| is_own(known));
        own.map(|(id, known)| (id.as_str(), &known.contents))
    }

    pub fn own_card(&self, name: Name) -> Option<Card> {
        self.own(name).find_map(|(_, contents)| match *contents {
            Contents::Member(card) => Some(card),
            _ => None,
        })
    }

    /// Whether someone else has this name, and their files could not be told from this user's.
    pub fn has_namesake(&self, name: Name) -> bool {
        self.own_card(name).is_some_and(|card| card.login != login_name())
    }

    /// The login of a file's owner. Under a sync tool, or on a shared account, every file is this
    /// user's, which says nothing.
    pub fn owner(&self, known: &Known) -> Option<Name> {
        self.logins.get(&known.stamp.owner).copied().filter(|_| known.stamp.owner != self.own_user)
    }

    /// Whether someone who is called this on a link has joined, besides the member of this name.
    pub fn has_member_called(&self, called: Name, besides: Name) -> bool {
        self.files.values().any(|known| match known.contents {
            Contents::Member(card) => {
                let is_own = card.name == besides && known.stamp.owner == self.own_user;
                !is_own
                    && self.link_names(card, known).iter().any(|it| it.is_meant_by(called.as_str()))
            }
            _ => false,
        })
    }

    /// The login that the system vouches for takes the place of one that is only claimed.
    pub fn link_names(&self, card: Card, known: &Known) -> [Name; 2] {
        [card.name, self.owner(known).unwrap_or(card.login)]
    }

    pub fn is_taken(&self, id: &str) -> bool {
        folder::is_taken(&self.folder, id)
    }

    pub fn add(&mut self, id: String, text: &str, contents: Contents, day: Date) -> io::Result<()> {
        let stamp = folder::write(&self.folder, &id, text, midnight(day))?;
        self.insert(id, stamp, contents);
        Ok(())
    }

    pub fn remove(&mut self, id: &str) -> io::Result<()> {
        match fs::remove_file(folder::path_of(&self.folder, id)) {
            Err(error) if !is_missing(&error) => return Err(error),
            _ => self.files.remove(id),
        };
        self.has_changed = true;
        Ok(())
    }

    fn insert(&mut self, id: String, stamp: Stamp, contents: Contents) {
        if contents.name().is_some() {
            self.logins.entry(stamp.owner).or_insert_with(|| login_of(stamp.owner));
        }
        self.files.insert(id, Known { stamp, contents });
        self.has_changed = true;
    }
}

impl Known {
    fn is_presentable(&self, id: &str) -> bool {
        match &self.contents {
            Contents::Game(played) => played.summary.id == id && played.summary.is_presentable(),
            Contents::Member(_) | Contents::Refused(_) => true,
        }
    }
}

/// Each owner has an equal share of a reading, and their small files come first. So a pile of
/// large ones holds up nobody else's.
fn in_fair_order(mut files: Vec<(String, Stamp)>) -> impl Iterator<Item = (String, Stamp)> {
    files.sort_by_key(|(_, stamp)| stamp.bytes);
    let (mut totals, mut turns) = (BTreeMap::new(), Vec::new());
    for (id, stamp) in files {
        let total = totals.entry(stamp.owner).or_insert(0_u64);
        *total = total.saturating_add(stamp.bytes);
        turns.push((*total, id, stamp));
    }
    turns.sort_by_key(|&(total, ..)| total);
    turns.into_iter().map(|(_, id, stamp)| (id, stamp))
}

fn path(store: &Store) -> io::Result<PathBuf> {
    Ok(store.root()?.join("league.json"))
}
