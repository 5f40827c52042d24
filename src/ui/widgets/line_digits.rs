//! Digits three rows high, made of heavy lines. They need only two columns each.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

const CHARACTERS: &str = "0123456789:.,";
#[rustfmt::skip]
const SHAPES: [[&str; 13]; 3] = [
    ["┏┓", " ┓", "┏┓", "┏┓", "╻╻", "┏╸", "┏╸", "┏┓", "┏┓", "┏┓", " ", " ", " "],
    ["┃┃", " ┃", "┏┛", "╺┫", "┗┫", "┗┓", "┣┓", " ┃", "┣┫", "┗┫", ":", " ", " "],
    ["┗┛", "╺┻", "┗╸", "┗┛", " ╹", "┗┛", "┗┛", " ╹", "┗┛", "╺┛", " ", ".", ","],
];

pub struct LineDigits<'a> {
    pub text: &'a str,
    pub style: Style,
}

impl LineDigits<'_> {
    pub const HEIGHT: u16 = 3;

    pub fn width(text: &str) -> u16 {
        row_of(text, 0).chars().count() as u16
    }
}

fn row_of(text: &str, row: usize) -> String {
    text.chars().filter_map(|character| Some(SHAPES[row][CHARACTERS.find(character)?])).collect()
}

impl Widget for LineDigits<'_> {
    /// In the middle of the area's first three rows.
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (row, place) in area.rows().take(Self::HEIGHT.into()).enumerate() {
            Span::styled(row_of(self.text, row), self.style)
                .into_centered_line()
                .render(place, buf);
        }
    }
}
