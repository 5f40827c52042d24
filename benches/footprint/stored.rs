//! Whether long games and a long history slow anything down.

use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use crate::keys::{DOWN, UP};
use crate::pane::{Pane, Queries};
use crate::programs::{Program, Programs};
use crate::records;
use crate::table::{Unit, median_millis, print_head, print_row};

const LONG_GAME_ROUNDS: usize = 7;
const HISTORY_ROUNDS: usize = 31;
const FINISHED_GAMES: usize = 10_000;
const TIMES_NO_HISTORY: f64 = 2.0;
/// One frame at sixty a second.
const INSTANT_MILLIS: f64 = 16.0;
/// Lets one key's work end before the next is timed.
const REST: Duration = Duration::from_millis(10);
const REDO: &str = "\x12";

struct LongGame {
    program: Program,
    home: TempDir,
    most_millis: f64,
    resumes: Vec<Duration>,
    undos: Vec<Duration>,
    seeks: Vec<Duration>,
}

impl LongGame {
    fn new(
        name: &'static str,
        arguments: &'static [&'static str],
        home: TempDir,
        most_millis: f64,
    ) -> Self {
        let program = Program::ours(name, arguments, "Saved game resumed");
        let (resumes, undos, seeks) = Default::default();
        Self { program, home, most_millis, resumes, undos, seeks }
    }

    fn resume_and_undo(&mut self) -> Result<()> {
        let mut pane = Pane::open(&self.program, self.home.path(), Queries::Answered)?;
        self.resumes.push(pane.first_frame);
        self.undos.extend(time_keys(&mut pane, &["u"; 5])?);
        // The next round finds the game as long as it was.
        time_keys(&mut pane, &[REDO; 5]).map(drop)
    }

    fn seek(&mut self) -> Result<()> {
        let replay = Program::ours("replay", &["replay"], "help");
        let mut pane = Pane::open(&replay, self.home.path(), Queries::Answered)?;
        // Paused, so that nothing but a seek changes the screen.
        pane.press(" ")?;
        self.seeks = time_keys(&mut pane, &[[DOWN; 9], [UP; 9]].concat())?;
        Ok(())
    }
}

pub fn report(programs: &Programs) -> Result<()> {
    report_long_games()?;
    report_history(&programs.twenty48)
}

fn report_long_games() -> Result<()> {
    let (twenty48, tetris) = (&["2048", "--size", "8"], &["tetris", "--mode", "zen"]);
    let mut games = [
        LongGame::new("2048, 100,000 moves", twenty48, records::saved_2048(100_000)?, 100.0),
        LongGame::new("2048, 1,000,000 moves", twenty48, records::saved_2048(1_000_000)?, 1000.0),
        LongGame::new("Tetris, 1 hour", tetris, records::saved_tetris(1)?, 100.0),
        LongGame::new("Tetris, 10 hours", tetris, records::saved_tetris(10)?, 1000.0),
    ];
    for _ in 0..LONG_GAME_ROUNDS {
        games.iter_mut().try_for_each(LongGame::resume_and_undo)?;
    }
    games.iter_mut().try_for_each(LongGame::seek)?;

    print_head(&["Saved game", "Resume", "Undo", "Seek in its replay"]);
    for game in games {
        let cells = [
            (game.resumes, game.most_millis),
            (game.undos, INSTANT_MILLIS),
            (game.seeks, INSTANT_MILLIS),
        ];
        let cells = cells
            .map(|(times, limit)| Unit::Milliseconds.judged(median_millis(&times), Some(limit)));
        print_row(game.program.name, &cells);
    }
    Ok(())
}

fn report_history(twenty48: &Program) -> Result<()> {
    let homes = [records::finished_games(0)?, records::finished_games(FINISHED_GAMES)?];
    let launcher = Program::ours("blockgames", &[], "quit");
    print_head(&["First frame", "No finished game", "10,000 finished games"]);
    for program in [twenty48, &launcher] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..HISTORY_ROUNDS {
            for (home, times) in homes.iter().zip(&mut times) {
                times.push(Pane::open(program, home.path(), Queries::Answered)?.first_frame);
            }
        }
        let [none, many] = times.map(|times| median_millis(&times));
        let cells = [
            Unit::Milliseconds.judged(none, None),
            Unit::Milliseconds.judged(many, Some(TIMES_NO_HISTORY * none)),
        ];
        print_row(program.name, &cells);
    }
    Ok(())
}

fn time_keys(pane: &mut Pane, keys: &[&str]) -> Result<Vec<Duration>> {
    keys.iter().map(|key| pane.watch(REST).and_then(|()| pane.press(key))).collect()
}
