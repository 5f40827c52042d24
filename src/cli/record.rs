//! Naming a game on the command line: by its id, the start of its id, its file, or as `last`.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, bail};

use super::common::store;
use super::failure::warn;
use crate::engine::{Flaw, GameName, MAX_BYTES};
use crate::files::read_named;
use crate::store::{AnyRecord, SaveState, Summary, id_of};

/// How many of the ids that a start could mean are named in the error.
const IDS_NAMED: usize = 4;
/// A shorter start of an id may be a slip, or a place in the top ten, and deleting is for good.
const DIGITS_TO_DELETE: usize = 4;

#[derive(clap::Args)]
pub struct RecordName {
    /// An id from 'blockgames scores' or the start of one, a record file, or last
    #[arg(value_name = "ID|FILE|last", default_value = "last")]
    game: PathBuf,
}

pub struct Loaded {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub record: AnyRecord,
}

impl RecordName {
    /// `verb` is what the command does with the game, for its errors.
    pub fn load(&self, verb: &str) -> anyhow::Result<Loaded> {
        let path = self.path(verb)?;
        let failure = || format!("cannot {verb} {}", path.display());
        let bytes = read_named(&path, MAX_BYTES).with_context(failure)?;
        let record = AnyRecord::parse(&bytes).with_context(failure)?;
        Ok(Loaded { path, bytes, record })
    }

    fn path(&self, verb: &str) -> anyhow::Result<PathBuf> {
        let (name, records) = (self.game.to_string_lossy(), store().all_records());
        if self.game.exists() && named_in_full(&name, &records).is_none() {
            return Ok(self.game.clone());
        }
        resolve(&name, &records, verb, "neither a file nor").cloned()
    }
}

impl Loaded {
    /// Says so if the record could not be read to its end.
    pub fn warn_of_flaw(&self) {
        match self.record.flaw() {
            Some(Flaw::Damaged { line }) => {
                warn(&format!("the record is damaged at line {line}, and ends there"));
            }
            Some(Flaw::Torn) => warn("the last line of the record is cut short, and is left out"),
            None => {}
        }
    }
}

/// The game that `name` stands for, among those of the game `only` if that is given. It is never a
/// file's path, but may be a game of the `listed` ones whose record is gone.
pub fn game_to_delete(
    name: &str,
    only: Option<GameName>,
    listed: &[Summary],
) -> anyhow::Result<Summary> {
    let by_id: HashMap<_, _> = listed.iter().map(|game| (&game.id, game)).collect();
    let summary = |path: &PathBuf| match by_id.get(&id_of(path)) {
        Some(&game) => Ok(game.clone()),
        // Puzzles and drills have records, but are not listed.
        None => AnyRecord::load(path).map(|record| record.summary(path, SaveState::Abandoned)),
    };
    let store = store();
    let mut records = store.all_records();
    records
        .extend(listed.iter().flat_map(|game| store.file_of(game)).filter(|path| !path.exists()));
    records
        .retain(|path| only.is_none_or(|only| summary(path).is_ok_and(|game| game.game == only)));
    let is_too_short = (1..DIGITS_TO_DELETE).contains(&name.trim().chars().count());
    if is_too_short && named_in_full(name, &records).is_none() {
        bail!(
            "deleting takes at least {DIGITS_TO_DELETE} digits of an id, and '{name}' has fewer; \
             'blockgames scores' lists the ids"
        );
    }
    let path = resolve(name, &records, "delete", "not")?;
    summary(path).with_context(|| format!("cannot delete {}", path.display()))
}

/// The one of `records`, which come latest first, that `name` stands for in any letter case.
/// `verb` and `denial` fit the errors to the command, since only some commands take a file.
fn resolve<'a>(
    name: &str,
    records: &'a [PathBuf],
    verb: &str,
    denial: &str,
) -> anyhow::Result<&'a PathBuf> {
    if let Some(path) = named_in_full(name, records) {
        return Ok(path);
    }
    let start = name.trim().to_lowercase();
    let fits =
        |path: &&PathBuf| !start.is_empty() && id_of(path).to_lowercase().starts_with(&start);
    match records.iter().filter(fits).collect::<Vec<_>>()[..] {
        [] if start == "last" => bail!("there is no game to {verb} yet; play one first"),
        [] => bail!("'{name}' is {denial} the id of a game; 'blockgames scores' lists the ids"),
        [path] => Ok(path),
        ref several => {
            let ids: Vec<_> = several.iter().take(IDS_NAMED).map(|path| id_of(path)).collect();
            let (count, ids) = (several.len(), ids.join(", "));
            bail!("{count} games have an id that starts with '{name}', such as {ids}")
        }
    }
}

/// The record that is named as `last` or by its whole id, which no file of that name overrules.
fn named_in_full<'a>(name: &str, records: &'a [PathBuf]) -> Option<&'a PathBuf> {
    let with_id = |id: &str| records.iter().find(|path| id_of(path) == id);
    match name.trim().to_lowercase().as_str() {
        "last" => records.first(),
        lower_case => with_id(name).or_else(|| with_id(lower_case)),
    }
}
