//! Judges the boards that the network cannot, by an evaluation of rows and columns that is adapted
//! from Robert Xiao's.

use super::grid::Exponents;

/// The evaluation gives no odds, so every search is taken to start from these: 1 to 7.
const USUAL_DANGER: f32 = -2.0;
/// The points of the evaluation that make one unit of danger.
const POINTS_A_UNIT: f32 = 500_000.0;

// The points for each thing that the evaluation counts.
const EMPTY_CELL: i32 = 270;
const TWINS: i32 = 1400;
const DISORDER: i32 = 47;
const BULK: i32 = 11;

/// The function that gives the danger of a board, in a search that begins at `start`.
pub fn danger_from(start: Exponents) -> impl Fn(Exponents) -> f32 {
    let points_at_start = points(start);
    // Large tiles swing the points by millions; `asinh` keeps any live board far from a lost one.
    move |grid| USUAL_DANGER + libm::asinhf((points_at_start - points(grid)) as f32 / POINTS_A_UNIT)
}

fn points(grid: Exponents) -> i32 {
    row_points(&grid) + row_points(&grid.transposed())
}

fn row_points(grid: &Exponents) -> i32 {
    grid.lines().map(line_points).sum::<i32>() - DISORDER * disorder(grid)
}

fn line_points(line: &[u8]) -> i32 {
    let (mut empty, mut twins, mut bulk) = (0, 0, 0);
    let mut last_tile = 0;
    for &exponent in line {
        if exponent == 0 {
            empty += 1;
            continue;
        }
        if exponent == last_tile {
            twins += 1;
        }
        last_tile = exponent;
        bulk += weight(exponent);
    }
    EMPTY_CELL * empty + TWINS * twins - BULK * bulk
}

/// How far the rows are from all rising or from all falling. If each could choose for itself, large
/// tiles could settle in opposite corners of a big board, where they never meet.
fn disorder(grid: &Exponents) -> i32 {
    let (mut rise, mut fall) = (0, 0);
    for pair in grid.lines().flat_map(|line| line.windows(2)) {
        let step = weight(pair[1]) - weight(pair[0]);
        if step > 0 {
            rise += step;
        } else {
            fall -= step;
        }
    }
    rise.min(fall)
}

fn weight(exponent: u8) -> i32 {
    i32::from(exponent).pow(3)
}
