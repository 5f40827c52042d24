//! A frame being drawn. Nothing drawn through it can fall outside, and it notes what can be clicked.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Look;
use crate::config::{Command, Keymap, Role};

/// What a key or a click asks of a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Command(Command),
    /// A click on the row of a menu with this index.
    Choose(usize),
    /// A click on the arrow before or after the value in a row of a menu.
    Adjust {
        row: usize,
        by: isize,
    },
    /// A click on a progress bar, at this turn.
    Seek(usize),
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    pub look: &'a Look,
    pub keymap: &'a Keymap,
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Input)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: &'a Look, keymap: &'a Keymap) -> Self {
        Self { area: buffer.area, buffer, look, keymap, targets: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// From now on, only this much of the top left corner is the pane.
    pub fn confine(&mut self, size: Size) {
        self.area = self.area.intersection(Rect::new(0, 0, size.width, size.height));
    }

    pub fn bottom_row(&self) -> Rect {
        row_of(self.area(), self.area().height.saturating_sub(1))
    }

    pub fn cell(&mut self, at: Position) -> Option<&mut Cell> {
        self.buffer.cell_mut(at)
    }

    /// Blanks an area in the colour of a role.
    pub fn fill(&mut self, area: Rect, role: Role) {
        self.fill_with(area, self.look.colour(role));
    }

    pub fn fill_with(&mut self, area: Rect, colour: Color) {
        let area = area.intersection(self.area());
        for row in area.rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            for cell in &mut self.buffer.content[start..][..row.width.into()] {
                cell.reset();
                cell.bg = colour;
            }
        }
    }

    /// Swaps ink and paper, which marks an area where there is no colour.
    pub fn reverse(&mut self, area: Rect) {
        self.buffer.set_style(area, Style::new().reversed());
    }

    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// One narrow glyph, at a small part of the cost of [`Self::write`].
    pub fn put(&mut self, at: Position, glyph: &str, style: Style) {
        if self.area.contains(at) {
            self.buffer[at].set_symbol(glyph).set_style(style);
        }
    }

    /// Writes on the first row of an area.
    pub fn write<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let mut line = line.into();
        // A line's own style would spread over the whole row.
        let style = std::mem::take(&mut line.style);
        line.spans.iter_mut().for_each(|span| span.style = style.patch(span.style));
        // A line that is too long keeps its start, however it is aligned.
        let overflows = line.width() > area.width.into();
        self.render(row_of(area, 0), if overflows { line.left_aligned() } else { line });
    }

    pub fn on_click(&mut self, area: Rect, input: Input) {
        self.targets.push((area, input));
    }
}

/// As much of `size` as fits, in the middle of `area`.
pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// What is left of an area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// Empty if the area has no such row.
pub fn row_of(area: Rect, row: u16) -> Rect {
    Rect { y: area.y.saturating_add(row), height: u16::from(row < area.height), ..area }
}
