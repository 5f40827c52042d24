//! A well: its walls and floor, its blocks, and the piece in play.

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span};

use super::bricks::{self, Brick};
use crate::config::{Role, legible_on};
use crate::tetris::{Block, Field, Piece, VISIBLE, WIDTH};
use crate::ui::draw::{Canvas, FontScale, Patch, row_of};

/// The rows in view, with two above for the piece as it spawns.
const ROWS: u16 = VISIBLE as u16 + 2;
const COLUMNS: u16 = WIDTH as u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Left,
    Right,
}

/// The place of a well on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pit {
    /// With the rows above it, its walls and its floor.
    pub area: Rect,
    /// The side of a cell in pixels.
    pub scale: u16,
}

impl Pit {
    pub fn size(scale: u16) -> Size {
        Size::new(COLUMNS * scale + 2, ROWS * scale / 2 + 1)
    }

    /// Between the walls.
    pub fn inside(self) -> Rect {
        Rect::new(
            self.area.x + 1,
            self.area.y + self.scale,
            COLUMNS * self.scale,
            VISIBLE as u16 * self.scale / 2,
        )
    }

    pub fn floor(self) -> Rect {
        row_of(self.area, self.area.height.saturating_sub(1))
    }

    pub fn draw_empty(self, canvas: &mut Canvas) {
        let (look, inside) = (canvas.look, self.inside());
        let [left, right, floor, left_corner, right_corner] = match () {
            () if look.has_fine_blocks() => ["▕", "▏", "▔", " ", " "],
            () if look.is_unicode() => ["│", "│", "─", "└", "┘"],
            () => ["|", "|", "-", "+", "+"],
        };
        canvas.fill(inside, Role::Well);
        let style = look.ink(Role::Border);
        for y in inside.top()..inside.bottom() {
            canvas.put(Position::new(self.area.x, y), left, style);
            canvas.put(Position::new(inside.right(), y), right, style);
        }
        let floor = format!("{left_corner}{}{right_corner}", floor.repeat(inside.width.into()));
        canvas.write(self.floor(), Line::styled(floor, style));
    }

    /// The stack, then the ghost if it is wanted, a hint, and the piece.
    pub fn draw_contents(
        self,
        field: &Field,
        has_ghost: bool,
        hint: Option<Piece>,
        canvas: &mut Canvas,
    ) {
        for (x, y) in (0..ROWS as i8).flat_map(|y| (0..COLUMNS as i8).map(move |x| (x, y))) {
            match field.well().block(x as usize, y as usize) {
                Some(block) => self.draw_brick(Brick::Solid(block), (x, y), canvas),
                None if (y as usize) < VISIBLE => self.draw_brick(Brick::Empty, (x, y), canvas),
                None => {}
            }
        }
        let pieces = [
            field.ghost().filter(|_| has_ghost).map(|ghost| (ghost, Brick::Ghost)),
            hint.map(|hint| (hint, Brick::Hint(hint.kind))),
            field.piece().map(|piece| (piece, Brick::Solid(Block::Piece(piece.kind)))),
        ];
        for (piece, brick) in pieces.into_iter().flatten() {
            piece.cells().into_iter().for_each(|cell| self.draw_brick(brick, cell, canvas));
        }
    }

    /// Colours a wall beside some rows, given as bits by y.
    pub fn mark(self, wall: Wall, rows: u64, role: Role, canvas: &mut Canvas) {
        let look = canvas.look;
        let (x, glyph) = match wall {
            Wall::Left => (self.area.x, look.glyph("▐", "*")),
            Wall::Right => (self.area.right() - 1, look.glyph("▌", "*")),
        };
        for patch in
            (0..VISIBLE as i8).filter(|y| rows >> y & 1 == 1).filter_map(|y| self.patch((0, y)))
        {
            for row in (Rect { x, width: 1, ..patch.cells() }).rows() {
                canvas.write(row, Span::styled(glyph, look.ink(role)));
            }
        }
    }

    /// A column that rises beside a wall to this many rows.
    pub fn gauge(self, wall: Wall, height: usize, role: Role, canvas: &mut Canvas) {
        self.mark(wall, (1 << height.min(VISIBLE)) - 1, role, canvas);
    }

    pub fn draw_countdown(self, seconds: u64, canvas: &mut Canvas) {
        let (look, digit) = (canvas.look, seconds.to_string());
        let upper = Rect { height: self.inside().height * 2 / 3, ..self.inside() };
        if look.has_fine_blocks() {
            canvas.write_large(
                Patch::of(upper),
                &digit,
                FontScale::square(self.scale),
                legible_on(look.colour(Role::Well)),
            );
        } else {
            canvas.write(
                Patch::of(upper).middle_row(),
                Line::styled(format!(" {digit} "), look.strong(Role::Accent)).centered(),
            );
        }
    }

    fn draw_brick(self, brick: Brick, cell: (i8, i8), canvas: &mut Canvas) {
        if let Some(patch) = self.patch(cell) {
            bricks::draw(brick, patch, canvas);
        }
    }

    /// `None` above the rows that are shown.
    fn patch(self, (x, y): (i8, i8)) -> Option<Patch> {
        let rows_down = (ROWS - 1).checked_sub(y as u16)?;
        Some(Patch::square(
            self.area.x + 1 + x as u16 * self.scale,
            2 * self.area.y + rows_down * self.scale,
            self.scale,
        ))
    }
}
