//! What the bot notices about a position, as the inputs that it switches on in a network.
//!
//! The networks must be trained again after any change here.

use strum::VariantArray;

use super::board::{Bitboard, Rows, each_row};
use super::position::Position;
use super::slot::Slot;
use crate::tetris::{Kind, Ruleset, WIDTH};

const COLUMNS: i32 = WIDTH as i32;
/// A step from one column to the next is told apart up to this many rows, up or down.
const STEEPEST: i32 = 4;
const STEP: i32 = 2 * STEEPEST + 1;

/// How many pieces to come are in sight.
const IN_SIGHT: InputBlock<1> = InputBlock::first([6]);
/// A kind, and the pieces before the next of it.
const COMING: InputBlock<2> = IN_SIGHT.then([7, 5]);
/// A kind that is not in sight, and the pieces since the last of it, which hints at the bag.
const GONE: InputBlock<2> = COMING.then([7, 7]);

/// The spare piece, if any.
const SPARE: InputBlock<1> = GONE.then([8]);
/// Whether a back-to-back chain is alive, and the clears in a row.
const CHAIN: InputBlock<2> = SPARE.then([2, 12]);
/// The highest column, once all garbage has risen.
const PEAK: InputBlock<1> = CHAIN.then([23]);
/// The same among the columns where pieces enter, from ten rows up.
const ENTRY: InputBlock<1> = PEAK.then([12]);
/// Garbage rows that could still be cancelled.
const INCOMING: InputBlock<1> = ENTRY.then([10]);
/// Garbage rows that have risen during the search.
const RISEN: InputBlock<1> = INCOMING.then([10]);
/// Garbage rows in the well.
const GARBAGE: InputBlock<1> = RISEN.then([12]);

/// Whether a T-spin slot is the second, whether it is a triple, and the cells that it lacks.
pub const SLOT: InputBlock<3> = GARBAGE.then([2, 2, 12]);
/// Whether a slot is a triple, the column of its roof, and whether it opens to the right.
const SLOT_PLACE: InputBlock<3> = SLOT.then([2, COLUMNS, 2]);
/// A column, and its height against the bottom of the first slot.
const AROUND_SLOT: InputBlock<2> = SLOT_PLACE.then([COLUMNS, 9]);

/// A column, and the next two steps of the surface.
const STEPS: InputBlock<3> = AROUND_SLOT.then([COLUMNS - 2, STEP, STEP]);
/// A column, and its height above the lowest.
const LEVEL: InputBlock<2> = STEPS.then([COLUMNS, 12]);
/// The height of the lowest column.
const FLOOR: InputBlock<1> = LEVEL.then([14]);
/// The lowest column, and how far it is below the second lowest.
const WELL: InputBlock<2> = FLOOR.then([COLUMNS, 6]);

