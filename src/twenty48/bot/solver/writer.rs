//! Writes the endgame book: solves its endgames, and keeps the boards that perfect play meets most.

use std::collections::BTreeSet;

use super::super::book::{BookKey, GOALS, entry, outline};
use super::super::packed::Packed;
use super::super::search::Searchable;
use super::endgame::Endgame;
use super::perfect_play::{Visit, visits};
use super::placing::FIRST_LARGE;
use super::{HOPELESS, SolvedEndgame};
use crate::twenty48::{Board, Size, Tile};

/// A block of six, and what it becomes when its columns slip down. Which slips are worth solving
/// is known from the L3f tables of 2048EndgameTablebase.
const PLACINGS: [&str; 13] = [
    "ABC./DEF*/..*./....",
    ".BC./AEF*/D.*./....",
    "A.C./DBF*/.E*./....",
    "AB../DEC./.*F*/..*.",
    ".BC./.EF*/A.*./D...",
    "..C./ABF*/DE*./....",
    ".B../AEC./D*F*/..*.",
    "A.../DBC./.EF*/..*.",
    ".BC./AEF*/.D*./....",
    ".BC./AEF*/..D./....",
    "..C./ABF*/.DE./....",
    "A.C./DBF*/..E./....",
    "..../ABC./DEF*/..*.",
];
/// The last merges take a few moves, whose new tiles add up to less than this.
const SLACK: usize = 64;
/// A single 2 in the last row, from which every sensible position can arise.
const FIRST_FILLING: u64 = 1 << 28;
/// The merges that begin an endgame leave small tiles with a sum of about 20, which is this layer.
const FIRST_LAYER_PLAYED: usize = 10;
/// Play is followed from this many of the safest positions there.
const STARTS: usize = 800;
/// A board is kept if at least this share of perfect games meet it. It sets the size of the book.
const RAREST_KEPT: f32 = 3e-6;
/// Rarer boards are followed too, since many of them lead to the same common one.
const RAREST_FOLLOWED: f32 = RAREST_KEPT / 10.0;
/// About so many boards are set aside to measure the search by.
const LATE_POSITIONS: usize = 20_000;

#[derive(Default)]
pub struct Writer {
    entries: BTreeSet<BookKey>,
}

/// What solving one endgame came to.
pub struct Solved {
    pub positions: usize,
    /// How often perfect play makes the goal, from the book's starts.
    pub chance: f32,
    pub boards_kept: usize,
    pub late_positions: Vec<LatePosition>,
}

/// A board that is too rare for the book, on which no push ends the endgame.
pub struct LatePosition {
    pub board: Board,
    /// The exact chance of the goal after each push, in the order of `Direction::VARIANTS`.
    pub chances: [f32; 4],
}

impl Writer {
    /// The tiles to make. The last takes about 18 GB of memory.
    pub fn goals() -> [u32; 2] {
        GOALS.map(|exponent| 1 << exponent)
    }

    /// Solves the endgame for one of the `goals`, and adds its common boards to the book.
    pub fn add(&mut self, tile: u32) -> Solved {
        let goal = tile.ilog2() as u8;
        // Making 256 is safe enough with the block locked, and leaves it whole for the 512.
        let placings = if goal == GOALS[0] { &PLACINGS[..1] } else { &PLACINGS };
        let endgame = Endgame::new(placings, goal, SLACK);
        let solution = SolvedEndgame::new(&endgame, endgame.start(FIRST_FILLING));
        let starts = safest_starts(&solution);
        let risk = starts.iter().map(|&start| solution.risk(start)).sum::<f32>() / STARTS as f32;

        let (common, rare): (Vec<_>, Vec<_>) = visits(&solution, &starts, RAREST_FOLLOWED)
            .into_iter()
            .partition(|visit| visit.chance >= RAREST_KEPT);
        self.keep(&common, goal);
        Solved {
            positions: solution.position_count(),
            chance: 1.0 - risk,
            boards_kept: common.len(),
            late_positions: late_positions(&solution, &rare, goal),
        }
    }

    pub(super) fn keep(&mut self, visits: &[Visit], goal: u8) {
        for visit in visits {
            let outline = outline(in_a_game(visit.board, goal));
            self.entries.extend(outline.map(|outline| entry(outline, visit.push)));
        }
    }

    /// The book, as its file holds it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let set = fst::Set::from_iter(&self.entries).expect("the entries are in order");
        set.into_fst().into_inner()
    }
}

fn safest_starts(solution: &SolvedEndgame) -> Vec<Packed<4>> {
    let mut starts = solution.positions_in(FIRST_LAYER_PLAYED);
    starts.retain(|&start| solution.endgame.is_in_first_placing(start));
    starts.sort_by(|&a, &b| solution.risk(a).total_cmp(&solution.risk(b)));
    starts.truncate(STARTS);
    starts
}

/// A push that ends the endgame, either way, may not end a real game alike.
fn late_positions(solution: &SolvedEndgame, rare: &[Visit], goal: u8) -> Vec<LatePosition> {
    let is_a_known_choice = |&board: &Packed<4>| {
        let is_open = |risk: &f32| 0.0 < *risk && *risk < HOPELESS;
        let open = solution.risks(board).into_iter().filter(is_open).count();
        open > 1 && open == board.pushes().into_iter().filter(|&pushed| pushed != board).count()
    };
    let boards = Vec::from_iter(rare.iter().map(|visit| visit.board).filter(is_a_known_choice));
    let position = |&board| LatePosition {
        board: unpacked(in_a_game(board, goal)),
        chances: solution.risks(board).map(|risk| 1.0 - risk),
    };
    boards.iter().step_by(1 + boards.len() / LATE_POSITIONS).map(position).collect()
}

/// Lowers the large tiles until the smallest is the twin of the goal.
pub(super) fn in_a_game(board: Packed<4>, goal: u8) -> Packed<4> {
    let lowered = |exponent| exponent - (FIRST_LARGE - goal);
    board.map(|exponent| if exponent < FIRST_LARGE { exponent } else { lowered(exponent) })
}

pub(super) fn unpacked(packed: Packed<4>) -> Board {
    let mut board = Board::empty(Size::default());
    for (cell, exponent) in board.cells().zip(packed.exponents()) {
        board.set(cell, Tile::from_value(1 << exponent));
    }
    board
}
