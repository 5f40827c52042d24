//! Reading a record from a file, before it is known which game it holds.

use std::io;
use std::path::Path;

use super::folder::id_of;
use super::stored::Stored;
use super::summary::{SaveState, Summary};
use crate::engine::{Flaw, GameName, Header, MAX_BYTES, Record, RecordError};
use crate::files::{modified, read_limited};
use crate::games::{ByGame, dispatch};
use crate::tetris::Tetris;
use crate::twenty48::Twenty48;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// The header of a game that this version can play.
pub(super) fn read_header(path: &Path) -> Result<Header, LoadError> {
    let header = Header::parse(&read_limited(path, Header::MAX_BYTES)?)?;
    dispatch!(header.game, G => _ = header.setup_of::<G>()?);
    Ok(header)
}

/// A record of either game.
pub type AnyRecord = ByGame<Record<Twenty48>, Record<Tetris>>;

impl AnyRecord {
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Ok(Self::parse(&read_limited(path, MAX_BYTES)?)?)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        Ok(match Header::parse(bytes)?.game {
            GameName::Twenty48 => Self::Twenty48(Record::parse(bytes)?),
            GameName::Tetris => Self::Tetris(Record::parse(bytes)?),
        })
    }

    pub fn flaw(&self) -> Option<Flaw> {
        dispatch!(self, |record| record.flaw)
    }

    /// How many of its file's bytes were read before any flaw.
    pub fn sound_bytes(&self) -> usize {
        dispatch!(self, |record| record.sound_bytes)
    }

    /// Plays the record at `path`, whose game is in the state `unfinished` unless it is over.
    pub fn summary(&self, path: &Path, unfinished: SaveState) -> Summary {
        dispatch!(self, |record| summarise(record, path, unfinished))
    }
}

fn summarise<G: Stored>(record: &Record<G>, path: &Path, unfinished: SaveState) -> Summary {
    let summary = Summary::of(record, record.timeline().game(), unfinished);
    Summary { id: id_of(path), played: modified(path).unwrap_or(summary.played), ..summary }
}
