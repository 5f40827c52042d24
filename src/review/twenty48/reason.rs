//! Why one push is worse than another, in facts that can be seen on the board.

use std::fmt;

use strum::VariantArray;

use crate::twenty48::{Board, Cell, Direction, Tile};

/// A smaller tile than this is not worth a corner, or a mention.
const LARGE: u64 = 32;
/// A smaller difference in the risk of the next few moves is seldom why a push is bad.
const NOTABLE_RISK: f32 = 0.002;
/// The most moves that a player could check for themselves.
const FEW_MOVES: u32 = 3;

/// Each is true of the push that was played, and less so of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The new tile may leave no push at all.
    RisksTheGame,
    /// So many new tiles may, whichever pushes come between them.
    RisksTheGameWithin(u32),
    LeavesCorner(Tile),
    /// After some new tile, every push takes the largest tile out of its corner.
    RisksCorner(Tile),
    /// The better push makes this tile.
    MissesMerge(Tile),
    /// Two neighbours that were equal, or one merge from it, are apart.
    Separates(Tile, Tile),
    /// All its neighbours are at least four times as large.
    Traps(Tile),
    Crowds,
    LeavesFewerPairs,
    /// Nothing shows on the board yet: only the search tells the two apart.
    Riskier,
}

impl Reason {
    /// The plainest difference between two pushes.
    pub fn find(before: &Board, played: Direction, best: Direction) -> Self {
        let (own, better) = (after(before, played), after(before, best));

        if risk_within(1, &own) > risk_within(1, &better) {
            return Self::RisksTheGame;
        }
        let is_riskier =
            |&moves: &u32| risk_within(moves, &own) > risk_within(moves, &better) + NOTABLE_RISK;
        if let Some(moves) = (2..=FEW_MOVES).find(is_riskier) {
            return Self::RisksTheGameWithin(moves);
        }
        if let Some(tile) = pulled_from_corner(before, played, best) {
            return Self::LeavesCorner(tile);
        }
        if let Some(tile) = cornered(before)
            && cornered(&better).is_some()
        {
            let forced = |board| mean_over_new_tiles(board, |next| must_leave_corner(next).into());
            if forced(&own) > forced(&better) {
                return Self::RisksCorner(tile);
            }
        }
        if let Some(tile) = largest_merge(before, best)
            && tile.value() >= LARGE
            && Some(tile) > largest_merge(before, played)
        {
            return Self::MissesMerge(tile);
        }
        let (kept, own_links) = (links(&better), links(&own));
        let is_broken = |link: &(Tile, Tile)| kept.contains(link) && !own_links.contains(link);
        let is_left = |tile| own.cells().any(|cell| own.get(cell) == Some(tile));
        let broken = links(before).into_iter().filter(is_broken);
        if let Some((large, small)) = broken.filter(|&(a, b)| is_left(a) && is_left(b)).max() {
            return Self::Separates(large, small);
        }
        if let Some(tile) = trapped(&own).min()
            && trapped(&own).count() > trapped(&better).count()
        {
            return Self::Traps(tile);
        }
        if empty_cells(&own).count() < empty_cells(&better).count() {
            return Self::Crowds;
        }
        if pairs(&own) < pairs(&better) { Self::LeavesFewerPairs } else { Self::Riskier }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RisksTheGame => write!(f, "lets the next tile end the game"),
            Self::RisksTheGameWithin(moves) => write!(f, "risks losing within {moves} moves"),
            Self::LeavesCorner(tile) => write!(f, "pulls {} out of its corner", tile.value()),
            Self::RisksCorner(tile) => write!(f, "may force {} out of its corner", tile.value()),
            Self::MissesMerge(tile) => write!(f, "misses the merge into {}", tile.value()),
            Self::Separates(a, b) => write!(f, "separates {} from {}", a.value(), b.value()),
            Self::Traps(tile) => write!(f, "traps the {} among larger tiles", tile.value()),
            Self::Crowds => write!(f, "frees fewer cells"),
            Self::LeavesFewerPairs => write!(f, "leaves fewer tiles ready to merge"),
            Self::Riskier => write!(f, "leads to riskier boards"),
        }
    }
}

