//! A push in a review: the board before it, and after it without its new tile.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::board::BoardView;
use super::grid::{Grid, NARROWEST_PITCH};
use crate::config::{Role, legible_on};
use crate::engine::{Input, Rules};
use crate::review::Mistake;
use crate::review::twenty48::{after, followed};
use crate::twenty48::bot::has_odds;
use crate::twenty48::{Board, Cell, Direction, Twenty48};
use crate::ui::widgets::Skin;
use crate::ui::widgets::review::{Diagram, Illustrated};

impl Illustrated for Twenty48 {
    const TURN: &str = "move";
    const DIAGRAMS: &[Diagram] = &[Diagram::Before, Diagram::Played];

    fn danger_name(&self) -> &'static str {
        if has_odds(self.board()) { "risk of losing" } else { "cells filled" }
    }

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
        let (board, marked) = &position_in(diagram, mistake);
        let side = board.size().get() as u16;
        // It is fitted a second time in its own height, so that it lies right under its caption.
        let Some(centred) = Grid::fit(side, area, skin) else { return };
        let top = Rect { height: area.height.min(centred.board.cells().height + 2), ..area };
        if let Some(grid) = Grid::fit(side, top, skin) {
            // Dimming the other tiles takes quiet shades, and could not show an empty cell.
            let can_dim = skin.has_shades() && !mistake.fault.reason.is_about_room();
            let (spotlit, bracketed) =
                if can_dim { (&marked[..], &[][..]) } else { (&[][..], &marked[..]) };
            BoardView { board, animation: None, spotlit, grid, skin }.render(top, buf);
            bracketed.iter().for_each(|&cell| render_brackets(cell, board, grid, buf, skin));
        }
    }
}

/// The board of a diagram, and the cells that the marked tiles have come to.
fn position_in(diagram: Diagram, mistake: &Mistake<Twenty48>) -> (Board, Vec<Cell>) {
    let pushes = match diagram {
        Diagram::Before => &[][..],
        Diagram::Played => &[mistake.turn.played],
        Diagram::Better(step) => &mistake.fault.line[..=step],
    };
    let (mut game, mut marked) = (mistake.turn.before.clone(), mistake.fault.marked.clone());
    let mut board = *game.board();
    for &push in pushes {
        marked.iter_mut().for_each(|cell| *cell = followed(*cell, game.board(), push));
        board = after(game.board(), push);
        game.play(Input::Press(push), &mut |_| {});
    }
    if mistake.fault.reason.is_about_room() && diagram != Diagram::Before {
        marked.extend(board.empty_cells());
    }
    // Two that have merged are one.
    (board, board.cells().filter(|cell| marked.contains(cell)).collect())
}

/// Inside an empty cell, and around a tile in the gutters, where they hide no digit.
fn render_brackets(cell: Cell, board: &Board, grid: Grid, buf: &mut Buffer, skin: &Skin) {
    let (row, outside) = (grid.tile(cell).middle_row(), u16::from(board.get(cell).is_some()));
    let ends = [(row.x.checked_sub(outside), "["), (Some(row.right() - 1 + outside), "]")];
    for (x, bracket) in ends {
        if let Some(place) = x.and_then(|x| buf.cell_mut((x, row.y))) {
            // Two marked tiles share the gutter between them.
            let is_shared = ["[", "]"].contains(&place.symbol());
            let style = skin.strong(Role::Text).fg(legible_on(place.bg));
            place.set_symbol(if is_shared { "|" } else { bracket }).set_style(style);
        }
    }
}
