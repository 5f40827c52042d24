//! `blockgames review`.

use std::io::{self, Write};

use serde::Serialize;

use super::common::{CommonFlags, store};
use super::failure::warn;
use super::record::RecordName;
use crate::config::{Binding, Command};
use crate::engine::{GameName, Record};
use crate::review::{Grade, Mistake, Review, Reviewable, percent};
use crate::store::{AnyRecord, Stored};
use crate::tetris::Fumble;
use crate::tetris::bot::Choice;
use crate::tetris::{Kind, Move, Spin};
use crate::twenty48::Direction;
use crate::ui::Destination;

#[derive(clap::Args)]
pub struct ReviewFlags {
    #[command(flatten)]
    game: RecordName,
    /// Print the review as JSON, which needs no terminal
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReviewJson<M> {
    game: GameName,
    turns: usize,
    accuracy: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    finesse_faults: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finesse: Option<Vec<FumbleJson>>,
    mistakes: Vec<MistakeJson<M>>,
}

#[derive(Serialize)]
struct MistakeJson<M> {
    turn: usize,
    grade: Grade,
    /// The chances that it gave away, in whole percent.
    loss: u8,
    played: M,
    best: M,
    /// It starts with `best`.
    line: Vec<M>,
    reason: String,
}

#[derive(Serialize)]
struct FumbleJson {
    turn: usize,
    piece: Kind,
    cells: [(i8, i8); 4],
    keys: Vec<&'static str>,
    fewest: Vec<&'static str>,
}

#[derive(Serialize)]
struct PlacementJson {
    piece: Kind,
    hold: bool,
    /// Each is a column from the left and a row from the floor, counted from 0.
    cells: [(i8, i8); 4],
    spin: Spin,
}

impl ReviewFlags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        if !self.json {
            let config = common.config()?;
            let record = self.game.load("review", common)?.record;
            return common.show(config, Default::default(), Destination::Review(record));
        }
        common.check()?;
        let loaded = self.game.load("review", common)?;
        loaded.warn_of_flaw();
        let json = match &loaded.record {
            AnyRecord::Twenty48(record) => {
                serde_json::to_string(&ReviewJson::of(&review(record)?, push_name))?
            }
            AnyRecord::Tetris(record) => {
                let review = review(record)?;
                serde_json::to_string(&ReviewJson {
                    finesse_faults: Some(review.fumbles().len()),
                    finesse: Some(review.fumbles().iter().map(FumbleJson::of).collect()),
                    ..ReviewJson::of(&review, PlacementJson::of)
                })?
            }
        };
        Ok(writeln!(io::stdout(), "{json}")?)
    }
}

/// A review is help to a game that can still be played on, which is marked as assisted.
fn review<G: Reviewable + Stored>(record: &Record<G>) -> anyhow::Result<Review<G>> {
    if let Some(news) = store().mark_helped(record)? {
        warn(&news);
    }
    Ok(Review::of(record.first_position(), record.played().to_vec()))
}

impl<M> ReviewJson<M> {
    fn of<G: Reviewable>(review: &Review<G>, describe: fn(G::Choice) -> M) -> Self {
        let entries = review.mistakes().iter().map(|Mistake { number, turn, fault }| MistakeJson {
            turn: *number,
            grade: fault.grade,
            loss: percent(fault.loss),
            played: describe(turn.played),
            best: describe(fault.best()),
            line: fault.line.iter().copied().map(describe).collect(),
            reason: fault.reason.to_string(),
        });
        Self {
            game: G::NAME,
            turns: review.turns(),
            accuracy: review.accuracy(),
            finesse_faults: None,
            finesse: None,
            mistakes: entries.collect(),
        }
    }
}

impl FumbleJson {
    /// A key has the name that the config file gives it.
    fn of((turn, Fumble { piece, pressed, fewest }): &(usize, Fumble)) -> Self {
        let names = |moves: &[Move]| {
            moves.iter().filter_map(|&step| Some(Binding::of(Command::Piece(step))?.name)).collect()
        };
        let (cells, keys, fewest) = (piece.footprint(), names(pressed), names(fewest));
        Self { turn: *turn, piece: piece.kind, cells, keys, fewest }
    }
}

fn push_name(direction: Direction) -> String {
    direction.name().to_ascii_lowercase()
}

impl PlacementJson {
    fn of(Choice { holds, placement }: Choice) -> Self {
        let piece = placement.piece;
        Self { piece: piece.kind, hold: holds, cells: piece.footprint(), spin: placement.spin }
    }
}
