//! The figures of one player's game.

use super::{Chain, Clear, Ruleset, Spin, Tetris};
use crate::engine::Rules;

/// In a sprint, the time is noted after every so many lines.
pub const SPLIT_LINES: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub score: u64,
    pub lines: u32,
    pub pieces: u64,
    /// Presses that did something. The repeats of a held key are not presses.
    pub keys: u64,
    /// As many of them as went into the pieces that have locked.
    pub keys_placed: u64,
    /// Pieces that took more presses than they needed.
    pub finesse_faults: u64,
    pub attack: u64,
    /// Singles, doubles, triples and four-line clears, made without a spin.
    pub plain_clears: [u32; 4],
    pub t_spins: u32,
    /// The lines that those cleared.
    pub t_spin_lines: u32,
    pub mini_t_spins: u32,
    pub perfect_clears: u32,
    pub longest_combo: u32,
    pub longest_back_to_back: u32,
    pub splits: Vec<u64>,
}

impl Stats {
    pub(super) fn count(&mut self, clear: Clear, chain: Chain) {
        self.pieces += 1;
        self.keys_placed = self.keys;
        self.lines += clear.lines;
        self.attack += u64::from(clear.attack());
        self.perfect_clears += u32::from(clear.perfect);
        self.longest_combo = self.longest_combo.max(clear.combo);
        self.longest_back_to_back =
            self.longest_back_to_back.max(chain.difficult.saturating_sub(1));
        match (clear.spin, clear.lines) {
            (Spin::None, 0) => {}
            (Spin::None, lines) => self.plain_clears[lines as usize - 1] += 1,
            (Spin::Mini, _) => self.mini_t_spins += 1,
            (Spin::Full, lines) => {
                self.t_spins += 1;
                self.t_spin_lines += lines;
            }
        }
    }

    pub(super) fn note_split(&mut self, clock: u64) {
        if self.splits.len() < (self.lines / SPLIT_LINES) as usize {
            self.splits.push(clock);
        }
    }
}

impl Tetris {
    pub fn pieces_a_second(&self) -> f64 {
        self.per_second(self.stats().pieces)
    }

    pub fn attack_a_minute(&self) -> f64 {
        60.0 * self.per_second(self.stats().attack)
    }

    /// The clears worth telling of, if there were any, each with its name.
    pub fn feats(&self) -> impl Iterator<Item = (&'static str, u32)> {
        let stats = self.stats();
        let mut counts = vec![("tetrises", stats.plain_clears[3])];
        if self.mode().spec().ruleset == Ruleset::Modern {
            counts.extend([
                ("T-spins", stats.t_spins + stats.mini_t_spins),
                ("perfect clears", stats.perfect_clears),
                ("best combo", stats.longest_combo),
                ("best B2B", stats.longest_back_to_back),
            ]);
        }
        counts.into_iter().filter(|&(_, count)| count > 0)
    }

    fn per_second(&self, count: u64) -> f64 {
        if self.clock() == 0 { 0.0 } else { count as f64 * 1000.0 / self.clock() as f64 }
    }
}
