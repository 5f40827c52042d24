//! The board, its size and its tiles, and what a push does to it.

use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

/// The number of cells along a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    pub const MIN: usize = 3;
    pub const MAX: usize = 8;

    pub fn new(side: usize) -> Option<Self> {
        (Self::MIN..=Self::MAX).contains(&side).then_some(Self(side as u8))
    }

    pub fn get(self) -> usize {
        self.0.into()
    }

    /// The tile that wins, unless another is asked for.
    pub fn goal(self) -> Tile {
        if self.get() == 3 { Tile::TWO_FIFTY_SIX } else { Tile::TWENTY_FORTY_EIGHT }
    }

    /// The same for a race, which should fit a coffee break.
    pub fn race_goal(self) -> Tile {
        if self.get() == 3 { Tile::ONE_TWENTY_EIGHT } else { Tile::FIVE_TWELVE }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the size is a whole number from {} to {}", Size::MIN, Size::MAX)]
pub struct SizeError;

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `4` or `4x4`.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = match text.split_once(['x', 'X', '×']) {
            Some((across, down)) if across.trim() == down.trim() => across,
            _ => text,
        };
        side.trim().parse().ok().and_then(Self::new).ok_or(SizeError)
    }
}

/// A power of two, from 2 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    pub const TWO: Self = Self(NonZeroU8::MIN);
    pub const ONE_TWENTY_EIGHT: Self = Self(NonZeroU8::new(7).unwrap());
    pub const TWO_FIFTY_SIX: Self = Self(NonZeroU8::new(8).unwrap());
    pub const FIVE_TWELVE: Self = Self(NonZeroU8::new(9).unwrap());
    pub const TWENTY_FORTY_EIGHT: Self = Self(NonZeroU8::new(11).unwrap());

    pub fn from_value(value: u64) -> Option<Self> {
        let exponent = value.is_power_of_two().then(|| value.ilog2() as u8)?;
        NonZeroU8::new(exponent).map(Self)
    }

    pub fn exponent(self) -> u8 {
        self.0.get()
    }

    pub fn value(self) -> u64 {
        1 << self.exponent()
    }

    pub fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// A place on the board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

/// Where one tile goes in a push.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub tile: Tile,
    pub from: Cell,
    pub to: Cell,
    /// It lands on its twin, and the two become one.
    pub merges: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    tiles: [[Option<Tile>; Size::MAX]; Size::MAX],
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size, tiles: Default::default() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.tiles[cell.row][cell.column]
    }

    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        self.tiles[cell.row][cell.column] = tile;
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let side = self.size.get();
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell { row, column }))
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.get(cell).is_none())
    }

    /// Every tile with its cell, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub fn largest(&self) -> Option<Tile> {
        self.tiles().map(|(_, tile)| tile).max()
    }

    /// The tiles' values, top row first, with 0 for an empty cell.
    pub fn values(&self) -> Vec<Vec<u64>> {
        let side = self.size.get();
        let value = |tile: &Option<Tile>| tile.map_or(0, Tile::value);
        let rows = self.tiles[..side].iter();
        rows.map(|row| row[..side].iter().map(value).collect()).collect()
    }

    /// The board after a push, before its new tile, and the points scored.
    /// `None` if nothing would move.
    pub fn pushed(&self, direction: Direction) -> Option<(Self, u64)> {
        let mut board = Self::empty(self.size);
        let mut points = 0;
        self.trace(direction, |slide| {
            let tile = if slide.merges { slide.tile.doubled() } else { slide.tile };
            points += if slide.merges { tile.value() } else { 0 };
            board.set(slide.to, Some(tile));
        });
        (board != *self).then_some((board, points))
    }

    /// Reports where a push takes each tile, nearest the wall first.
    pub fn trace(&self, direction: Direction, mut report: impl FnMut(Slide)) {
        for line in 0..self.size.get() {
            let at = |distance| self.cell_from_wall(direction, line, distance);
            let mut settled = 0;
            let mut unmerged = None;
            for from in (0..self.size.get()).map(at) {
                let Some(tile) = self.get(from) else { continue };
                let merges = unmerged == Some(tile);
                unmerged = (!merges).then_some(tile);
                settled += usize::from(!merges);
                report(Slide { tile, from, to: at(settled - 1), merges });
            }
        }
    }

    pub fn is_stuck(&self) -> bool {
        self.cells().all(|cell| self.get(cell).is_some())
            && Direction::VARIANTS.iter().all(|&direction| self.pushed(direction).is_none())
    }

    fn cell_from_wall(&self, wall: Direction, line: usize, distance: usize) -> Cell {
        let far = self.size.get() - 1 - distance;
        let (row, column) = match wall {
            Direction::Left => (line, distance),
            Direction::Right => (line, far),
            Direction::Up => (distance, line),
            Direction::Down => (far, line),
        };
        Cell { row, column }
    }
}

impl Direction {
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn initial(self) -> &'static str {
        &self.name()[..1]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.initial())
    }
}

impl FromStr for Direction {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|direction| direction.initial().eq_ignore_ascii_case(word)).ok_or(())
    }
}
