//! Some rows of a well, between its walls.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Borders, Widget};

use super::block::Mino;
use super::well::wall_glyphs;
use super::well_area::WellArea;
use crate::config::Role;
use crate::tetris::{Piece, WIDTH};
use crate::ui::widgets::pixels::PixelRect;
use crate::ui::widgets::{Blank, Skin};

/// It is centred at the top of its area, and left out if it does not fit.
pub struct Excerpt<'a> {
    /// What is in each column and row.
    pub mino_at: &'a dyn Fn(i8, i8) -> Mino,
    pub lowest_row: u16,
    /// They must fill whole characters.
    pub rows: u16,
    pub scale: u16,
    pub skin: &'a Skin,
}

impl Widget for Excerpt<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { mino_at, lowest_row, rows, scale, skin } = self;
        let (width, height) = (WellArea::size(scale).width, rows * scale / 2 + 1);
        if rows == 0 || width > area.width || height > area.height {
            return;
        }
        let outer = Rect { height, ..area.centered_horizontally(Length(width)) };
        let inner = Rect { x: outer.x + 1, width: width - 2, height: height - 1, ..outer };
        let floor = if lowest_row == 0 { Borders::BOTTOM } else { Borders::NONE };
        let walls = Block::new().borders(Borders::LEFT | Borders::RIGHT | floor);
        walls.border_set(wall_glyphs(skin)).border_style(skin.ink(Role::Border)).render(outer, buf);
        Blank(skin.colour(Role::Well)).render(inner, buf);

        for row in 0..rows {
            let y = (lowest_row + rows - 1 - row) as i8;
            for x in 0..WIDTH as u16 {
                let place =
                    PixelRect::square(inner.x + x * scale, 2 * inner.y + row * scale, scale);
                mino_at(x as i8, y).paint(place, skin, buf);
            }
        }
    }
}

/// A piece alone on the floor.
pub struct FloorPicture<'a> {
    pub piece: Piece,
    pub skin: &'a Skin,
}

impl FloorPicture<'_> {
    /// An upright I, and the floor.
    pub const HEIGHT: u16 = 5;
}

impl Widget for FloorPicture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { piece, skin } = self;
        let mino_at = &|x, y| {
            if piece.cells().contains(&(x, y)) { Mino::of(piece.kind) } else { Mino::Empty }
        };
        Excerpt { mino_at, lowest_row: 0, rows: Self::HEIGHT - 1, scale: 2, skin }
            .render(area, buf);
    }
}
