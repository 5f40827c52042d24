//! The place for a piece, as a hint or the drill gives it: a line around all four cells.

use ratatui::buffer::Buffer;

use super::block::Mino;
use super::well_area::WellArea;
use crate::config::{Role, legible_on, tinted};
use crate::tetris::Piece;
use crate::ui::widgets::Skin;
use crate::ui::widgets::pixels::PixelRect;

/// It is painted over a well and its ghost, and leaves the ghost in view where it can.
pub struct Outline<'a> {
    pub piece: Piece,
    pub ghost: Option<Piece>,
    pub well: WellArea,
    pub skin: &'a Skin,
}

impl Outline<'_> {
    pub fn paint(&self, buf: &mut Buffer) {
        let (cells, skin) = (self.piece.cells(), self.skin);
        for (x, y) in cells {
            let Some(place) = self.well.cell((x, y)) else { continue };
            let sides = [(x - 1, y), (x + 1, y), (x, y + 1), (x, y - 1)];
            let are_open = sides.map(|beside| !cells.contains(&beside));
            match self.well.scale {
                1 if skin.has_shades() => self.paint_tint((x, y), place, buf),
                2 if skin.has_fine_blocks() => self.paint_thin_edges(place, are_open, buf),
                3.. if skin.has_half_blocks() => self.paint_edges(place, are_open, buf),
                _ => Mino::Hint(self.piece.kind).paint(place, skin, buf),
            }
        }
    }

    fn paint_edges(&self, place: PixelRect, are_open: [bool; 4], buf: &mut Buffer) {
        let PixelRect { x, y, width, height } = place;
        let (ink, upright, level) = (
            self.skin.colour(Role::of_piece(self.piece.kind)),
            PixelRect { width: 1, ..place },
            PixelRect { height: 1, ..place },
        );
        let edges = [
            upright,
            PixelRect { x: x + width - 1, ..upright },
            level,
            PixelRect { y: y + height - 1, ..level },
        ];
        for (edge, _) in edges.into_iter().zip(are_open).filter(|&(_, is_open)| is_open) {
            edge.paint(ink, buf);
        }
        // These close the line where it turns inward.
        for (x, y) in [x, x + width - 1].into_iter().flat_map(|x| [(x, y), (x, y + height - 1)]) {
            PixelRect::square(x, y, 1).paint(ink, buf);
        }
    }

    /// A character has room for one line, so the top and the bottom are drawn in the rows outside.
    fn paint_thin_edges(&self, place: PixelRect, are_open: [bool; 4], buf: &mut Buffer) {
        let (ink, cell) = (self.skin.colour(Role::of_piece(self.piece.kind)), place.cells());
        let (left, right, y) = (cell.x, cell.x + 1, cell.y);
        let edges = [
            ('▏', left..=left, y),
            ('▕', right..=right, y),
            ('▁', left..=right, y.wrapping_sub(1)),
            ('▔', left..=right, y + 1),
        ];
        for ((line, columns, y), _) in edges.into_iter().zip(are_open).filter(|it| it.1) {
            for x in columns {
                buf.cell_mut((x, y)).map(|cell| cell.set_char(line).set_fg(ink));
            }
        }
    }

    /// One pixel has no room for a line. It is pale, and takes more colour where the ghost is on it.
    fn paint_tint(&self, cell: (i8, i8), place: PixelRect, buf: &mut Buffer) {
        let is_covered = self.ghost.is_some_and(|ghost| ghost.cells().contains(&cell));
        let pale = legible_on(self.skin.colour(Role::Well));
        let ink = self.skin.colour(Role::of_piece(self.piece.kind));
        place.paint(tinted(pale, ink, if is_covered { 75 } else { 45 }), buf);
    }
}
