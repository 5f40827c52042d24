//! Large lettering: digits and the program's name in square pixels, and digits in heavy lines.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::Skin;
use super::pixels::PixelRect;
use crate::config::Role;
use crate::tetris::Kind;

const HEIGHT: u16 = 5;
const CHARACTERS: &str = "0123456789:BLOCKGAMES";
#[rustfmt::skip]
const SHAPES: [&str; HEIGHT as usize] = [
    "### .#. ### ### #.# ### ### ### ### ### . ##. #.. ### ### #.# ### ### #...# ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # #.# #.. #.# #.. #.# #.. #.# ##.## #.. #..",
    "#.# .#. ### ### ### ### ### ..# ### ### . ##. #.. #.# #.. ##. #.# ### #.#.# ##. ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # #.# #.. #.# #.. #.# #.# #.# #...# #.. ..#",
    "### ### ### ### ..# ### ### ..# ### ### . ##. ### ### ### #.# ### #.# #...# ### ###",
];

/// The size of one dot of the font, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FontScale {
    across: u16,
    down: u16,
}

impl FontScale {
    pub fn square(pixels: u16) -> Self {
        Self { across: pixels, down: pixels }
    }

    /// The largest at which `text` has a margin within `room` and takes at most 5/9 of its height.
    /// Long text is narrowed before it is lowered.
    pub fn fitting(text: &str, room: PixelRect) -> Option<Self> {
        let widest = room.width.saturating_sub(2) / dots_across(text).max(1);
        let down = (room.height / 9).min(2 * widest);
        (down > 0).then_some(Self { across: widest.min(down), down })
    }

    /// The columns that `text` takes.
    pub fn width(self, text: &str) -> u16 {
        dots_across(text) * self.across
    }

    /// In pixels.
    pub fn height(self) -> u16 {
        HEIGHT * self.down
    }
}

fn shape(character: char, row: usize) -> &'static str {
    CHARACTERS.find(character).and_then(|index| SHAPES[row].split(' ').nth(index)).unwrap_or("...")
}

/// One row of the dots of `text`.
fn dots(text: &str, row: usize) -> Vec<u8> {
    text.chars().map(|character| shape(character, row)).collect::<Vec<_>>().join(".").into()
}

fn dots_across(text: &str) -> u16 {
    dots(text, 0).len() as u16
}

/// Text in the middle of some pixels, over whatever background is there.
pub struct BigText<'a> {
    pub text: &'a str,
    pub scale: FontScale,
    pub ink: Color,
}

impl BigText<'_> {
    pub fn paint(&self, room: PixelRect, buf: &mut Buffer) {
        let Self { text, scale, ink } = *self;
        let left = room.x + room.width.saturating_sub(scale.width(text)) / 2;
        let mut top = room.y + room.height.saturating_sub(scale.height()) / 2;
        if scale.down.is_multiple_of(2) {
            // Whole cells need no glyph, and so leave no hairlines in any font.
            top -= top % 2;
        }
        for row in 0..HEIGHT {
            for (dot, column) in dots(text, row.into()).into_iter().zip(0..) {
                if dot == b'#' {
                    let (x, y) = (left + column * scale.across, top + row * scale.down);
                    PixelRect { x, y, width: scale.across, height: scale.down }.paint(ink, buf);
                }
            }
        }
    }
}

impl Widget for BigText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.paint(PixelRect::of(area), buf);
    }
}

const NAME: &str = "BLOCKGAMES";

/// The program's name, as large as fits.
pub struct Logo<'a> {
    /// `None` for ordinary text.
    scale: Option<FontScale>,
    skin: &'a Skin,
}

impl<'a> Logo<'a> {
    /// `None` if even one line does not fit, or if the skin must look like another program's output.
    pub fn fitting(room: Size, skin: &'a Skin) -> Option<Self> {
        let scales = [2, 1].map(FontScale::square).into_iter();
        let large = scales.filter(|scale| skin.has_half_blocks() && scale.width(NAME) < room.width);
        let mut logos = large.map(Some).chain([None]).map(|scale| Self { scale, skin });
        logos.find(|logo| logo.height() <= room.height && !skin.is_plain())
    }

    pub fn is_large(&self) -> bool {
        self.scale.is_some()
    }

    /// In rows, with the space under it.
    pub fn height(&self) -> u16 {
        2 + self.scale.map_or(0, |scale| scale.height().div_ceil(2))
    }
}

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(scale) = self.scale else {
            let name = self.skin.bold(Role::Accent, self.skin.label(NAME));
            return name.into_centered_line().render(area, buf);
        };
        let left = area.x + (area.width - scale.width(NAME)) / 2;
        for (index, &kind) in (0..NAME.len()).zip(Kind::VARIANTS.iter().cycle()) {
            let text = &NAME[index..=index];
            let (width, height) = (scale.width(text), scale.height());
            let x = left + scale.width(&NAME[..=index]) - width;
            let ink = self.skin.colour(Role::of_piece(kind));
            BigText { text, scale, ink }.paint(PixelRect { x, y: 2 * area.y, width, height }, buf);
        }
    }
}

const LINE_CHARACTERS: &str = "0123456789:.,-";
#[rustfmt::skip]
const LINE_SHAPES: [[&str; 14]; 3] = [
    ["┏┓", " ┓", "┏┓", "┏┓", "╻╻", "┏╸", "┏╸", "┏┓", "┏┓", "┏┓", " ", " ", " ", "    "],
    ["┃┃", " ┃", "┏┛", "╺┫", "┗┫", "┗┓", "┣┓", " ┃", "┣┫", "┗┫", ":", " ", " ", " ╺╸ "],
    ["┗┛", "╺┻", "┗╸", "┗┛", " ╹", "┗┛", "┗┛", " ╹", "┗┛", "╺┛", " ", ".", ",", "    "],
];

/// Digits three rows high, made of heavy lines. They need only two columns each.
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
    text.chars()
        .filter_map(|character| Some(LINE_SHAPES[row][LINE_CHARACTERS.find(character)?]))
        .collect()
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
