//! The hold and the next pieces.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::block::{Mino, can_draw};
use crate::config::Role;
use crate::tetris::{Kind, Piece, Ruleset};
use crate::ui::widgets::pixels::PixelRect;
use crate::ui::widgets::{Blank, Skin, below};

/// How the pieces of a panel are set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// One under another, in a frame.
    Framed {
        scale: u16,
    },
    Column {
        scale: u16,
    },
    Row,
    Letters,
}

impl Arrangement {
    /// The handsomest way down a column of this width, beside a well of this scale.
    pub fn down(width: u16, well_scale: u16, skin: &Skin) -> Self {
        let largest =
            |width: u16| (1..=well_scale.min(width / 4)).rev().find(|&it| can_draw(it, skin));
        match (largest(width.saturating_sub(4)), largest(width)) {
            (Some(scale @ 2..), _) if !skin.is_plain() => Self::Framed { scale },
            (_, Some(scale)) => Self::Column { scale },
            (_, None) => Self::Letters,
        }
    }

    /// The room for this many pieces, one under another, with their heading.
    pub fn size(self, pieces: u16) -> Size {
        match self {
            Self::Framed { scale } => {
                Size::new(4 * scale + 4, 2 * top(scale) + pieces * pitch(scale) - gap(scale))
            }
            Self::Column { scale } => Size::new(4 * scale, 1 + pieces * pitch(scale)),
            Self::Row | Self::Letters => Size::new(pieces.max(4), 3),
        }
    }
}

/// The rows from the heading to the first piece in a frame.
fn top(scale: u16) -> u16 {
    scale / 2
}

fn gap(scale: u16) -> u16 {
    scale.div_ceil(2)
}

fn pitch(scale: u16) -> u16 {
    scale + gap(scale)
}

/// Some pieces under a heading, as they spawn.
#[derive(Clone, Copy)]
pub struct Pieces<'a> {
    pub heading: &'static str,
    pub kinds: &'a [Kind],
    /// They cannot be taken yet.
    pub are_spent: bool,
    pub rules: Ruleset,
    pub arrangement: Arrangement,
    pub alignment: Alignment,
    pub skin: &'a Skin,
}

impl Pieces<'_> {
    fn letter(&self, kind: Kind) -> Span<'static> {
        let role = if self.are_spent { Role::Label } else { Role::of_piece(kind) };
        self.skin.bold(role, self.skin.label(&kind.letter().to_string()))
    }

    /// At the top of `area`.
    fn render_piece(
        &self,
        kind: Kind,
        scale: u16,
        alignment: Alignment,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let cells = Piece::spawned(self.rules, kind).cells();
        let left = cells.iter().map(|&(x, _)| x).fold(i8::MAX, i8::min);
        let right = cells.iter().map(|&(x, _)| x).fold(0, i8::max);
        let top = cells.iter().map(|&(_, y)| y).fold(0, i8::max);
        let spare = area.width.saturating_sub((right - left + 1) as u16 * scale);
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        let mino = if self.are_spent { Mino::Ghost(kind) } else { Mino::of(kind) };
        for (x, y) in cells {
            let (across, down) = ((x - left) as u16 * scale, (top - y) as u16 * scale);
            let place = PixelRect::square(area.x + indent + across, 2 * area.y + down, scale);
            mino.paint(place, self.skin, buf);
        }
    }
}

impl Widget for Pieces<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (skin, kinds) = (self.skin, self.kinds.iter().copied());
        let heading = skin.label(self.heading);
        if let Arrangement::Framed { scale } = self.arrangement {
            Blank(skin.colour(Role::Well)).render(area, buf);
            Block::bordered()
                .border_set(skin.border_set())
                .border_style(skin.ink(Role::Border))
                .title(skin.span(Role::Label, format!(" {heading} ")).into_centered_line())
                .render(area, buf);
            for (kind, rows) in kinds.zip((top(scale)..).step_by(pitch(scale).into())) {
                self.render_piece(kind, scale, Alignment::Center, below(area, rows), buf);
            }
            return;
        }
        Line::from(skin.span(Role::Label, heading)).alignment(self.alignment).render(area, buf);
        let body = below(area, (!self.heading.is_empty()).into());
        match self.arrangement {
            Arrangement::Framed { scale } | Arrangement::Column { scale } => {
                for (kind, rows) in kinds.zip((0..).step_by(pitch(scale).into())) {
                    self.render_piece(kind, scale, self.alignment, below(body, rows), buf);
                }
            }
            Arrangement::Row => {
                // The widest piece and a gap.
                let step = 5;
                for (kind, slot) in kinds.zip(0..(area.width + 1) / step) {
                    let place = Rect { x: area.x + slot * step, ..body };
                    self.render_piece(kind, 1, Alignment::Left, place, buf);
                }
            }
            Arrangement::Letters => {
                let letters: Line = kinds.map(|kind| self.letter(kind)).collect();
                letters.alignment(self.alignment).render(body, buf);
            }
        }
    }
}
