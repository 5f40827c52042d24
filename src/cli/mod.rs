//! The command line: one file for the flags, and one for each command.

mod arguments;
mod bench;
mod common;
mod export;
mod failure;
mod league;
mod manual;
mod play;
mod record;
mod replay;
mod review;
mod scores;
mod settings;
#[cfg(feature = "tune")]
mod survey;
mod table;
mod tbp;
mod together;
#[cfg(feature = "tune")]
mod tune;
mod values;

use std::ffi::OsString;

use arguments::{Arguments, Subcommand};
pub use failure::report;

use crate::ui::Destination;

pub fn run(words: impl Iterator<Item = OsString>) -> anyhow::Result<()> {
    let Arguments { command, common } = Arguments::read(words)?;
    match command {
        None => common.show(common.config()?, Default::default(), Destination::Launcher),
        Some(Subcommand::Twenty48(flags)) => flags.run(&common),
        Some(Subcommand::Tetris(flags)) => flags.run(&common),
        Some(Subcommand::Join(flags)) => flags.run(&common),
        Some(Subcommand::League(flags)) => flags.run(&common),
        Some(Subcommand::Replay(flags)) => flags.run(&common),
        Some(Subcommand::Export(flags)) => common.check().and_then(|()| flags.run(&common)),
        Some(Subcommand::Review(flags)) => flags.run(&common),
        Some(Subcommand::Config(flags)) => flags.run(&common),
        Some(Subcommand::Scores(flags)) => common.check().and_then(|()| flags.run(common.glyphs())),
        Some(Subcommand::Bench(bench)) => common.check().and_then(|()| bench.run(common.glyphs())),
        Some(Subcommand::Tbp(flags)) => common.check().and_then(|()| flags.run()),
        Some(Subcommand::Completions { shell }) => {
            common.check().and_then(|()| manual::completions(shell))
        }
        Some(Subcommand::Man) => common.check().and_then(|()| manual::man_page()),
        #[cfg(feature = "tune")]
        Some(Subcommand::Survey(survey)) => common.check().and_then(|()| survey.run()),
        #[cfg(feature = "tune")]
        Some(Subcommand::Tune(tune)) => common.check().and_then(|()| tune.run()),
        #[cfg(feature = "tune")]
        Some(Subcommand::Train2048(flags)) => common.check().and_then(|()| flags.run()),
        #[cfg(feature = "tune")]
        Some(Subcommand::Solve2048(flags)) => common.check().and_then(|()| flags.run()),
    }
}
