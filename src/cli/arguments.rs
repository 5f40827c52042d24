//! The commands, and how the words of a command line become one.

use std::ffi::OsString;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};

use super::bench::Bench;
use super::common::CommonFlags;
use super::export::ExportFlags;
use super::league::LeagueFlags;
use super::play::{TetrisFlags, Twenty48Flags};
use super::replay::ReplayFlags;
use super::review::ReviewFlags;
use super::scores::ScoresFlags;
use super::settings::ConfigFlags;
use super::tbp::TbpFlags;
use super::together::JoinFlags;

const EXAMPLES: &str = "\
Examples:
  blockgames                            Open the launcher
  blockgames 2048                       Play 2048, or carry on where you left it
  blockgames tetris --delay 0.3         Play Tetris at 0.3 seconds a row
  blockgames tetris --opponent easy     Play Tetris against the bot
  blockgames 2048 --bot                 Watch the bot play
  blockgames tetris --host              Play a colleague, who runs 'blockgames join'
  blockgames replay last                Watch your last game again

In a game, ? lists the keys, Tab is the boss key, and q saves and quits.";

/// 2048 and Tetris for the terminal. With no command, opens the launcher.
#[derive(Parser)]
#[command(name = "blockgames", version, after_long_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Subcommand {
    /// Play 2048
    #[command(name = "2048")]
    Twenty48(Twenty48Flags),
    /// Play Tetris
    Tetris(Box<TetrisFlags>),
    /// List the bests, the progress in each mode, and the recent games
    Scores(ScoresFlags),
    /// Play a game back
    Replay(ReplayFlags),
    /// Find the moves that mattered in a game, and try them again
    Review(ReviewFlags),
    /// Join a colleague's game, which they start with --host
    Join(JoinFlags),
    /// Compete with colleagues through a shared folder
    League(LeagueFlags),
    /// Print a game's record, or its result to share
    Export(ExportFlags),
    /// Check the config file, and show the settings in force
    Config(ConfigFlags),
    /// Measure a bot
    #[command(subcommand)]
    Bench(Bench),
    /// Serve the Tetris bot to a program, by the Tetris Bot Protocol
    Tbp(TbpFlags),
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
    /// Measure the bots' strengths, styles and opponents, and the review
    #[cfg(feature = "tune")]
    #[command(subcommand)]
    Survey(super::survey::Survey),
    /// Search for better weights for the Tetris bot
    #[cfg(feature = "tune")]
    Tune(super::tune::Tune),
    /// Train a network for the 2048 bot
    #[cfg(feature = "tune")]
    #[command(name = "train-2048")]
    Train2048(super::tune::TrainFlags),
    /// Solve the 2048 bot's endgames and write its book, in half an hour and 18 GB of memory
    #[cfg(feature = "tune")]
    #[command(name = "solve-2048")]
    Solve2048(super::tune::SolveFlags),
}

impl Arguments {
    /// A command may be in any letter case, which clap does not allow of a subcommand.
    pub fn read(words: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        let mut words: Vec<_> = words.collect();
        // Only a word that is refused as a subcommand is changed, so a file may have that name.
        loop {
            let error = match Self::try_parse_from(&words) {
                Err(error) if error.kind() == ErrorKind::InvalidSubcommand => error,
                outcome => return outcome,
            };
            let refused = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
            let refused = refused.filter(|word| *word != word.to_ascii_lowercase());
            let is_refused = |index: &usize| {
                refused.as_deref().is_some_and(|word| words[*index] == word)
                    && words[*index - 1] != "--config"
            };
            let Some(index) = (1..words.len()).find(is_refused) else { return Err(error) };
            words[index].make_ascii_lowercase();
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn the_flags_are_consistent() {
        Arguments::command().debug_assert();
    }

    #[test]
    fn every_example_parses() {
        let commands: Vec<_> = EXAMPLES
            .lines()
            .filter_map(|line| line.strip_prefix("  ")?.split("  ").next())
            .collect();
        assert_eq!(commands.len(), 7);
        for command in commands {
            assert!(Arguments::read(command.split(' ').map(Into::into)).is_ok(), "{command}");
        }
    }
}
