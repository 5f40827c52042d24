//! Finds a way to empty the well with a known queue.
//!
//! It searches depth first over every place that a piece can reach, tucks and spins included. It
//! uses the hold but not the 180, so its answers suit every player's keys.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::board::{Bitboard, rows_below};
use super::reach::{Placement, Reach, Rotations};
use super::{Choice, route};
use crate::tetris::{Kind, Move, Piece, Ruleset, WIDTH, Well};

/// What is left to do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Subproblem<'a> {
    board: Bitboard,
    /// The rows still to clear, which no piece may rise above.
    height: u8,
    hold: Option<Kind>,
    queue: &'a [Kind],
}

/// It remembers what it has tried, so one solver is quicker than many on queues for one board.
#[derive(Default)]
pub struct Solver<'a> {
    dead_ends: HashSet<Subproblem<'a>>,
    /// By the board, the rows to clear and the piece. Many orders of pieces lead to one board.
    places: HashMap<(Bitboard, u8, Kind), Rc<[Placement]>>,
}

impl<'a> Solver<'a> {
    /// The keys that clear exactly `height` rows and leave nothing, starting with an empty hold.
    /// As in a puzzle, the held piece comes into play when the queue runs out.
    pub fn solve(&mut self, well: &Well, height: u8, queue: &'a [Kind]) -> Option<Vec<Move>> {
        let mut well = well.clone();
        let mut keys = Vec::new();
        for Choice { holds, placement: Placement { piece, .. } } in
            self.steps(&well, height, queue)?
        {
            let start = Piece::spawned(Ruleset::Modern, piece.kind);
            let route = route::shortest(&well, start.moved(0, -1), Rotations::Quarter, |end| {
                end.piece.footprint() == piece.footprint()
            })?;
            keys.extend(holds.then_some(Move::Hold));
            keys.extend(route.moves);
            well.lock(piece);
        }
        Some(keys)
    }

    fn steps(&mut self, well: &Well, height: u8, queue: &'a [Kind]) -> Option<Vec<Choice>> {
        let board = Bitboard::of(well);
        if board.height() > height || !divides_into_pieces(&board, height) {
            return None;
        }
        self.search(Subproblem { board, height, hold: None, queue })
    }

    fn search(&mut self, problem: Subproblem<'a>) -> Option<Vec<Choice>> {
        if problem.height == 0 {
            return Some(Vec::new());
        }
        if !problem.has_enough_pieces() || self.dead_ends.contains(&problem) {
            return None;
        }
        for (holds, kind, rest) in problem.choices() {
            let Subproblem { board, height, .. } = problem;
            let known = self.places.entry((board, height, kind));
            for &placement in known.or_insert_with(|| places(&board, height, kind)).clone().iter() {
                let mut next = rest;
                next.height -= next.board.lock(placement.piece).count_ones() as u8;
                if let Some(mut steps) = self.search(next) {
                    steps.insert(0, Choice { holds, placement });
                    return Some(steps);
                }
            }
        }
        self.dead_ends.insert(problem);
        None
    }
}

impl Subproblem<'_> {
    /// Whether to hold, the piece that is then placed, and the problem without that piece.
    fn choices(self) -> Vec<(bool, Kind, Self)> {
        let left = |hold, queue| Self { hold, queue, ..self };
        match (self.hold, self.queue) {
            (None, []) => vec![],
            (Some(held), []) => vec![(false, held, left(None, &[]))],
            (None, [last]) => vec![(false, *last, left(None, &[]))],
            (None, queue @ [current, next, rest @ ..]) => vec![
                (false, *current, left(None, &queue[1..])),
                (true, *next, left(Some(*current), rest)),
            ],
            (Some(held), [current, rest @ ..]) => vec![
                (false, *current, left(Some(held), rest)),
                (true, held, left(Some(*current), rest)),
            ],
        }
    }

    fn has_enough_pieces(&self) -> bool {
        let blocks: u32 = self.board.columns().iter().map(|column| column.count_ones()).sum();
        let pieces = self.queue.len() + usize::from(self.hold.is_some());
        blocks as usize + 4 * pieces >= usize::from(self.height) * WIDTH
    }
}

/// Where a piece can go and still leave a chance. Those that leave the fewest holes come first.
fn places(board: &Bitboard, height: u8, kind: Kind) -> Rc<[Placement]> {
    let mut places = Vec::new();
    let start = Piece::spawned(Ruleset::Modern, kind);
    Reach::new(board, start, Rotations::Quarter).for_each(|placement| {
        if placement.piece.cells().iter().any(|&(_, y)| y >= height as i8) {
            return;
        }
        let mut after = *board;
        let cleared = after.lock(placement.piece).count_ones() as u8;
        if divides_into_pieces(&after, height - cleared) {
            places.push((placement, after.holed_columns().count()));
        }
    });
    places.sort_by_key(|&(_, holes)| holes);
    places.into_iter().map(|(placement, _)| placement).collect()
}

/// No piece can lie across two columns that have no empty row in common, however rows are cleared.
/// So the empty cells on each side of such a seam must come in fours.
fn divides_into_pieces(board: &Bitboard, height: u8) -> bool {
    let empty_rows = board.columns().map(|column| !column & rows_below(height));
    let mut cells = 0;
    for x in 0..WIDTH {
        cells += empty_rows[x].count_ones();
        let is_seam = empty_rows.get(x + 1).is_none_or(|next| next & empty_rows[x] == 0);
        if is_seam && !cells.is_multiple_of(4) {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    /// Every queue that goes on from `start` with so many different pieces.
    fn queues(start: &[Kind], different: usize) -> Vec<Vec<Kind>> {
        let mut queues = vec![start.to_vec()];
        for _ in 0..different {
            let shorter = std::mem::take(&mut queues);
            for queue in shorter {
                let unused = Kind::VARIANTS.iter().filter(|k| !queue[start.len()..].contains(k));
                queues.extend(unused.map(|&kind| [&queue[..], &[kind]].concat()));
            }
        }
        queues
    }

    /// How many of the queues clear the four rows of the board, and how many queues there are.
    fn count(board: &str, queues: &[Vec<Kind>]) -> (usize, usize) {
        let (well, mut solver) = (board.parse().unwrap(), Solver::default());
        let solved = queues.iter().filter(|queue| solver.steps(&well, 4, queue).is_some());
        (solved.count(), queues.len())
    }

    // The four counts are those in the tests of knewjade/solution-finder.

    #[test]
    fn the_opener_clears_as_often_as_published() {
        let board = "XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X";
        assert_eq!(count(board, &queues(&[], 4)), (514, 840));
    }

    #[test]
    fn the_opener_with_its_i_kept_clears_as_often_as_published() {
        let board = "XXXXX...../XXXXXX..../XXXXXXX.../XXXXXX....";
        assert_eq!(count(board, &queues(&[Kind::I], 4)), (711, 840));
    }

    #[test]
    fn a_gap_four_wide_with_a_t_kept_clears_as_often_as_published() {
        assert_eq!(count(&"XXXXXX..../".repeat(4), &queues(&[Kind::T], 4)), (744, 840));
    }

    #[test]
    fn any_bag_clears_a_gap_six_wide() {
        assert_eq!(count(&"XXXX....../".repeat(4), &queues(&[], 7)), (5040, 5040));
    }

    #[test]
    fn a_stack_above_the_rows_to_clear_has_no_solution() {
        let well = "X........./XXXXXX....".parse().unwrap();
        assert_eq!(Solver::default().solve(&well, 1, &[Kind::I]), None);
    }
}
