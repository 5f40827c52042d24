//! `blockgames replay`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use serde::Serialize;

use super::failure::warn;
use super::screen::{CommonFlags, store};
use crate::engine::{Flaw, Game, Status};
use crate::store::AnyRecord;
use crate::tetris::{Tetris, VISIBLE};
use crate::twenty48::Twenty48;
use crate::ui::Destination;

#[derive(clap::Args)]
pub struct ReplayFlags {
    /// An id from 'blockgames scores', a record file, or last
    #[arg(value_name = "ID|FILE|last", default_value = "last")]
    game: PathBuf,
    /// Print the final position as JSON, which needs no terminal
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(tag = "game")]
enum Position {
    #[serde(rename = "2048")]
    Twenty48 { score: u64, moves: u64, result: Status, board: Vec<Vec<u64>> },
    #[serde(rename = "tetris")]
    Tetris {
        mode: &'static str,
        score: u64,
        lines: u32,
        level: u32,
        pieces: u64,
        result: Status,
        above: Vec<String>,
        board: Vec<String>,
        time_ms: u64,
    },
}

impl ReplayFlags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let config =
            if self.json { common.check().map(|()| None) } else { common.config().map(Some) }?;
        let path = self.path()?;
        let record =
            AnyRecord::load(&path).with_context(|| format!("cannot replay {}", path.display()))?;
        match config {
            Some(config) => common.show(config, Default::default(), Destination::Replay(record)),
            None => print_position(&record),
        }
    }

    fn path(&self) -> anyhow::Result<PathBuf> {
        let name = self.game.to_string_lossy();
        match store().find(&name) {
            Some(path) => Ok(path),
            None if self.game.exists() => Ok(self.game.clone()),
            None if name.eq_ignore_ascii_case("last") => {
                bail!("there is no game to replay yet; play one first")
            }
            None => bail!(
                "'{name}' is neither a file nor the id of a game; 'blockgames scores' lists the ids"
            ),
        }
    }
}

fn print_position(record: &AnyRecord) -> anyhow::Result<()> {
    match record.flaw() {
        Some(Flaw::Damaged { line }) => {
            warn(&format!("the record is damaged at line {line}, and ends there"))
        }
        Some(Flaw::Torn) => warn("the last line of the record is cut short, and is left out"),
        None => {}
    }
    let position = match record {
        AnyRecord::Twenty48(record) => Position::from(record.timeline().game()),
        AnyRecord::Tetris(record) => Position::from(record.timeline().game()),
    };
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&position)?)?)
}

impl From<&Twenty48> for Position {
    fn from(game: &Twenty48) -> Self {
        Self::Twenty48 {
            score: game.score(),
            moves: game.moves(),
            result: game.status(),
            board: game.board().values(),
        }
    }
}

impl From<&Tetris> for Position {
    fn from(game: &Tetris) -> Self {
        let (field, well) = (game.player(), game.player().well());
        let rows = |rows: std::ops::Range<usize>| rows.rev().map(|y| well.row_text(y)).collect();
        Self::Tetris {
            mode: field.mode().into(),
            score: game.score(),
            lines: field.stats().lines,
            level: field.level(),
            pieces: field.stats().pieces,
            result: game.status(),
            above: rows(VISIBLE..well.height()),
            board: rows(0..VISIBLE),
            time_ms: field.clock(),
        }
    }
}
