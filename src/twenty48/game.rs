//! One board in play: pushes, new tiles, the score and the goal.

use std::cmp::Reverse;

use super::{Board, Cell, Direction, FirstBoard, Setup, Slide, Tile};
use crate::engine::{Finish, GameName, Input, Outcome, Random, Rules, Side};

/// One new tile in so many is a 4.
const TILES_PER_FOUR: usize = 10;
pub const CHANCE_OF_FOUR: f32 = 1.0 / TILES_PER_FOUR as f32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    board: Board,
    random: Random,
    goal: Tile,
    score: u64,
    moves: u64,
    /// The move that first made the goal tile; 0 if a practice board came with it.
    won_on_move: Option<u64>,
    /// It has heard that the other side of the race has ended.
    has_stopped: bool,
    /// In a race, a stuck board sets a score to pass. Before rules 3 it lost.
    stuck_score_stands: bool,
}

/// What a move brings about, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Reported for every tile, even one that stays where it is.
    Slid(Slide),
    Spawned(Cell),
}

pub(super) fn deals_four(random: &mut Random) -> bool {
    random.below(TILES_PER_FOUR) == 0
}

impl Twenty48 {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The last move made the goal tile for the first time.
    pub fn just_won(&self) -> bool {
        self.moves > 0 && self.won_on_move == Some(self.moves)
    }

    fn push(&mut self, direction: Direction, report: &mut impl FnMut(Event)) -> Outcome {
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
        Outcome::TurnEnded
    }

    /// Returns where the new tile went.
    fn add_tile(&mut self) -> Option<Cell> {
        let choice = self.random.below(self.board.empty_cells().count());
        let tile = if deals_four(&mut self.random) { Tile::TWO.doubled() } else { Tile::TWO };
        let cell = self.board.empty_cells().nth(choice)?;
        self.board.set(cell, Some(tile));
        Some(cell)
    }

    fn note_win(&mut self) {
        if self.won_on_move.is_none() && self.board.largest() >= Some(self.goal) {
            self.won_on_move = Some(self.moves);
        }
    }
}

impl Rules for Twenty48 {
    const NAME: GameName = GameName::Twenty48;
    /// A game for one plays alike in every version.
    const VERSION: u32 = 3;
    const IS_REAL_TIME: bool = false;

    type Setup = Setup;
    type Move = Direction;
    type Event = Event;

    fn deal(setup: &Setup, seed: u64, _: Side, version: u32) -> Self {
        let mut game = Self {
            board: Board::empty(setup.size()),
            random: Random::new(seed),
            goal: setup.goal,
            score: 0,
            moves: 0,
            won_on_move: None,
            has_stopped: false,
            stuck_score_stands: version >= 3,
        };
        match setup.start {
            FirstBoard::Fresh(_) => {
                game.add_tile();
                game.add_tile();
            }
            FirstBoard::Practice(board) => game.board = board,
        }
        game.note_win();
        game
    }

    fn play(&mut self, input: Input<Direction>, report: &mut impl FnMut(Event)) -> Outcome {
        match input {
            Input::Press(direction) => self.push(direction, report),
            Input::Stop => {
                self.has_stopped = true;
                Outcome::Changed
            }
            _ => Outcome::Ignored,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn turns(&self) -> u64 {
        self.moves
    }

    fn has_begun(&self) -> bool {
        self.moves > 0
    }

    fn finish(&self) -> Option<Finish> {
        let after = if self.stuck_score_stands { self.score } else { self.moves };
        match self.won_on_move {
            Some(moves @ 1..) => Some(Finish::ReachedGoal { after: Reverse(moves) }),
            _ if self.has_stopped => Some(Finish::Stopped),
            _ => self.board.is_stuck().then_some(Finish::Failed { after }),
        }
    }

    fn must_pass(&self, ended: &Self) -> bool {
        let is_stuck = matches!(ended.finish(), Some(Finish::Failed { .. }));
        self.stuck_score_stands && is_stuck && self.score <= ended.score
    }

    fn goes_on(&self) -> bool {
        !self.board.is_stuck()
    }

    fn fingerprint(&self) -> impl Iterator<Item = u64> {
        self.board.cells().map(|cell| self.board.get(cell).map_or(0, Tile::exponent).into())
    }
}
