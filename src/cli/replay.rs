//! `blockgames replay`.

use std::io::{self, Write};

use serde::Serialize;

use super::common::CommonFlags;
use super::record::RecordName;
use crate::engine::{Game, Side, Status};
use crate::store::AnyRecord;
use crate::tetris::{Field, Tetris, VISIBLE};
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
struct Position {
    game: &'static str,
    #[serde(flatten)]
    player: Standing,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Opponent>,
}

#[derive(Serialize)]
struct Opponent {
    name: String,
    #[serde(flatten)]
    standing: Standing,
}

/// How one side stands.
#[derive(Serialize)]
#[serde(untagged)]
enum Standing {
    Twenty48 {
        score: u64,
        moves: u64,
        result: Status,
        board: Vec<Vec<u64>>,
    },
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
        AnyRecord::Twenty48(record) => {
            let timeline = record.timeline();
            let game = timeline.game();
            let other = record.setup.remote.zip(game.racer(Side::Opponent));
            Position {
                game: Twenty48::NAME,
                player: Standing::of_board(game, game.status()),
                opponent: other.map(|(name, other)| Opponent {
                    name: name.to_string(),
                    standing: Standing::of_board(other, game.status().seen_by(Side::Opponent)),
                }),
            }
        }
        AnyRecord::Tetris(record) => {
            let timeline = record.timeline();
            let game = timeline.game();
            Position {
                game: Tetris::NAME,
                player: Standing::of_field(game.player(), game.status()),
                opponent: record.setup.rival().zip(game.opponent()).map(|(rival, other)| {
                    Opponent {
                        name: rival.to_string(),
                        standing: Standing::of_field(other, game.status().seen_by(Side::Opponent)),
                    }
                }),
            }
        }
    };
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&position)?)?)
}

impl Standing {
    fn of_board(game: &Twenty48, result: Status) -> Self {
        Self::Twenty48 {
            score: game.score(),
            moves: game.moves(),
            result,
            board: game.board().values(),
        }
    }

    fn of_field(field: &Field, result: Status) -> Self {
        let (well, stats) = (field.well(), field.stats());
        let rows = |rows: std::ops::Range<usize>| rows.rev().map(|y| well.row_text(y)).collect();
        Self::Tetris {
            mode: field.mode().into(),
            score: stats.score,
            lines: stats.lines,
            level: field.level(),
            pieces: stats.pieces,
            result,
            above: rows(VISIBLE..well.height()),
            board: rows(0..VISIBLE),
            time_ms: field.clock(),
        }
    }
}
