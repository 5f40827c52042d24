//! The program's name, as large as fits.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::Skin;
use super::big_text::{BigText, FontScale};
use super::pixels::PixelRect;
use crate::config::Role;
use crate::tetris::Kind;

const NAME: &str = "BLOCKGAMES";

pub struct Logo<'a> {
    /// `None` for ordinary text.
    scale: Option<FontScale>,
    skin: &'a Skin,
}

impl<'a> Logo<'a> {
    /// Plain text has none.
    pub fn fitting(room: Size, skin: &'a Skin) -> Option<Self> {
        let scales = [2, 1].map(FontScale::square).into_iter();
        let large = scales.filter(|scale| skin.has_half_blocks() && scale.width(NAME) < room.width);
        let mut logos = large.map(Some).chain([None]).map(|scale| Self { scale, skin });
        logos.find(|logo| logo.height() <= room.height && !skin.is_plain())
    }

    pub fn is_large(&self) -> bool {
        self.scale.is_some()
    }

    /// With the space under it.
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
