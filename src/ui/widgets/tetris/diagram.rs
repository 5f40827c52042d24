//! A placement in a review: the piece in its colour, on the part of the stack that is around it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::block::{Mino, can_draw};
use super::excerpt::Excerpt;
use super::well::WellArea;
use crate::review::{Fault, Mistake};
use crate::tetris::bot::Choice;
use crate::tetris::{Kind, Tetris, VISIBLE};
use crate::ui::widgets::Skin;
use crate::ui::widgets::review::{Diagram, Illustrated};

const LARGEST_SCALE: u16 = 4;
/// The cells are made smaller sooner than show fewer rows of the well than this.
const FEWEST_ROWS: u16 = 8;

impl Illustrated for Tetris {
    const TURN: &str = "piece";
    const DIAGRAMS: &[Diagram] = &[Diagram::Played];

    fn danger_name(&self) -> &'static str {
        "stack height"
    }

    /// A bare `I` would read as the player.
    fn subject(choice: Choice) -> String {
        format!("The {}", choice.placement.piece.kind.letter())
    }

    fn name(Choice { holds, placement }: Choice) -> String {
        let letter = placement.piece.kind.letter();
        if holds { format!("{letter} (hold)") } else { letter.into() }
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
        let Fault { line, marked, .. } = &mistake.fault;
        let (earlier, marked) = match diagram {
            Diagram::Better(step) => (&line[..step], &[][..]),
            _ => (&[][..], &marked[..]),
        };
        // The stack is grey, so that the pieces of the line stand out from it.
        let mut well = mistake.turn.before.well().as_garbage();
        earlier.iter().for_each(|choice| _ = well.lock(choice.placement.piece));
        let scale = scale_for(area, skin);
        let rows = (area.height.saturating_sub(1) * 2 / scale).min(VISIBLE as u16);
        // An even number of rows fills whole characters at every scale.
        let rows = rows - rows * scale % 2;

        // All the diagrams show the same rows, unless that would leave this piece out.
        let choices = line.iter().chain([&mistake.turn.played]);
        let highest =
            choices.flat_map(|it| it.placement.piece.cells()).map(|(_, y)| y as u16).max();
        let lowest_needed = marked.iter().map(|&(_, y)| y).fold(piece.bottom(), i8::min) as u16;
        let top_needed = piece.cells().into_iter().map(|(_, y)| y as u16 + 1).max().unwrap_or(0);
        let lowest_row = (highest.unwrap_or(0) + 1)
            .saturating_sub(rows)
            .min(lowest_needed)
            .max(top_needed.saturating_sub(rows));

        let mino_at = &|x, y| match well.block(x as usize, y as usize) {
            _ if piece.cells().contains(&(x, y)) => Mino::of(piece.kind),
            Some(block) => Mino::Solid(block),
            None if marked.contains(&(x, y)) => Mino::Marked,
            None => Mino::Empty,
        };
        Excerpt { mino_at, lowest_row, rows, scale, skin }.render(area, buf);
    }

    fn context(&self) -> Option<String> {
        let next: String = self.previews().iter().copied().map(Kind::letter).collect();
        let held = self.held().map(|kind| format!("hold {}, ", kind.letter())).unwrap_or_default();
        Some(format!("piece {}, {held}next {next}", self.piece()?.kind.letter()))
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
