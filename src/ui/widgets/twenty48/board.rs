//! The board and its tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::animation::{Animation, Frame};
use super::grid::Grid;
use crate::config::{Role, faded, mixed, tile_ink};
use crate::engine::text::shortened;
use crate::twenty48::{Board, Cell, Tile};
use crate::ui::widgets::Skin;
use crate::ui::widgets::big_text::{BigText, FontScale};
use crate::ui::widgets::pixels::PixelRect;

/// A tile is at least this many dots high, if its digits of five are large.
const DOTS_A_TILE: u16 = 9;

/// It is drawn where its grid says, since that is finer than an area.
pub struct BoardView<'a> {
    pub board: &'a Board,
    pub animation: Option<(&'a Animation, Frame)>,
    /// If there are any, the tiles in all other cells are dimmed.
    pub spotlit: &'a [Cell],
    pub grid: Grid,
    pub skin: &'a Skin,
}

impl Widget for BoardView<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        self.render_empty_cells(buf);
        if let Some((animation, Frame::Slide { percent })) = self.animation {
            for slide in &animation.slides {
                self.render_tile(
                    slide.tile,
                    self.paper(slide.tile, slide.from),
                    self.grid.tile_between(slide.from, slide.to, percent),
                    0,
                    buf,
                );
            }
            return;
        }
        for cell in self.board.cells() {
            if let Some(tile) = self.board.get(cell) {
                self.render_tile(
                    tile,
                    self.paper(tile, cell),
                    self.grid.tile(cell),
                    self.swell(cell),
                    buf,
                );
            }
        }
    }
}

impl BoardView<'_> {
    fn paper(&self, tile: Tile, cell: Cell) -> Color {
        let colour = self.skin.colour(Role::of_tile(tile));
        let is_dimmed = !self.spotlit.is_empty() && !self.spotlit.contains(&cell);
        if is_dimmed { faded(colour, self.skin.colour(Role::Empty)) } else { colour }
    }

    /// By how many gutters the tile in a cell is larger than usual.
    fn swell(&self, cell: Cell) -> i16 {
        match self.animation {
            Some((animation, _)) if animation.spawned == Some(cell) => -1,
            Some((animation, _)) => {
                animation.slides.iter().any(|slide| slide.merges && slide.to == cell).into()
            }
            None => 0,
        }
    }

    fn render_empty_cells(&self, buf: &mut Buffer) {
        let Self { grid, skin, .. } = *self;
        grid.board.paint(skin.colour(Role::Board), buf);
        for place in self.board.cells().map(|cell| grid.tile(cell)) {
            place.paint(skin.colour(Role::Empty), buf);
            // Without shades or gutters, nothing else shows where the cell is.
            if !skin.has_shades() || grid.gutter.height == 0 {
                self.align(skin.span(Role::Label, skin.glyph("·", ".")))
                    .render(place.middle_row(), buf);
            }
        }
    }

    fn render_tile(
        &self,
        tile: Tile,
        paper: Color,
        place: PixelRect,
        swell: i16,
        buf: &mut Buffer,
    ) {
        let (skin, gutter) = (self.skin, self.grid.gutter);
        let can_swell = place.height > 4 || (swell > 0 && gutter.height > 0);
        let swell = if can_swell { swell } else { 0 };
        let face = place.grown(swell * gutter.width as i16, swell * gutter.height as i16);
        face.paint(paper, buf);

        let ink = tile_ink(tile, paper, skin.colour(Role::Tile2048));
        if skin.has_fine_blocks() && place.height >= DOTS_A_TILE {
            if tile >= Tile::TWENTY_FORTY_EIGHT {
                paint_sheen(face, paper, buf);
            }
            if let Some((text, scale)) = &large_digits(tile, place) {
                let digits = BigText { text, scale: *scale, ink };
                // The smallest have few whole cells, and are those of the usual terminal.
                return match place.height / DOTS_A_TILE {
                    1 => _ = digits.paint_in_glyphs(place, buf),
                    _ => digits.paint(place, buf),
                };
            }
        }
        // A console of sixteen colours shows bold black as grey.
        let is_bold = !skin.is_plain() && (skin.has_shades() || !skin.has_colour());
        let style = if is_bold { Style::new().fg(ink).bold() } else { Style::new().fg(ink) };
        let text = shortened(tile.value(), face.width.min(place.width).into());
        self.align(Span::styled(text, style)).render(place.middle_row(), buf);
        if !skin.has_colour() && !skin.is_plain() {
            buf.set_style(face.cells(), Style::new().reversed());
        }
    }

    /// Plain text lines its numbers up as a table does.
    fn align<'t>(&self, text: Span<'t>) -> Line<'t> {
        if self.skin.is_plain() {
            text.into_right_aligned_line()
        } else {
            text.into_centered_line()
        }
    }
}

/// A light edge above and a dark one below set the great tiles apart.
fn paint_sheen(face: PixelRect, paper: Color, buf: &mut Buffer) {
    let edge = |y| PixelRect { y, height: 1, ..face };
    edge(face.y).paint(mixed(paper, Color::Rgb(255, 255, 255), 55), buf);
    edge(face.y + face.height - 1).paint(mixed(paper, Color::Rgb(0, 0, 0), 30), buf);
}

/// The number, or else a short form such as `16K`, with the scale that leaves it a margin.
fn large_digits(tile: Tile, place: PixelRect) -> Option<(String, FontScale)> {
    let fitting = |text: String| {
        let scale = FontScale::fitting(&text, place.width - 1, place.height / DOTS_A_TILE)?;
        Some((text, scale))
    };
    // Small tiles must not be written large on a board where the great ones cannot be.
    fitting(Tile::TWENTY_FORTY_EIGHT.to_string())?;
    fitting(tile.to_string()).or_else(|| fitting(shortened(tile.value(), 4).to_uppercase()))
}
