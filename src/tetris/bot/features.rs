//! What the bot notices about a position, as the inputs that it switches on in a network.
//!
//! The networks must be trained again after any change here.

use strum::VariantArray;

use super::board::{Board, Rows, each_row};
use super::grid::Grid;
use super::position::Position;
use super::slot::Slot;
use crate::tetris::{Kind, Ruleset, WIDTH};

const COLUMNS: i32 = WIDTH as i32;
/// A step from one column to the next is told apart up to this many rows, up or down.
const STEEPEST: i32 = 4;
const STEP: i32 = 2 * STEEPEST + 1;

/// How many pieces to come are in sight.
const IN_SIGHT: Grid<1> = Grid::first([6]);
/// A kind, and the pieces before the next of it.
const COMING: Grid<2> = IN_SIGHT.then([7, 5]);
/// A kind that is not in sight, and the pieces since the last of it, which hints at the bag.
const GONE: Grid<2> = COMING.then([7, 7]);

/// The spare piece, if any.
const SPARE: Grid<1> = GONE.then([8]);
/// Whether a back-to-back chain is alive, and the clears in a row.
const CHAIN: Grid<2> = SPARE.then([2, 12]);
/// The highest column, once all garbage has risen.
const PEAK: Grid<1> = CHAIN.then([23]);
/// The same among the columns where pieces enter, from ten rows up.
const ENTRY: Grid<1> = PEAK.then([12]);
/// Garbage rows that could still be cancelled.
const INCOMING: Grid<1> = ENTRY.then([10]);
/// Garbage rows that have risen during the search.
const RISEN: Grid<1> = INCOMING.then([10]);
/// Garbage rows in the well.
const GARBAGE: Grid<1> = RISEN.then([12]);

/// Whether a T-spin slot is the second, whether it is a triple, and the cells that it lacks.
pub const SLOT: Grid<3> = GARBAGE.then([2, 2, 12]);
/// Whether a slot is a triple, the column of its roof, and whether it opens to the right.
const SLOT_PLACE: Grid<3> = SLOT.then([2, COLUMNS, 2]);
/// A column, and its height against the bottom of the first slot.
const AROUND_SLOT: Grid<2> = SLOT_PLACE.then([COLUMNS, 9]);

/// A column, and the next two steps of the surface.
const STEPS: Grid<3> = AROUND_SLOT.then([COLUMNS - 2, STEP, STEP]);
/// A column, and its height above the lowest.
const LEVEL: Grid<2> = STEPS.then([COLUMNS, 12]);
/// The height of the lowest column.
const FLOOR: Grid<1> = LEVEL.then([14]);
/// The lowest column, and how far it is below the second lowest.
const WELL: Grid<2> = FLOOR.then([COLUMNS, 6]);

/// The depth of a column's top cave, and the heights of both neighbours against its floor.
const CAVE: Grid<3> = WELL.then([3, 7, 7]);
/// The three cells to the left of the top of that cave, and the three to the right.
const CAVE_WALLS: Grid<2> = CAVE.then([8, 8]);
/// A column, and the blocks over its top cave.
const ROOF: Grid<2> = CAVE_WALLS.then([COLUMNS, 7]);
/// The blocks over a cave that is under another.
const BURIED: Grid<1> = ROOF.then([10]);
/// The rank of a row with holes from the top, its holes, and its cells under open sky.
const HOLED_ROW: Grid<3> = BURIED.then([3, 3, 7]);
/// The number of rows with holes.
const HOLED_ROWS: Grid<1> = HOLED_ROW.then([12]);
/// The most blocks over a hole in the highest of those rows.
const TOP_COVER: Grid<1> = HOLED_ROWS.then([8]);

pub const INPUTS: usize = TOP_COVER.end();

pub trait Inputs {
    /// An input that is switched on twice counts twice.
    fn switch_on(&mut self, input: usize);
}

/// Of the pieces that a search can see, some are `played` and the rest are `coming`.
pub fn of_queue(played: &[Kind], coming: &[Kind], inputs: &mut impl Inputs) {
    inputs.switch_on(IN_SIGHT.at([coming.len() as i32]));
    for &kind in Kind::VARIANTS {
        let wait = coming.iter().position(|&other| other == kind);
        let age = played.iter().rev().position(|&other| other == kind);
        inputs.switch_on(match wait {
            Some(wait) => COMING.at([kind as i32, wait as i32]),
            None => GONE.at([kind as i32, age.map_or(i32::MAX, |age| age as i32)]),
        });
    }
}

