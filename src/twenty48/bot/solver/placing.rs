//! Where an endgame's large tiles stand, and where the goal is wanted beside them.

use super::super::packed::Packed;

/// The large tiles have the exponents from this up, and never merge.
pub const FIRST_LARGE: u8 = 10;

pub struct Placing {
    /// The board with its large tiles alone.
    pub large: Packed<4>,
    /// Where the bits of each cell start, in which the goal counts as made.
    targets: Vec<usize>,
    /// Each run of free cells, as a mask and the bits that the large tiles before it take.
    runs: Vec<(u64, u32)>,
}

impl Placing {
    /// Reads rows such as `ABC./DEF*/..*./....`. `A` is the largest tile, `F` the smallest of the
    /// large ones, and a star is a cell for the goal.
    pub fn new(picture: &str) -> Self {
        let mut placing = Self { large: Packed(0), targets: Vec::new(), runs: Vec::new() };
        let mut taken = 0;
        for (cell, mark) in picture.bytes().filter(|&mark| mark != b'/').enumerate() {
            let shift = 4 * cell;
            if let b'A'..=b'F' = mark {
                placing.large.0 |= u64::from(FIRST_LARGE + (b'F' - mark)) << shift;
                taken += 4;
                continue;
            }
            if mark == b'*' {
                placing.targets.push(shift);
            }
            match placing.runs.last_mut() {
                Some((mask, before)) if *before == taken => *mask |= 0xF << shift,
                _ => placing.runs.push((0xF << shift, taken)),
            }
        }
        placing
    }

    pub fn free_cells(&self) -> u32 {
        self.runs.iter().map(|(mask, _)| mask.count_ones() / 4).sum()
    }

    pub fn has_on_target(&self, board: Packed<4>, exponent: u8) -> bool {
        self.targets.iter().any(|shift| board.0 >> shift & 0xF == u64::from(exponent))
    }

    /// The exponents in the free cells, side by side.
    pub fn filling(&self, board: Packed<4>) -> u64 {
        self.runs.iter().map(|(mask, taken)| (board.0 & mask) >> taken).sum()
    }

    pub fn filled(&self, filling: u64) -> Packed<4> {
        let small: u64 = self.runs.iter().map(|(mask, taken)| filling << taken & mask).sum();
        Packed(self.large.0 | small)
    }
}

/// The board without its small tiles.
pub fn large_tiles(Packed(bits): Packed<4>) -> Packed<4> {
    // An exponent of ten or more has its 8 bit, and its 4 bit or its 2 bit.
    let is_large = bits >> 3 & (bits >> 2 | bits >> 1) & Packed::<4>::LOW_BIT_OF_EACH_CELL;
    Packed(bits & (is_large * 0xF))
}
