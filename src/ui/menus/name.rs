//! The program's name above the launcher, as large as fits.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use strum::VariantArray;

use crate::config::Role;
use crate::tetris::Kind;
use crate::ui::draw::{Canvas, FontScale, Patch};

const NAME: &str = "BLOCKGAMES";

#[derive(Clone, Copy)]
pub enum Name {
    Large(FontScale),
    Small,
    Absent,
}

impl Name {
    pub fn fitting(room: Size, canvas: &Canvas) -> Self {
        let large = [2, 1]
            .map(FontScale::square)
            .into_iter()
            .filter(|scale| scale.width(NAME) + 2 <= room.width);
        let large = large.filter(|_| canvas.look.has_half_blocks()).map(Self::Large);
        large.chain([Self::Small]).find(|name| name.rows() <= room.height).unwrap_or(Self::Absent)
    }

    /// With the space under it.
    pub fn rows(self) -> u16 {
        match self {
            Self::Large(scale) => scale.height().div_ceil(2) + 2,
            Self::Small => 2,
            Self::Absent => 0,
        }
    }

    pub fn draw(self, area: Rect, canvas: &mut Canvas) {
        let look = canvas.look;
        match self {
            Self::Large(scale) => {
                let left = area.x + (area.width - scale.width(NAME)) / 2;
                for (index, kind) in (0..NAME.len()).zip(Kind::VARIANTS.iter().cycle()) {
                    let letter = &NAME[index..=index];
                    let (width, height) = (scale.width(letter), scale.height());
                    let room = Patch {
                        x: left + scale.width(&NAME[..=index]) - width,
                        y: 2 * area.y,
                        width,
                        height,
                    };
                    canvas.write_large(room, letter, scale, look.colour(Role::of_piece(*kind)));
                }
            }
            Self::Small => canvas
                .write(area, Line::styled(look.label(NAME), look.strong(Role::Accent)).centered()),
            Self::Absent => {}
        }
    }
}