/// The largest tile, if one push takes it from its corner and the better one does not.
pub fn pulled_from_corner(before: &Board, played: Direction, best: Direction) -> Option<Tile> {
    let is_kept = |push, tile| is_in_a_corner(&after(before, push), tile);
    cornered(before).filter(|&tile| is_kept(best, tile) && !is_kept(played, tile))
}

fn after(board: &Board, push: Direction) -> Board {
    board.pushed(push).map_or(*board, |(pushed, _)| pushed)
}

pub fn empty_cells(board: &Board) -> impl Iterator<Item = Cell> {
    board.cells().filter(|&cell| board.get(cell).is_none())
}

/// The least chance that one of the next so many new tiles ends the game.
fn risk_within(tiles: u32, board: &Board) -> f32 {
    // Each new tile fills one cell, so a board with more empty cells than that is safe.
    if empty_cells(board).count() > tiles as usize {
        return 0.0;
    }
    mean_over_new_tiles(board, |next| {
        let pushes = Direction::VARIANTS.iter().filter_map(|&direction| next.pushed(direction));
        pushes.map(|(pushed, _)| risk_within(tiles - 1, &pushed)).fold(1.0, f32::min)
    })
}

/// The mean of a figure over the boards that the new tile may leave, each by its chance.
fn mean_over_new_tiles(board: &Board, figure: impl Fn(&Board) -> f32) -> f32 {
    let mut sum = 0.0;
    for cell in empty_cells(board) {
        for (tile, chance) in [(Tile::TWO, 0.9), (Tile::TWO.doubled(), 0.1)] {
            let mut next = *board;
            next.set(cell, Some(tile));
            sum += chance * figure(&next);
        }
    }
    sum / empty_cells(board).count().max(1) as f32
}

/// Whether a corner holds this tile, or what it has merged into.
pub fn is_in_a_corner(board: &Board, tile: Tile) -> bool {
    let last = board.size().get() - 1;
    let corners = [(0, 0), (0, last), (last, 0), (last, last)];
    corners.into_iter().any(|(row, column)| board.get(Cell { row, column }) >= Some(tile))
}

/// The largest tile, if it is large and in a corner.
fn cornered(board: &Board) -> Option<Tile> {
    board.largest().filter(|&tile| tile.value() >= LARGE && is_in_a_corner(board, tile))
}

fn must_leave_corner(board: &Board) -> bool {
    let mut pushes = Direction::VARIANTS.iter().filter_map(|&direction| board.pushed(direction));
    !board.is_stuck() && pushes.all(|(next, _)| cornered(&next).is_none())
}

/// The largest tile that a push makes.
fn largest_merge(board: &Board, direction: Direction) -> Option<Tile> {
    let mut largest = None;
    board.trace(direction, |slide| {
        if slide.merges {
            largest = largest.max(Some(slide.tile.doubled()));
        }
    });
    largest
}

fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Option<Tile>> {
    let distance =
        move |other: &Cell| other.row.abs_diff(cell.row) + other.column.abs_diff(cell.column);
    board.cells().filter(move |other| distance(other) == 1).map(|other| board.get(other))
}

/// Each tile with each tile beside it. So every two neighbours come twice, once each way round.
fn neighbouring_tiles(board: &Board) -> Vec<(Tile, Tile)> {
    let mut all = Vec::new();
    for cell in board.cells() {
        if let Some(tile) = board.get(cell) {
            all.extend(neighbours(board, cell).flatten().map(|other| (tile, other)));
        }
    }
    all
}

/// The large tiles that have their equal or their half beside them, each with that neighbour.
fn links(board: &Board) -> Vec<(Tile, Tile)> {
    let mut links = neighbouring_tiles(board);
    links.retain(|&(a, b)| a.value() >= LARGE && (a == b || a == b.doubled()));
    links
}

fn pairs(board: &Board) -> usize {
    neighbouring_tiles(board).iter().filter(|(a, b)| a == b).count() / 2
}

fn trapped(board: &Board) -> impl Iterator<Item = Tile> {
    board.cells().filter_map(|cell| {
        let tile = board.get(cell)?;
        neighbours(board, cell).all(|other| other > Some(tile.doubled())).then_some(tile)
    })
}
