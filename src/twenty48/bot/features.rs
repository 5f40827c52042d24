//! What the network sees of a board.
//!
//! A large tile mostly stands in the way, whatever its value. So the tiles from 512 up are seen by
//! rank: the largest as 32768, the next as 16384, and so on. What is learned at one stage of a game
//! then serves at every stage. One more input, the stage, says how near the next large merge is.

use super::packed::{LARGEST_EXPONENT, Packed};

/// The exponent of 512.
pub const FIRST_RANKED: u8 = 9;
/// Each exponent that is seen by rank can be on the board or not.
const SETS_OF_LARGE_TILES: usize = 1 << (LARGEST_EXPONENT + 1 - FIRST_RANKED);
/// A stage is which of 512, 1024 and 2048 are on the board, and how many ranks there are.
const STAGES: usize = 8 * 8;
/// Two cells hold two exponents of four bits.
const ROWS_FOR_A_PAIR: usize = 256;

/// For each set of large tiles, what each two exponents are seen as.
static RANKED_PAIRS: [[u8; ROWS_FOR_A_PAIR]; SETS_OF_LARGE_TILES] = ranked_pairs();

/// The rows of weights that a board picks: one by its stage, and one by the tiles in each pair of
/// neighbouring cells.
pub struct Features<const SIDE: usize>([usize; Features::<4>::COUNT]);

impl<const SIDE: usize> Features<SIDE> {
    const PAIRS: usize = 2 * SIDE * (SIDE - 1);
    /// How many rows a board picks.
    pub const COUNT: usize = 1 + Self::PAIRS;
    /// How many rows there are to pick from.
    pub const ROWS: usize = STAGES + Self::PAIRS * ROWS_FOR_A_PAIR;

    #[inline(always)]
    pub fn of(board: Packed<SIDE>) -> Self {
        let large = usize::from(board.exponents_present() >> FIRST_RANKED);
        let stage = 8 * large.count_ones() as usize + large % 8;
        let mut rows = [stage; Features::<4>::COUNT];
        let upright = board.upright();
        let mut pair = 0;
        for Packed(bits) in [upright, upright.transposed()] {
            for line in 0..SIDE {
                for cell in 0..SIDE - 1 {
                    let tiles = (bits >> (16 * line + 4 * cell)) as u8;
                    let ranked = RANKED_PAIRS[large][usize::from(tiles)];
                    rows[1 + pair] = STAGES + pair * ROWS_FOR_A_PAIR + usize::from(ranked);
                    pair += 1;
                }
            }
        }
        Self(rows)
    }

    #[inline(always)]
    pub fn rows(&self) -> &[usize] {
        &self.0[..Self::COUNT]
    }
}

const fn ranked_pairs() -> [[u8; ROWS_FOR_A_PAIR]; SETS_OF_LARGE_TILES] {
    let mut table = [[0; ROWS_FOR_A_PAIR]; SETS_OF_LARGE_TILES];
    let mut entry = 0;
    while entry < SETS_OF_LARGE_TILES * ROWS_FOR_A_PAIR {
        let (large, tiles) = (entry / ROWS_FOR_A_PAIR, entry as u8);
        table[large][tiles as usize] =
            seen_as(tiles >> 4, large) << 4 | seen_as(tiles & 0xF, large);
        entry += 1;
    }
    table
}

/// `large` has a bit for each exponent on the board, from `FIRST_RANKED` up.
const fn seen_as(exponent: u8, large: usize) -> u8 {
    if exponent < FIRST_RANKED {
        return exponent;
    }
    let larger = large >> (exponent + 1 - FIRST_RANKED);
    LARGEST_EXPONENT - larger.count_ones() as u8
}
