//! Makes a late board look like an early one.
//!
//! A tile that is far from its next merge only stands in the way, whatever its value. So the tiles
//! above the first missing value are given the next values in turn: beside small tiles, 16384 and
//! 2048 become 512 and 256. Equal tiles stay equal and the order is kept, so the same pushes move.

/// Smaller tiles come and go too fast for a missing one to mean anything.
const LOWEST_GAP: u32 = 7;

#[derive(Clone, Copy)]
pub struct Lowering {
    /// The first missing exponent.
    gap: u8,
    /// A bit for each larger exponent on the board, the lowest for `gap + 1`.
    above_gap: u64,
}

impl Lowering {
    /// `None` if it would change no tile.
    pub fn of(exponents: impl Iterator<Item = u8>) -> Option<Self> {
        let present = exponents.fold(0u64, |present, exponent| present | 1 << exponent);
        let gap = LOWEST_GAP + (present >> LOWEST_GAP).trailing_ones();
        let above_gap = present >> gap >> 1;
        (!(above_gap + 1).is_power_of_two()).then_some(Self { gap: gap as u8, above_gap })
    }

    pub fn apply(self, exponent: u8) -> u8 {
        let up_to_it = (1 << exponent.saturating_sub(self.gap)) - 1;
        exponent.min(self.gap) + (self.above_gap & up_to_it).count_ones() as u8
    }
}
