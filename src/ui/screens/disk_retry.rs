//! When to try the disk again, so that a game is saved after it recovers even if no key comes.

use crate::play::Millis;

const INTERVAL: Millis = 2000;

/// It has no deadline while nothing waits for the disk.
#[derive(Debug, Default)]
pub struct DiskRetry(Option<Millis>);

impl DiskRetry {
    pub fn is_due(&mut self, has_unsaved: bool, now: Millis) -> bool {
        let is_due = self.0.take_if(|due| *due <= now).is_some();
        self.0 = has_unsaved.then(|| self.0.unwrap_or(now + INTERVAL));
        is_due && has_unsaved
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.0
    }
}