#[inline(always)]
pub fn of_position(position: &Position, rules: Ruleset, inputs: &mut impl Inputs) {
    inputs.switch_on(SPARE.at([position.spare.map_or(i32::MAX, |kind| kind as i32)]));
    inputs.switch_on(CHAIN.at([position.chain.difficult as i32, position.chain.clears as i32]));
    of_danger(position, inputs);

    let mut board = position.board;
    let mut holed = board.holed_rows();
    // The stack is judged as its spins will leave it, or every slot would look like a flaw.
    for rank in 0..2 {
        let may_have_slot = holed != 0 && rules == Ruleset::Modern;
        let Some(slot) = may_have_slot.then(|| Slot::find(&board)).flatten() else { break };
        of_slot(&board, slot, rank, inputs);
        board = board.without(slot.rows());
        holed = board.holed_rows();
    }
    of_surface(&board, inputs);
    if holed != 0 {
        of_holed_rows(&board, holed, inputs);
        of_caves(&board, holed, inputs);
    }
}

#[inline(always)]
fn of_danger(position: &Position, inputs: &mut impl Inputs) {
    let under_entry = position.board.heights()[3..7].iter().copied().fold(0, u8::max);
    inputs.switch_on(PEAK.at([(position.board.height() + position.lift()).into()]));
    inputs.switch_on(ENTRY.at([i32::from(under_entry + position.lift()) - 10]));
    if position.lift() + position.garbage > 0 {
        inputs.switch_on(INCOMING.at([position.incoming.into()]));
        inputs.switch_on(RISEN.at([position.risen.into()]));
        inputs.switch_on(GARBAGE.at([position.garbage.into()]));
    }
}

#[inline(always)]
fn of_slot(board: &Board, slot: Slot, rank: i32, inputs: &mut impl Inputs) {
    let is_triple = i32::from(slot.lines == 3);
    inputs.switch_on(SLOT.at([rank, is_triple, slot.gaps.into()]));
    inputs.switch_on(SLOT_PLACE.at([is_triple, slot.roof.into(), slot.side.into()]));
    if rank == 0 {
        for (x, &height) in (0..).zip(board.heights()) {
            inputs.switch_on(AROUND_SLOT.at([x, i32::from(height) - i32::from(slot.bottom) + 3]));
        }
    }
}

#[inline(always)]
fn of_surface(board: &Board, inputs: &mut impl Inputs) {
    let heights = board.heights().map(i32::from);
    let step = |x: usize| heights[x + 1] - heights[x] + STEEPEST;
    for x in 0..WIDTH - 2 {
        inputs.switch_on(STEPS.at([x as i32, step(x), step(x + 1)]));
    }
    let (mut well, mut floor, mut second) = (0, i32::MAX, i32::MAX);
    for (x, height) in (0..).zip(heights) {
        well = if height < floor { x } else { well };
        second = second.min(height.max(floor));
        floor = floor.min(height);
    }
    inputs.switch_on(FLOOR.at([floor]));
    inputs.switch_on(WELL.at([well, second - floor]));
    for (x, height) in (0..).zip(heights) {
        inputs.switch_on(LEVEL.at([x, height - floor]));
    }
}

#[inline(always)]
fn of_holed_rows(board: &Board, mut holed: Rows, inputs: &mut impl Inputs) {
    inputs.switch_on(HOLED_ROWS.at([holed.count_ones() as i32]));
    for rank in 0..3 {
        let Some(y) = holed.checked_ilog2() else { break };
        holed ^= 1 << y;
        let blocks: Rows = board.columns().iter().map(|column| column >> y & 1).sum();
        let open: i32 = board.heights().iter().map(|&height| i32::from(height <= y as u8)).sum();
        inputs.switch_on(HOLED_ROW.at([rank, COLUMNS - blocks as i32 - open - 1, open]));
    }
}

/// A cave is a run of holes in one column.
#[inline(always)]
fn of_caves(board: &Board, holed: Rows, inputs: &mut impl Inputs) {
    let height = |x: i8| board.heights().get(x as usize).map_or(64, |&height| i32::from(height));
    let mut top_cover = 0;
    for x in board.holed_columns() {
        let holes = board.holes(x as usize);
        let top = holes.ilog2();
        let depth = (holes << (63 - top)).leading_ones() as i32;
        let floor = top as i32 + 1 - depth;
        let roof = height(x) - 1 - top as i32;
        let wall = |x| ((board.filled(x) << 1 | 1) >> top & 0b111) as i32;
        inputs.switch_on(CAVE.at([
            depth - 1,
            height(x - 1) - floor + 2,
            height(x + 1) - floor + 2,
        ]));
        inputs.switch_on(CAVE_WALLS.at([wall(x - 1), wall(x + 1)]));
        inputs.switch_on(ROOF.at([x.into(), roof - 1]));
        let other_tops = holes & !(holes >> 1) ^ 1 << top;
        for y in each_row(other_tops) {
            inputs.switch_on(BURIED.at([height(x) - i32::from(y) - 4]));
        }
        if holed >> top == 1 {
            top_cover = top_cover.max(roof);
        }
    }
    inputs.switch_on(TOP_COVER.at([top_cover - 1]));
}
