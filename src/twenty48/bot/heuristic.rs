//! Judges the boards that the network cannot, by Robert Xiao's evaluation of rows and columns.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::grid::Grid;
use super::model::Model;

/// The evaluation gives no odds, so every search is taken to start from these: 1 to 7.
const USUAL_DANGER: f32 = -2.0;
/// The points of the evaluation that make one unit of danger.
const POINTS_A_UNIT: f32 = 500_000.0;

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
    fn danger(&self, grid: Grid) -> f32 {
        USUAL_DANGER + libm::asinhf((self.points_at_start - points(grid)) / POINTS_A_UNIT)
    }

    fn key(grid: Grid) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(grid)
    }

    /// Less than the truth on 3x3, where every move is dangerous and a game is short.
    fn cost(grid: Grid) -> u32 {
        (grid.side() - 2).pow(2) as u32
    }
}

fn points(grid: Grid) -> f32 {
    grid.lines().chain(grid.transposed().lines()).map(line_points).sum()
}

fn line_points(line: &[u8]) -> f32 {
    let tiles = || line.iter().copied().filter(|&exponent| exponent > 0);
    let empty = line.len() - tiles().count();
    let twins = tiles().zip(tiles().skip(1)).filter(|(a, b)| a == b).count();
    let bulk: f32 = tiles().map(f32::from).map(|r| r * r * r * r.sqrt()).sum();
    let steps = line.windows(2).map(|pair| i32::from(pair[1]).pow(4) - i32::from(pair[0]).pow(4));
    let rise: i32 = steps.clone().map(|step| step.max(0)).sum();
    let fall: i32 = steps.map(|step| (-step).max(0)).sum();
    270.0 * empty as f32 + 1400.0 * twins as f32 - 47.0 * rise.min(fall) as f32 - 11.0 * bulk
}
