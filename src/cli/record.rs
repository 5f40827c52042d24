//! Naming a game on the command line: by its id, the start of its id, its file, or as `last`.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;

use anyhow::{Context, bail};

use super::common::{CommonFlags, store};
use super::failure::warn;
use crate::engine::{Flaw, GameName, MAX_BYTES};
use crate::files::read_named;
use crate::league::{League, Membership, UNPLAYED_DAILY};
use crate::store::{AnyRecord, Notices, SaveState, Summary, id_of};
use crate::terminal::platform::today;

/// How many of the ids that a start could mean are named in the error.
const IDS_NAMED: usize = 4;
/// A shorter start of an id may be a slip, or a place in the top ten, and deleting is for good.
const DIGITS_TO_DELETE: usize = 4;

#[derive(clap::Args)]
pub struct RecordName {
    /// An id from 'blockgames scores' or 'league', or the start of one, a record file, or last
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
    pub fn load(&self, verb: &str, common: &CommonFlags) -> anyhow::Result<Loaded> {
        let (name, records) = (self.game.to_string_lossy(), store().all_records());
        let path = if self.game.exists() && named_in_full(&name, &records).is_none() {
            self.game.clone()
        } else if let Some(membership) = league_that_may_have(&name, &records, common) {
            return load_from_league(&name, verb, &membership);
        } else {
            resolve(&name, &records, verb, "neither a file nor")?.clone()
        };
        Loaded::of(read_named(&path, MAX_BYTES), path, verb)
    }
}

/// The player's own games come first, and never wait for the league's folder.
fn league_that_may_have(name: &str, own: &[PathBuf], common: &CommonFlags) -> Option<Membership> {
    let is_like_an_id =
        !name.trim().is_empty() && name.trim().chars().all(|c| c.is_ascii_hexdigit());
    let may_have = is_like_an_id && starting_with(name, own).is_empty();
    may_have.then(|| common.config().ok()?.membership())?
}

fn load_from_league(name: &str, verb: &str, membership: &Membership) -> anyhow::Result<Loaded> {
    let (store, today) = (store(), today());
    let league = membership.sync(&store, today);
    league.trouble.iter().for_each(|trouble| warn(trouble));
    let files: Vec<_> = league.games.iter().map(|game| membership.file_of(&game.id)).collect();
    let path = resolve(name, &files, verb, "neither a file nor")?;
    let id = id_of(path);
    let own_games = store.games(&mut Notices::new());
    if let Some(game) = league.games.iter().find(|game| game.id == id)
        && League::is_spoiler(game, &own_games, today)
    {
        bail!("{id} is a game of {}, and {UNPLAYED_DAILY}", game.category.title());
    }
    Loaded::of(membership.fetch(&id), path.clone(), verb)
}

impl Loaded {
    fn of(read: io::Result<Vec<u8>>, path: PathBuf, verb: &str) -> anyhow::Result<Self> {
        let failure = || format!("cannot {verb} {}", path.display());
        let bytes = read.with_context(failure)?;
        let record = AnyRecord::parse(&bytes).with_context(failure)?;
        Ok(Self { path, bytes, record })
    }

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
    match starting_with(name, records)[..] {
        [] if name.trim().eq_ignore_ascii_case("last") => {
            bail!("there is no game to {verb} yet; play one first")
        }
        [] => bail!("'{name}' is {denial} the id of a game; 'blockgames scores' lists the ids"),
        [path] => Ok(path),
        ref several => {
            let ids: Vec<_> = several.iter().take(IDS_NAMED).map(|path| id_of(path)).collect();
            let (count, ids) = (several.len(), ids.join(", "));
            bail!("{count} games have an id that starts with '{name}', such as {ids}")
        }
    }
}

fn starting_with<'a>(name: &str, records: &'a [PathBuf]) -> Vec<&'a PathBuf> {
    let start = name.trim().to_lowercase();
    let fits =
        |path: &&PathBuf| !start.is_empty() && id_of(path).to_lowercase().starts_with(&start);
    records.iter().filter(fits).collect()
}

/// The record that is named as `last` or by its whole id, which no file of that name overrules.
fn named_in_full<'a>(name: &str, records: &'a [PathBuf]) -> Option<&'a PathBuf> {
    let with_id = |id: &str| records.iter().find(|path| id_of(path) == id);
    match name.trim().to_lowercase().as_str() {
        "last" => records.first(),
        lower_case => with_id(name).or_else(|| with_id(lower_case)),
    }
}
