//! Players of 2048, from random keys to one who wins more often than not.

use std::fmt;

use super::Played;
use crate::engine::{Action, Game, Random, Rules};
use crate::twenty48::Direction::{self, Down, Left, Right, Up};
use crate::twenty48::{Board, Cell, Setup, Size, Tile, Twenty48};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pusher {
    Random,
    /// Left, Down, Right and Up, over and over.
    Cycling,
    /// Down and Left in turn, and another key only when both are stuck.
    Mashing,
    /// Makes the most of a weighted sum of the cells, which winds up from the bottom left.
    Corner {
        tiles_ahead: u8,
        slip_percent: usize,
    },
}

impl Pusher {
    pub const GOOD: Self = Self::Corner { tiles_ahead: 1, slip_percent: 0 };
    pub const BEST: Self = Self::Corner { tiles_ahead: 2, slip_percent: 0 };
    pub const ALL: [Self; 8] = [
        Self::Random,
        Self::Cycling,
        Self::Mashing,
        Self::Corner { tiles_ahead: 0, slip_percent: 0 },
        Self::Corner { tiles_ahead: 1, slip_percent: 10 },
        Self::Corner { tiles_ahead: 1, slip_percent: 2 },
        Self::GOOD,
        Self::BEST,
    ];

    /// Plays a new game until it is lost, or has had so many moves.
    pub fn play(self, size: Size, seed: u64, moves: u64) -> Played<Twenty48> {
        self.finish(Played::new(Game::new(&Setup::fresh(size), seed)), seed, moves)
    }

    /// The same from a practice board, with its first push chosen for it.
    #[cfg(feature = "tune")]
    pub fn play_on(
        self,
        setup: &Setup,
        push: Direction,
        seed: u64,
        moves: u64,
    ) -> Played<Twenty48> {
        let mut played = Played::new(Game::new(setup, seed));
        played.apply(Action::press(push));
        self.finish(played, seed, moves)
    }

    fn finish(self, mut played: Played<Twenty48>, seed: u64, moves: u64) -> Played<Twenty48> {
        // Its slips have a stream of their own, or they would follow the new tiles.
        let mut random = Random::new(!seed);
        while played.game.player().turns() < moves
            && let Some(push) = self.choose(played.game.player(), &mut random)
        {
            played.apply(Action::press(push));
        }
        played
    }

    fn choose(self, game: &Twenty48, random: &mut Random) -> Option<Direction> {
        let (board, turn) = (game.board(), game.turns() as usize);
        let mut keys = [Left, Down, Right, Up];
        match self {
            Self::Random => random.shuffle(&mut keys),
            Self::Cycling => keys.rotate_left(turn % 4),
            Self::Mashing => keys.swap(0, turn % 2),
            Self::Corner { slip_percent, .. } if random.below(100) < slip_percent => {
                random.shuffle(&mut keys)
            }
            Self::Corner { tiles_ahead, .. } => {
                return Some(best_push(board, tiles_ahead)?.0);
            }
        }
        keys.into_iter().find(|&push| board.pushed(push).is_some())
    }
}

/// With what it is worth.
fn best_push(board: &Board, tiles_ahead: u8) -> Option<(Direction, f64)> {
    let valued = |push| Some((push, worth(&board.pushed(push)?.0, tiles_ahead)));
    [Up, Right, Left, Down].into_iter().filter_map(valued).max_by(|a, b| a.1.total_cmp(&b.1))
}

/// The mean over the places for a new 2, since a person gives little thought to a 4.
fn worth(board: &Board, tiles_ahead: u8) -> f64 {
    if tiles_ahead == 0 {
        return weighted_sum(board);
    }
    let empty = Vec::from_iter(board.empty_cells());
    let with_tile = |&cell: &Cell| {
        let mut next = *board;
        next.set(cell, Some(Tile::TWO));
        best_push(&next, tiles_ahead - 1).map_or(0.0, |(_, worth)| worth)
    };
    empty.iter().map(with_tile).sum::<f64>() / empty.len() as f64
}

/// Each cell along the snake counts half as much as the one before it.
fn weighted_sum(board: &Board) -> f64 {
    let last = board.size().get() - 1;
    let (mut sum, mut weight) = (0.0, 1.0);
    for Cell { row: up, column: along } in board.cells() {
        let cell = Cell { row: last - up, column: if up % 2 == 0 { along } else { last - along } };
        sum += weight * board.get(cell).map_or(0, Tile::value) as f64;
        weight /= 2.0;
    }
    sum
}

impl fmt::Display for Pusher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => write!(f, "random keys"),
            Self::Cycling => write!(f, "cycling"),
            Self::Mashing => write!(f, "mashing"),
            Self::Corner { tiles_ahead, slip_percent } => {
                write!(f, "corner, {tiles_ahead} ahead, {slip_percent}% slips")
            }
        }
    }
}
