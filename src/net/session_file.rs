//! A session, kept in a file so that a new process can carry it on.
//!
//! The file is a line of JSON and then the transcript. A line is written before it is sent, so the
//! other side never has one that the file lacks.
//!
//! A host locks its file, so that a second host begins a match of its own. A guest locks an empty one
//! beside it: a new guest reads the file to take the place of one that still runs, and where locks
//! are mandatory, as on Windows and SMB, it could not.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::peer::{Identity, Peer};
use super::protocol::{Offer, Terms};
use super::{Address, Code, HostInfo, Series, Unsettled};
use crate::engine::{MAX_BYTES, Name};
use crate::files::{
    FileLock, create_private_folder, modified, open_plain, open_plain_with, private_file,
    read_limited,
};
use crate::games::dispatch;
use crate::store::{Store, entropy};

/// A match that began longer ago than this has been left for good.
const LIFETIME: SignedDuration = SignedDuration::from_hours(24);
const SIDE_LOCK: &str = "lock";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PlayerRole {
    Host,
    Guest,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SessionInfo {
    pub role: PlayerRole,
    pub name: Name,
    pub is_bot: bool,
    pub opponent: Peer,
    pub offer: Offer,
    pub terms: Terms,
    pub ticket: u64,
    /// Where a guest finds the host, or where a host listens over TCP.
    pub address: Option<Address>,
    /// A host's code, which a guest that comes back will give.
    pub code: Option<Code>,
    /// The ids of the rounds' records follow from this. It is not the other side's to choose, or
    /// they could have a stored game written over.
    pub record_key: u64,
    pub began: Timestamp,
}

impl SessionInfo {
    /// That of a match that begins now.
    pub fn new(
        role: PlayerRole,
        Identity { name, is_bot }: Identity,
        opponent: Peer,
        offer: Offer,
        terms: Terms,
        ticket: u64,
    ) -> Self {
        let (record_key, began) = (entropy(), Timestamp::now());
        Self {
            role,
            name,
            is_bot,
            opponent,
            offer,
            terms,
            ticket,
            address: None,
            code: None,
            record_key,
            began,
        }
    }

    pub fn identity(&self) -> Identity {
        Identity { name: self.name, is_bot: self.is_bot }
    }

    /// The host of a guest's session.
    pub fn host(&self) -> Option<HostInfo> {
        let Self { address, code, opponent, offer, .. } = self.clone();
        Some(HostInfo { address: address?, code, peer: opponent, offer })
    }
}

/// A session that another process left, or that of a guest that still runs.
#[derive(Clone)]
pub struct SavedSession {
    pub info: SessionInfo,
    pub transcript: String,
    /// Whether a guest that still runs has it.
    pub is_in_use: bool,
}

impl SavedSession {
    /// All that can still be carried on, newest first. The files of any others are deleted.
    pub fn all(store: &Store) -> Vec<Self> {
        let entries = folder(store).and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut all = Vec::new();
        for path in entries.map(|entry| entry.path()) {
            match Self::read(&path) {
                Some(saved) if !has_expired(saved.info.began) => all.push(saved),
                // It may be another version's, or half written, so it too is given its day.
                _ if modified(&path).is_some_and(has_expired) => _ = fs::remove_file(path),
                _ => {}
            }
        }
        all.sort_by_key(|saved| Reverse(saved.info.began));
        all
    }

    /// `None` for a match that never began or is over, and for one under other rules.
    pub fn unsettled(&self) -> Option<Unsettled> {
        let SessionInfo { offer, terms, opponent: Peer { name: opponent, .. }, .. } = &self.info;
        dispatch!(offer.game, G => {
            let setup = offer.setup_against::<G>(*opponent).ok()?;
            let mut series = Series::<G>::new(setup, terms.seed, offer.first_to);
            series.catch_up(&self.transcript).ok()?;
            series.is_unsettled().then_some(Unsettled { opponent: *opponent, wins: series.wins() })
        })
    }

    fn read(path: &Path) -> Option<Self> {
        // A guest's own file is left alone, since even a shared lock may keep it from writing.
        if path.extension()? != &*PlayerRole::Guest.to_string() && is_locked(path) {
            return None;
        }
        let text = String::from_utf8(read_limited(path, 2 * MAX_BYTES).ok()?).ok()?;
        let (info, transcript) = text.split_once('\n')?;
        let (info, transcript) = (serde_json::from_str(info).ok()?, transcript.into());
        Some(Self { info, transcript, is_in_use: is_locked(&path.with_extension(SIDE_LOCK)) })
    }
}

fn is_locked(path: &Path) -> bool {
    open_plain(path).is_ok_and(|file| {
        let outcome = file.try_lock_shared();
        _ = file.unlock();
        matches!(outcome, Err(TryLockError::WouldBlock))
    })
}

/// The file of a session in use. A match plays on without one, but cannot outlast its process, so
/// a file that could not be written is tried afresh at each line.
pub struct SessionFile {
    store: Store,
    /// `None` once the file is no longer wanted.
    info: Option<SessionInfo>,
    open: Option<OpenFile>,
    /// How much of the transcript it holds.
    written: usize,
}

struct OpenFile {
    file: File,
    path: PathBuf,
    /// `None` for a guest that has taken over from one that has yet to let go.
    lock: Option<FileLock>,
}

impl SessionFile {
    pub fn create(store: &Store, info: &SessionInfo, transcript: &str) -> Self {
        let (store, info) = (store.clone(), Some(info.clone()));
        let mut file = Self { store, info, open: None, written: 0 };
        file.keep_up_with(transcript);
        file
    }

    pub fn keep_up_with(&mut self, transcript: &str) {
        let news = &transcript.as_bytes()[self.written..];
        self.written = transcript.len();
        if self.open.as_mut().is_some_and(|open| open.file.write_all(news).is_err()) {
            self.remove();
        }
        if let (None, Some(info)) = (&self.open, &self.info) {
            self.open = write_afresh(&self.store, info, transcript).ok();
        }
        self.keep_locked();
    }

    pub fn keep_locked(&mut self) {
        if let Some(OpenFile { path, lock: lock @ None, .. }) = &mut self.open {
            let side = open_plain_with(private_file().write(true), &path.with_extension(SIDE_LOCK));
            *lock = side.map_or(Some(FileLock::default()), |side| FileLock::try_on(&side).ok());
        }
    }

    pub fn delete(&mut self) {
        self.info = None;
        self.remove();
    }

    fn remove(&mut self) {
        if let Some(OpenFile { path, .. }) = self.open.take() {
            _ = fs::remove_file(path.with_extension(SIDE_LOCK));
            _ = fs::remove_file(path);
        }
    }
}

/// The new file takes the place of any old one, so a process that still has that one does no harm.
fn write_afresh(store: &Store, info: &SessionInfo, transcript: &str) -> io::Result<OpenFile> {
    let folder = folder(store)?;
    create_private_folder(&folder)?;
    let mut file = tempfile::NamedTempFile::new_in(&folder)?;
    file.write_all(format!("{}\n{transcript}", serde_json::to_string(info)?).as_bytes())?;
    let lock = match info.role {
        PlayerRole::Host => Some(FileLock::try_on(file.as_file())?),
        PlayerRole::Guest => None,
    };
    let path = folder.join(format!("{:016x}.{}", info.record_key, info.role));
    // On Windows `persist` cannot replace a file that is open, and the standard library can.
    let (file, temporary) = file.keep()?;
    fs::rename(&temporary, &path).inspect_err(|_| _ = fs::remove_file(&temporary))?;
    Ok(OpenFile { file, path, lock })
}

pub(super) fn folder(store: &Store) -> io::Result<PathBuf> {
    Ok(store.root()?.join("matches"))
}

pub(super) fn has_expired(time: Timestamp) -> bool {
    Timestamp::now().duration_since(time) > LIFETIME
}
