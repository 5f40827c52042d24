//! How soon the first hint of a run appears, which is when the 2048 bot's data is first read.

use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::tempdir;

use crate::pane::Pane;
use crate::programs::{Program, Programs};
use crate::table::{median_and_worst, print_head, print_row};

const MOST_MILLIS: f64 = 100.0;
const ROUNDS: usize = 15;
const HINT_WORDS: &str = "safest";

const GAMES: [(&str, &[&str]); 3] = [
    ("a new game", &["2048", "--seed", "1"]),
    ("an endgame", &["2048", "--board", "16384 8192 4096 8/2048 1024 512 16/2 4 8 2/2 0 0 2"]),
    ("a new game on 8x8", &["2048", "--seed", "1", "--size", "8"]),
];

pub fn report(_: &Programs) -> Result<()> {
    print_head(&["First hint in 2048", "Median", "Worst"]);
    for (name, arguments) in GAMES {
        let program = Program::ours(name, arguments, "SCORE");
        let times = (0..ROUNDS).map(|_| time_to_hint(&program)).collect::<Result<Vec<_>>>()?;
        print_row(name, &median_and_worst(&times, MOST_MILLIS));
    }
    Ok(())
}

fn time_to_hint(program: &Program) -> Result<Duration> {
    let home = tempdir()?;
    let mut pane = Pane::playing(program, home.path())?;
    let pressed = Instant::now();
    pane.type_in("ii")?;
    Ok(pane.await_text(HINT_WORDS)?.saturating_duration_since(pressed))
}
