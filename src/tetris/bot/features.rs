//! What the bot notices about a placement and about the position that it leaves.

use strum::{EnumCount, VariantArray};

use super::board::{Board, Rows, rows_below};
use super::position::{Effect, Position};
use super::slot::Slot;
use crate::tetris::{Kind, Spin, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Feature {
    Attack,
    Single,
    Double,
    Triple,
    FourLines,
    MiniSpin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    WastedT,
    WastedI,
    GarbageCleared,

    BackToBack,
    Combo,
    SpareT,
    SpareI,

    DoubleSlot,
    TripleSlot,
    SecondSlot,
    SlotGaps,
    SlotReady,
    SlotWait,
    SlotLate,
    Notch,
    ShoulderedNotch,
    NoSlotForT,

    HoledRows,
    Holes,
    Overhangs,
    Cover,
    TopCover,

    WellAtWall,
    WellSecond,
    WellThird,
    WellFourth,
    ReadyRows,
    WellDepth,
    RimStepOfOne,
    RimStepOfTwo,
    StepOfOne,
    StepOfTwo,
    Cliffs,
    CliffRows,
    Pits,
    DeepPits,
    LowEdges,
    Parity,

    Bulk,
    Height,
    Shallowness,
    HighStack,
    Danger,
}

use Feature::*;

/// Takes each feature that is present, with its amount.
pub trait Tally: FnMut(Feature, i32) {}
impl<F: FnMut(Feature, i32)> Tally for F {}

pub fn of_effect(Effect { kind, clear, garbage_cleared }: Effect, tally: &mut impl Tally) {
    let is_plain = clear.lines == 0 || clear.spin == Spin::None;
    tally(WastedT, i32::from(kind == Kind::T && is_plain));
    tally(WastedI, i32::from(kind == Kind::I && clear.lines < 4));
    let name = match (clear.spin, clear.lines) {
        (_, 0) => return,
        (Spin::None, 1) => Single,
        (Spin::None, 2) => Double,
        (Spin::None, 3) => Triple,
        (Spin::None, _) => FourLines,
        (Spin::Mini, _) => MiniSpin,
        (Spin::Full, 1) => SpinSingle,
        (Spin::Full, 2) => SpinDouble,
        (Spin::Full, _) => SpinTriple,
    };
    tally(name, 1);
    tally(Attack, clear.attack() as i32);
    tally(GarbageCleared, garbage_cleared.into());
}

/// `t_wait` is the number of pieces before the next T in the queue; `None` where Ts do not spin.
pub fn of_position(position: &Position, t_wait: Option<u8>, tally: &mut impl Tally) {
    tally(BackToBack, i32::from(position.chain.difficult > 0));
    tally(Combo, position.chain.clears.min(4) as i32);
    tally(SpareT, i32::from(position.spare == Some(Kind::T)));
    tally(SpareI, i32::from(position.spare == Some(Kind::I)));
    of_height(position, tally);

    // The stack is judged as its spins will leave it, or every slot would count as a hole.
    let mut board = position.board;
    let mut holed = board.holed_rows();
    if let Some(wait) = t_wait {
        let has_t = position.spare == Some(Kind::T);
        let mut slots = 0;
        while holed != 0
            && slots < 2
            && let Some(slot) = Slot::find(&board)
        {
            tally(if slot.lines == 2 { DoubleSlot } else { TripleSlot }, 1);
            tally(SlotGaps, slot.gaps.into());
            if slots == 0 {
                tally(SlotReady, i32::from(slot.gaps == 0));
                tally(SlotWait, if has_t { 0 } else { wait.into() });
                let spare_pieces = if has_t { wait } else { wait + 4 };
                tally(SlotLate, slot.gaps.saturating_sub(2 * spare_pieces).into());
            } else {
                tally(SecondSlot, 1);
            }
            board = board.without(slot.rows);
            holed = board.holed_rows();
            slots += 1;
        }
        tally(NoSlotForT, i32::from(slots == 0 && has_t) * (6 - i32::from(wait)).max(0));
    }
    if holed != 0 {
        of_holes(&board, holed, tally);
    }
    of_surface(&board, holed, tally);
}

fn of_height(position: &Position, tally: &mut impl Tally) {
    let heights = position.board.heights();
    let lift = i32::from(position.incoming + position.risen);
    let height = i32::from(position.board.height()) + lift;
    let under_entry = i32::from(heights[3..7].iter().copied().fold(0, u8::max)) + lift;
    let bulk: i32 = heights.iter().copied().map(i32::from).sum();
    tally(Bulk, bulk);
    tally(Shallowness, (40 - bulk).max(0));
    tally(Height, height);
    tally(HighStack, (height - 10).max(0).pow(2));
    tally(Danger, (under_entry - 14).max(0).pow(2));
}

/// Holes are few, and without a hardware instruction this beats `count_ones`.
fn count(rows: Rows) -> i32 {
    super::board::each_row(rows).count() as i32
}

fn of_holes(board: &Board, holed: Rows, tally: &mut impl Tally) {
    tally(HoledRows, count(holed));
    let heights = board.heights();
    let height = |x: usize| heights.get(x).copied().unwrap_or(63);
    let top_row = holed.ilog2();
    for (x, &own) in heights.iter().enumerate() {
        let holes = board.holes(x);
        if holes == 0 {
            continue;
        }
        let left = height(x.wrapping_sub(1)).max(height(x.wrapping_sub(2)));
        let right = height(x + 1).max(height(x + 2));
        tally(Holes, count(holes));
        tally(Overhangs, count(holes & !rows_below(left.min(right))));
        let highest = holes.ilog2();
        let cover = i32::from(own) - 1 - highest as i32;
        tally(Cover, cover.min(6));
        tally(TopCover, if highest == top_row { cover } else { 0 });
    }
}

fn of_surface(board: &Board, holed: Rows, tally: &mut impl Tally) {
    const WALL: i32 = 64;
    let _ = holed;
    let heights = board.heights().map(i32::from);
    let height = |x: usize| heights.get(x).copied().unwrap_or(WALL);
    let well = (0..WIDTH).map(|x| heights[x] as usize * 16 + x).fold(usize::MAX, usize::min) % 16;
    let floor = heights[well];
    let (left, right) = (height(well.wrapping_sub(1)), height(well + 1));
    let from_wall = well.min(WIDTH - 1 - well);
    if let Some(&place) = [WellAtWall, WellSecond, WellThird, WellFourth].get(from_wall) {
        tally(place, 1);
    }
    let depth = left.min(right) - floor;
    tally(WellDepth, depth.min(4));
    tally(RimStepOfOne, i32::from((left - right).abs() == 1));
    tally(RimStepOfTwo, i32::from((left - right).abs() == 2));
    if left == right && depth > 0 {
        let is_shoulder = |x| (1..=2).contains(&(height(x) - left));
        tally(Notch, 1);
        tally(
            ShoulderedNotch,
            i32::from(is_shoulder(well.wrapping_sub(2)) || is_shoulder(well + 2)),
        );
    }

    let rest: [i32; WIDTH - 1] = std::array::from_fn(|x| heights[x + usize::from(x >= well)]);
    tally(ReadyRows, (rest.into_iter().fold(WALL, i32::min) - floor).min(4));
    for pair in rest.windows(2) {
        let step = (pair[0] - pair[1]).abs();
        tally(StepOfOne, i32::from(step == 1));
        tally(StepOfTwo, i32::from(step == 2));
        tally(Cliffs, i32::from(step > 2));
        tally(CliffRows, (step - 3).max(0));
    }
    for x in 0..rest.len() {
        let side = |x: usize| rest.get(x).copied().unwrap_or(WALL);
        let depth = side(x.wrapping_sub(1)).min(side(x + 1)) - rest[x];
        tally(Pits, i32::from(depth >= 2));
        tally(DeepPits, i32::from(depth >= 3));
    }
    tally(LowEdges, i32::from(rest[0] < rest[1]) + i32::from(rest[8] < rest[7]));
    let parity: i32 = heights.chunks(2).map(|pair| pair[0] % 2 - pair[1] % 2).sum();
    tally(Parity, parity.abs());
}
