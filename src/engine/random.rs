//! Seeded randomness that is the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// rand may change how it draws ranges and shuffles, which would break every saved game,
/// so only the generator's raw words are used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias is below `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_pinned() {
        let mut random = Random::new(42);
        assert_eq!(random.word(), 15021278609987233951);
        assert_eq!(random.word(), 5881210131331364753);
    }

    #[test]
    fn a_bounded_draw_scales_the_word() {
        let mut random = Random::new(42);
        assert_eq!([random.below(1000), random.below(1000)], [814, 318]);
    }

    #[test]
    fn a_shuffle_swaps_from_the_end() {
        let mut items = ['a', 'b', 'c'];
        Random::new(42).shuffle(&mut items);
        assert_eq!(items, ['b', 'a', 'c']);
    }
}
