//! Where the board and its figures go in a pane of any size.

use std::cmp::Reverse;

use ratatui::layout::{Margin, Rect};

use super::grid::Grid;
use crate::ui::widgets::{Skin, last_row};

const PANEL_WIDTH: u16 = 13;
const PANEL_GAP: u16 = 3;
const HEADER_WIDTH: u16 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panels {
    Beside {
        left: Rect,
        right: Rect,
    },
    /// One row above the board, or a few where the pane is tall.
    Header(Rect),
    /// The bottom row of the smallest panes, which have no footer.
    Status(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub grid: Grid,
    pub panels: Panels,
}

impl BoardLayout {
    /// The arrangement with the largest tiles; of equals, the one that shows most.
    pub fn fit(side: u16, area: Rect, skin: &Skin) -> Option<Self> {
        let above_last_row = Rect { height: area.height.checked_sub(1)?, ..area };
        let status = Panels::Status(last_row(area));
        let arrangements = [
            Self::beside(side, above_last_row, skin).filter(|_| !skin.is_plain()),
            Self::under_header(side, above_last_row, skin),
            Grid::fit(side, above_last_row, skin).map(|grid| Self { grid, panels: status }),
        ];
        // A footer is worth more than one step in size, once tiles are square.
        let merit = |layout: &Self| match (layout.panels, layout.grid.pitch.height) {
            (Panels::Status(_), pitch @ 8..) => pitch - 2,
            (_, pitch) => pitch,
        };
        arrangements.into_iter().flatten().min_by_key(|layout| Reverse(merit(layout)))
    }

    fn beside(side: u16, area: Rect, skin: &Skin) -> Option<Self> {
        let grid = Grid::fit(side, area.inner(Margin::new(PANEL_WIDTH + PANEL_GAP, 0)), skin)?;
        let board = grid.board.cells();
        let panel = |x| Rect { x, width: PANEL_WIDTH, ..board };
        let (left, right) =
            (panel(board.x - PANEL_GAP - PANEL_WIDTH), panel(board.right() + PANEL_GAP));
        Some(Self { grid, panels: Panels::Beside { left, right } })
    }

    fn under_header(side: u16, area: Rect, skin: &Skin) -> Option<Self> {
        let under =
            |rows| Some(Rect { y: area.y + rows, height: area.height.checked_sub(rows)?, ..area });
        let spare = area.height - Grid::fit(side, under(1)?, skin)?.board.cells().height;
        let rows = if spare >= 5 && !skin.is_plain() { 4 } else { 1 };
        let grid = Grid::fit(side, under(rows)?, skin)?;
        let board = grid.board.cells();
        let overhang = (HEADER_WIDTH.min(area.width).saturating_sub(board.width)) / 2;
        let header =
            Rect::new(board.x - overhang, board.y - rows, board.width + 2 * overhang, rows);
        Some(Self { grid, panels: Panels::Header(header) })
    }
}
