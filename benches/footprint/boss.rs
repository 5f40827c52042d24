//! How soon the boss key hides a screen that is busy with a long history or a long record.

use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::TempDir;

use crate::keys::UP;
use crate::pane::{Pane, Queries};
use crate::programs::{Program, Programs};
use crate::records;
use crate::table::{median_and_worst, print_head, print_row};

const FINISHED_GAMES: usize = 100_000;
const LONG_GAME: usize = 1_000_000;
const MOST_MILLIS: f64 = 50.0;
/// Each round presses the key this much later, so that one falls in every part of the work.
const STEP: Duration = Duration::from_millis(40);
const ROUNDS: u32 = 25;
const BOSS_WORDS: &str = "Compiling";

/// Keys, each with the words that show that it has been obeyed.
type Steps = &'static [(&'static str, &'static str)];

struct Moment {
    name: &'static str,
    arguments: &'static [&'static str],
    first_words: &'static str,
    way_there: Steps,
    last_key: &'static str,
}

const TO_THE_SCORES: Steps = &[(".", "Themes"), (UP, "Top tens"), ("\r", "TOP TEN")];
const PRESS_ON_THE_SCORES: Moment = Moment {
    name: "",
    arguments: &[],
    first_words: "quit",
    way_there: TO_THE_SCORES,
    last_key: "",
};
const START: Moment = Moment { way_there: &[], ..PRESS_ON_THE_SCORES };
const LONG_REPLAY: Moment = Moment { arguments: &["replay"], first_words: "help", ..START };

const WITH_A_LONG_HISTORY: [Moment; 6] = [
    Moment { name: "the launcher opens", ..START },
    Moment { name: "a new game opens", arguments: &["2048"], first_words: "SCORE", ..START },
    Moment {
        name: "the scores open",
        way_there: TO_THE_SCORES.split_at(2).0,
        last_key: "\r",
        ..START
    },
    Moment { name: "a turn to the tab of all games", last_key: "a", ..PRESS_ON_THE_SCORES },
    Moment { name: "leaving the scores", last_key: "m", ..PRESS_ON_THE_SCORES },
    Moment { name: "deleting a game", last_key: "x\r", ..PRESS_ON_THE_SCORES },
];
const WITH_A_LONG_GAME: [Moment; 4] = [
    Moment { name: "the game resumes", first_words: "Continue", last_key: "\r", ..START },
    Moment { name: "`]` in its replay", last_key: "]]", ..LONG_REPLAY },
    Moment { name: "its review opens", last_key: "gg", ..LONG_REPLAY },
    Moment { name: "its replay is left", last_key: "m", ..LONG_REPLAY },
];

pub fn report(_: &Programs) -> Result<()> {
    let history = records::finished_games(FINISHED_GAMES)?;
    report_on("Boss key, with 100,000 games, after", &history, &WITH_A_LONG_HISTORY)?;
    let game = records::saved_2048(LONG_GAME)?;
    report_on("Boss key, with a game of 1,000,000 moves, after", &game, &WITH_A_LONG_GAME)
}

fn report_on(title: &str, home: &TempDir, moments: &[Moment]) -> Result<()> {
    print_head(&[title, "Median", "Worst"]);
    for moment in moments {
        let times = (0..ROUNDS).map(|round| time_to_hide(moment, home, STEP * round));
        let times = times.collect::<Result<Vec<_>>>()?;
        print_row(moment.name, &median_and_worst(&times, MOST_MILLIS));
    }
    Ok(())
}

fn time_to_hide(moment: &Moment, home: &TempDir, delay: Duration) -> Result<Duration> {
    let program = Program::ours(moment.name, moment.arguments, moment.first_words);
    let mut pane = Pane::open(&program, home.path(), Queries::Answered)?;
    for (key, words) in moment.way_there {
        pane.type_in(key)?;
        pane.await_text(words)?;
    }
    pane.type_in(moment.last_key)?;
    pane.watch(delay)?;
    let pressed = Instant::now();
    pane.type_in("\t")?;
    Ok(pane.await_text(BOSS_WORDS)?.saturating_duration_since(pressed))
}
