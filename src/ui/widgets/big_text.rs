//! Large digits, and the letters of the program's name, made of quarter blocks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::pixels::PixelRect;

const HEIGHT: u16 = 5;
const CHARACTERS: &str = "0123456789BLOCKGAMES";
#[rustfmt::skip]
const SHAPES: [&str; HEIGHT as usize] = [
    "### .#. ### ### #.# ### ### ### ### ### ##. #.. ### ### #.# ### ### #...# ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.. #.# #.. #.# #.. #.# ##.## #.. #..",
    "#.# .#. ### ### ### ### ### ..# ### ### ##. #.. #.# #.. ##. #.# ### #.#.# ##. ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.# #.. #.# #.. #.# #.# #.# #...# #.. ..#",
    "### ### ### ### ..# ### ### ..# ### ### ##. ### ### ### #.# ### #.# #...# ### ###",
];
/// By bits: upper left, upper right, lower left, lower right.
const QUARTERS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];

/// The size of one dot of the font, in half columns and half rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FontScale {
    across: u16,
    down: u16,
}

impl FontScale {
    pub fn square(pixels: u16) -> Self {
        Self { across: 2 * pixels, down: pixels }
    }

    /// The largest at which `text` has a margin within `room` and takes at most 5/9 of its height.
    /// Long text is narrowed before it is lowered.
    pub fn fitting(text: &str, room: PixelRect) -> Option<Self> {
        let widest = (2 * room.width - room.width / 3) / dots_across(text).max(1);
        let down = (room.height / 9).min(widest);
        (down > 0).then_some(Self { across: widest.min(2 * down), down })
    }

    /// The columns that `text` takes.
    pub fn width(self, text: &str) -> u16 {
        (dots_across(text) * self.across).div_ceil(2)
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
        let rows: [_; HEIGHT as usize] = std::array::from_fn(|row| dots(text, row));
        let spare = (2 * room.width).saturating_sub(dots_across(text) * scale.across);
        // Whole columns need only half blocks, which fonts draw more cleanly.
        let margin = if scale.across.is_multiple_of(2) { spare / 4 * 2 } else { spare / 2 };
        let left = 2 * room.x + margin;
        let top = room.y + room.height.saturating_sub(scale.height()) / 2;
        let dot_at = |x: u16, y: u16| {
            let row = rows.get(usize::from(y.checked_sub(top)? / scale.down))?;
            row.get(usize::from(x.checked_sub(left)? / scale.across)).copied()
        };
        for at @ Position { x, y } in room.cells().intersection(buf.area).positions() {
            let is_inked = |bit: &u16| dot_at(2 * x + bit % 2, 2 * y + bit / 2) == Some(b'#');
            let bits: usize = (0..4).filter(is_inked).map(|bit| 1 << bit).sum();
            if bits != 0 {
                buf[at].set_symbol(QUARTERS[bits]).set_fg(ink);
            }
        }
    }
}

impl Widget for BigText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.paint(PixelRect::of(area), buf);
    }
}
