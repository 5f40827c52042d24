//! The hold and the next pieces.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::block::{Mino, can_draw};
use crate::config::Role;
use crate::tetris::{Kind, Piece, Ruleset};
use crate::ui::widgets::pixels::PixelRect;
use crate::ui::widgets::{Skin, below};

/// How the pieces of a panel follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Down,
    Across,
}

/// Some pieces under a heading: as they spawn, or as letters where they cannot be drawn.
#[derive(Clone, Copy)]
pub struct Pieces<'a> {
    pub heading: &'static str,
    pub kinds: &'a [Kind],
    /// They cannot be taken yet.
    pub are_spent: bool,
    pub rules: Ruleset,
    /// `None` for letters.
    pub scale: Option<u16>,
    pub flow: Flow,
    pub alignment: Alignment,
    pub skin: &'a Skin,
}

/// The largest scale, up to the well's, at which an I fits in `width`.
pub fn scale_for(width: u16, well_scale: u16, skin: &Skin) -> Option<u16> {
    (1..=well_scale.min(width / 4)).rev().find(|&scale| can_draw(scale, skin))
}

impl Pieces<'_> {
    /// The rows from the heading to the first piece, and from one piece to the next.
    pub fn spacing(&self) -> (u16, u16) {
        match self.scale {
            None | Some(1) => (1, 2),
            Some(scale) => (2, scale + scale.div_ceil(2)),
        }
    }

    fn letter(&self, kind: Kind) -> Span<'static> {
        let role = if self.are_spent { Role::Label } else { Role::of_piece(kind) };
        self.skin.bold(role, kind.letter().to_string())
    }

    /// At the top of `area`.
    fn render_piece(&self, kind: Kind, area: Rect, buf: &mut Buffer) {
        let Some(scale) = self.scale else {
            return Line::from(self.letter(kind)).alignment(self.alignment).render(area, buf);
        };
        let cells = Piece::spawned(self.rules, kind).cells();
        let left = cells.iter().map(|&(x, _)| x).fold(i8::MAX, i8::min);
        let right = cells.iter().map(|&(x, _)| x).fold(0, i8::max);
        let top = cells.iter().map(|&(_, y)| y).fold(0, i8::max);
        let width = (right - left + 1) as u16 * scale;
        let start = if self.alignment == Alignment::Right { area.right() - width } else { area.x };
        let mino = if self.are_spent { Mino::Spent(kind) } else { Mino::of(kind) };
        for (x, y) in cells {
            let (across, down) = ((x - left) as u16 * scale, (top - y) as u16 * scale);
            mino.paint(PixelRect::square(start + across, 2 * area.y + down, scale), self.skin, buf);
        }
    }
}

impl Widget for Pieces<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let heading = self.skin.span(Role::Label, self.skin.label(self.heading));
        Block::new().title(heading).title_alignment(self.alignment).render(area, buf);
        let kinds = self.kinds.iter().copied();
        match (self.flow, self.scale) {
            (Flow::Down, _) => {
                let (top, pitch) = self.spacing();
                for (kind, rows) in kinds.zip((top..).step_by(pitch.into())) {
                    self.render_piece(kind, below(area, rows), buf);
                }
            }
            (Flow::Across, Some(scale)) => {
                let pitch = 4 * scale + 1;
                for (kind, slot) in kinds.zip(0..(area.width + 1) / pitch) {
                    self.render_piece(
                        kind,
                        Rect { x: area.x + slot * pitch, ..below(area, 1) },
                        buf,
                    );
                }
            }
            (Flow::Across, None) => {
                let letters: Line = kinds.map(|kind| self.letter(kind)).collect();
                letters.alignment(self.alignment).render(below(area, 1), buf);
            }
        }
    }
}
