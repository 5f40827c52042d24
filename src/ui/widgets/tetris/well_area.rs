//! Where a well and its cells are on the screen.

use ratatui::layout::{Rect, Size};

use crate::tetris::{VISIBLE, WIDTH};
use crate::ui::widgets::below;
use crate::ui::widgets::pixels::PixelRect;

/// The rows in view, with two above for the piece as it spawns.
pub const ROWS: u16 = VISIBLE as u16 + 2;
const COLUMNS: u16 = WIDTH as u16;

/// The place of a well on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WellArea {
    /// With the rows above it, its walls and its floor.
    pub outer: Rect,
    /// The side of a cell in pixels.
    pub scale: u16,
}

impl WellArea {
    pub fn size(scale: u16) -> Size {
        Size::new(COLUMNS * scale + 2, ROWS * scale / 2 + 1)
    }

    /// At the bottom of a column that is as wide as the well.
    pub fn on_the_floor_of(column: Rect, scale: u16) -> Self {
        Self { outer: below(column, column.height - Self::size(scale).height), scale }
    }

    pub fn of(outer: Rect) -> Self {
        Self { outer, scale: outer.width.saturating_sub(2) / COLUMNS }
    }

    /// The one that has this between its walls.
    pub fn around(inner: Rect) -> Self {
        let scale = inner.width / COLUMNS;
        let corner = (inner.x.saturating_sub(1), inner.y.saturating_sub(scale));
        Self { outer: (corner.into(), Self::size(scale)).into(), scale }
    }

    /// Between the walls.
    pub fn inner(self) -> Rect {
        let Self { outer, scale } = self;
        Rect::new(outer.x + 1, outer.y + scale, COLUMNS * scale, VISIBLE as u16 * scale / 2)
    }

    /// `None` above the rows that are shown.
    pub fn cell(self, (x, y): (i8, i8)) -> Option<PixelRect> {
        let Self { outer, scale } = self;
        let rows_down = (ROWS - 1).checked_sub(y as u16)?;
        Some(PixelRect::square(
            outer.x + 1 + x as u16 * scale,
            2 * outer.y + rows_down * scale,
            scale,
        ))
    }
}
