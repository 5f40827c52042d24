//! Numbers that nobody chose: the seeds and ids of new games.

use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

pub fn entropy() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

pub(super) fn new_id() -> String {
    id_from(entropy())
}

/// Ten hexadecimal digits of a random number.
pub(super) fn id_from(number: u64) -> String {
    format!("{:010x}", number >> 24)
}
