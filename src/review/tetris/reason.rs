//! Why one placement is worse than another, in facts that can be seen in the well.

use std::fmt;

use super::stack::{Cell, Columns, Stack};
use crate::review::Grade;
use crate::tetris::bot::Choice;
use crate::tetris::{Piece, Sight, VISIBLE, WIDTH};

/// A stack of this many rows leaves little room to move a piece.
const TALL: u8 = 15;

/// Each is true of the placement that was made, and less so of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The search finds no way to place all the previews.
    TopsOut,
    BlocksWell,
    CoversHoles {
        cells: usize,
        columns: Columns,
    },
    StacksHigh {
        rows: u8,
    },
    /// The better placement clears a row of garbage.
    LeavesGarbage,
    BuriesHole(Columns),
    /// The better placement fills a hole, or opens it to the sky.
    LeavesHole(Columns),
    /// More than one gap now needs an I.
    MakesDeepGap(Columns),
}

/// What is wrong with a placement.
pub struct Flaw {
    pub reason: Reason,
    /// The empty cells that it is about, before any row is cleared.
    pub cells: Vec<Cell>,
    piece: Piece,
}

impl Flaw {
    pub fn top_out(played: Choice) -> Self {
        Self { reason: Reason::TopsOut, cells: Vec::new(), piece: played.placement.piece }
    }

    /// The plainest difference between two placements. `None` if nothing is wrong with the one
    /// that was played, however much more the other would score.
    pub fn find(sight: &Sight, played: Choice, best: Choice) -> Option<Self> {
        let (before, piece) = (Stack::before(sight), played.placement.piece);
        let (own, better) = (Stack::after(sight, played), Stack::after(sight, best));
        let is_worse_in = |measure: &dyn Fn(&Stack) -> u32| {
            measure(&own) > measure(&before).max(measure(&better))
        };
        let holes_where = |test: &dyn Fn(usize) -> bool| -> Vec<Cell> {
            (0..WIDTH).filter(|&x| test(x)).filter_map(|x| before.highest_hole_in(x)).collect()
        };

        let (reason, cells) = if is_worse_in(&Stack::holes) {
            let cells = covered_by(piece, sight);
            match before.well().filter(|&x| is_worse_in(&|stack| stack.holes_in(x))) {
                Some(_) => (Reason::BlocksWell, cells),
                None => (
                    Reason::CoversHoles { cells: cells.len(), columns: Columns::of(&cells) },
                    cells,
                ),
            }
        } else if own.height() >= TALL && is_worse_in(&|stack| stack.height().into()) {
            (Reason::StacksHigh { rows: own.height() }, Vec::new())
        } else if own.garbage() == before.garbage() && better.garbage() < before.garbage() {
            (Reason::LeavesGarbage, Vec::new())
        } else if is_worse_in(&Stack::blocks_over_holes) {
            let cells = holes_where(&|x| is_worse_in(&|stack| stack.blocks_over_hole_in(x)));
            (Reason::BuriesHole(Columns::of(cells.get(..1)?)), cells)
        } else if own.holes() >= before.holes() && better.holes() < before.holes() {
            let cells = holes_where(&|x| better.holes_in(x) < before.holes_in(x));
            (Reason::LeavesHole(Columns::of(cells.get(..1)?)), cells)
        } else if own.deep_gaps().count() > 1 && is_worse_in(&|it| it.deep_gaps().count() as u32) {
            let gap = own.deep_gaps().find(|&x| before.deep_gaps().all(|old| old != x))?;
            let cells = Vec::from_iter(before.foot_of_gap(gap));
            (Reason::MakesDeepGap(Columns::of(&cells)), cells)
        } else {
            return None;
        };
        Some(Self { reason, cells, piece })
    }

    /// A new hole spoils every row from its own to the top of the piece, and loses them as a share
    /// of the rows that were free above the stack. Any other flaw has a grade of its own.
    pub fn loss(&self, sight: &Sight) -> f32 {
        let free = VISIBLE.saturating_sub(Stack::before(sight).height().into()).max(1) as f32;
        match self.reason {
            Reason::TopsOut => 1.0,
            Reason::BlocksWell | Reason::CoversHoles { .. } => {
                let spoiled = |&(x, y): &Cell| {
                    let above = self.piece.cells().into_iter().filter(|cell| cell.0 == x);
                    above.map(|(_, top)| top + 1 - y).max()
                };
                let rows = self.cells.iter().filter_map(spoiled).max().unwrap_or(0);
                (f32::from(rows) / free).min(1.0)
            }
            Reason::StacksHigh { .. } => Grade::Mistake.least_loss(),
            // Nothing is lost yet that good play could not put right.
            _ => Grade::Inaccuracy.least_loss(),
        }
    }
}

/// The cells under a piece that were open to the sky, and are not once its rows have cleared.
fn covered_by(piece: Piece, sight: &Sight) -> Vec<Cell> {
    let (before, cleared) = (Stack::before(sight), sight.well.clone().lock(piece));
    let mut covered = Vec::new();
    for (x, top) in piece.cells().into_iter().filter(|&(_, y)| cleared >> y & 1 == 0) {
        covered.extend((before.heights()[x as usize] as i8..top).map(|y| (x, y)));
    }
    covered.retain(|cell| !piece.cells().contains(cell));
    covered.sort_unstable();
    covered.dedup();
    covered
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TopsOut => write!(f, "leaves no room for the next pieces"),
            Self::BlocksWell => write!(f, "blocks the well"),
            Self::CoversHoles { cells: 1, columns } => {
                write!(f, "leaves a covered hole in {columns}")
            }
            Self::CoversHoles { cells, columns } => {
                write!(f, "covers {cells} empty cells in {columns}")
            }
            Self::StacksHigh { rows } => write!(f, "raises the stack to {rows} rows"),
            Self::LeavesGarbage => write!(f, "misses a chance to clear garbage"),
            Self::BuriesHole(column) => write!(f, "buries the hole in {column} deeper"),
            Self::LeavesHole(column) => write!(f, "misses a chance to fix the hole in {column}"),
            Self::MakesDeepGap(column) => write!(f, "leaves {column} waiting for a second I"),
        }
    }
}
