//! A push in a review: the board before it, and after it without its new tile.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::board::BoardView;
use super::grid::{Grid, NARROWEST_PITCH};
use crate::review::Mistake;
use crate::twenty48::{Direction, Twenty48};
use crate::ui::widgets::Skin;
use crate::ui::widgets::review::{Diagram, Illustrated};

impl Illustrated for Twenty48 {
    const TURN: &str = "move";
    const DANGER: &str = "risk of losing";
    const DIAGRAMS: &[Diagram] = &[Diagram::Before, Diagram::Played, Diagram::Better];

    fn name(direction: Direction) -> String {
        direction.name().into()
    }

    fn narrowest_diagram(&self, _: &Skin) -> u16 {
        self.board().size().get() as u16 * NARROWEST_PITCH
    }

    fn render_diagram(
        mistake: &Mistake<Self>,
        diagram: Diagram,
        area: Rect,
        buf: &mut Buffer,
        skin: &Skin,
    ) {
        let before = mistake.turn.before.board();
        let pushed = diagram.choice(mistake).and_then(|direction| before.pushed(direction));
        let board = &pushed.map_or(*before, |(board, _)| board);
        let side = board.size().get() as u16;
        // It is fitted a second time in its own height, so that it lies right under its caption.
        let Some(centred) = Grid::fit(side, area, skin) else { return };
        let top = Rect { height: area.height.min(centred.board.cells().height + 2), ..area };
        if let Some(grid) = Grid::fit(side, top, skin) {
            BoardView { board, animation: None, grid, skin }.render(top, buf);
        }
    }
}
