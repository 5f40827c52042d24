//! A game in progress: pushes, new tiles, the score and the goal.

use super::{Board, Cell, Direction, Setup, Tile};
use crate::engine::{Game, Outcome, Random, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    board: Board,
    random: Random,
    score: u64,
    moves: u64,
    /// The move that first made the goal tile; 0 if a practice board came with it.
    won_on_move: Option<u64>,
}

impl Twenty48 {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The last move made the goal tile for the first time.
    pub fn just_won(&self) -> bool {
        self.moves > 0 && self.won_on_move == Some(self.moves)
    }

    fn add_tile(&mut self) {
        let is_empty = |cell: &Cell| self.board.get(*cell).is_none();
        let choice = self.random.below(self.board.cells().filter(is_empty).count());
        let tile = if self.random.below(10) == 0 { Tile::TWO.doubled() } else { Tile::TWO };
        if let Some(cell) = self.board.cells().filter(is_empty).nth(choice) {
            self.board.set(cell, Some(tile));
        }
    }

    fn note_win(&mut self) {
        let goal = self.board.size().goal();
        if self.won_on_move.is_none()
            && self.board.largest().is_some_and(|tile| tile.value() >= goal)
        {
            self.won_on_move = Some(self.moves);
        }
    }
}

impl Game for Twenty48 {
    const NAME: &str = "2048";
    const RULES: u32 = 1;

    type Setup = Setup;
    type Action = Direction;

    fn new(setup: &Setup, seed: u64) -> Self {
        let board = Board::empty(setup.size());
        let mut game =
            Self { board, random: Random::new(seed), score: 0, moves: 0, won_on_move: None };
        match setup {
            Setup::Fresh(_) => (0..2).for_each(|_| game.add_tile()),
            Setup::Practice(board) => game.board = *board,
        }
        game.note_win();
        game
    }

    fn apply(&mut self, direction: Direction) -> Outcome {
        let Some((board, points)) = self.board.pushed(direction) else {
            return Outcome::Ignored;
        };
        self.board = board;
        self.score += points;
        self.moves += 1;
        self.add_tile();
        self.note_win();
        Outcome::TurnEnded
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn status(&self) -> Status {
        match self.won_on_move {
            Some(1..) => Status::Won,
            _ if self.is_over() => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn is_over(&self) -> bool {
        self.board.is_stuck()
    }

    fn has_begun(&self) -> bool {
        self.moves > 0
    }
}
