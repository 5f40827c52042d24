//! Square pixels, one column wide and half a row high, made of half blocks.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

/// Blanks an area in one colour.
pub struct Blank(pub Color);

impl Widget for Blank {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for row in area.intersection(buf.area).rows().filter(|row| !row.is_empty()) {
            let start = buf.index_of(row.x, row.y);
            for cell in &mut buf.content[start..][..row.width.into()] {
                cell.reset();
                cell.bg = self.0;
            }
        }
    }
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
}

impl PixelRect {
    pub fn of(area: Rect) -> Self {
        Self { x: area.x, y: area.y * 2, width: area.width, height: area.height * 2 }
    }

    pub fn square(x: u16, y: u16, side: u16) -> Self {
        Self { x, y, width: side, height: side }
    }

    /// The cells that it touches.
    pub fn cells(self) -> Rect {
        let top = self.y / 2;
        Rect::new(self.x, top, self.width, (self.y + self.height).div_ceil(2) - top)
    }

    /// The row that its centre lies in.
    pub fn middle_row(self) -> Rect {
        Rect::new(self.x, (self.y + self.height / 2) / 2, self.width, 1)
    }

    /// Larger on every side by this many pixels, or smaller.
    pub fn grown(self, across: i16, down: i16) -> Self {
        Self {
            x: self.x.saturating_add_signed(-across),
            y: self.y.saturating_add_signed(-down),
            width: self.width.saturating_add_signed(2 * across),
            height: self.height.saturating_add_signed(2 * down),
        }
    }

    pub fn paint(self, colour: Color, buf: &mut Buffer) {
        let covers = |y| (self.y..self.y + self.height).contains(&y);
        for row in self.cells().intersection(buf.area).rows() {
            let (covers_upper, covers_lower) = (covers(2 * row.y), covers(2 * row.y + 1));
            // Most of a board is whole cells, and blanking those is several times quicker.
            if covers_upper && covers_lower && !is_ink_only(colour) {
                Blank(colour).render(row, buf);
                continue;
            }
            for position in row.positions() {
                let [upper, lower] = halves(&buf[position]);
                let upper = if covers_upper { colour } else { upper };
                let lower = if covers_lower { colour } else { lower };
                set_halves(&mut buf[position], upper, lower);
            }
        }
    }
}

fn halves(cell: &Cell) -> [Color; 2] {
    match cell.symbol() {
        "▀" => [cell.fg, cell.bg],
        "▄" => [cell.bg, cell.fg],
        "█" => [cell.fg; 2],
        _ => [cell.bg; 2],
    }
}

fn is_ink_only(colour: Color) -> bool {
    matches!(colour, Color::Indexed(8..16))
}

/// The terminal's own colour can only be a background, and a bright basic colour only an ink.
fn set_halves(cell: &mut Cell, upper: Color, lower: Color) {
    let (symbol, ink, paper) = match (is_ink_only(upper), is_ink_only(lower)) {
        (true, true) => ("█", upper, Color::Reset),
        (false, true) => ("▄", lower, upper),
        _ if upper == lower => (" ", Color::Reset, upper),
        (is_ink, _) if is_ink || lower == Color::Reset => ("▀", upper, lower),
        // Many fonts leave a seam above the upper half block, and none under the lower.
        _ => ("▄", lower, upper),
    };
    cell.reset();
    cell.set_symbol(symbol).set_fg(ink).set_bg(paper);
}
