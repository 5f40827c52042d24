//! The CPU that a review takes, and whether it grows faster than the game.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::{TempDir, tempdir};

use crate::pane::Pane;
use crate::programs::{Program, Programs};
use crate::records::{self, ask};
use crate::table::{Unit, print_head, print_row};
use crate::usage;

const MOVES: usize = 1000;
const PIECES: usize = 300;
const MOST_MILLIS: f64 = 3000.0;
const TIMES_AS_LONG: usize = 10;
/// More presses than the bot has speeds.
const FULL_SPEED: &str = "++++++++++++";

pub fn report(_: &Programs) -> Result<()> {
    let twenty48 = &["2048", "--bot", "--strength", "fast", "--seed", "1"];
    let tetris = &["tetris", "--bot", "--strength", "fast", "--seed", "1"];
    print_head(&["CPU for a review", "1,000 moves or 300 pieces", "Ten times as many"]);
    report_row("2048, 4x4, the bot", MOVES, |moves| bot_game(twenty48, "moves", moves))?;
    report_row("2048, 8x8, careless", MOVES, records::saved_2048)?;
    report_row("Tetris, marathon, the bot", PIECES, |pieces| bot_game(tetris, "pieces", pieces))?;
    report_row("Tetris, zen, careless", PIECES, records::saved_zen)
}

fn report_row(name: &str, turns: usize, game: impl Fn(usize) -> Result<TempDir>) -> Result<()> {
    let mut cells = Vec::new();
    for times in [1, TIMES_AS_LONG] {
        let home = game(times * turns)?;
        mark_helped(&record_in(&home)?)?;
        let before = usage::cpu_of_children()?;
        let review = ask(home.path(), "review")?;
        let millis = (usage::cpu_of_children()? - before).as_secs_f64() * 1000.0;
        // In a careless game of Tetris, a few more pieces lock by themselves.
        let reviewed = review["turns"].as_u64().unwrap_or_default() as usize;
        ensure!(reviewed >= times * turns, "{name}: only {reviewed} were reviewed");
        cells.push(Unit::Milliseconds.judged(millis, Some(MOST_MILLIS * times as f64)));
    }
    print_row(name, &cells);
    Ok(())
}

/// A home folder whose last game is the bot's, cut to so many turns.
fn bot_game(arguments: &'static [&'static str], count: &str, turns: usize) -> Result<TempDir> {
    let home = tempdir()?;
    let mut pane = Pane::playing(&Program::ours("the bot", arguments, "help"), home.path())?;
    pane.press(FULL_SPEED)?;
    let mut played = 0;
    while played < turns as u64 {
        pane.watch(Duration::from_secs(2))?;
        let now = ask(home.path(), "replay")?[count].as_u64().unwrap_or_default();
        ensure!(now > played, "the bot stopped after {now} {count}");
        played = now;
    }
    drop(pane);
    cut(&record_in(&home)?, turns)?;
    Ok(home)
}

fn record_in(home: &TempDir) -> Result<PathBuf> {
    Ok(ask(home.path(), "scores")?[0]["file"].as_str().context("no game")?.into())
}

/// Else the review of an unfinished game would warn that it has made the game assisted.
fn mark_helped(record: &Path) -> Result<()> {
    Ok(fs::write(record, fs::read_to_string(record)? + "help(0)\n")?)
}

/// A record has a line for each turn.
fn cut(record: &Path, turns: usize) -> Result<()> {
    let text = fs::read_to_string(record)?;
    let (header, actions) = text.split_once("actions:\n").context("the record has no actions")?;
    let kept: String = actions.split_inclusive('\n').take(turns).collect();
    Ok(fs::write(record, format!("{header}actions:\n{kept}"))?)
}
