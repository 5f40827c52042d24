//! The puzzles: four sets that are kept as data, and endless perfect clears after them.

mod endless;
mod sets;
#[cfg(test)]
mod tests;

pub use sets::Set;

use super::{Goal, Kind, Locks, Mode, Move, Opening, Piece, PuzzleName, Setup, Task, Tetris, Well};
use crate::engine::text::quoted;
use crate::engine::{Action, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub name: PuzzleName,
    pub task: Task,
    pub board: Well,
    pub queue: Opening,
    /// A sentence that points the way.
    pub tip: String,
    pub solution: Vec<Move>,
    /// The pieces that an opener builds with, where they go. No row clears before the last.
    pub shape: Vec<Piece>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no puzzle {}; the nearest name is {nearest}, and --mode puzzle alone lists them all",
    quoted(.name.as_str())
)]
pub struct UnknownPuzzle {
    name: PuzzleName,
    nearest: PuzzleName,
}

impl Puzzle {
    pub fn named(name: &PuzzleName) -> Result<Self, UnknownPuzzle> {
        if let Some(number) = endless::number_of(name) {
            return Ok(endless::puzzle(number));
        }
        if let Some(puzzle) = Set::all_puzzles().find(|puzzle| puzzle.name == *name) {
            return Ok(puzzle.clone());
        }
        let likeness = |other: &PuzzleName| strsim::jaro_winkler(name.as_str(), other.as_str());
        let mut nearest = endless::name(1);
        for puzzle in Set::all_puzzles() {
            if likeness(&puzzle.name) > likeness(&nearest) {
                nearest = puzzle.name.clone();
            }
        }
        Err(UnknownPuzzle { name: name.clone(), nearest })
    }

    /// The puzzle that a game is of. A record may hold one that has since been changed or dropped.
    pub fn of(setup: &Setup) -> Option<Self> {
        Self::named(setup.puzzle.as_ref()?).ok().filter(|puzzle| puzzle.setup() == *setup)
    }

    /// The one after it in the sets. After the last come the endless problems.
    pub fn next(&self) -> Self {
        if let Some(number) = endless::number_of(&self.name) {
            return endless::puzzle(number.checked_add(1).unwrap_or(1));
        }
        let mut from_here = Set::all_puzzles().skip_while(|puzzle| puzzle.name != self.name);
        from_here.nth(1).cloned().unwrap_or_else(|| endless::puzzle(1))
    }

    pub fn setup(&self) -> Setup {
        Setup {
            goal: Goal::Puzzle(self.task),
            board: Some(self.board.clone()),
            queue: Some(self.queue.clone()),
            puzzle: Some(self.name.clone()),
            ..Setup::standard(Mode::Puzzle)
        }
    }

    pub fn first_position(&self) -> Game<Tetris> {
        // Nothing in a puzzle is left to chance, so any seed will do.
        Game::new(&self.setup(), 0)
    }

    /// Where the solution puts its next piece, if the player has kept to it so far.
    pub fn hint(&self, field: &Tetris) -> Option<Piece> {
        let next = self.solution_locks().nth(field.stats().pieces as usize)?;
        (next.well == *field.well()).then_some(next.lock.piece)
    }

    /// The piece of the shape that goes in a cell.
    pub fn planned(&self, cell: (i8, i8)) -> Option<Kind> {
        self.shape.iter().find(|piece| piece.cells().contains(&cell)).map(|piece| piece.kind)
    }

    fn solution_locks(&self) -> Locks {
        Locks::new(
            self.first_position(),
            self.solution.iter().copied().map(Action::press).collect(),
        )
    }
}
