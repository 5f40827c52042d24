//! What a running process has used, as Linux accounts for it.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

/// The peak of its resident set, shared libraries included.
pub fn peak_megabytes(process: u32) -> Result<f64> {
    let kibibytes = status_field(Path::new(&format!("/proc/{process}")), "VmHWM:")?;
    Ok(kibibytes as f64 * 1024.0 / 1e6)
}

/// How often its threads have gone to sleep, which is how often they were woken.
pub fn wake_ups(process: u32) -> Result<u64> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).context("this needs /proc")?;
    threads.map(|thread| status_field(&thread?.path(), "voluntary_ctxt_switches:")).sum()
}

/// The CPU time of all our child processes that have ended.
pub fn cpu_of_children() -> Result<Duration> {
    const MILLIS_A_TICK: u64 = 10;
    let stat = fs::read_to_string("/proc/self/stat").context("this needs /proc")?;
    let after_the_name = stat.rsplit_once(") ").context("/proc/self/stat has no name")?.1;
    // These are cutime and cstime, fields 16 and 17 in proc(5).
    let times = after_the_name.split(' ').skip(13).take(2);
    let ticks = times.map(str::parse::<u64>).sum::<Result<u64, _>>()?;
    Ok(Duration::from_millis(ticks * MILLIS_A_TICK))
}

fn status_field(folder: &Path, name: &str) -> Result<u64> {
    let status = fs::read_to_string(folder.join("status")).context("this needs /proc")?;
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    Ok(value.with_context(|| format!("{} has no {name}", folder.display()))?.parse()?)
}
