//! The shared folder, in which anyone may have put anything.
//!
//! It is flat and no link in it is followed, so no path through it leads anywhere else.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::files::{self, changed, make_readable_by_all, open_unlinked};
use crate::users::owner_of;

pub const MAX_FILE_BYTES: usize = 1 << 20;
/// Past these, the rest of the folder, or of one owner's files, is not looked at.
const MAX_NAMES: usize = 1_000_000;
const MAX_FILES: usize = 100_000;
const MAX_FILES_OF_AN_OWNER: usize = 50_000;
const SUFFIX: &str = ".league";
/// A file has this suffix until it is whole.
const PART_SUFFIX: &str = ".league-part";
/// A part that is older than this was left by a process that died.
const PART_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

/// What shows that a file is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub bytes: u64,
    pub owner: u32,
    changed: (i64, i64),
}

#[derive(Default)]
pub struct Listing {
    /// By id.
    pub files: HashMap<String, Stamp>,
    /// Whether there are more than the limits allow.
    pub is_cut_short: bool,
    /// Each with its owner.
    pub abandoned_parts: Vec<(PathBuf, u32)>,
}

/// Who a folder's permissions let in, besides its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has such permissions"))]
pub enum Audience {
    Nobody,
    Group,
    Everyone,
}

impl Stamp {
    fn of(file: &Metadata) -> Self {
        Self { bytes: file.len(), owner: owner_of(file), changed: changed(file) }
    }
}

/// Ten hexadecimal digits, as the id of a player's own game is.
pub fn is_hex_id(text: &str) -> bool {
    text.len() == 10 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

pub fn path_of(folder: &Path, id: &str) -> PathBuf {
    folder.join(format!("{id}{SUFFIX}"))
}

/// Anything but a plain file with an id for its name is passed over, a conflict copy included.
pub fn list(folder: &Path) -> io::Result<Listing> {
    let (mut listing, mut counts) = (Listing::default(), BTreeMap::new());
    let mut entries = fs::read_dir(folder)?;
    for entry in entries.by_ref().take(MAX_NAMES) {
        let entry = entry?;
        let Ok(name) = entry.file_name().into_string() else { continue };
        let id = name.strip_suffix(SUFFIX).filter(|id| is_hex_id(id));
        if id.is_none() && !name.ends_with(PART_SUFFIX) {
            continue;
        }
        let Some(file) = entry.metadata().ok().filter(Metadata::is_file) else { continue };
        if let Some(id) = id {
            let count = counts.entry(owner_of(&file)).or_insert(0);
            *count += 1;
            if *count > MAX_FILES_OF_AN_OWNER || listing.files.len() >= MAX_FILES {
                listing.is_cut_short = true;
            } else {
                listing.files.insert(id.into(), Stamp::of(&file));
            }
        } else if is_abandoned(&file) && listing.abandoned_parts.len() < MAX_FILES {
            listing.abandoned_parts.push((entry.path(), owner_of(&file)));
        }
    }
    listing.is_cut_short |= entries.next().is_some();
    Ok(listing)
}

fn is_abandoned(part: &Metadata) -> bool {
    part.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > PART_LIFETIME))
}

pub fn read(folder: &Path, id: &str) -> io::Result<Vec<u8>> {
    let file = open_unlinked(&path_of(folder, id))?;
    if file.metadata()?.len() > MAX_FILE_BYTES as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    // One that has grown since is read again, since its stamp has changed.
    files::start_of(file, MAX_FILE_BYTES)
}

pub fn is_taken(folder: &Path, id: &str) -> bool {
    files::is_taken(&path_of(folder, id))
}

/// The file takes its name only once it is whole. It is dated `day`, which hides the hour from `ls`.
pub fn write(folder: &Path, id: &str, text: &str, day: Timestamp) -> io::Result<Stamp> {
    let mut part = new_part(folder)?;
    part.write_all(text.as_bytes())?;
    // Some file systems keep neither permissions nor times, and the file is good without them.
    _ = make_readable_by_all(part.as_file());
    _ = SystemTime::try_from(day).map(|day| part.as_file().set_modified(day));
    let file: File = part.persist(path_of(folder, id))?;
    Ok(Stamp::of(&file.metadata()?))
}

/// Who this user's files belong to there, which on a mounted share may be anyone.
pub fn owner_of_new_files(folder: &Path) -> io::Result<u32> {
    Ok(owner_of(&new_part(folder)?.as_file().metadata()?))
}

fn new_part(folder: &Path) -> io::Result<NamedTempFile> {
    let part = tempfile::Builder::new().prefix(".").suffix(PART_SUFFIX).tempfile_in(folder);
    // The error would otherwise name a file that the player has never heard of.
    part.map_err(|error| error.kind().into())
}

/// Who can read the folder, and who can write it. `None` where its permissions do not say.
#[cfg(unix)]
pub fn audience(folder: &Path) -> Option<[Audience; 2]> {
    use std::os::unix::fs::PermissionsExt;
    let allowed = |path: &Path, bits: u32| {
        Some(match path.metadata().ok()?.permissions().mode() {
            mode if mode & bits == bits => Audience::Everyone,
            mode if (mode >> 3) & bits == bits => Audience::Group,
            _ => Audience::Nobody,
        })
    };
    let (search, read, write) = (0o1, 0o4, 0o2);
    let folder = folder.canonicalize().ok()?;
    let way_in = folder.ancestors().filter_map(|path| allowed(path, search)).min()?;
    Some([allowed(&folder, read)?.min(way_in), allowed(&folder, write)?.min(way_in)])
}

#[cfg(not(unix))]
pub fn audience(_: &Path) -> Option<[Audience; 2]> {
    None
}
