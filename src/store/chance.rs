//! Numbers that nobody chose: the seeds and ids of new games.

use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

pub(super) fn entropy() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

/// Ten hexadecimal digits.
pub(super) fn new_id() -> String {
    format!("{:010x}", entropy() >> 24)
}
