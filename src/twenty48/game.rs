//! A game in progress: pushes, new tiles, the score and the goal.

use super::{Board, Cell, Direction, Setup, Slide, Start, Tile};
use crate::engine::{Game, Outcome, Random, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    board: Board,
    random: Random,
    goal: Tile,
    score: u64,
    moves: u64,
    /// The move that first made the goal tile; 0 if a practice board came with it.
    won_on_move: Option<u64>,
}

/// What a move brings about, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Reported for every tile, even one that stays where it is.
    Slid(Slide),
    Spawned(Cell),
    /// The goal tile was made for the first time.
    Won,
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

    /// Returns where the new tile went.
    fn add_tile(&mut self) -> Option<Cell> {
        let is_empty = |cell: &Cell| self.board.get(*cell).is_none();
        let choice = self.random.below(self.board.cells().filter(is_empty).count());
        let tile = if self.random.below(10) == 0 { Tile::TWO.doubled() } else { Tile::TWO };
        let cell = self.board.cells().filter(is_empty).nth(choice)?;
        self.board.set(cell, Some(tile));
        Some(cell)
    }

    fn note_win(&mut self) {
        if self.won_on_move.is_none() && self.board.largest() >= Some(self.goal) {
            self.won_on_move = Some(self.moves);
        }
    }
}

impl Game for Twenty48 {
    const NAME: &str = "2048";
    const RULES: u32 = 2;

    type Setup = Setup;
    type Action = Direction;
    type Event = Event;

    /// Version 2 only added settings, so both versions play alike.
    fn under_rules(_: u32, setup: &Setup, seed: u64) -> Self {
        let mut game = Self {
            board: Board::empty(setup.size()),
            random: Random::new(seed),
            goal: setup.goal,
            score: 0,
            moves: 0,
            won_on_move: None,
        };
        match setup.start {
            Start::Fresh(_) => {
                game.add_tile();
                game.add_tile();
            }
            Start::Practice(board) => game.board = board,
        }
        game.note_win();
        game
    }

    fn play(&mut self, direction: Direction, report: &mut impl FnMut(Event)) -> Outcome {
        let Some((board, points)) = self.board.pushed(direction) else {
            return Outcome::Ignored;
        };
        self.board.trace(direction, |slide| report(Event::Slid(slide)));
        self.board = board;
        self.score += points;
        self.moves += 1;
        if let Some(cell) = self.add_tile() {
            report(Event::Spawned(cell));
        }
        self.note_win();
        if self.just_won() {
            report(Event::Won);
        }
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
