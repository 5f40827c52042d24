//! One cell of a well or a preview, at any scale and in any skin.
//!
//! A scale is the side of a cell in pixels, so at 1 two cells share a character.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::config::{Role, legible_on, mixed, tinted};
use crate::tetris::{Block, Kind};
use crate::ui::widgets::Skin;
use crate::ui::widgets::pixels::PixelRect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mino {
    Empty,
    Solid(Block),
    /// Where the piece would land, or a held piece that cannot be taken yet.
    Ghost(Kind),
    /// The ghost while a place is outlined: flat and grey, so that the line shows on it.
    Shadow(Kind),
    /// A block of the stack in a review, which the piece that is played stands out from.
    Dimmed(Block),
    /// A cell of an outline, where no line can be drawn.
    Hint(Kind),
    /// An empty cell that a review speaks of.
    Marked,
    /// Where a piece goes in the shape of an opener.
    Planned(Kind),
}

/// Whether cells can be drawn at this scale.
pub fn can_draw(scale: u16, skin: &Skin) -> bool {
    match scale {
        1 if skin.is_plain() => skin.has_braille(),
        _ if skin.is_plain() => scale == 2,
        _ => scale.is_multiple_of(2) || skin.has_half_blocks(),
    }
}

impl Mino {
    pub fn of(kind: Kind) -> Self {
        Self::Solid(Block::Piece(kind))
    }

    pub fn paint(self, place: PixelRect, skin: &Skin, buf: &mut Buffer) {
        if skin.is_plain() && place.width == 1 {
            self.as_dots(place, buf);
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
            Self::Hint(kind) if is_whole => {
                pattern(["[", "]"], skin.ink(Role::of_piece(kind)), place, buf)
            }
            Self::Hint(_) => place.paint(legible_on(well), buf),
            Self::Shadow(_) if skin.has_shades() => place.paint(quiet_grey(skin), buf),
            Self::Shadow(kind) => Self::Ghost(kind).paint(place, skin, buf),
            Self::Dimmed(Block::Piece(kind)) if skin.has_shades() => {
                place.paint(tinted(well, skin.colour(Role::of_piece(kind)), 45), buf)
            }
            Self::Dimmed(Block::Garbage) if skin.has_shades() => place.paint(quiet_grey(skin), buf),
            Self::Dimmed(_) => paint_garbage(place, skin, buf),
            Self::Ghost(kind) if is_whole => {
                let (shade, style) = (skin.glyph("░", ":"), skin.ink(Role::of_piece(kind)));
                // Sixteen colours have no dim background to spare.
                let paper = if skin.has_shades() { skin.colour(Role::Ghost) } else { well };
                pattern([shade; 2], style.bg(paper), place, buf);
            }
            Self::Ghost(kind) if skin.has_shades() => place.paint(
                tinted(skin.colour(Role::Ghost), skin.colour(Role::of_piece(kind)), 45),
                buf,
            ),
            Self::Ghost(_) => place.paint(skin.colour(Role::Ghost), buf),
            Self::Marked if place.width == 1 => place.paint(skin.colour(Role::Danger), buf),
            Self::Marked => {
                let paper = skin.colour(Role::Danger);
                place.paint(paper, buf);
                let cross = Span::styled("><", Style::new().fg(legible_on(paper)).bold());
                cross.into_centered_line().render(place.middle_row(), buf)
            }
            Self::Planned(_) if place.width == 1 && skin.has_shades() => {
                place.paint(quiet_grey(skin), buf)
            }
            Self::Planned(_) if place.width == 1 => place.paint(skin.colour(Role::Ghost), buf),
            Self::Planned(kind) => {
                place.paint(if skin.has_shades() { skin.colour(Role::Ghost) } else { well }, buf);
                let letter = skin.span(Role::of_piece(kind), small_letter(kind));
                letter.into_centered_line().render(place.middle_row(), buf);
            }
            Self::Solid(Block::Garbage) => paint_garbage(place, skin, buf),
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
            Self::Solid(Block::Garbage) | Self::Dimmed(_) => pattern(["#", "#"], plain, place, buf),
            Self::Ghost(_) | Self::Shadow(_) => pattern([":", ":"], plain, place, buf),
            Self::Hint(_) => pattern(["[", "]"], plain, place, buf),
            Self::Marked => pattern([">", "<"], plain, place, buf),
            Self::Planned(kind) => pattern([&small_letter(kind), " "], plain, place, buf),
        }
    }

    /// Two cells in one Braille character: four dots for a block, and two for a ghost.
    fn as_dots(self, place: PixelRect, buf: &mut Buffer) {
        const BLANK: u32 = 0x2800;
        let Some(cell) = buf.cell_mut(Position::new(place.x, place.y / 2)) else { return };
        let [upper, lower] = match self {
            Self::Empty | Self::Marked | Self::Planned(_) => return,
            Self::Solid(_) | Self::Dimmed(_) => [0x1b, 0xe4],
            Self::Ghost(_) | Self::Shadow(_) | Self::Hint(_) => [0x11, 0x84],
        };
        let before = cell.symbol().chars().next().map_or(BLANK, u32::from).max(BLANK);
        let dots = before | if place.y.is_multiple_of(2) { upper } else { lower };
        cell.set_char(char::from_u32(dots).unwrap_or(' '));
    }
}

fn quiet_grey(skin: &Skin) -> Color {
    mixed(skin.colour(Role::Ghost), skin.solid_ink(Role::Border), 60)
}

fn small_letter(kind: Kind) -> String {
    kind.letter().to_lowercase().to_string()
}

/// Rows of garbage are told apart by a seam, or where there is no room for one, by their shades.
fn paint_garbage(place: PixelRect, skin: &Skin, buf: &mut Buffer) {
    let (grey, well) = (skin.colour(Role::Garbage), skin.colour(Role::Well));
    let is_whole = place.width.is_multiple_of(2);
    if is_whole && !skin.has_shades() {
        pattern(["#", "#"], skin.ink(Role::Garbage), place, buf);
    } else if is_whole {
        place.paint(grey, buf);
        let foot = PixelRect { y: place.y + place.height - 2, height: 2, ..place };
        pattern([skin.glyph("▁", "_"); 2], Style::new().fg(well), foot, buf);
    } else {
        let is_darker = skin.has_shades() && (place.y / place.height).is_multiple_of(2);
        place.paint(if is_darker { mixed(grey, well, 25) } else { grey }, buf);
    }
}

/// Fills a place with two characters, side by side.
fn pattern(symbols: [&str; 2], style: Style, place: PixelRect, buf: &mut Buffer) {
    for at in place.cells().intersection(buf.area).positions() {
        buf[at].set_symbol(symbols[usize::from(at.x - place.x) % 2]).set_style(style);
    }
}
