//! Judges the boards that the network cannot, by Robert Xiao's evaluation of rows and columns.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::grid::Grid;
use super::model::Model;

/// The evaluation gives no odds, so every search is taken to start from these: 1 to 7.
const USUAL_DANGER: f32 = -2.0;
/// The points of the evaluation that make one unit of danger.
const POINTS_A_UNIT: f32 = 500_000.0;

// The points for each thing that the evaluation counts in a line.
const EMPTY_CELL: f32 = 270.0;
const TWINS: f32 = 1400.0;
const DISORDER: f32 = 47.0;
const BULK: f32 = 11.0;

pub struct HeuristicModel {
    points_at_start: f32,
}

impl HeuristicModel {
    pub fn new(start: Grid) -> Self {
        Self { points_at_start: points(start) }
    }
}

impl Model for HeuristicModel {
    type Position = Grid;

    fn pushes(&self, grid: Grid) -> [Grid; 4] {
        grid.pushes()
    }

    fn spawns(grid: Grid) -> impl Iterator<Item = [Grid; 2]> {
        grid.spawns()
    }

    /// Large tiles swing the points by millions; `asinh` keeps any live board far from a lost one.
    fn danger(&mut self, grid: Grid) -> f32 {
        USUAL_DANGER + libm::asinhf((self.points_at_start - points(grid)) / POINTS_A_UNIT)
    }

    fn key(grid: Grid) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(grid)
    }

    fn cost(grid: Grid) -> u32 {
        (grid.side() - 2).pow(2) as u32
    }
}

fn points(grid: Grid) -> f32 {
    grid.lines().chain(grid.transposed().lines()).map(line_points).sum()
}

fn line_points(line: &[u8]) -> f32 {
    let (mut empty, mut twins, mut bulk) = (0.0, 0.0, 0.0);
    let mut last_tile = 0;
    for &exponent in line {
        if exponent == 0 {
            empty += 1.0;
            continue;
        }
        if exponent == last_tile {
            twins += 1.0;
        }
        last_tile = exponent;
        let size = f32::from(exponent);
        bulk += size * size * size * size.sqrt();
    }
    EMPTY_CELL * empty + TWINS * twins - DISORDER * disorder(line) - BULK * bulk
}

/// How far the line is from rising all the way or from falling all the way.
fn disorder(line: &[u8]) -> f32 {
    let (mut rise, mut fall) = (0, 0);
    for pair in line.windows(2) {
        let step = i32::from(pair[1]).pow(4) - i32::from(pair[0]).pow(4);
        if step > 0 {
            rise += step;
        } else {
            fall -= step;
        }
    }
    rise.min(fall) as f32
}
