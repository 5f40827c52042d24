//! `blockgames replay`.

use std::io::{self, Write};

use serde::Serialize;

use super::record::RecordName;
use super::screen::CommonFlags;
use crate::engine::{Game, Status};
use crate::store::AnyRecord;
use crate::tetris::{Tetris, VISIBLE};
use crate::twenty48::Twenty48;
use crate::ui::Destination;

#[derive(clap::Args)]
pub struct ReplayFlags {
    #[command(flatten)]
    game: RecordName,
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
        if self.json {
            common.check()?;
            let loaded = self.game.load("replay")?;
            loaded.warn_of_flaw();
            return print_position(&loaded.record);
        }
        let config = common.config()?;
        let record = self.game.load("replay")?.record;
        common.show(config, Default::default(), Destination::Replay(record))
    }
}

fn print_position(record: &AnyRecord) -> anyhow::Result<()> {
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
