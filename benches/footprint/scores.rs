//! How soon the scores screen opens on a long history.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::keys::UP;
use crate::pane::{Pane, Queries};
use crate::programs::{Program, Programs};
use crate::records;
use crate::table::{Unit, median_millis, print_head, print_row};

const ROUNDS: usize = 15;
const FINISHED_GAMES: usize = 10_000;
const MOST_MILLIS: f64 = 100.0;
/// Lets the rest of a frame arrive, so that it is not taken for the answer to the next key.
const SETTLING_TIME: Duration = Duration::from_millis(50);
const LAST_ROW: &str = ".";

pub fn report(_: &Programs) -> Result<()> {
    let home = records::finished_games(FINISHED_GAMES)?;
    let launcher = Program::ours("blockgames", &[], "quit");
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        let mut pane = Pane::open(&launcher, home.path(), Queries::Answered)?;
        pane.press(LAST_ROW)?;
        pane.await_text("Themes")?;
        pane.press(UP)?;
        pane.await_text("Top tens")?;
        pane.watch(SETTLING_TIME)?;
        let pressed = Instant::now();
        pane.type_in("\r")?;
        times.push(pane.await_text("TOP TEN")? - pressed);
    }
    print_head(&["Screen", "Opens with 10,000 finished games"]);
    print_row("Scores", &[Unit::Milliseconds.judged(median_millis(&times), Some(MOST_MILLIS))]);
    Ok(())
}
