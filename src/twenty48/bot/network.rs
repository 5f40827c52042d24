//! Judges a 4x4 board by a small neural network, which `training` makes.
//!
//! Each of the 24 pairs of neighbouring cells picks a row of weights by its two tiles. The rows add
//! up to one layer of rectified units, half of which count toward danger and half against it.

use std::array;
use std::sync::LazyLock;

use super::model::Model;
use super::packed::{Packed, Slides};

pub const PAIRS: usize = 24;
/// One for each pair of cells and each two exponents in them.
pub const ROWS: usize = PAIRS * 256;
pub const UNITS: usize = 32;
/// How much a unit counts toward the danger, or against it.
pub const UNIT_WEIGHT: f32 = 0.25;
/// Most weights are tiny and a few are large, so each is stored as a signed byte that holds the
/// square root of this multiple of it.
pub const STORED_SCALE: f32 = 3600.0;
/// Squared bytes are divided by this, so that the rows of any board add up within 16 bits.
const HEADROOM: i16 = 13;

static WEIGHTS: &[u8; ROWS * UNITS] = include_bytes!("network.bin");

/// The row that each pair of cells picks.
pub fn rows_picked(board: Packed) -> [usize; PAIRS] {
    let upright = board.upright();
    let lines = [upright.0, upright.transposed().0];
    array::from_fn(|pair| {
        let (axis, line, cell) = (pair / 12, pair / 3 % 4, pair % 3);
        256 * pair + usize::from((lines[axis] >> (16 * line + 4 * cell)) as u8)
    })
}

pub struct NetworkModel {
    slides: &'static Slides,
    /// Integers of 16 bits, since any processor adds eight of them at a time.
    rows: Box<[[i16; UNITS]; ROWS]>,
}

impl NetworkModel {
    /// The weights are read on the first call, and serve every thread.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<NetworkModel> = LazyLock::new(NetworkModel::new);
        &SHARED
    }

    fn new() -> Self {
        let weight = |byte: u8| {
            let root = i16::from(byte.cast_signed());
            (root * root.abs() + HEADROOM / 2).div_euclid(HEADROOM)
        };
        let rows: Box<[_]> = WEIGHTS.as_chunks().0.iter().map(|row| row.map(weight)).collect();
        Self { slides: Slides::shared(), rows: rows.try_into().expect("the sizes agree") }
    }
}

impl Model for NetworkModel {
    type Position = Packed;

    fn pushes(&self, board: Packed) -> [Packed; 4] {
        self.slides.pushes(board)
    }

    /// A merge can leave a gap, and the network knows only boards that were lowered before a push.
    fn spawns(board: Packed) -> impl Iterator<Item = [Packed; 2]> {
        board.lowered().spawns()
    }

    fn danger(&self, board: Packed) -> f32 {
        let mut units = [0; UNITS];
        for row in rows_picked(board) {
            units.iter_mut().zip(&self.rows[row]).for_each(|(unit, weight)| *unit += weight);
        }
        let total = |units: &[i16]| units.iter().map(|&unit| i32::from(unit.max(0))).sum::<i32>();
        let (toward, against) = units.split_at(UNITS / 2);
        (total(toward) - total(against)) as f32 * (UNIT_WEIGHT * f32::from(HEADROOM) / STORED_SCALE)
    }

    fn key(board: Packed) -> u64 {
        board.0
    }

    fn cost(_: Packed) -> u32 {
        1
    }
}
