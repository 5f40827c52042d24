//! Falling confetti, for a win or a perfect clear.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::Skin;
use crate::config::Role;
use crate::engine::Random;
use crate::play::Millis;
use crate::tetris::Kind;

const FRAME: Millis = 80;
const FRAMES: u64 = 20;
/// It has a piece for every so many cells, up to a number that a slow link can carry.
const CELLS_A_PIECE: u32 = 12;
const MOST_PIECES: u32 = 120;

/// It falls behind whatever is drawn already.
pub struct Confetti<'a> {
    /// The time since it was thrown.
    pub age: Millis,
    pub skin: &'a Skin,
}

impl Confetti<'_> {
    /// When confetti that was thrown at `began` next moves, unless it has all fallen.
    pub fn next_frame(began: Millis, now: Millis) -> Option<Millis> {
        let frame = (now - began) / FRAME;
        (frame < FRAMES).then_some(began + (frame + 1) * FRAME)
    }
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (frame, height) = ((self.age / FRAME) as usize, usize::from(area.height));
        let backdrops = [Role::Background, Role::Well].map(|role| self.skin.colour(role));
        let mut random = Random::new(0);
        for _ in 0..(area.area() / CELLS_A_PIECE).min(MOST_PIECES) {
            let (x, head_start) = (random.below(area.width.into()), random.below(height));
            // Even the slowest piece has left the area by the last frame.
            let fallen = frame * height * (6 + random.below(5)) / (3 * FRAMES as usize);
            let role = Role::of_piece(Kind::VARIANTS[random.below(Kind::VARIANTS.len())]);
            let glyph =
                [self.skin.glyph("▪", "*"), "*", self.skin.glyph("•", "+")][random.below(3)];
            let Some(y) = fallen.checked_sub(head_start).filter(|&y| y < height) else { continue };
            let cell = &mut buf[Position::new(area.x + x as u16, area.y + y as u16)];
            if matches!(cell.symbol(), " " | "·") && backdrops.contains(&cell.bg) {
                cell.set_symbol(glyph).set_style(self.skin.ink(role));
            }
        }
    }
}
