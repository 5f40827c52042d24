//! The time to the first frame.

use std::time::Duration;

use anyhow::Result;
use tempfile::tempdir;

use crate::pane::{Pane, Queries};
use crate::programs::{Program, Programs};
use crate::table::{Unit, median_millis, print_head, print_row};

const ROUNDS: usize = 41;
/// A guard against a slower start. Nobody feels a millisecond less.
const TIMES_DEBIAN_2048: f64 = 2.0;
/// A program that is this slow is waiting out a timeout, which a few starts show as well as many.
const TIMED_OUT: Duration = Duration::from_secs(1);
const ROUNDS_IF_TIMED_OUT: usize = 3;

struct Starts<'a> {
    program: &'a Program,
    answered: Vec<Duration>,
    ignored: Vec<Duration>,
}

pub fn report(programs: &Programs) -> Result<()> {
    let mut all: Vec<_> = programs
        .peers()
        .chain([&programs.twenty48, &programs.tetris])
        .map(|program| Starts { program, answered: Vec::new(), ignored: Vec::new() })
        .collect();
    for _ in 0..ROUNDS {
        for starts in &mut all {
            sample(starts.program, Queries::Answered, &mut starts.answered)?;
            sample(starts.program, Queries::Ignored, &mut starts.ignored)?;
        }
    }

    let yardstick = programs.debian_2048.as_ref().map(|peer| peer.name);
    let yardstick = all.iter().find(|starts| Some(starts.program.name) == yardstick);
    let limit = yardstick.map(|starts| TIMES_DEBIAN_2048 * median_millis(&starts.answered));
    print_head(&["Program", "First frame", "If no query is answered"]);
    for Starts { program, answered, ignored } in &all {
        let limit = limit.filter(|_| program.is_ours());
        let cell = |times| Unit::Milliseconds.judged(median_millis(times), limit);
        print_row(program.name, &[cell(answered), cell(ignored)]);
    }
    Ok(())
}

fn sample(program: &Program, queries: Queries, times: &mut Vec<Duration>) -> Result<()> {
    if times.len() < ROUNDS_IF_TIMED_OUT || times.iter().any(|&time| time < TIMED_OUT) {
        let home = tempdir()?;
        times.push(Pane::open(program, home.path(), queries)?.first_frame);
    }
    Ok(())
}
