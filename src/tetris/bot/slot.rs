//! Places in the stack that are built for a T-spin, whether or not their rows are complete yet.

use super::board::{Bitboard, Rows, each_row, rows_below};
use crate::tetris::WIDTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The column that overhangs it.
    pub roof: i8,
    /// The way from there to its opening: 1 is right, -1 is left.
    pub side: i8,
    /// The lowest row that the spin would clear.
    pub bottom: u8,
    pub lines: u8,
    /// The cells that must be filled before the spin clears those rows.
    pub gaps: u8,
}

impl Slot {
    /// Of several slots it gives a double before a triple, and then the leftmost.
    pub fn find(board: &Bitboard) -> Option<Self> {
        // Every place is tested without a branch, because hardly any has the shape. A column has
        // two bits in each mask: one for a roof there that opens right, and one that opens left.
        let (mut doubles, mut triples) = (0, 0);
        for x in 0..WIDTH - 2 {
            let opening_right = (2 * x, [x, x + 1, x + 2]);
            let opening_left = (2 * (x + 2) + 1, [x + 2, x + 1, x]);
            for (bit, columns) in [opening_right, opening_left] {
                doubles |= u64::from(is_double(board, columns)) << bit;
                triples |= u64::from(is_triple(board, columns)) << bit;
            }
        }
        if doubles | triples == 0 {
            return None;
        }
        let place = |bit: i8| (bit / 2, if bit % 2 == 0 { 1 } else { -1 });
        let mut doubles = each_row(doubles).map(place);
        let mut triples = each_row(triples).map(place);
        doubles
            .find_map(|(roof, side)| Self::measure(board, roof, side, 2))
            .or_else(|| triples.find_map(|(roof, side)| Self::measure(board, roof, side, 3)))
    }

    pub fn rows(self) -> Rows {
        rows_below(self.lines) << self.bottom
    }

    /// Completes a slot that has the right shape. `None` if its rows have other holes.
    fn measure(board: &Bitboard, roof: i8, side: i8, lines: u8) -> Option<Self> {
        let height = |step: i8| board.heights()[(roof + step * side) as usize];
        let bottom = if lines == 2 { height(2) - 1 } else { height(1) - 3 };
        let mut slot = Self { roof, side, bottom, lines, gaps: 0 };
        // A T rotates into a triple only by kicking off a wall behind it.
        if lines == 3 && board.filled(roof - side) >> bottom & 0b1111 != 0b1111 {
            return None;
        }
        let t_width = if lines == 2 { 3 } else { 2 };
        for x in 0..WIDTH {
            let is_filled_by_the_t = (0..t_width).contains(&((x as i8 - roof) * side));
            if is_filled_by_the_t {
                continue;
            }
            if board.holes(x) & slot.rows() != 0 {
                return None;
            }
            slot.gaps += (bottom + lines).saturating_sub(board.heights()[x]);
        }
        Some(slot)
    }
}

/// Whether three columns have this shape, where `t` is the room for the T:
///
/// ```text
/// X..
/// ttt
/// XtX
/// ```
fn is_double(board: &Bitboard, [roof, middle, open]: [usize; 3]) -> bool {
    let (columns, heights) = (board.columns(), board.heights());
    // Bit 0 is the T's lowest row.
    let roof_column = (columns[roof] << 1) >> heights[open];
    (heights[middle] < heights[open]) & (roof_column & 0b111 == 0b101)
}

/// Whether three columns have this shape, where `t` is the room for the T:
///
/// ```text
/// X..
/// ...
/// tX
/// tt
/// tX
/// ```
fn is_triple(board: &Bitboard, [roof, nub, open]: [usize; 3]) -> bool {
    let (columns, heights) = (board.columns(), board.heights());
    // Bit 0 is the T's lowest row.
    let from_bottom = |x: usize| (columns[x] << 3) >> heights[nub];
    (from_bottom(roof) & 0b11111 == 0b10000)
        & (from_bottom(nub) == 0b101)
        & (heights[open] <= heights[nub])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetris::bot::samples::board;

    #[test]
    fn a_double_counts_the_cells_that_it_lacks() {
        let slot = Slot::find(&board("...X....../XXX...XX../XXXX.XXXX."));
        assert_eq!(slot, Some(Slot { roof: 3, side: 1, bottom: 0, lines: 2, gaps: 3 }));
    }

    #[test]
    fn a_triple_is_found_against_a_wall() {
        let slot = Slot::find(&board(".........X/........../XXXXXXXXX./XXXXXXXX../XXXXXXXXX."));
        assert_eq!(slot, Some(Slot { roof: 9, side: -1, bottom: 0, lines: 3, gaps: 0 }));
    }

    #[test]
    fn a_hole_in_its_rows_spoils_a_slot() {
        assert_eq!(Slot::find(&board("...X....../XXX...XXXX/XXXX.XXX.X")), None);
    }
}
