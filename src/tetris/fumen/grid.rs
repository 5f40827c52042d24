//! The cells of a page, the piece on it, and what turning the page does to them.

use super::{CELLS, SHAPES};
use crate::tetris::well::Row;
use crate::tetris::{Block, Facing, Kind, Piece, Ruleset, WIDTH, Well};

/// The rows of a page that are above the floor. Whatever is higher in a well is left out.
const ROWS: usize = CELLS / WIDTH - 1;
/// The first cell below the floor.
const FLOOR: usize = ROWS * WIDTH;

/// What each colour of a cell stands for. A piece's kind has the number of its colour.
const COLOURS: [Option<Block>; 9] = [
    None,
    Some(Block::Piece(Kind::I)),
    Some(Block::Piece(Kind::L)),
    Some(Block::Piece(Kind::O)),
    Some(Block::Piece(Kind::Z)),
    Some(Block::Piece(Kind::T)),
    Some(Block::Piece(Kind::J)),
    Some(Block::Piece(Kind::S)),
    Some(Block::Garbage),
];
/// In the order of their numbers.
const FACINGS: [Facing; 4] = [Facing::South, Facing::East, Facing::North, Facing::West];

/// The colours of a page, from the top left. A damaged string may give numbers that are none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid(pub [u8; CELLS]);

impl Grid {
    pub const EMPTY: Self = Self([0; CELLS]);

    pub fn of(well: &Well) -> Self {
        let mut grid = Self::EMPTY;
        for y in 0..ROWS {
            for x in 0..WIDTH {
                grid.0[index_of((x as i8, y as i8))] = colour_of(well.block(x, y));
            }
        }
        grid
    }

    /// The rows above the floor, top first, unless a cell has no colour.
    pub fn rows(&self) -> Option<Vec<Row>> {
        let block = |&colour: &u8| COLOURS.get(usize::from(colour)).copied();
        let blocks: Vec<_> = self.0.iter().map(block).collect::<Option<_>>()?;
        Some(blocks[..FLOOR].as_chunks().0.to_vec())
    }

    /// The piece joins the blocks, and full rows go.
    pub fn lock(&mut self, placement: Option<Placement>) {
        if let Some(placement) = placement {
            for cell in placement.cells().filter(|&cell| cell < FLOOR) {
                self.0[cell] = colour_of(Some(Block::Piece(placement.kind)));
            }
        }
        for start in (0..FLOOR).step_by(WIDTH) {
            if !self.0[start..start + WIDTH].contains(&0) {
                self.0.copy_within(..start, WIDTH);
                self.0[..WIDTH].fill(0);
            }
        }
    }

    /// The row below the floor comes up.
    pub fn rise(&mut self) {
        self.0.copy_within(WIDTH.., 0);
        self.0[FLOOR..].fill(0);
    }

    pub fn mirror(&mut self) {
        self.0[..FLOOR].chunks_mut(WIDTH).for_each(<[u8]>::reverse);
    }
}

/// The piece of a page.
#[derive(Clone, Copy)]
pub struct Placement {
    pub kind: Kind,
    facing: Facing,
    /// The cell by which it is placed.
    anchor: usize,
}

impl Placement {
    /// `None` if the piece is too high for a page.
    pub fn of(piece: Piece) -> Option<Self> {
        let is_on_the_page = piece.cells().iter().all(|&(_, y)| y < ROWS as i8);
        let Piece { kind, facing, .. } = piece;
        is_on_the_page.then(|| Self { kind, facing, anchor: anchor_of(piece) })
    }

    /// `None` for the number of a page without a piece.
    pub fn from_number(number: usize) -> Option<Self> {
        let Some(Block::Piece(kind)) = COLOURS[number % 8] else { return None };
        Some(Self { kind, facing: FACINGS[number % SHAPES / 8], anchor: number / SHAPES })
    }

    pub fn number(self) -> usize {
        let facing = FACINGS.iter().take_while(|&&facing| facing != self.facing).count();
        usize::from(colour_of(Some(Block::Piece(self.kind)))) + 8 * facing + SHAPES * self.anchor
    }

    /// Those of a like piece in the middle of the page, moved to its own anchor.
    fn cells(self) -> impl Iterator<Item = usize> {
        let Self { kind, facing, anchor } = self;
        let like = Piece { rules: Ruleset::Modern, kind, facing, x: 4, y: 10 };
        let moved = move |cell| (index_of(cell) + anchor).checked_sub(anchor_of(like));
        like.cells().into_iter().filter_map(moved)
    }
}

/// A piece is placed by one of its cells, which only for T, J and L is the centre of rotation.
fn anchor_of(piece: Piece) -> usize {
    let mut cells = piece.cells().map(index_of);
    cells.sort_unstable();
    match (piece.kind, piece.facing) {
        (Kind::O, _) | (Kind::S, Facing::North | Facing::South) => cells[0],
        (Kind::I | Kind::Z, _) => cells[1],
        (Kind::S, _) => cells[2],
        (Kind::T | Kind::J | Kind::L, _) => index_of((piece.x, piece.y)),
    }
}

fn index_of((x, y): (i8, i8)) -> usize {
    (ROWS - 1 - y as usize) * WIDTH + x as usize
}

fn colour_of(block: Option<Block>) -> u8 {
    COLOURS.iter().position(|&colour| colour == block).unwrap_or(0) as u8
}
