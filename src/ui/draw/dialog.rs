//! A box over a screen. In a small pane it gives up its spacing, its last rows and its border.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::{Canvas, Figure, KeyHint, below, centred, row_of};
use crate::config::{Role, faded};

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};
const COLUMN_WIDTH: u16 = 20;
const COLUMN_GAP: u16 = 4;
/// More figures than this are set in two columns where there is room.
const LONGEST_COLUMN: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Dialog {
    pub title: &'static str,
    pub remark: Option<&'static str>,
    /// The most important first.
    pub figures: Vec<Figure>,
    pub buttons: Vec<KeyHint>,
}

impl Canvas<'_> {
    /// Takes the colour out of all that is drawn so far, so that a dialog stands out from it.
    pub fn fade(&mut self) {
        let look = self.look;
        let is_page = |colour| [Color::Reset, look.colour(Role::Background)].contains(&colour);
        let fade =
            |colour| if is_page(colour) { colour } else { faded(colour, look.colour(Role::Well)) };
        for at in self.area().positions().filter(|_| look.has_shades()) {
            let Some(cell) = self.cell(at) else { continue };
            let is_text = !cell.symbol().starts_with(|c| ('▀'..='▟').contains(&c));
            cell.fg =
                if is_text && is_page(cell.bg) { look.colour(Role::Border) } else { fade(cell.fg) };
            cell.bg = fade(cell.bg);
            cell.modifier = Modifier::empty();
        }
    }

    /// Draws an empty box as near the middle of `focus` as it fits, and returns its inside.
    /// The box has room for `content` and a margin if the pane has. Nothing under it can be clicked.
    pub fn panel(&mut self, focus: Rect, content: Size) -> Rect {
        const BORDERED: Size = Size::new(24, 8);
        let pane = self.area();
        let has_border = pane.width >= BORDERED.width && pane.height >= BORDERED.height;
        let across = pane.width.saturating_sub(content.width).clamp(2, 6) / 2;
        let margin = Margin::new(if has_border { across.max(2) } else { 1 }, has_border.into());
        let size =
            Size::new(content.width + 2 * margin.horizontal, content.height + 2 * margin.vertical);
        let mut area = centred(pane, size);
        area.x = (focus.x + focus.width / 2).saturating_sub(area.width / 2);
        area.y = (focus.y + focus.height / 2).saturating_sub(area.height / 2);
        let area = area.clamp(pane);

        self.targets.retain(|(target, _)| !target.intersects(area));
        self.fill(area, Role::Panel);
        if has_border && !self.look.is_plain() {
            let lines = if self.look.is_unicode() { border::ROUNDED } else { ASCII_BORDER };
            let style = self.look.ink(Role::PanelLabel);
            self.render(area, Block::bordered().border_set(lines).border_style(style));
        }
        area.inner(margin)
    }

    pub fn dialog(&mut self, focus: Rect, dialog: &Dialog) {
        let room = self.area().width.saturating_sub(4);
        let is_long = dialog.figures.len() > LONGEST_COLUMN;
        let columns = if is_long && room >= 2 * COLUMN_WIDTH + COLUMN_GAP { 2 } else { 1 };
        let table_width = if dialog.figures.is_empty() {
            0
        } else {
            columns * (COLUMN_WIDTH + COLUMN_GAP) - COLUMN_GAP
        };
        let remark = dialog.remark.unwrap_or_default();
        let width = self.width_of(&dialog.buttons).max(table_width).max(remark.len() as u16);

        let remark = wrapped(remark, width.min(room));
        let table_height = (dialog.figures.len() as u16).div_ceil(columns);
        let rows = 2 + remark.len() as u16 + table_height;
        let gaps = 1 + u16::from(table_height > 0);
        let gap = u16::from(self.area().height >= rows + gaps + 2);
        let inside = self.panel(focus, Size::new(width, rows + gap * gaps));

        self.write(
            inside,
            Line::styled(dialog.title, self.look.strong(Role::PanelAccent)).centered(),
        );
        let body = inside.inner(Margin::new(0, 1));
        for (line, row) in remark.iter().zip(body.rows()) {
            self.write(row, Line::styled(line, self.look.ink(Role::PanelText)).centered());
        }
        let table = below(body, remark.len() as u16 + gap);
        let table = Rect { height: table.height.min(table_height), ..table };
        self.panel_table(table, &dialog.figures, columns);
        let last_row = row_of(inside, inside.height.saturating_sub(1));
        self.key_hints(last_row, &dialog.buttons, [Role::PanelText, Role::PanelLabel]);
    }

    fn panel_table(&mut self, area: Rect, figures: &[Figure], columns: u16) {
        let pitch = (area.width + COLUMN_GAP) / columns;
        let column = |index| Rect { x: area.x + index * pitch, width: pitch - COLUMN_GAP, ..area };
        for (figure, row) in figures.iter().zip((0..columns).map(column).flat_map(Rect::rows)) {
            let value = figure.value(row.width.saturating_sub(figure.label.len() as u16 + 1));
            self.write(row, Span::styled(figure.label, self.look.ink(Role::PanelLabel)));
            self.write(row, Line::styled(value, self.look.strong(Role::PanelText)).right_aligned());
        }
    }
}

/// Lines of at most `width` characters, broken between words where they can be.
pub fn wrapped(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(1));
    let mut lines: Vec<Vec<char>> = Vec::new();
    for word in text.split_whitespace() {
        let word: Vec<char> = word.chars().collect();
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= width => {
                line.extend([' '].iter().chain(&word))
            }
            _ => lines.extend(word.chunks(width).map(Vec::from)),
        }
    }
    lines.into_iter().map(String::from_iter).collect()
}
