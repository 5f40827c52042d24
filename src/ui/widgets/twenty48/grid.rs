//! The size and place of every tile, in pixels.

use ratatui::layout::{Rect, Size};

use crate::twenty48::Cell;
use crate::ui::widgets::Skin;
use crate::ui::widgets::pixels::PixelRect;

/// Four characters and a gutter.
pub const NARROWEST_PITCH: u16 = 5;
const LARGEST_PITCH: u16 = 28;
/// From this pitch up, a gutter of one pixel looks mean.
const WIDE_GUTTER_PITCH: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The whole board, with its rim.
    pub board: PixelRect,
    /// From one tile to the next.
    pub pitch: Size,
    pub gutter: Size,
    rim: Size,
}

impl Grid {
    /// The largest board of `side` tiles a side that fits, in the middle of `room`.
    pub fn fit(side: u16, room: Rect, skin: &Skin) -> Option<Self> {
        let tallest = if skin.is_plain() { 4 } else { LARGEST_PITCH };
        let mut shapes = (1..=tallest / 2).rev().flat_map(|rows| shapes(2 * rows, skin));
        shapes.find_map(|(pitch, gutter, rim)| {
            let width = side * pitch.width - gutter.width + 2 * rim.width;
            let height = side * pitch.height - gutter.height + 2 * rim.height;
            // Numbers are on whole rows, so a tile of an even height needs its middle on one.
            let tile = pitch.height - gutter.height;
            let shift =
                u16::from(tile.is_multiple_of(2) && (rim.height + tile / 2).is_multiple_of(2));
            let size = Size::new(width, (height + shift).div_ceil(2));
            let x = room.x + room.width.saturating_sub(size.width) / 2;
            let y = room.y + room.height.saturating_sub(size.height) / 2;
            let board = PixelRect { x, y: 2 * y + shift, width, height };
            // A large board can spare a row of air above and below.
            let air = if pitch.height > WIDE_GUTTER_PITCH { 2 } else { 0 };
            (size.width <= room.width && size.height + air <= room.height).then_some(Self {
                board,
                pitch,
                gutter,
                rim,
            })
        })
    }

    pub fn tile(&self, Cell { row, column }: Cell) -> PixelRect {
        PixelRect {
            x: self.board.x + self.rim.width + column as u16 * self.pitch.width,
            y: self.board.y + self.rim.height + row as u16 * self.pitch.height,
            width: self.pitch.width - self.gutter.width,
            height: self.pitch.height - self.gutter.height,
        }
    }

    /// A tile `percent` of the way from one cell to another, in whole rows and columns.
    pub fn tile_between(&self, from: Cell, to: Cell, percent: i32) -> PixelRect {
        let (from, to) = (self.tile(from), self.tile(to));
        let left_to_go =
            |from: u16, to: u16| ((i32::from(from) - i32::from(to)) * (100 - percent) / 100) as i16;
        PixelRect {
            x: to.x.saturating_add_signed(left_to_go(from.x, to.x)),
            y: to.y.saturating_add_signed(left_to_go(from.y, to.y) / 2 * 2),
            ..to
        }
    }
}

/// The pitches, gutters and rims that go with a pitch of this height, the most handsome first.
fn shapes(height: u16, skin: &Skin) -> Vec<(Size, Size, Size)> {
    let gutter = match height {
        2 => Size::new(1, 0),
        ..WIDE_GUTTER_PITCH if skin.has_half_blocks() => Size::new(1, 1),
        4 => Size::new(1, 2),
        // Without half blocks, only an odd number of rows has a middle one.
        _ if !skin.has_half_blocks() && !height.is_multiple_of(4) => return Vec::new(),
        _ => Size::new(2, 2),
    };
    let widths = match height {
        ..=4 => NARROWEST_PITCH..=7,
        6 => 6..=7,
        // One column more gives four large digits their margin.
        8..=12 => height..=height + 1,
        _ => height..=height,
    };
    let rimmed = widths.rev().map(|width| (Size::new(width, height), gutter, gutter));
    let bare = (height == 2).then_some((Size::new(NARROWEST_PITCH, 2), gutter, Size::ZERO));
    rimmed.chain(bare).collect()
}
