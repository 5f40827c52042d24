//! A speed that the player turns up and down, step by step.

use crate::config::Common;

/// Each step has a name and a value. The slowest is first.
#[derive(Clone, Copy, Debug)]
pub struct Dial {
    steps: &'static [(&'static str, u64)],
    at: usize,
}

impl Dial {
    /// Its values are the milliseconds that a bot spends on a turn.
    pub fn pace() -> Self {
        #[rustfmt::skip]
        let steps = &[
            ("0.5/s", 2000), ("1/s", 1000), ("2/s", 500), ("4/s", 250), ("8/s", 125), ("15/s", 67),
            ("30/s", 33), ("flat out", 0),
        ];
        Self { steps, at: 3 }
    }

    /// Its values are hundredths of the speed at which the game was played.
    pub fn replay_speed() -> Self {
        #[rustfmt::skip]
        let steps = &[
            ("1/4x", 25), ("1/2x", 50), ("1x", 100), ("2x", 200), ("4x", 400), ("8x", 800),
            ("16x", 1600), ("64x", 6400),
        ];
        Self { steps, at: 2 }
    }

    pub fn name(self) -> &'static str {
        self.steps[self.at].0
    }

    pub fn value(self) -> u64 {
        self.steps[self.at].1
    }

    pub fn turn(&mut self, command: Common) {
        let by = if command == Common::Faster { 1 } else { -1 };
        self.at = self.at.saturating_add_signed(by).min(self.steps.len() - 1);
    }
}
