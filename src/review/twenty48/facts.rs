//! What a player can see on a board, with no help from the bot.

use std::cmp::Reverse;

use strum::VariantArray;

use crate::twenty48::{Board, CHANCE_OF_FOUR, Cell, Direction, Tile};

/// A smaller tile than this is not worth a corner, or a place beside its half.
pub const LARGE: u64 = 32;
/// From this size, a tile takes over a hundred moves to make.
const HARD_WON: Tile = Tile::TWO_FIFTY_SIX;

/// The board after a push, before its new tile.
pub fn after(board: &Board, push: Direction) -> Board {
    board.pushed(push).map_or(*board, |(pushed, _)| pushed)
}

/// Where a push takes the tile in a cell.
pub fn followed(cell: Cell, board: &Board, push: Direction) -> Cell {
    let mut end = cell;
    board.trace(push, |slide| {
        if slide.from == cell {
            end = slide.to;
        }
    });
    end
}

/// In steps along rows and columns, so that neighbours are 1 apart.
pub fn distance(one: Cell, other: Cell) -> usize {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
}

/// The least chance that one of the next so many new tiles ends the game.
pub fn risk_within(tiles: u32, board: &Board) -> f32 {
    // Each new tile fills one cell, so a board with more empty cells than that is safe.
    if board.empty_cells().count() > tiles as usize {
        return 0.0;
    }
    mean_over_new_tiles(board, |next| {
        let mut least = 1.0_f32;
        for pushed in pushes(next) {
            if least > 0.0 {
                least = least.min(risk_within(tiles - 1, &pushed));
            }
        }
        least
    })
}

/// The chance that the new tile after this push forces the largest out of its corner.
pub fn corner_risk(board: &Board, push: Direction) -> f32 {
    mean_over_new_tiles(&after(board, push), |next| must_leave_corner(next).into())
}

pub fn must_leave_corner(board: &Board) -> bool {
    let is_at_stake = cornered(board).is_some() && !board.is_stuck();
    is_at_stake && pushes(board).all(|pushed| cornered(&pushed).is_none())
}

/// The largest tile and its cell, if that is a corner and the tile is worth one.
pub fn cornered(board: &Board) -> Option<(Cell, Tile)> {
    let largest = board.largest().filter(|tile| tile.value() >= LARGE)?;
    let last = board.size().get() - 1;
    let corners = [(0, 0), (0, last), (last, 0), (last, last)];
    let mut corners = corners.into_iter().map(|(row, column)| Cell { row, column });
    Some((corners.find(|&cell| board.get(cell) == Some(largest))?, largest))
}

pub fn leaves_corner(board: &Board, push: Direction) -> bool {
    cornered(board).is_some() && cornered(&after(board, push)).is_none()
}

/// Whether a hard-won tile is in a corner by design: the two next largest lead up to it.
pub fn built_up_corner(board: &Board) -> bool {
    let Some((corner, _)) = cornered(board).filter(|&(_, tile)| tile >= HARD_WON) else {
        return false;
    };
    let mut tiles = Vec::from_iter(board.tiles());
    tiles.sort_by_key(|&(cell, tile)| (Reverse(tile), distance(cell, corner)));
    tiles.iter().take(3).enumerate().all(|(rank, &(cell, _))| distance(cell, corner) <= rank)
}

fn pushes(board: &Board) -> impl Iterator<Item = Board> {
    Direction::VARIANTS.iter().filter_map(|&push| Some(board.pushed(push)?.0))
}

/// The mean of a figure over the boards that the new tile may leave, each by its chance.
fn mean_over_new_tiles(board: &Board, figure: impl Fn(&Board) -> f32) -> f32 {
    let mut sum = 0.0;
    for cell in board.empty_cells() {
        for (tile, chance) in
            [(Tile::TWO, 1.0 - CHANCE_OF_FOUR), (Tile::TWO.doubled(), CHANCE_OF_FOUR)]
        {
            let mut next = *board;
            next.set(cell, Some(tile));
            sum += chance * figure(&next);
        }
    }
    sum / board.empty_cells().count().max(1) as f32
}
