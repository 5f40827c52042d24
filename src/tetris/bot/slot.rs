//! Places in the stack that are built for a T-spin, whether or not their rows are complete yet.

use super::board::{Board, Rows, rows_below};
use crate::tetris::WIDTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The rows that the spin would clear.
    pub rows: Rows,
    pub lines: u8,
    /// The cells to fill before it would.
    pub gaps: u8,
}

impl Slot {
    /// Every slot has a roof, so only the columns with holes are tried, from both sides.
    pub fn find(board: &Board) -> Option<Self> {
        (0..WIDTH).filter(|&x| board.holes(x) != 0).find_map(|x| {
            let from = |side| triple(board, x, side).or_else(|| double(board, x, side));
            from(1).or_else(|| from(-1))
        })
    }

    /// The slot of a T that covers these rows of three columns, unless they have other holes.
    fn around(board: &Board, bottom: u8, lines: u8, t: [(usize, Rows); 3]) -> Option<Self> {
        let rows = rows_below(lines) << bottom;
        let mut gaps = 0;
        for x in 0..WIDTH {
            let own = t.iter().find(|(column, _)| *column == x).map_or(0, |(_, own)| own << bottom);
            if board.holes(x) & rows & !own != 0 {
                return None;
            }
            if own == 0 {
                gaps += (bottom + lines).saturating_sub(board.heights()[x]);
            }
        }
        Some(Self { rows, lines, gaps })
    }
}

/// The two columns beside `x` on one side, nearest first.
fn beside(x: usize, side: i8) -> Option<(usize, usize)> {
    let far = x.checked_add_signed(2 * isize::from(side)).filter(|&far| far < WIDTH)?;
    Some(((x + far) / 2, far))
}

/// ```text
/// X..
/// ttt
/// XtX
/// ```
fn double(board: &Board, roof: usize, side: i8) -> Option<Slot> {
    let (middle, open) = beside(roof, side)?;
    let bottom = board.heights()[open].checked_sub(1)?;
    if board.heights()[middle] > bottom || board.columns()[roof] >> bottom & 0b111 != 0b101 {
        return None;
    }
    Slot::around(board, bottom, 2, [(roof, 0b10), (middle, 0b11), (open, 0b10)])
}

/// ```text
/// XX..
/// X...
/// XtX
/// Xtt
/// XtX
/// ```
fn triple(board: &Board, roof: usize, side: i8) -> Option<Slot> {
    let (nub, open) = beside(roof, side)?;
    let bottom = board.heights()[nub].checked_sub(3)?;
    let from_bottom = |x: i8| board.filled(x) >> bottom;
    let back = from_bottom(roof as i8 - side);
    let is_shaped = from_bottom(roof as i8) & 0b11111 == 0b10000
        && from_bottom(nub as i8) == 0b101
        && back & 0b1111 == 0b1111
        && board.heights()[open] <= bottom + 3;
    if !is_shaped {
        return None;
    }
    Slot::around(board, bottom, 3, [(roof, 0b111), (nub, 0b010), (nub, 0b010)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetris::bot::samples::board;

    #[test]
    fn a_double_counts_the_cells_that_it_lacks() {
        let slot = Slot::find(&board("...X....../XXX...XX../XXXX.XXXX."));
        assert_eq!(slot, Some(Slot { rows: 0b11, lines: 2, gaps: 3 }));
    }

    #[test]
    fn a_triple_is_found_against_a_wall() {
        let slot = Slot::find(&board(".........X/........../XXXXXXXXX./XXXXXXXX../XXXXXXXXX."));
        assert_eq!(slot, Some(Slot { rows: 0b111, lines: 3, gaps: 0 }));
    }

    #[test]
    fn a_hole_in_its_rows_spoils_a_slot() {
        assert_eq!(Slot::find(&board("...X....../XXX...XXXX/XXXX.XXX.X")), None);
    }
}
