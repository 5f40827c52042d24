//! Shares a series of seeded games among threads.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;
use std::{panic, thread};

use anyhow::Context;
use kdam::term::InitializedOutput;
use kdam::{Animation, Bar, BarExt};

use super::options::BenchFlags;
use crate::terminal::platform::thread_time;

/// The games that were played to their end.
pub struct PlayedGames<T> {
    /// In the order of their seeds, so that no sum depends on the threads' timing.
    pub outcomes: Vec<T>,
    pub cpu: Duration,
}

struct Finished<T> {
    index: u64,
    outcome: T,
    cpu: Duration,
}

/// Calls `play` with each seed. It should return soon after `stop` is set; that game is left out.
pub fn play_games<T: Send>(
    games: u64,
    options: &BenchFlags,
    stop: &AtomicBool,
    play: impl Fn(u64) -> T + Sync,
) -> anyhow::Result<PlayedGames<T>> {
    let (next, progress) = (AtomicU64::new(0), ProgressLine::show(games));
    let work = || {
        let mut finished = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= games {
                return finished;
            }
            let start = thread_time();
            let outcome = play(options.seed.wrapping_add(index));
            if stop.load(Ordering::Relaxed) {
                return finished;
            }
            finished.push(Finished { index, outcome, cpu: thread_time().saturating_sub(start) });
            progress.count_a_game();
        }
    };
    let threads = options.threads().min(games);
    let mut finished = on_threads(threads, stop, work)?;
    finished.sort_unstable_by_key(|game| game.index);
    let cpu = finished.iter().map(|game| game.cpu).sum();
    Ok(PlayedGames { outcomes: finished.into_iter().map(|game| game.outcome).collect(), cpu })
}

fn on_threads<T: Send>(
    threads: u64,
    stop: &AtomicBool,
    work: impl Fn() -> Vec<T> + Sync,
) -> anyhow::Result<Vec<T>> {
    thread::scope(|scope| {
        let workers = (0..threads)
            .map(|_| thread::Builder::new().spawn_scoped(scope, &work))
            .collect::<Result<Vec<_>, _>>()
            // The scope waits for the threads that did start.
            .inspect_err(|_| stop.store(true, Ordering::Relaxed))
            .with_context(|| format!("cannot start {threads} threads; try a lower --threads"))?;
        let mut results = Vec::new();
        for worker in workers {
            results.extend(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        Ok(results)
    })
}

/// A bar on standard error, if that is a terminal, which is wiped when dropped.
/// The games can do without it, so a failure to write it is ignored.
struct ProgressLine(Mutex<Bar>);

impl ProgressLine {
    fn show(games: u64) -> Self {
        let mut bar = Bar::new(games as usize);
        // The line is short and in ASCII, so that it suits a narrow pane in any locale.
        (bar.ncols, bar.animation) = (Some(10), Animation::Arrow);
        bar.set_bar_format("[{animation}] {count}/{total} games").expect("the format is valid");
        if !io::stderr().is_terminal() {
            bar.writer = InitializedOutput::Null;
        }
        _ = bar.refresh();
        Self(Mutex::new(bar))
    }

    fn count_a_game(&self) {
        if let Ok(mut bar) = self.0.lock() {
            _ = bar.update(1);
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Ok(bar) = self.0.get_mut() {
            _ = bar.clear().and_then(|()| bar.writer.print(b"\r"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Strength;

    fn options(seed: u64, threads: u64) -> BenchFlags {
        BenchFlags { seed, strength: Strength::Fast, threads: Some(threads), json: false }
    }

    #[test]
    fn outcomes_are_in_seed_order_on_any_number_of_threads() {
        for threads in [1, 3, 200] {
            let series = play_games(50, &options(7, threads), &false.into(), |seed| seed);
            assert_eq!(series.unwrap().outcomes, Vec::from_iter(7..57));
        }
    }

    #[test]
    fn seeds_wrap_round() {
        let series = play_games(3, &options(u64::MAX, 2), &false.into(), |seed| seed);
        assert_eq!(series.unwrap().outcomes, [u64::MAX, 0, 1]);
    }

    #[test]
    fn stopping_keeps_only_the_finished_games() {
        let stop = AtomicBool::new(false);
        let play = |seed| {
            stop.store(seed == 3, Ordering::Relaxed);
            seed
        };
        assert_eq!(play_games(1000, &options(1, 1), &stop, play).unwrap().outcomes, [1, 2]);
    }
}
