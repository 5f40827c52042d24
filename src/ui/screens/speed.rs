//! A speed that the player turns up and down, step by step.

/// Each step has a name and a value. The slowest is first.
#[derive(Clone, Copy, Debug)]
pub struct Speed {
    steps: &'static [(&'static str, u64)],
    at: usize,
}

impl Speed {
    /// Its values are the milliseconds that a bot spends on a turn.
    #[rustfmt::skip]
    pub const BOT: Self = Self {
        steps: &[
            ("0.5/s", 2000), ("1/s", 1000), ("2/s", 500), ("4/s", 250), ("8/s", 125), ("15/s", 67),
            ("30/s", 33), ("flat out", 0),
        ],
        at: 3,
    };

    /// Its values are hundredths of the speed at which the game was played.
    #[rustfmt::skip]
    pub const REPLAY: Self = Self {
        steps: &[
            ("1/4x", 25), ("1/2x", 50), ("1x", 100), ("2x", 200), ("4x", 400), ("8x", 800),
            ("16x", 1600), ("64x", 6400),
        ],
        at: 2,
    };

    pub fn name(self) -> &'static str {
        self.steps[self.at].0
    }

    pub fn value(self) -> u64 {
        self.steps[self.at].1
    }

    pub fn step(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.steps.len() - 1);
    }
}
