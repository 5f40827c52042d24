//! Reading a record from a file, before it is known which game it holds.

use std::io;
use std::path::Path;

use super::folder::{id_of, modified};
use super::stored::{GameName, Stored};
use super::summary::{Played, State, Summary};
use crate::engine::text::by_name;
use crate::engine::{Flaw, Header, HeaderError, MAX_BYTES, Record, RecordError};
use crate::files::read_limited;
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
    match game_of(&header)? {
        GameName::Twenty48 => _ = header.setup_of::<Twenty48>()?,
        GameName::Tetris => _ = header.setup_of::<Tetris>()?,
    }
    Ok(header)
}

fn game_of(header: &Header) -> Result<GameName, RecordError> {
    by_name(&header.game).map_err(|_| HeaderError::OtherGame(header.game.clone()).into())
}

/// A record of either game.
#[derive(Clone, Debug)]
pub enum AnyRecord {
    Twenty48(Box<Record<Twenty48>>),
    Tetris(Box<Record<Tetris>>),
}

impl AnyRecord {
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Ok(Self::parse(&read_limited(path, MAX_BYTES)?)?)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        Ok(match game_of(&Header::parse(bytes)?)? {
            GameName::Twenty48 => Self::Twenty48(Box::new(Record::parse(bytes)?)),
            GameName::Tetris => Self::Tetris(Box::new(Record::parse(bytes)?)),
        })
    }

    pub fn flaw(&self) -> Option<Flaw> {
        match self {
            Self::Twenty48(record) => record.flaw,
            Self::Tetris(record) => record.flaw,
        }
    }

    /// How many of its file's bytes were read before any flaw.
    pub fn sound_bytes(&self) -> usize {
        match self {
            Self::Twenty48(record) => record.sound_bytes,
            Self::Tetris(record) => record.sound_bytes,
        }
    }

    /// Plays the record at `path`, whose game is in the state `unfinished` unless it is over.
    pub fn summary(&self, path: &Path, unfinished: State) -> Summary {
        match self {
            Self::Twenty48(record) => summarise(record, path, unfinished),
            Self::Tetris(record) => summarise(record, path, unfinished),
        }
    }
}

fn summarise<G: Stored>(record: &Record<G>, path: &Path, unfinished: State) -> Summary {
    let Record { header, setup, score_before_help, .. } = record;
    let timeline = record.timeline();
    let game =
        Played { header, setup, game: timeline.game(), score_before_help: *score_before_help };
    game.summary(id_of(path), modified(path).unwrap_or(header.started), unfinished)
}
