//! Large digits, and the letters of the program's name, made of square pixels.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::pixels::PixelRect;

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
