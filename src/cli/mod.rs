//! The command line: one file for the flags, and one for each command.

mod arguments;
mod bench;
mod common;
mod export;
mod failure;
mod manual;
mod play;
mod record;
mod replay;
mod review;
mod scores;
mod settings;
#[cfg(feature = "tune")]
mod survey;
mod tbp;
mod together;
#[cfg(feature = "tune")]
mod tune;
mod values;

use std::ffi::OsString;

use arguments::{Arguments, Command};
pub use failure::report;

use crate::ui::Destination;

pub fn run(words: impl Iterator<Item = OsString>) -> anyhow::Result<()> {
    let Arguments { command, common } = Arguments::read(words)?;
    match command {
        None => common.show(common.config()?, Default::default(), Destination::Launcher),
        Some(Command::Twenty48(flags)) => flags.run(&common),
        Some(Command::Tetris(flags)) => flags.run(&common),
        Some(Command::Join(flags)) => flags.run(&common),
        Some(Command::Replay(flags)) => flags.run(&common),
        Some(Command::Export(flags)) => common.check().and_then(|()| flags.run()),
        Some(Command::Review(flags)) => flags.run(&common),
        Some(Command::Config(flags)) => flags.run(&common),
        Some(Command::Scores(flags)) => common.check().and_then(|()| flags.run(common.glyphs())),
        Some(Command::Bench(bench)) => common.check().and_then(|()| bench.run(common.glyphs())),
        Some(Command::Tbp(flags)) => common.check().and_then(|()| flags.run()),
        Some(Command::Completions { shell }) => {
            common.check().and_then(|()| manual::completions(shell))
        }
        Some(Command::Man) => common.check().and_then(|()| manual::man_page()),
        #[cfg(feature = "tune")]
        Some(Command::Survey(survey)) => common.check().and_then(|()| survey.run()),
        #[cfg(feature = "tune")]
        Some(Command::Tune(tune)) => common.check().and_then(|()| tune.run()),
        #[cfg(feature = "tune")]
        Some(Command::Train2048(flags)) => common.check().and_then(|()| flags.run()),
    }
}
