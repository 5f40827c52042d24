//! The board and its tiles.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::grid::Grid;
use crate::config::{Role, legible_on};
use crate::engine::text::shortened;
use crate::twenty48::{Board, Tile};
use crate::ui::draw::{Canvas, FontScale, Patch};

pub fn draw_board(board: &Board, grid: &Grid, canvas: &mut Canvas) {
    draw_empty_board(board, grid, canvas);
    for cell in board.cells() {
        if let Some(tile) = board.get(cell) {
            draw_tile(tile, grid.tile(cell), 0, grid, canvas);
        }
    }
}

pub fn draw_empty_board(board: &Board, grid: &Grid, canvas: &mut Canvas) {
    let look = canvas.look;
    canvas.paint(grid.board, look.colour(Role::Board));
    for patch in board.cells().map(|cell| grid.tile(cell)) {
        canvas.paint(patch, look.colour(Role::Empty));
        // Without shades or gutters, nothing else shows where the cell is.
        if !look.has_shades() || grid.gutter.height == 0 {
            let dot = Line::styled(look.glyph("·", "."), look.ink(Role::Label));
            canvas.write(
                patch.middle_row(),
                if look.is_plain() { dot.right_aligned() } else { dot.centered() },
            );
        }
    }
}

/// The tile is larger or smaller than `patch` by `swell` gutters.
pub fn draw_tile(tile: Tile, patch: Patch, swell: i16, grid: &Grid, canvas: &mut Canvas) {
    let (look, number) = (canvas.look, tile.value().to_string());
    let paper = look.colour(Role::of_tile(tile));
    let can_swell = patch.height > 4 || (swell > 0 && grid.gutter.height > 0);
    let swell = if can_swell { swell } else { 0 };
    let face = patch.grown(swell * grid.gutter.width as i16, swell * grid.gutter.height as i16);
    canvas.paint(face, paper);

    let large = FontScale::fitting(&number, patch).filter(|_| look.has_fine_blocks());
    let text = shortened(tile.value(), face.width.min(patch.width).into());
    match large {
        Some(scale) => canvas.write_large(patch, &number, scale, legible_on(paper)),
        None if look.is_plain() => {
            canvas.write(patch.middle_row(), Line::from(text).right_aligned())
        }
        None => {
            let ink = Style::new().fg(legible_on(paper));
            // A console shows bold black as grey.
            let ink = if look.has_colour() && !look.has_shades() { ink } else { ink.bold() };
            canvas.write(patch.middle_row(), Span::styled(text, ink).into_centered_line());
        }
    }
    if !look.has_colour() && !look.is_plain() {
        canvas.reverse(face.cells());
    }
}