/// The depth of a column's top cave, and the heights of both neighbours against its floor.
const CAVE: InputBlock<3> = WELL.then([3, 7, 7]);
/// The three cells to the left of the top of that cave, and the three to the right.
const CAVE_WALLS: InputBlock<2> = CAVE.then([8, 8]);
/// A column, and the blocks over its top cave.
const ROOF: InputBlock<2> = CAVE_WALLS.then([COLUMNS, 7]);
/// The blocks over a cave that is under another.
const BURIED: InputBlock<1> = ROOF.then([10]);
/// The rank of a row with holes from the top, its holes, and its cells under open sky.
const HOLED_ROW: InputBlock<3> = BURIED.then([3, 3, 7]);
/// The number of rows with holes.
const HOLED_ROWS: InputBlock<1> = HOLED_ROW.then([12]);
/// The most blocks over a hole in the highest of those rows.
const TOP_COVER: InputBlock<1> = HOLED_ROWS.then([8]);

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
        // A slot needs an overhang, and classic rules have no spins.
        if holed == 0 || rules == Ruleset::Classic {
            break;
        }
        let Some(slot) = Slot::find(&board) else { break };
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
fn of_slot(board: &Bitboard, slot: Slot, rank: i32, inputs: &mut impl Inputs) {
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
fn of_surface(board: &Bitboard, inputs: &mut impl Inputs) {
    let heights = board.heights().map(i32::from);
    let step = |x: usize| heights[x + 1] - heights[x] + STEEPEST;
    for x in 0..WIDTH - 2 {
        inputs.switch_on(STEPS.at([x as i32, step(x), step(x + 1)]));
    }
    // The well is the lowest column, and the floor is its height.
    let mut well = 0;
    let mut floor = i32::MAX;
    let mut second_lowest = i32::MAX;
    for (x, height) in (0..).zip(heights) {
        if height < floor {
            well = x;
        }
        second_lowest = second_lowest.min(height.max(floor));
        floor = floor.min(height);
    }
    inputs.switch_on(FLOOR.at([floor]));
    inputs.switch_on(WELL.at([well, second_lowest - floor]));
    for (x, height) in (0..).zip(heights) {
        inputs.switch_on(LEVEL.at([x, height - floor]));
    }
}

#[inline(always)]
fn of_holed_rows(board: &Bitboard, mut holed: Rows, inputs: &mut impl Inputs) {
    inputs.switch_on(HOLED_ROWS.at([holed.count_ones() as i32]));
    for rank in 0..3 {
        let Some(y) = holed.checked_ilog2() else { break };
        holed ^= 1 << y;
        let blocks: Rows = board.columns().iter().map(|column| column >> y & 1).sum();
        let open: i32 = board.heights().iter().map(|&height| i32::from(height <= y as u8)).sum();
        let holes = COLUMNS - blocks as i32 - open;
        inputs.switch_on(HOLED_ROW.at([rank, holes - 1, open]));
    }
}

/// A cave is a run of holes in one column.
#[inline(always)]
fn of_caves(board: &Bitboard, holed: Rows, inputs: &mut impl Inputs) {
    let mut top_cover = 0;
    for x in board.holed_columns() {
        let holes = board.holes(x as usize);
        let top = holes.ilog2();
        of_top_cave(board, x, holes, inputs);

        let cave_tops = holes & !(holes >> 1);
        let lower_cave_tops = cave_tops & !(1 << top);
        for y in each_row(lower_cave_tops) {
            // The top cave, its roof and its floor are always above, so the count starts at three.
            inputs.switch_on(BURIED.at([cells_above(board, x, y.into()) - 3]));
        }

        let is_in_highest_holed_row = top == holed.ilog2();
        if is_in_highest_holed_row {
            top_cover = top_cover.max(cells_above(board, x, top as i32));
        }
    }
    inputs.switch_on(TOP_COVER.at([top_cover - 1]));
}

/// The shape around the highest cave of a column says whether a piece can be tucked into it.
#[inline(always)]
fn of_top_cave(board: &Bitboard, x: i8, holes: Rows, inputs: &mut impl Inputs) {
    let top = holes.ilog2();
    let depth = (holes << holes.leading_zeros()).leading_ones() as i32;
    let floor = top as i32 + 1 - depth;
    // A neighbour can be lower than the floor, and counts from two rows below it.
    let neighbour = |x| column_height(board, x) - floor + 2;
    inputs.switch_on(CAVE.at([depth - 1, neighbour(x - 1), neighbour(x + 1)]));
    inputs
        .switch_on(CAVE_WALLS.at([three_cells(board, x - 1, top), three_cells(board, x + 1, top)]));
    inputs.switch_on(ROOF.at([x.into(), cells_above(board, x, top as i32) - 1]));
}

/// A wall is higher than any column.
#[inline(always)]
fn column_height(board: &Bitboard, x: i8) -> i32 {
    board.heights().get(x as usize).map_or(Rows::BITS as i32, |&height| height.into())
}

/// The cells between row `y` and the top of a column.
#[inline(always)]
fn cells_above(board: &Bitboard, x: i8, y: i32) -> i32 {
    column_height(board, x) - 1 - y
}

/// The cells of a column at rows `y - 1` to `y + 1`, as three bits. The floor counts as filled.
#[inline(always)]
fn three_cells(board: &Bitboard, x: i8, y: u32) -> i32 {
    let with_floor = (board.filled(x) << 1) | 1;
    ((with_floor >> y) & 0b111) as i32
}

/// A block of inputs, one for each combination of `N` small measurements.
#[derive(Clone, Copy)]
pub struct InputBlock<const N: usize> {
    start: usize,
    /// How many values each measurement can take.
    sides: [i32; N],
}

impl<const N: usize> InputBlock<N> {
    pub const fn first(sides: [i32; N]) -> Self {
        Self { start: 0, sides }
    }

    /// The block that follows this one.
    pub const fn then<const M: usize>(self, sides: [i32; M]) -> InputBlock<M> {
        InputBlock { start: self.end(), sides }
    }

    /// The index after this block's last input.
    pub const fn end(self) -> usize {
        let (mut size, mut axis) = (1, 0);
        while axis < N {
            size *= self.sides[axis] as usize;
            axis += 1;
        }
        self.start + size
    }

    /// The input for these measurements. One that is out of range counts as the nearest in range.
    #[inline(always)]
    pub fn at(self, measurements: [i32; N]) -> usize {
        let mut index = 0;
        for (measurement, side) in measurements.into_iter().zip(self.sides) {
            index = index * side + measurement.clamp(0, side - 1);
        }
        self.start + index as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_measurement_leads_outside_its_block() {
        let block = InputBlock::first([5]).then([2, 3]);
        assert_eq!([[-9, -9], [0, 1], [1, 0], [9, 9]].map(|at| block.at(at)), [5, 6, 8, 10]);
        assert_eq!(block.end(), 11);
    }
}
