//! The animation of a push: tiles slide, then merged ones pop and the new one grows.
//!
//! It only ever shows the way to a board that the game already has, so it can delay no key.

use super::grid::Grid;
use super::tiles::{draw_empty_board, draw_tile};
use crate::twenty48::{Board, Direction, Twenty48};
use crate::ui::Millis;
use crate::ui::draw::Canvas;

#[derive(Clone, Copy, Debug)]
enum Frame {
    Slide { percent: i32 },
    Pop,
}

/// Each with the time at which it ends. The first has already moved, since it answers the key.
const FRAMES: [(Frame, Millis); 3] = [
    (Frame::Slide { percent: 40 }, 30),
    (Frame::Slide { percent: 75 }, 60),
    (Frame::Pop, Motion::DURATION),
];

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    before: Board,
    /// Without the new tile.
    after: Board,
    direction: Direction,
    /// The game's count of moves once the push is made.
    moves: u64,
    began: Millis,
}

impl Motion {
    pub const DURATION: Millis = 125;

    /// `None` if the push moves nothing.
    pub fn new(game: &Twenty48, direction: Direction, began: Millis) -> Option<Self> {
        let before = *game.board();
        let (after, _) = before.pushed(direction)?;
        Some(Self { before, after, direction, moves: game.moves() + 1, began })
    }

    pub fn next_frame(&self, now: Millis) -> Option<Millis> {
        self.frame(now).map(|(_, end)| self.began + end)
    }

    /// Returns false, and draws nothing, if it has ended or `game` has left it behind.
    pub fn draw(&self, game: &Twenty48, now: Millis, grid: &Grid, canvas: &mut Canvas) -> bool {
        let Some((frame, _)) = self.frame(now).filter(|_| game.moves() == self.moves) else {
            return false;
        };
        draw_empty_board(&self.before, grid, canvas);
        match frame {
            Frame::Slide { percent } => self.before.trace(self.direction, |slide| {
                draw_tile(
                    slide.tile,
                    grid.tile_between(slide.from, slide.to, percent),
                    0,
                    grid,
                    canvas,
                );
            }),
            Frame::Pop => self.draw_pop(game.board(), grid, canvas),
        }
        true
    }

    fn frame(&self, now: Millis) -> Option<(Frame, Millis)> {
        FRAMES.into_iter().find(|&(_, end)| now < self.began + end)
    }

    fn draw_pop(&self, board: &Board, grid: &Grid, canvas: &mut Canvas) {
        let mut merged = Vec::new();
        self.before.trace(self.direction, |slide| merged.extend(slide.merges.then_some(slide.to)));
        for cell in board.cells() {
            let swell =
                if self.after.get(cell).is_none() { -1 } else { merged.contains(&cell).into() };
            if let Some(tile) = board.get(cell) {
                draw_tile(tile, grid.tile(cell), swell, grid, canvas);
            }
        }
    }
}
