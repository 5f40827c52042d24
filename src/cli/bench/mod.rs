//! `blockgames bench`: the bots play seeded games by the real rules, and are measured.

pub mod estimate;
mod options;
mod report;
mod runner;
mod tetris;
mod twenty48;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Context;
use signal_hook::consts::SIGINT;

use crate::terminal::Glyphs;
use report::Report;

#[derive(Debug, clap::Subcommand)]
pub enum Bench {
    /// Measure the 2048 bot: its mean score and how often it makes each tile
    #[command(name = "2048")]
    Twenty48(twenty48::Trial),
    /// Measure the Tetris bot in marathon games: its attack and how often it tops out
    Tetris(tetris::Trial),
}

impl Bench {
    pub fn run(self, glyphs: Glyphs) -> anyhow::Result<()> {
        let stop = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(SIGINT, Arc::clone(&stop)).context("cannot catch Ctrl-C")?;
        match self {
            Self::Twenty48(trial) => print(&trial.run(&stop)?, trial.options.json, glyphs),
            Self::Tetris(trial) => print(&trial.run(&stop)?, trial.options.json, glyphs),
        }
    }
}

fn print(report: &impl Report, json: bool, glyphs: Glyphs) -> anyhow::Result<()> {
    let text = if json { serde_json::to_string(report)? } else { report.text(glyphs) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// The arguments of `blockgames bench`, parsed.
#[cfg(test)]
fn parse(arguments: &str) -> Result<Bench, clap::Error> {
    #[derive(clap::Parser)]
    struct Command {
        #[command(subcommand)]
        bench: Bench,
    }
    let words = ["bench"].into_iter().chain(arguments.split(' '));
    <Command as clap::Parser>::try_parse_from(words).map(|command| command.bench)
}
