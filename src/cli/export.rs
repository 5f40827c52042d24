//! `blockgames export`.

use std::io::{self, BufWriter, Write};

use anyhow::bail;

use super::common::{CommonFlags, store};
use super::failure::warn;
use super::record::{Loaded, RecordName};
use crate::engine::text::{lines, printable};
use crate::games::dispatch;
use crate::store::{AnyRecord, SaveState, Shareable};
use crate::terminal::Glyphs;
use crate::tetris::fumen;

#[derive(clap::Args)]
pub struct ExportFlags {
    #[command(flatten)]
    game: RecordName,
    /// What to print
    #[arg(long = "as", value_name = "FORM", default_value = "record", ignore_case = true)]
    form: Form,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// The whole game, which 'blockgames replay' plays
    Record,
    /// A few lines to paste into a chat
    Result,
    /// A game of Tetris for the usual editors, with a page for each piece
    Fumen,
}

impl ExportFlags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let loaded = self.game.load("export", common)?;
        loaded.warn_of_flaw();
        let mut output = BufWriter::new(io::stdout().lock());
        match (self.form, &loaded.record) {
            (Form::Record, _) => write!(output, "{}", record(&loaded))?,
            (Form::Result, _) => write!(output, "{}", result(&loaded, common.glyphs()))?,
            (Form::Fumen, AnyRecord::Tetris(record)) => {
                fumen::export(record, &mut output)?;
                writeln!(output)?;
            }
            (Form::Fumen, AnyRecord::Twenty48(_)) => {
                bail!("fumen is for Tetris, and this is a game of 2048")
            }
        }
        Ok(output.flush()?)
    }
}

/// The record as far as it can be read, with no control code but the line end.
fn record(loaded: &Loaded) -> String {
    let sound = String::from_utf8_lossy(&loaded.bytes[..loaded.record.sound_bytes()]);
    lines(&sound)
        .map(|line| printable(&line.trim().replace(char::is_whitespace, " ")) + "\n")
        .collect()
}

fn result(loaded: &Loaded, glyphs: Glyphs) -> String {
    let mut notices = Vec::new();
    let games = store().games(&mut notices);
    notices.iter().for_each(|notice| warn(notice));
    let from_record = loaded.record.summary(&loaded.path, SaveState::Saved);
    // Only the list knows whether a game that is not over was abandoned.
    let listed = games.iter().find(|game| {
        (&game.id, game.started, game.score)
            == (&from_record.id, from_record.started, from_record.score)
    });
    let highlights =
        dispatch!(&loaded.record, |it| Shareable::highlights(it.timeline().game(), glyphs));
    listed.unwrap_or(&from_record).to_share(highlights, &games)
}
