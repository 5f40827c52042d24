//! Large lettering, for numbers and the program's name: solid, and five dots high.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::symbols::block;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::Skin;
use super::pixels::PixelRect;
use crate::config::Role;
use crate::tetris::Kind;

const HEIGHT: u16 = 5;
const CHARACTERS: &str = "0123456789:-BLOCKGAMES";
#[rustfmt::skip]
const SHAPES: [&str; HEIGHT as usize] = [
    "### .#. ### ### #.# ### ### ### ### ### . ... ##. #.. ### ### #.# ### ### #...# ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # ... #.# #.. #.# #.. #.# #.. #.# ##.## #.. #..",
    "#.# .#. ### ### ### ### ### ..# ### ### . ### ##. #.. #.# #.. ##. #.# ### #.#.# ##. ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # ... #.# #.. #.# #.. #.# #.# #.# #...# #.. ..#",
    "### ### ### ### ..# ### ### ..# ### ### . ... ##. ### ### ### #.# ### #.# #...# ### ###",
];

/// The size of one dot of the font, in quarters of a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FontScale {
    /// In half columns. An odd number needs quarter blocks.
    across: u16,
    /// In half rows.
    down: u16,
}

impl FontScale {
    pub fn square(pixels: u16) -> Self {
        Self { across: 2 * pixels, down: pixels }
    }

    /// The largest at which `text` fits in so many columns, with dots at most `tallest` pixels
    /// high. Long text is narrowed, down to half its width, before it is lowered.
    pub fn fitting(text: &str, columns: u16, tallest: u16) -> Option<Self> {
        let widest = 2 * columns / dots_across(text).max(1);
        let down = tallest.min(widest);
        (down > 0).then_some(Self { across: widest.min(2 * down), down })
    }

    /// Whether its strokes are thinner than a column, which only a short number can bear.
    pub fn is_thin(self) -> bool {
        self.across < 2
    }

    /// The columns that `text` takes.
    pub fn width(self, text: &str) -> u16 {
        (dots_across(text) * self.across).div_ceil(2)
    }

    /// In pixels.
    pub fn height(self) -> u16 {
        HEIGHT * self.down
    }

    pub fn rows(self) -> u16 {
        self.height().div_ceil(2)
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

/// Text in the middle of some pixels, over a background of one colour.
pub struct BigText<'a> {
    pub text: &'a str,
    pub scale: FontScale,
    pub ink: Color,
}

impl BigText<'_> {
    /// Whole cells are made backgrounds, which leave no seams in any font.
    pub fn paint(&self, room: PixelRect, buf: &mut Buffer) {
        for at in self.paint_in_glyphs(room, buf).positions() {
            if buf[at].symbol() == block::FULL && buf[at].fg == self.ink {
                buf[at].set_char(' ').set_bg(self.ink);
            }
        }
    }

    /// One background takes fewer bytes to send than two. Returns the cells that it is in.
    pub fn paint_in_glyphs(&self, room: PixelRect, buf: &mut Buffer) -> Rect {
        let Self { text, scale, ink } = *self;
        let (width, height) = (scale.width(text), scale.height());
        let x = room.x + room.width.saturating_sub(width) / 2;
        let mut y = room.y + room.height.saturating_sub(height) / 2;
        if scale.down.is_multiple_of(2) {
            // Its dots are then whole cells.
            y -= y % 2;
        }
        let dots: [_; HEIGHT as usize] = std::array::from_fn(|row| dots(text, row));
        let is_inked = |half_column: u16, half_row: u16| {
            let row = dots.get(usize::from(half_row.checked_sub(y)? / scale.down))?;
            Some(*row.get(usize::from((half_column - 2 * x) / scale.across))? == b'#')
        };
        let cells = PixelRect { x, y, width, height }.cells().intersection(buf.area);
        for at in cells.positions() {
            let is_inked =
                |bit: &u16| is_inked(2 * at.x + bit % 2, 2 * at.y + bit / 2) == Some(true);
            let quarters: usize = (0..4).filter(is_inked).map(|bit| 1 << bit).sum();
            if quarters > 0 {
                buf[at].set_char(QUADRANTS[quarters]).set_fg(ink);
            }
        }
        cells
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

    /// In rows, with the space under it.
    pub fn height(&self) -> u16 {
        2 + self.scale.map_or(0, FontScale::rows)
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
