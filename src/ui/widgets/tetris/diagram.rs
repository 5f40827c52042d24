//! A placement in a review: the piece, on the dimmed stack as it was, between the hold and the queue.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::widgets::Widget;

use super::block::{Mino, can_draw};
use super::excerpt::Excerpt;
use super::pieces::{Arrangement, Pieces};
use super::well_area::WellArea;
use crate::review::{Fault, Mistake};
use crate::tetris::bot::Choice;
use crate::tetris::{Kind, Tetris, VISIBLE};
use crate::ui::widgets::review::{Diagram, Illustrated};
use crate::ui::widgets::{Skin, below};

/// Only these have a grid, and whole characters for a mark.
const SCALES: [u16; 2] = [4, 2];
/// The cells are made smaller sooner than show fewer rows of the well than this.
const FEWEST_ROWS: u16 = 10;

impl Illustrated for Tetris {
    const TURN: &str = "piece";
    const DIAGRAMS: &[Diagram] = &[Diagram::Played];
    const MARGIN: u16 = 14;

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
        let mut well = mistake.turn.before.well().clone();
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

        // The smallest mark is only its colour, which is too like that of a Z.
        let mark =
            if scale == 1 && piece.kind == Kind::Z { Mino::Hint(Kind::Z) } else { Mino::Marked };
        let mino_at = &|x, y| match well.block(x as usize, y as usize) {
            _ if piece.cells().contains(&(x, y)) => Mino::of(piece.kind),
            Some(block) => Mino::Dimmed(block),
            None if marked.contains(&(x, y)) => mark,
            None => Mino::Empty,
        };
        Excerpt { mino_at, lowest_row, rows, scale, skin }.render(area, buf);
    }

    fn render_margins(&self, [left, right]: [Rect; 2], buf: &mut Buffer, skin: &Skin) {
        let (spec, dealt, held) = (self.mode().spec(), self.piece().map(|it| it.kind), self.held());
        let next = Pieces {
            heading: skin.word("next", "queue"),
            kinds: self.previews(),
            are_spent: false,
            rules: spec.ruleset,
            arrangement: Arrangement::down(right.width, 2, skin),
            alignment: Alignment::Left,
            skin,
        };
        render_fitting(next, right, buf);
        let now = Pieces { heading: "now", kinds: dealt.as_slice(), ..next };
        let rest = render_fitting(now, left, buf);
        if spec.has_hold {
            let hold =
                Pieces { heading: skin.word("hold", "swap"), kinds: held.as_slice(), ..next };
            render_fitting(hold, rest, buf);
        }
    }
}

/// Draws as many of the pieces as fit at the top of an area, and returns what is left of it.
fn render_fitting(pieces: Pieces, area: Rect, buf: &mut Buffer) -> Rect {
    let size = |count: usize| pieces.arrangement.size(count.max(1) as u16);
    let fits =
        |&count: &usize| size(count).width <= area.width && size(count).height <= area.height;
    let Some(count) = (0..=pieces.kinds.len()).rfind(fits) else { return area };
    let Size { width, height } = size(count);
    let place = Rect { height, ..area.centered_horizontally(Length(width)) };
    Pieces { kinds: &pieces.kinds[..count], ..pieces }.render(place, buf);
    below(area, height)
}

/// The largest scale at which enough rows fit, or else the smallest that shows the piece.
fn scale_for(area: Rect, skin: &Skin) -> u16 {
    let fits = |scale| {
        let has_height = FEWEST_ROWS * scale < area.height * 2;
        can_draw(scale, skin) && has_height && WellArea::size(scale).width <= area.width
    };
    SCALES.into_iter().find(|&scale| fits(scale)).unwrap_or(smallest_scale(skin))
}

/// Without colour, the smallest cells could not tell the piece from the stack.
fn smallest_scale(skin: &Skin) -> u16 {
    if skin.has_half_blocks() { 1 } else { 2 }
}
