//! What a running process has used, as Linux accounts for it.

use std::fs;
use std::path::Path;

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

fn status_field(folder: &Path, name: &str) -> Result<u64> {
    let status = fs::read_to_string(folder.join("status")).context("this needs /proc")?;
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    Ok(value.with_context(|| format!("{} has no {name}", folder.display()))?.parse()?)
}
