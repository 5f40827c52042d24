//! Judges the boards that the network cannot, by an evaluation of rows and columns that is adapted
//! from Robert Xiao's.

use super::grid::Exponents;

/// The evaluation gives no odds, so every search is taken to start from these: 1 to 7.
const USUAL_DANGER: f32 = -2.0;
/// The points of the evaluation that make one unit of danger.
const POINTS_A_UNIT: f32 = 500_000.0;

// The points for each thing that the evaluation counts.
const EMPTY_CELL: i32 = 270;
const TWINS: i32 = 400;
const DISORDER: i32 = 35;
const BULK: i32 = 20;

/// The function that gives the danger of a board, in a search that begins at `start`.
pub fn danger_from(start: Exponents) -> impl Fn(Exponents) -> f32 {
    let points_at_start = points(start);
    // Large tiles swing the points by millions; `asinh` keeps any live board far from a lost one.
    move |grid| USUAL_DANGER + libm::asinhf((points_at_start - points(grid)) as f32 / POINTS_A_UNIT)
}

fn points(grid: Exponents) -> i32 {
    let columns = grid.transposed();
    let points: i32 = grid.lines().chain(columns.lines()).map(line_points).sum();
    points - DISORDER * disorder(&grid, &columns)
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

/// How far the board is from a snake: all lines of one kind lean the same way, and each line across
/// them as it likes. If every line could choose, large tiles could settle in opposite corners. If
/// none could, equal tiles would gather along the diagonals, where they never meet.
fn disorder(rows: &Exponents, columns: &Exponents) -> i32 {
    let (rows, columns) = (Disorder::of(rows), Disorder::of(columns));
    (rows.together + columns.apart).min(rows.apart + columns.together)
}

/// How far some lines are from rising or falling all the way.
struct Disorder {
    /// If they must all do the same.
    together: i32,
    /// If each may do either.
    apart: i32,
}

impl Disorder {
    fn of(grid: &Exponents) -> Self {
        let (mut rises, mut falls, mut apart) = (0, 0, 0);
        for line in grid.lines() {
            let (mut rise, mut fall) = (0, 0);
            for pair in line.windows(2) {
                let step = weight(pair[1]) - weight(pair[0]);
                rise += step.max(0);
                fall -= step.min(0);
            }
            rises += rise;
            falls += fall;
            apart += rise.min(fall);
        }
        Self { together: rises.min(falls), apart }
    }
}

fn weight(exponent: u8) -> i32 {
    i32::from(exponent).pow(3)
}
