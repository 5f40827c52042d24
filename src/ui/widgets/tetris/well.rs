//! A well: its walls and floor, its blocks, the piece in play, and the caption on its floor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};

use super::block::Mino;
use super::effects::FLASH_STEPS;
use super::outline::Outline;
use super::well_area::{ROWS, WellArea};
use crate::config::{Role, legible_on};
use crate::tetris::{Kind, Piece, Tetris, VISIBLE, WIDTH};
use crate::ui::widgets::big_text::{BigText, FontScale};
use crate::ui::widgets::pixels::PixelRect;
use crate::ui::widgets::{Blank, Skin, below, last_row};

/// It is drawn at the scale that the width of its area gives.
pub struct WellView<'a> {
    /// `None` for a well whose contents must not be studied.
    pub field: Option<&'a Tetris>,
    pub has_ghost: bool,
    pub hint: Option<Piece>,
    pub skin: &'a Skin,
}

impl Widget for WellView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (place, skin) = (WellArea::of(area), self.skin);
        Blank(skin.colour(Role::Well)).render(place.inner(), buf);
        let walls = Block::new().borders(Borders::LEFT | Borders::RIGHT | Borders::BOTTOM);
        let walls = walls.border_set(wall_glyphs(skin)).border_style(skin.ink(Role::Border));
        walls.render(below(area, place.scale), buf);

        let Some(field) = self.field else { return };
        let mut paint = |mino: Mino, cell| {
            if let Some(cell) = place.cell(cell) {
                mino.paint(cell, skin, buf);
            }
        };
        for y in 0..usize::from(ROWS) {
            for x in 0..WIDTH {
                match field.well().block(x, y) {
                    Some(block) => paint(Mino::Solid(block), (x as i8, y as i8)),
                    None if y < VISIBLE => paint(Mino::Empty, (x as i8, y as i8)),
                    None => {}
                }
            }
        }
        let paint_piece = |piece: Option<Piece>, mino: fn(Kind) -> Mino, buf: &mut Buffer| {
            let Some(piece) = piece else { return };
            for cell in piece.cells().into_iter().filter_map(|cell| place.cell(cell)) {
                mino(piece.kind).paint(cell, skin, buf);
            }
        };
        let ghost = field.ghost().filter(|_| self.has_ghost);
        paint_piece(ghost, if self.hint.is_some() { Mino::Shadow } else { Mino::Ghost }, buf);
        if let Some(piece) = self.hint {
            Outline { piece, ghost, well: place, skin }.paint(buf);
        }
        paint_piece(field.piece(), Mino::of, buf);
    }
}

pub fn wall_glyphs(skin: &Skin) -> border::Set<'static> {
    let [vertical_left, vertical_right, horizontal_bottom, bottom_left, bottom_right] =
        if skin.has_fine_blocks() {
            ["▕", "▏", "▔", " ", " "]
        } else if skin.has_lines() {
            ["│", "│", "─", "└", "┘"]
        } else {
            ["|", "|", "-", "+", "+"]
        };
    border::Set {
        vertical_left,
        vertical_right,
        horizontal_bottom,
        bottom_left,
        bottom_right,
        ..border::EMPTY
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Left,
    Right,
}

/// Colours a wall of the well in its area, beside some rows.
pub struct WallMarks<'a> {
    pub wall: Wall,
    /// As bits by y.
    pub rows: u64,
    pub role: Role,
    /// It fills the wall's whole column, so that it cannot be missed.
    pub is_wide: bool,
    pub skin: &'a Skin,
}

impl<'a> WallMarks<'a> {
    /// A column that rises from the floor to this many rows.
    pub fn gauge(wall: Wall, height: usize, role: Role, skin: &'a Skin) -> Self {
        Self { wall, rows: (1 << height.min(VISIBLE)) - 1, role, is_wide: true, skin }
    }
}

impl Widget for WallMarks<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (x, glyph) = match self.wall {
            Wall::Left => (area.x, self.skin.glyph("▐", "*")),
            Wall::Right => (area.right() - 1, self.skin.glyph("▌", "*")),
        };
        let glyph = if self.is_wide { self.skin.glyph("█", "!") } else { glyph };
        let marked = (0..VISIBLE as i8).filter(|y| self.rows >> y & 1 == 1);
        for cell in marked.filter_map(|y| WellArea::of(area).cell((0, y))) {
            for row in (Rect { x, width: 1, ..cell.cells() }).rows() {
                self.skin.span(self.role, glyph).render(row, buf);
            }
        }
    }
}

/// A bright band over rows that were just cleared, which closes toward the middle.
pub struct Flash<'a> {
    /// As bits by y.
    pub rows: u64,
    pub step: u64,
    pub skin: &'a Skin,
}

impl Widget for Flash<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (place, ink) = (WellArea::of(area), legible_on(self.skin.colour(Role::Well)));
        let inset = (self.step * (WIDTH as u64 / 2 + 1) / FLASH_STEPS) as i8;
        for y in (0..VISIBLE as i8).filter(|y| self.skin.has_shades() && self.rows >> y & 1 == 1) {
            for cell in (inset..WIDTH as i8 - inset).filter_map(|x| place.cell((x, y))) {
                cell.paint(ink, buf);
            }
        }
    }
}

/// The seconds to go, over the well in its area.
pub struct Countdown<'a> {
    pub seconds: u64,
    pub skin: &'a Skin,
}

impl Widget for Countdown<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (place, skin, text) = (WellArea::of(area), self.skin, self.seconds.to_string());
        // It keeps clear of the first piece.
        let upper = below(Rect { height: place.inner().height * 3 / 4, ..place.inner() }, 2);
        if skin.has_shades() {
            let (scale, ink) = (
                FontScale::square(place.scale.next_multiple_of(2)),
                legible_on(skin.colour(Role::Well)),
            );
            BigText { text: &text, scale, ink }.render(upper, buf);
        } else {
            let digit = skin.bold(Role::Accent, format!(" {text} "));
            digit.into_centered_line().render(PixelRect::of(upper).middle_row(), buf);
        }
    }
}

/// In the middle of the floor, and at most `widest` wide if that is wider than the well.
pub(super) fn render_caption(
    caption: Option<Line>,
    place: WellArea,
    widest: u16,
    buf: &mut Buffer,
) {
    let Some(mut line) = caption else { return };
    let floor = last_row(place.outer);
    let overhang = widest.saturating_sub(floor.width) / 2;
    let row =
        Rect { x: floor.x.saturating_sub(overhang), width: floor.width + 2 * overhang, ..floor };
    line.spans.insert(0, Span::raw(" "));
    (line + Span::raw(" ")).centered().render(row, buf);
}
