//! One cell of a well or a preview, at any scale and in any skin.
//!
//! A scale is the side of a cell in pixels, so at 1 two cells share a character.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use crate::config::{Role, legible_on};
use crate::tetris::{Block, Kind};
use crate::ui::widgets::Skin;
use crate::ui::widgets::pixels::PixelRect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mino {
    Empty,
    Solid(Block),
    /// A held piece that cannot be taken yet.
    Spent(Kind),
    Ghost,
    /// Where the bot would put this piece.
    Hint(Kind),
}

/// Whether cells can be drawn at this scale.
pub fn can_draw(scale: u16, skin: &Skin) -> bool {
    if skin.is_plain() { scale <= 2 } else { scale.is_multiple_of(2) || skin.has_half_blocks() }
}

impl Mino {
    pub fn of(kind: Kind) -> Self {
        Self::Solid(Block::Piece(kind))
    }

    pub fn paint(self, place: PixelRect, skin: &Skin, buf: &mut Buffer) {
        if skin.is_plain() && place.width == 1 {
            self.as_punctuation(place, buf);
        } else if skin.has_colour() {
            self.in_colour(place, skin, buf);
        } else {
            self.as_letters(place, skin, buf);
        }
    }

    fn in_colour(self, place: PixelRect, skin: &Skin, buf: &mut Buffer) {
        let is_whole = place.width.is_multiple_of(2);
        let well = skin.colour(Role::Well);
        match self {
            Self::Empty if is_whole => {
                let middle = Position::new(place.x + (place.width - 1) / 2, place.middle_row().y);
                if let Some(cell) = buf.cell_mut(middle) {
                    cell.set_symbol(skin.glyph("·", ".")).set_fg(skin.colour(Role::Grid));
                }
            }
            Self::Empty => {}
            Self::Hint(kind) if place.width > 2 && skin.has_half_blocks() => {
                place.paint(skin.colour(Role::of_piece(kind)), buf);
                place.grown(-1, -1).paint(well, buf);
            }
            Self::Hint(kind) if is_whole => {
                pattern(["[", "]"], skin.strong(Role::of_piece(kind)), place, buf)
            }
            Self::Hint(_) => place.paint(legible_on(well), buf),
            // Sixteen colours have no dim background to spare.
            Self::Ghost | Self::Spent(_) if is_whole && !skin.has_shades() => {
                pattern([":", ":"], skin.ink(Role::Garbage), place, buf);
            }
            Self::Solid(Block::Garbage) if is_whole && !skin.has_shades() => {
                pattern(["#", "#"], skin.ink(Role::Garbage), place, buf);
            }
            Self::Ghost | Self::Spent(_) => place.paint(skin.colour(Role::Ghost), buf),
            Self::Solid(Block::Garbage) => place.paint(skin.colour(Role::Garbage), buf),
            Self::Solid(Block::Piece(kind)) => place.paint(skin.colour(Role::of_piece(kind)), buf),
        }
    }

    /// Without colour, a piece is known by its letter.
    fn as_letters(self, place: PixelRect, skin: &Skin, buf: &mut Buffer) {
        let letter = |kind: Kind| skin.label(&kind.letter().to_string());
        let plain = Style::new();
        match self {
            Self::Empty => pattern([".", " "], plain, place, buf),
            Self::Solid(Block::Piece(kind)) if skin.is_plain() => {
                pattern([&letter(kind), &letter(kind)], plain, place, buf)
            }
            Self::Solid(Block::Piece(kind)) => {
                pattern([&letter(kind), " "], plain.reversed(), place, buf)
            }
            Self::Spent(kind) => pattern([&letter(kind), " "], plain, place, buf),
            Self::Solid(Block::Garbage) => pattern(["#", "#"], plain, place, buf),
            Self::Ghost => pattern([":", ":"], plain, place, buf),
            Self::Hint(_) => pattern(["[", "]"], plain, place, buf),
        }
    }

    /// Half blocks that pass for text. A character shows its solid half rather than a faint one.
    fn as_punctuation(self, place: PixelRect, buf: &mut Buffer) {
        // The marks for the upper half, the lower half, and both.
        const SOLID: [&str; 3] = ["\"", "o", "8"];
        const FAINT: [&str; 3] = ["'", ".", ":"];
        let Some(cell) = buf.cell_mut(Position::new(place.x, place.y / 2)) else { return };
        let marks = match self {
            Self::Solid(_) => SOLID,
            Self::Empty => return,
            _ if SOLID.contains(&cell.symbol()) => return,
            _ => FAINT,
        };
        let half = usize::from(place.y % 2);
        let has_other_half = [marks[1 - half], marks[2]].contains(&cell.symbol());
        cell.set_symbol(marks[if has_other_half { 2 } else { half }]);
    }
}

/// Fills a place with two characters, side by side.
fn pattern(symbols: [&str; 2], style: Style, place: PixelRect, buf: &mut Buffer) {
    for at in place.cells().intersection(buf.area).positions() {
        buf[at].set_symbol(symbols[usize::from(at.x - place.x) % 2]).set_style(style);
    }
}
