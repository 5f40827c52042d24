//! A process that a test started, directly or not, as /proc shows it.

use std::fmt::Display;
use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use super::eventually;

// Fields of /proc/PID/stat, numbered as in proc(5).
const STATE: usize = 3;
const FOREGROUND_GROUP: usize = 8;
const USER_TICKS: usize = 14;
const START_TIME: usize = 22;

/// It is killed when dropped, so a failing test leaves nothing running.
pub struct Process {
    id: u32,
    /// Tells it from a later process with the same id.
    start_time: Option<String>,
}

impl Process {
    pub fn with_id(id: u32) -> Self {
        Self { id, start_time: stat(id, START_TIME) }
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    /// The job that this shell has in the foreground.
    pub fn foreground_job(&self) -> Self {
        let id = stat(self.id, FOREGROUND_GROUP).unwrap().parse().unwrap();
        assert_ne!(id, self.id, "the shell has no job");
        Self::with_id(id)
    }

    /// The CPU time of all threads but the first, in hundredths of a second.
    pub fn ticks_of_workers(&self) -> u64 {
        let ticks = |of: String| stat(of, USER_TICKS).unwrap().parse::<u64>().unwrap();
        ticks(self.id.to_string()).saturating_sub(ticks(format!("{0}/task/{0}", self.id)))
    }

    pub fn signal(&self, signal: Signal) {
        if self.is_alive() {
            _ = kill_process(Pid::from_raw(self.id as i32).unwrap(), signal);
        }
    }

    pub fn is_alive(&self) -> bool {
        // A zombie's other threads may still hold its files, and their locks.
        let is_zombie = stat(self.id, STATE).is_none_or(|state| state == "Z");
        self.start_time.is_some()
            && stat(self.id, START_TIME) == self.start_time
            && (!is_zombie || self.of_threads("State:").len() > 1)
    }

    pub fn is_stopped(&self) -> bool {
        self.is_alive() && self.of_threads("State:").iter().all(|state| state.starts_with('T'))
    }

    pub fn is_asleep(&self) -> bool {
        self.is_alive() && self.of_threads("State:").iter().all(|state| state.starts_with('S'))
    }

    /// How often its threads have gone to sleep.
    pub fn sleeps(&self) -> u64 {
        let counts = self.of_threads("voluntary_ctxt_switches:");
        counts.iter().map(|count| count.parse::<u64>().unwrap()).sum()
    }

    /// Waits until it has nothing to do, or is blocked.
    #[track_caller]
    pub fn wait_until_asleep(&self) {
        // Threads are read one by one, and one may wake another meanwhile.
        eventually("the process to sleep", || {
            let sleeps = self.sleeps();
            (self.is_asleep() && self.is_asleep() && self.sleeps() == sleeps).then_some(())
        });
    }

    #[track_caller]
    pub fn wait_until_gone(&self) {
        eventually("the process to end", || (!self.is_alive()).then_some(()));
    }

    /// One line of the status of each thread.
    fn of_threads(&self, label: &str) -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.id)).into_iter().flatten();
        let value = |thread: fs::DirEntry| {
            let status = fs::read_to_string(thread.path().join("status")).ok()?;
            status.lines().find_map(|line| Some(line.strip_prefix(label)?.trim().to_owned()))
        };
        threads.flatten().filter_map(value).collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
        // Or it might still write to a home folder that is being removed.
        self.wait_until_gone();
    }
}

fn stat(id: impl Display, field: usize) -> Option<String> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // The name before the state may hold spaces.
    stat.rsplit_once(") ")?.1.split(' ').nth(field - STATE).map(String::from)
}
