//! What the record shows came of a placement, which tells a plan from a misdrop.

use std::iter;

use super::stack::{Cell, is_covered};
use crate::review::Turn;
use crate::tetris::bot::Position;
use crate::tetris::{Clear, PREVIEWS, Sight, Spin, Tetris};

/// Three bags, which is as long as an opener takes.
const OPENER: usize = 21;
/// So many clears after the first seldom come in a row unless the stack was built for them.
const PLANNED_COMBO: u32 = 6;

/// What became of the cells that a placement covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// A piece was spun or tucked in, or the stack paid off.
    Planned,
    /// They were opened again within the previews, or the record ends too soon to tell.
    Unclear,
    Lingered,
}

pub struct Sequel<'a> {
    pub turn: &'a Turn<Tetris>,
    pub next: &'a [Turn<Tetris>],
}

impl Sequel<'_> {
    /// Whether the player went on to place so many more pieces on the same stack.
    pub fn outlasts(&self, pieces: usize) -> bool {
        self.on_this_stack().nth(pieces).is_some()
    }

    /// Whether it led to something that a stack has to be built for.
    pub fn pays_off(&self) -> bool {
        self.on_this_stack().take(OPENER).any(|turn| redeems_the_stack(turn) || is_spin_clear(turn))
    }

    /// Follows the cells that the piece covered, and its own, as rows clear and garbage rises.
    pub fn fate_of(&self, covered: &[Cell]) -> Fate {
        if is_spin_clear(self.turn) || self.on_this_stack().take(OPENER).any(redeems_the_stack) {
            return Fate::Planned;
        }
        let (mut covered, mut roof) = (covered.to_vec(), cells(self.turn).to_vec());
        let mut pieces_covered = 0;
        for (last, turn) in iter::zip(self.on_this_stack(), self.on_this_stack().skip(1)) {
            covered = carried(&covered, last, turn);
            covered.retain(|&cell| is_covered(cell, turn.before.well()));
            if covered.is_empty() {
                break;
            }
            roof = carried(&roof, last, turn);
            let is_filled = cells(turn).iter().any(|cell| covered.contains(cell));
            if is_filled || (is_spin_clear(turn) && uses(turn, &roof)) {
                return Fate::Planned;
            }
            pieces_covered += 1;
        }
        if pieces_covered > PREVIEWS { Fate::Lingered } else { Fate::Unclear }
    }

    /// The turn and those after it, until a perfect clear, or a top-out in zen, empties the well.
    fn on_this_stack(&self) -> impl Iterator<Item = &Turn<Tetris>> {
        let goes_on = |turn: &&Turn<Tetris>| {
            turn.before.well().height() > 0 && turn.before.well().fits(turn.played.placement.piece)
        };
        iter::once(self.turn).chain(self.next.iter().take_while(goes_on))
    }
}

fn cells(turn: &Turn<Tetris>) -> [Cell; 4] {
    turn.played.placement.piece.cells()
}

/// As bits by y.
fn cleared_rows(turn: &Turn<Tetris>) -> u64 {
    turn.before.well().clone().lock(turn.played.placement.piece)
}

fn is_spin_clear(turn: &Turn<Tetris>) -> bool {
    turn.played.placement.spin != Spin::None && cleared_rows(turn) != 0
}

/// A perfect clear, a long combo and the last of the garbage each need the whole stack to be right.
fn redeems_the_stack(turn: &Turn<Tetris>) -> bool {
    let Some(sight) = Sight::of(&turn.before) else { return false };
    let Clear { perfect, combo, .. } = Position::of(&sight).lock(turn.played.placement).clear;
    let mut well = sight.well.clone();
    well.lock(turn.played.placement.piece);
    perfect || combo >= PLANNED_COMBO || (sight.well.has_garbage() && !well.has_garbage())
}

/// Whether the turn's piece touches one of these cells, even at a corner, or clears one.
fn uses(turn: &Turn<Tetris>, others: &[Cell]) -> bool {
    let rows = cleared_rows(turn);
    others.iter().any(|&(x, y)| {
        let touches = |own: &Cell| own.0.abs_diff(x) <= 1 && own.1.abs_diff(y) <= 1;
        rows >> y & 1 == 1 || cells(turn).iter().any(touches)
    })
}

/// Where cells of one turn's well are at the start of the next. Those of cleared rows are gone.
fn carried(cells: &[Cell], from: &Turn<Tetris>, to: &Turn<Tetris>) -> Vec<Cell> {
    let risen = |field: &Tetris| field.garbage_in_well() + field.garbage_cleared();
    let (rows, rise) = (cleared_rows(from), (risen(&to.before) - risen(&from.before)) as i8);
    let kept = cells.iter().filter(|&&(_, y)| rows >> y & 1 == 0);
    kept.map(|&(x, y)| (x, y + rise - (rows & ((1 << y) - 1)).count_ones() as i8)).collect()
}
