//! The terminal's bell, which tmux shows as a flag on a window that is out of sight.

use super::screens::Call;
use crate::play::Millis;

/// Nobody at another terminal can make it ring more often than this.
const REST: Millis = 1000;

#[derive(Default)]
pub struct Bell {
    is_due: bool,
    rested_at: Millis,
    last_call: Option<Call>,
}

impl Bell {
    pub fn ring(&mut self, now: Millis) {
        if now >= self.rested_at {
            (self.is_due, self.rested_at) = (true, now + REST);
        }
    }

    /// Rings once for each call.
    pub fn follow(&mut self, call: Option<Call>, now: Millis) {
        if call.is_some() && call != self.last_call {
            self.ring(now);
        }
        self.last_call = call;
    }

    /// Whether it has rung since this was last asked.
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.is_due)
    }
}
