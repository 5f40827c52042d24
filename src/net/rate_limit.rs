//! A limit on a rate that lets a burst through: a token bucket.

use crate::play::Millis;

#[derive(Clone, Copy, Debug)]
pub struct RateLimit {
    per_second: u64,
    burst: u64,
    /// In thousandths, so that no millisecond's share is rounded away.
    spent: u64,
    at: Millis,
}

impl RateLimit {
    pub const fn new(per_second: u64, burst: u64) -> Self {
        Self { per_second, burst, spent: 0, at: 0 }
    }

    /// Returns whether the amount was within the limit.
    pub fn spend(&mut self, amount: u64, now: Millis) -> bool {
        let earned = now.saturating_sub(self.at).saturating_mul(self.per_second);
        self.spent = self.spent.saturating_sub(earned).saturating_add(amount.saturating_mul(1000));
        self.at = now;
        self.spent <= self.burst * 1000
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_idle_hour_earns_no_more_than_one_burst() {
        let mut rate_limit = RateLimit::new(10, 100);
        assert!(rate_limit.spend(100, 3_600_000));
        assert!(rate_limit.spend(5, 3_600_500));
        assert!(!rate_limit.spend(1, 3_600_599));
    }
}
