//! Home folders that hold long games and long histories, in the formats of `docs/formats.md`.
//!
//! The binary reads each back, so that a game which ended early cannot pass for a long one.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::programs::binary;

pub const PUSHES: [&str; 4] = ["L\n", "D\n", "R\n", "U\n"];
/// Half a second each, so two pieces a second.
pub const PLACEMENTS: [&str; 5] = [
    "200 C 150 [ 150 X\n",
    "140 L 120 L 120 D 120 X\n",
    "250 A 130 C 120 X\n",
    "140 R 120 R 120 V 120 X\n",
    "200 A 150 ] 150 X\n",
];
/// Enough to lose any 4x4 game.
pub const PUSHES_TO_LOSE: usize = 1000;

/// The board is 8x8, since no 4x4 game lasts so long.
pub fn saved_2048(moves: usize) -> Result<TempDir> {
    let home = tempdir()?;
    let mut pushes = moves;
    loop {
        write(home.path(), "saves", 0, "2048", "size: 8", &repeated(&PUSHES, pushes))?;
        let position = ask(home.path(), "replay")?;
        ensure!(pushes < 2 * moves, "the game of 2048 ended early: {position}");
        // A push that moves nothing is no move.
        match moves - position["moves"].as_u64().unwrap_or_default() as usize {
            0 => return Ok(home),
            missing => pushes += missing,
        }
    }
}

pub fn saved_tetris(hours: usize) -> Result<TempDir> {
    saved_zen(hours * 60 * 60 * 2)
}

/// The mode is zen, which survives any play and allows undo.
pub fn saved_zen(pieces: usize) -> Result<TempDir> {
    let home = tempdir()?;
    write(
        home.path(),
        "saves",
        0,
        "tetris",
        "level: 1\nmode: zen",
        &repeated(&PLACEMENTS, pieces),
    )?;
    let position = ask(home.path(), "replay")?;
    ensure!(position["time_ms"] == pieces * 500, "the game of Tetris ended early: {position}");
    Ok(home)
}

/// Standard games of 2048, so that each is a rival to the next.
pub fn finished_games(count: usize) -> Result<TempDir> {
    let (home, pushes) = (tempdir()?, repeated(&PUSHES, PUSHES_TO_LOSE));
    for seed in 0..count {
        write(home.path(), "history", seed, "2048", "size: 4", &pushes)?;
    }
    // Listing them writes the score file.
    let games = ask(home.path(), "scores")?;
    let finished =
        games.as_array().into_iter().flatten().filter(|game| game["state"] == "finished");
    ensure!(finished.count() == count, "not all {count} games are listed as finished");
    Ok(home)
}

pub fn repeated(lines: &[&str], count: usize) -> String {
    lines.iter().copied().cycle().take(count).collect()
}

fn write(
    home: &Path,
    shelf: &str,
    seed: usize,
    game: &str,
    setup: &str,
    actions: &str,
) -> Result<()> {
    let folder = home.join(".local/share/blockgames").join(shelf);
    fs::create_dir_all(&folder)?;
    let record = format!(
        "blockgames record 1\ngame: {game}\nrules: 1\nseed: {seed}\ndeal: random\norigin: player\n\
         started: 2026-01-01T00:00:00Z\n{setup}\nactions:\n{actions}"
    );
    Ok(fs::write(folder.join(format!("{seed:010x}.record")), record)?)
}

pub fn ask(home: &Path, command: &str) -> Result<Value> {
    Ok(serde_json::from_slice(&output_of(home, command)?)?)
}

/// The JSON that a command prints, which must have nothing to complain of.
pub fn output_of(home: &Path, command: &str) -> Result<Vec<u8>> {
    let output =
        Command::new(binary()).args([command, "--json"]).env_clear().env("HOME", home).output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success() && complaint.is_empty(), "{command}: {complaint}");
    Ok(output.stdout)
}
