//! Waiting, on a machine that may be very busy.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::thread;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// How often a condition is looked at.
pub const GLANCE: Duration = Duration::from_millis(5);
const ATTEMPTS: usize = 20;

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

struct Stalled;

thread_local!(static IN_REAL_TIME: Cell<bool> = const { Cell::new(false) });

/// Gives up the attempt of [`again_if_stalled`] that is under way, if there is one.
pub fn note_stall() {
    if IN_REAL_TIME.get() {
        panic::resume_unwind(Box::new(Stalled));
    }
}

/// For tests in real time. Tetris rightly pauses when the machine holds it up, which proves
/// nothing either way, so the test starts afresh. Any other failure is final.
#[track_caller]
pub fn again_if_stalled(test: impl Fn()) {
    for _ in 0..ATTEMPTS {
        IN_REAL_TIME.set(true);
        let outcome = panic::catch_unwind(AssertUnwindSafe(&test));
        IN_REAL_TIME.set(false);
        match outcome {
            Ok(()) => return,
            Err(cause) if cause.is::<Stalled>() => {}
            Err(cause) => panic::resume_unwind(cause),
        }
    }
    panic!("all of {ATTEMPTS} attempts stalled");
}
