//! A placement in a review: the piece in its colour, on the part of the stack that is around it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::{self, Borders, Widget};

use super::block::{Mino, can_draw};
use super::well::{WellArea, wall_glyphs};
use crate::config::Role;
use crate::review::Mistake;
use crate::tetris::bot::Choice;
use crate::tetris::{Block, HEIGHT, Kind, Tetris, WIDTH};
use crate::ui::widgets::pixels::PixelRect;
use crate::ui::widgets::review::{Diagram, Illustrated};
use crate::ui::widgets::{Blank, Skin};

const LARGEST_SCALE: u16 = 4;
/// The cells are made smaller sooner than show fewer rows of the well than this.
const FEWEST_ROWS: u16 = 8;

impl Illustrated for Tetris {
    const TURN: &str = "piece";
    const DANGER: &str = "stack height";
    const DIAGRAMS: &[Diagram] = &[Diagram::Played, Diagram::Better];

    fn name(Choice { holds, placement }: Choice) -> String {
        let letter = placement.piece.kind.letter();
        if holds { format!("{letter} by hold") } else { letter.into() }
    }

    fn narrowest_diagram(&self, skin: &Skin) -> u16 {
        // Without colour, the smallest cells could not tell the piece from the stack.
        WellArea::size(if skin.has_half_blocks() { 1 } else { 2 }).width
    }

    fn render_diagram(
        mistake: &Mistake<Self>,
        diagram: Diagram,
        area: Rect,
        buf: &mut Buffer,
        skin: &Skin,
    ) {
        let Some(piece) = diagram.choice(mistake).map(|choice| choice.placement.piece) else {
            return;
        };
        let well = mistake.turn.before.player().well();
        let scale = scale_for(area, skin);
        let width = WellArea::size(scale).width;
        let rows = (area.height.saturating_sub(1) * 2 / scale).min(HEIGHT as u16 / 2);
        // An even number of rows fills whole characters at every scale.
        let rows = rows - rows * scale % 2;
        if rows == 0 || width > area.width {
            return;
        }

        // Both diagrams show the same rows, unless that would leave this piece out.
        let pieces = [mistake.turn.played, mistake.fault.best].map(|it| it.placement.piece.cells());
        let highest = pieces.as_flattened().iter().map(|&(_, y)| y as u16).max().unwrap_or(0);
        let lowest_shown = (highest + 1).saturating_sub(rows).min(piece.bottom() as u16);

        let outer =
            Rect { height: rows * scale / 2 + 1, ..area.centered_horizontally(Length(width)) };
        let floor = if lowest_shown == 0 { Borders::BOTTOM } else { Borders::NONE };
        let inner = Rect { x: outer.x + 1, width: width - 2, height: outer.height - 1, ..outer };
        let walls = widgets::Block::new().borders(Borders::LEFT | Borders::RIGHT | floor);
        walls.border_set(wall_glyphs(skin)).border_style(skin.ink(Role::Border)).render(outer, buf);
        Blank(skin.colour(Role::Well)).render(inner, buf);

        for row in 0..rows {
            let y = (lowest_shown + rows - 1 - row) as i8;
            for x in 0..WIDTH as i8 {
                let mino = if piece.cells().contains(&(x, y)) {
                    Mino::of(piece.kind)
                } else if well.is_filled(x, y) {
                    Mino::Solid(Block::Garbage)
                } else {
                    Mino::Empty
                };
                let (left, top) = (inner.x + x as u16 * scale, 2 * inner.y + row * scale);
                mino.paint(PixelRect::square(left, top, scale), skin, buf);
            }
        }
    }

    fn context(&self) -> Option<String> {
        let field = self.player();
        let next: String = field.previews().iter().copied().map(Kind::letter).collect();
        let held = field.held().map(|kind| format!("hold {}, ", kind.letter())).unwrap_or_default();
        Some(format!("piece {}, {held}next {next}", field.piece()?.kind.letter()))
    }

    fn finesse_faults(&self) -> Option<u64> {
        Some(self.player().stats().finesse_faults)
    }
}

/// The largest scale at which enough rows fit, or else the smallest that shows the piece.
fn scale_for(area: Rect, skin: &Skin) -> u16 {
    let fits = |scale| {
        let has_height = FEWEST_ROWS * scale < area.height * 2;
        can_draw(scale, skin) && has_height && WellArea::size(scale).width <= area.width
    };
    let smallest = if skin.has_half_blocks() { 1 } else { 2 };
    (2..=LARGEST_SCALE).rev().find(|&scale| fits(scale)).unwrap_or(smallest)
}
