//! A placement in a review: the piece in its colour, on the part of the stack that is around it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::block::{Mino, can_draw};
use super::excerpt::Excerpt;
use super::well::WellArea;
use crate::review::Mistake;
use crate::tetris::bot::Choice;
use crate::tetris::{Block, Kind, Tetris, VISIBLE};
use crate::ui::widgets::Skin;
use crate::ui::widgets::review::{Diagram, Illustrated};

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
        WellArea::size(smallest_scale(skin)).width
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
        let well = mistake.turn.before.well();
        let scale = scale_for(area, skin);
        let rows = (area.height.saturating_sub(1) * 2 / scale).min(VISIBLE as u16);
        // An even number of rows fills whole characters at every scale.
        let rows = rows - rows * scale % 2;

        // Both diagrams show the same rows, unless that would leave this piece out.
        let pieces = [mistake.turn.played, mistake.fault.best].map(|it| it.placement.piece.cells());
        let highest = pieces.as_flattened().iter().map(|&(_, y)| y as u16).max().unwrap_or(0);
        let lowest_row = (highest + 1).saturating_sub(rows).min(piece.bottom() as u16);

        let mino_at = &|x, y| {
            if piece.cells().contains(&(x, y)) {
                Mino::of(piece.kind)
            } else if well.is_filled(x, y) {
                Mino::Solid(Block::Garbage)
            } else {
                Mino::Empty
            }
        };
        Excerpt { mino_at, lowest_row, rows, scale, skin }.render(area, buf);
    }

    fn context(&self) -> Option<String> {
        let next: String = self.previews().iter().copied().map(Kind::letter).collect();
        let held = self.held().map(|kind| format!("hold {}, ", kind.letter())).unwrap_or_default();
        Some(format!("piece {}, {held}next {next}", self.piece()?.kind.letter()))
    }

    fn finesse_faults(&self) -> Option<u64> {
        Some(self.stats().finesse_faults)
    }
}

/// The largest scale at which enough rows fit, or else the smallest that shows the piece.
fn scale_for(area: Rect, skin: &Skin) -> u16 {
    let fits = |scale| {
        let has_height = FEWEST_ROWS * scale < area.height * 2;
        can_draw(scale, skin) && has_height && WellArea::size(scale).width <= area.width
    };
    (2..=LARGEST_SCALE).rev().find(|&scale| fits(scale)).unwrap_or(smallest_scale(skin))
}

/// Without colour, the smallest cells could not tell the piece from the stack.
fn smallest_scale(skin: &Skin) -> u16 {
    if skin.has_half_blocks() { 1 } else { 2 }
}
