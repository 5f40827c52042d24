//! How soon a league opens once it has been read, and how that grows with its members.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tempfile::{TempDir, tempdir};

use crate::pane::{Pane, Queries};
use crate::programs::{Program, Programs};
use crate::records::{PLACEMENTS, PUSHES, PUSHES_TO_LOSE, ask, output_of, repeated};
use crate::table::{Unit, median_millis, print_head, print_row};

const ROUNDS: usize = 15;
const MEMBERS: usize = 50;
const MORE: usize = 10;
const DAYS: usize = 30;
const MOST_MILLIS: f64 = 200.0;
/// Enough to lose any marathon.
const PIECES_TO_LOSE: usize = 100;
/// From the launcher: the last row, the one above it, and Enter.
const TO_THE_SCORES: &str = ".k\r";

pub fn report(_: &Programs) -> Result<()> {
    let homes = [league(MEMBERS)?, league(MORE * MEMBERS)?];
    let mut times = [[Vec::new(), Vec::new()], [Vec::new(), Vec::new()]];
    // The sizes take turns, so that a busy moment of the machine falls on both.
    for _ in 0..ROUNDS {
        for (home, [on_screen, as_json]) in homes.iter().zip(&mut times) {
            on_screen.push(open_on_screen(home.path())?);
            let began = Instant::now();
            output_of(home.path(), "league")?;
            as_json.push(began.elapsed());
        }
    }
    let [few, many] = times.map(|ways| ways.map(|times| median_millis(&times)));
    print_head(&["Members", "From the start to its table on the screen", "`league --json`"]);
    print_row(
        &MEMBERS.to_string(),
        &few.map(|it| Unit::Milliseconds.judged(it, Some(MOST_MILLIS))),
    );
    let cells =
        [0, 1].map(|way| Unit::Milliseconds.judged(many[way], Some(MORE as f64 * few[way])));
    print_row(&(MORE * MEMBERS).to_string(), &cells);
    Ok(())
}

fn open_on_screen(home: &Path) -> Result<Duration> {
    let mut pane = Pane::open(&Program::ours("blockgames", &[], "quit"), home, Queries::Answered)?;
    let pressed = Instant::now();
    pane.type_in(TO_THE_SCORES)?;
    Ok(pane.first_frame + (pane.await_text("RESULT")? - pressed))
}

/// A home whose player has read a league in which everyone plays both daily games every day.
fn league(members: usize) -> Result<TempDir> {
    let home = tempdir()?;
    let (config, folder) = (home.path().join(".config/blockgames"), home.path().join("games"));
    [&config, &folder].into_iter().try_for_each(fs::create_dir_all)?;
    fs::write(config.join("config.toml"), "league = '~/games'")?;
    let (mut ids, today) = (0.., TimeZone::system().to_datetime(Timestamp::now()).date());
    for member in 0..members {
        let (mut pushes, mut placements) = (PUSHES, PLACEMENTS);
        pushes.rotate_left(member % PUSHES.len());
        placements.rotate_left(member % PLACEMENTS.len());
        let games = [
            ("2048", "size: 4", repeated(&pushes, PUSHES_TO_LOSE)),
            ("tetris", "level: 1\nmode: marathon", repeated(&placements, PIECES_TO_LOSE)),
        ];
        for day in today.series(-1.day()).take(DAYS) {
            for ((game, setup, actions), id) in games.iter().zip(&mut ids) {
                let record = format!(
                    "blockgames record 2\ngame: {game}\nrules: 2\nseed: {}\ndeal: daily {day}\n\
                     origin: player\nstarted: {day}T00:00:00Z\nplayer: member {member}\n{setup}\n\
                     actions:\n{actions}",
                    seed_of(day)?
                );
                fs::write(folder.join(format!("{id:010x}.league")), record)?;
            }
        }
    }
    // One reading plays only so much, and says so.
    let tables = ask(home.path(), "league").or_else(|_| ask(home.path(), "league"))?;
    let games = tables.as_array().into_iter().flatten().filter_map(|it| it["games"].as_array());
    ensure!(games.map(Vec::len).sum::<usize>() == 2 * DAYS * members, "not every game counts");
    Ok(home)
}

fn seed_of(day: Date) -> Result<u64> {
    Ok(Xoshiro256PlusPlus::seed_from_u64(day.strftime("%Y%m%d").to_string().parse()?).next_u64())
}
