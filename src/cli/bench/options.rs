//! The flags that both benchmarks take.

use std::thread;

pub use crate::cli::values::whole_number;
use crate::cli::values::{OutOfRange, names};
use crate::engine::Strength;

/// A few words are kept of every game, so this bounds the memory.
const MOST_GAMES: u64 = 1_000_000;
const MOST_THREADS: u64 = 256;

#[derive(Clone, Debug, clap::Args)]
pub struct BenchFlags {
    /// The seed of the first game; each later game takes the next
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 0..=u64::MAX))]
    pub seed: u64,
    /// How hard the bot thinks
    #[arg(long, value_name = "S", default_value_t, value_parser = names::<Strength>())]
    pub strength: Strength,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_number(text, 1..=MOST_THREADS))]
    pub threads: Option<u64>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

impl BenchFlags {
    pub fn threads(&self) -> u64 {
        let cores = || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        self.threads.unwrap_or_else(cores)
    }
}

pub fn game_count(text: &str) -> Result<u64, OutOfRange> {
    whole_number(text, 1..=MOST_GAMES)
}

#[cfg(test)]
mod tests {
    use super::super::{Bench, parse};
    use super::*;

    #[test]
    fn the_defaults_are_seed_one_and_normal_strength() {
        let Ok(Bench::Tetris(trial)) = parse("tetris") else { panic!("it parses") };
        assert_eq!((trial.options.seed, trial.options.strength), (1, Strength::Normal));
    }

    #[test]
    fn a_strength_is_named_in_any_case() {
        let Ok(Bench::Twenty48(trial)) = parse("2048 --strength FAST") else { panic!("it parses") };
        assert_eq!(trial.options.strength, Strength::Fast);
    }

    #[test]
    fn a_wrong_value_is_refused_with_the_right_ones() {
        for (arguments, remedy) in [
            ("2048 --games 0", "from 1 to 1,000,000"),
            ("2048 --games -3", "from 1 to 1,000,000"),
            ("tetris --games 99999999999999999999", "from 1 to 1,000,000"),
            ("2048 --threads 0", "from 1 to 256"),
            ("tetris --threads 100000", "from 1 to 256"),
            ("2048 --seed -1", "from 0 to 18,446,744,073,709,551,615"),
            ("2048 --strength best", "fast, normal, strong"),
            ("2048 --until 1000", "a power of two from 8 to 131072"),
            ("2048 --until 4", "a power of two from 8 to 131072"),
            ("2048 --until 262144", "a power of two from 8 to 131072"),
            ("2048 --size 9", "from 3 to 8"),
            ("2048 --size 3 --board 2,0,0/0,0,0/0,0,0", "cannot be used with"),
            ("tetris --pieces 0", "from 1 to 1,000,000,000"),
        ] {
            let error = parse(arguments).unwrap_err().to_string();
            assert!(error.contains(remedy), "{arguments}: {error}");
        }
    }
}
