//! `blockgames replay`.

use std::io::{self, Write};

use serde::Serialize;

use super::common::CommonFlags;
use super::record::RecordName;
use crate::engine::{GameName, Record, Rules, Setup, Side, Status};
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
struct FinalPosition {
    game: GameName,
    #[serde(flatten)]
    player: FieldJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<OpponentJson>,
}

#[derive(Serialize)]
struct OpponentJson {
    name: String,
    #[serde(flatten)]
    field: FieldJson,
}

/// How one side stands.
#[derive(Serialize)]
#[serde(untagged)]
enum FieldJson {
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
            let loaded = self.game.load("replay", common)?;
            loaded.warn_of_flaw();
            return match &loaded.record {
                AnyRecord::Twenty48(record) => print_position(record, FieldJson::of_board),
                AnyRecord::Tetris(record) => print_position(record, FieldJson::of_well),
            };
        }
        let config = common.config()?;
        let record = self.game.load("replay", common)?.record;
        common.show(config, Default::default(), Destination::Replay(record))
    }
}

fn print_position<G: Rules>(
    record: &Record<G>,
    of_field: fn(&G, Status) -> FieldJson,
) -> anyhow::Result<()> {
    let timeline = record.timeline();
    let game = timeline.game();
    let field = |side| of_field(game.field(side), game.status().seen_by(side));
    let opponent = record
        .setup
        .opponent()
        .map(|it| OpponentJson { name: it.to_string(), field: field(Side::Opponent) });
    let position = FinalPosition { game: G::NAME, player: field(Side::Player), opponent };
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&position)?)?)
}

impl FieldJson {
    fn of_board(game: &Twenty48, result: Status) -> Self {
        Self::Twenty48 {
            score: game.score(),
            moves: game.turns(),
            result,
            board: game.board().values(),
        }
    }

    fn of_well(field: &Tetris, result: Status) -> Self {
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
