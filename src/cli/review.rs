//! `blockgames review`.

use std::io::{self, Write};

use serde::Serialize;

use super::common::{CommonFlags, store};
use super::failure::warn;
use super::record::RecordName;
use crate::engine::{GameName, Record};
use crate::review::{Grade, Review, Reviewable};
use crate::store::{AnyRecord, Stored};
use crate::tetris::bot::Choice;
use crate::tetris::{Kind, Spin};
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
    finesse_faults: Option<u64>,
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
    reason: String,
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
            let record = self.game.load("review")?.record;
            return common.show(config, Default::default(), Destination::Review(record));
        }
        common.check()?;
        let loaded = self.game.load("review")?;
        loaded.warn_of_flaw();
        let json = match &loaded.record {
            AnyRecord::Twenty48(record) => {
                serde_json::to_string(&ReviewJson::of(record, push_name)?)?
            }
            AnyRecord::Tetris(record) => {
                let faults = record.timeline().game().player().stats().finesse_faults;
                let report = ReviewJson::of(record, PlacementJson::of)?;
                serde_json::to_string(&ReviewJson { finesse_faults: Some(faults), ..report })?
            }
        };
        Ok(writeln!(io::stdout(), "{json}")?)
    }
}

impl<M> ReviewJson<M> {
    /// A review is help to a game that can still be played on, which is marked as assisted.
    fn of<G: Reviewable + Stored>(
        record: &Record<G>,
        describe: fn(G::Choice) -> M,
    ) -> anyhow::Result<Self> {
        if let Some(news) = store().mark_helped(record)? {
            warn(&news);
        }
        let review = Review::of(record.first_position(), record.timeline().played().to_vec());
        let entries = review.mistakes().iter().map(|mistake| MistakeJson {
            turn: mistake.number,
            grade: mistake.fault.grade,
            loss: (100.0 * mistake.loss).round() as u8,
            played: describe(mistake.turn.played),
            best: describe(mistake.fault.best),
            reason: mistake.fault.reason.to_string(),
        });
        Ok(Self {
            game: G::NAME,
            turns: review.turns(),
            accuracy: (review.accuracy() * 10.0).round() / 10.0,
            finesse_faults: None,
            mistakes: entries.collect(),
        })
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
