//! Perfect-clear problems without end. Each is made from its number, so it is the same for everyone.

use strum::VariantArray;

use super::Puzzle;
use crate::engine::Random;
use crate::tetris::bot::Solver;
use crate::tetris::finesse::ShortestWay;
use crate::tetris::{Kind, Piece, PuzzleName, Ruleset, Task, WIDTH, Well};

const PREFIX: &str = "endless-";
const ROWS: u8 = 4;
/// The pieces that fill those rows.
const PIECES: usize = ROWS as usize * WIDTH / 4;
/// Most stacks can be cleared with only a few queues, and some with none.
const QUEUES_PER_STACK: usize = 10;
/// The first problems take one piece fewer.
const EASY_PROBLEMS: u32 = 20;

pub fn name(number: u32) -> PuzzleName {
    format!("{PREFIX}{number}").parse().expect("the prefix and ten digits make a name")
}

pub fn number_of(name: &PuzzleName) -> Option<u32> {
    name.as_str().strip_prefix(PREFIX)?.parse().ok().filter(|&number| number > 0)
}

/// Deals stacks and queues until the solver clears one.
pub fn puzzle(number: u32) -> Puzzle {
    let to_place = if number <= EASY_PROBLEMS { 4 } else { 5 };
    let mut random = Random::new(number.into());
    loop {
        let Some(board) = stack(PIECES - to_place, &mut random) else { continue };
        for _ in 0..QUEUES_PER_STACK {
            let queue = &bag(&mut random)[..=to_place];
            if let Some(solution) = Solver::default().solve(&board, ROWS, queue) {
                let tip = format!("It takes {to_place} pieces, so one is spare.");
                let (name, task, queue) = (name(number), Task::PerfectClear, queue.into());
                return Puzzle { name, task, board, queue, tip, solution, shape: Vec::new() };
            }
        }
    }
}

fn bag(random: &mut Random) -> Vec<Kind> {
    let mut bag = Kind::VARIANTS.to_vec();
    random.shuffle(&mut bag);
    bag
}

/// Stacks up to a bag of pieces away from one column, as a player leaves one gap to fill.
fn stack(pieces: usize, random: &mut Random) -> Option<Well> {
    let gap = random.below(WIDTH) as i8;
    let mut well = Well::default();
    for &kind in &bag(random)[..pieces] {
        let routes = ShortestWay::all(Ruleset::Modern, kind).iter();
        let drops = routes.map(|route| well.slid(route.end.moved(0, ROWS as i8), 0, -1));
        let piece = drops.filter(|&piece| is_tidy(piece, &well)).max_by_key(|piece| {
            let distance: u8 = piece.cells().iter().map(|&(x, _)| x.abs_diff(gap)).sum();
            usize::from(distance) + random.below(8)
        })?;
        if well.lock(piece) != 0 {
            return None;
        }
    }
    Some(well)
}

/// Whether a piece stays within the rows to clear, and covers no empty cell.
fn is_tidy(piece: Piece, well: &Well) -> bool {
    let cells = piece.cells();
    let is_supported = |x, y| well.is_filled(x, y - 1) || cells.contains(&(x, y - 1));
    cells.iter().all(|&(x, y)| y < ROWS as i8 && is_supported(x, y))
}
