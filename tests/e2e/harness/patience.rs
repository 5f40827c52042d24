//! Waiting, on a machine that may be very busy.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// How often a condition is looked at.
pub const GLANCE: Duration = Duration::from_millis(5);
/// Half of the 400 ms by which the program must be late to take it for a stall.
const LATE: Duration = Duration::from_millis(200);
const ATTEMPTS: usize = 10;

/// The first answer that `look` gives.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = look() {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(GLANCE);
    }
}

thread_local! {
    /// While [`again_if_late`] runs a test, whether the test has caught itself being late.
    static WAS_LATE: Cell<Option<bool>> = const { Cell::new(None) };
}

/// For a test that needs Tetris to keep running, which rightly pauses when the machine holds it up.
///
/// A failed run is set aside only if the test's own threads were late as well. What the program
/// shows is no evidence, since a program that holds itself up shows the same.
#[track_caller]
pub fn again_if_late<T>(test: impl Fn() -> T) -> T {
    for _ in 0..ATTEMPTS {
        let (running, ended) = mpsc::channel();
        let began = Instant::now();
        let watchdog = thread::spawn(move || longest_sleep(began, &ended));
        WAS_LATE.set(Some(false));
        let outcome = panic::catch_unwind(AssertUnwindSafe(&test));
        let was_late = WAS_LATE.take() == Some(true);
        drop(running);
        let longest = watchdog.join().unwrap();
        match outcome {
            Ok(answer) => return answer,
            Err(_) if was_late || longest >= LATE => {
                println!("That run was late, and is set aside.")
            }
            Err(cause) => panic::resume_unwind(cause),
        }
    }
    panic!("the machine was late in all of {ATTEMPTS} runs");
}

/// Takes short sleeps until the sender of `ended` is dropped, and returns the longest.
fn longest_sleep(mut woke: Instant, ended: &Receiver<()>) -> Duration {
    let mut longest = Duration::ZERO;
    loop {
        let is_over = ended.recv_timeout(GLANCE) != Err(RecvTimeoutError::Timeout);
        let slept_from = mem::replace(&mut woke, Instant::now());
        longest = longest.max(woke - slept_from);
        if is_over {
            return longest;
        }
    }
}

/// For a test that has timed one of its own steps, and was too slow whatever the program did.
pub fn note_lateness() {
    WAS_LATE.set(WAS_LATE.get().and(Some(true)));
}

/// Fails a test under [`again_if_late`] as soon as the program says that it stalled.
#[track_caller]
pub fn assert_no_stall(shown: &str) {
    assert!(WAS_LATE.get().is_none() || !shown.contains("stalled"), "the game stalled:\n{shown}");
}
