//! The well as one bit mask a column, which is cheap to copy, change and measure.

use crate::tetris::{HEIGHT, Piece, WIDTH, Well};

/// A set of rows, as bits by y.
pub type Rows = u64;

/// The lowest `count` rows.
pub const fn rows_below(count: u8) -> Rows {
    (1 << count) - 1
}

/// Each row of a set, lowest first.
pub fn each_row(mut rows: Rows) -> impl Iterator<Item = i8> {
    std::iter::from_fn(move || {
        let lowest = (rows != 0).then(|| rows.trailing_zeros() as i8)?;
        rows &= rows - 1;
        Some(lowest)
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard {
    columns: [Rows; WIDTH],
    heights: [u8; WIDTH],
}

impl Bitboard {
    pub fn of(well: &Well) -> Self {
        let column = |x| (0..HEIGHT).map(|y| Rows::from(well.block(x, y).is_some()) << y).sum();
        Self::from_columns(std::array::from_fn(column))
    }

    pub fn from_columns(columns: [Rows; WIDTH]) -> Self {
        Self { columns, heights: columns.map(|column| (Rows::BITS - column.leading_zeros()) as u8) }
    }

    pub fn columns(&self) -> &[Rows; WIDTH] {
        &self.columns
    }

    pub fn heights(&self) -> &[u8; WIDTH] {
        &self.heights
    }

    pub fn height(&self) -> u8 {
        self.heights.into_iter().fold(0, u8::max)
    }

    /// The filled rows of a column. A wall is filled all the way up.
    pub fn filled(&self, x: i8) -> Rows {
        self.columns.get(x as usize).copied().unwrap_or(Rows::MAX)
    }

    /// The empty cells of a column that have a block somewhere above them.
    pub fn holes(&self, x: usize) -> Rows {
        rows_below(self.heights[x]) ^ self.columns[x]
    }

    pub fn hole_count(&self) -> u32 {
        (0..WIDTH).map(|x| self.holes(x).count_ones()).sum()
    }

    /// The rows that have a hole in any column.
    pub fn holed_rows(&self) -> Rows {
        (0..WIDTH).fold(0, |rows, x| rows | self.holes(x))
    }

    /// The columns that have a hole, from the left.
    pub fn holed_columns(&self) -> impl Iterator<Item = i8> + use<> {
        // Picking them out of a mask spares the processor ten branches that it cannot predict.
        let mut mask = 0;
        for x in 0..WIDTH {
            mask |= u64::from(self.holes(x) != 0) << x;
        }
        each_row(mask)
    }

    /// Whether a piece is clear of the blocks, the walls and the floor. It may be of any height.
    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| y >= 0 && self.filled(x) >> y & 1 == 0)
    }

    /// Locks a piece that fits and removes the rows it fills. Returns the rows removed.
    pub fn lock(&mut self, piece: Piece) -> Rows {
        for (x, y) in piece.cells() {
            self.columns[x as usize] |= 1 << y;
            self.heights[x as usize] = self.heights[x as usize].max(y as u8 + 1);
        }
        let full = self.columns.iter().fold(Rows::MAX, |full, column| full & column);
        if full != 0 {
            *self = self.without(full);
        }
        full
    }

    /// The board with these rows taken out, and what was above them moved down.
    pub fn without(&self, rows: Rows) -> Self {
        let mut columns = self.columns;
        for (removed, y) in each_row(rows).enumerate() {
            let kept = rows_below(y as u8 - removed as u8);
            columns = columns.map(|column| (column & kept) | ((column >> 1) & !kept));
        }
        Self::from_columns(columns)
    }

    /// Mixes the blocks into `salt`. Different boards all but never give the same number.
    pub fn fingerprint(&self, salt: u64) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |mixed: u64| mixed.wrapping_mul(GOLDEN_RATIO).rotate_left(29);
        self.columns.iter().fold(mix(salt), |mixed, column| mix(mixed ^ column))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetris::bot::samples::{board, messy_positions, placements};

    #[test]
    fn holes_are_the_empty_cells_under_blocks() {
        let board = board("X........./.X......../XX......../.X........");
        assert_eq!(board.heights()[..3], [4, 3, 0]);
        assert_eq!([board.holes(0), board.holes(1), board.holed_rows()], [0b101, 0, 0b101]);
    }

    #[test]
    fn locking_agrees_with_the_real_well() {
        let mut clears = 0;
        for (well, piece) in messy_positions(1000) {
            for placement in placements(&Bitboard::of(&well), piece) {
                let (mut real, mut fast) = (well.clone(), Bitboard::of(&well));
                let cleared = real.lock(placement.piece);
                assert_eq!(fast.lock(placement.piece), cleared, "{well}");
                assert_eq!(fast, Bitboard::of(&real), "{well}");
                clears += cleared.count_ones();
            }
        }
        assert!(clears > 50, "only {clears} lines were cleared");
    }
}
