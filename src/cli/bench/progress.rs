//! A progress bar on standard error, if that is a terminal.
//!
//! indicatif would do, but it loads the system's maths library into every game.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::text::clock;

const BAR_WIDTH: usize = 20;
const TICK: Duration = Duration::from_millis(200);

/// Shows how many of the `games` are `done` while `work` runs, and then wipes the bar.
pub fn shown_during<T>(done: &AtomicU64, games: u64, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel();
        if io::stderr().is_terminal() {
            // The work can do without a bar.
            _ = thread::Builder::new().spawn_scoped(scope, move || show(done, games, &ended));
        }
        work()
    })
}

/// Until the sender of `ended` is dropped.
fn show(done: &AtomicU64, games: u64, ended: &Receiver<()>) -> io::Result<()> {
    let began = Instant::now();
    while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let line = line(done.load(Ordering::Relaxed), games, began.elapsed());
        // With wrapping off, a narrow pane cuts the line and does not scroll.
        write!(io::stderr(), "\r\x1b[?7l{line}\x1b[?7h")?;
    }
    write!(io::stderr(), "\r\x1b[K")
}

fn line(done: u64, games: u64, elapsed: Duration) -> String {
    let bar = "=".repeat((done as f64 / games as f64 * BAR_WIDTH as f64) as usize);
    format!("[{bar:BAR_WIDTH$}] {done}/{games} games, {} ", clock(elapsed.as_millis() as u64, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_fills_with_the_games() {
        assert_eq!(line(0, 8, Duration::ZERO), "[                    ] 0/8 games, 0:00 ");
        assert_eq!(line(2, 8, Duration::from_secs(75)), "[=====               ] 2/8 games, 1:15 ");
    }
}
