//! A puzzle as its list shows it, and the shape that an opener builds.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::widgets::Widget;

use super::block::Mino;
use super::excerpt::Excerpt;
use super::pieces::{Arrangement, Pieces};
use super::well_area::WellArea;
use crate::tetris::puzzles::Puzzle;
use crate::tetris::{Piece, Ruleset, Tetris};
use crate::ui::widgets::{Skin, below};

const MOST_ROWS: u16 = 10;

pub struct PuzzlePicture<'a> {
    pub puzzle: &'a Puzzle,
    pub skin: &'a Skin,
}

impl Widget for PuzzlePicture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { puzzle: puzzle @ Puzzle { board, queue, .. }, skin } = self;
        let arrangement = Arrangement::Letters;
        let pieces = Pieces {
            heading: "pieces",
            kinds: queue.kinds(),
            are_spent: false,
            rules: Ruleset::Modern,
            arrangement,
            alignment: Alignment::Center,
            skin,
        };
        pieces.render(area, buf);

        let area = below(area, arrangement.size(1).height);
        let rows = area.height.saturating_sub(1).min(MOST_ROWS);
        let mino_at = &|x, y| match board.block(x as usize, y as usize) {
            Some(block) => Mino::Solid(block),
            None => puzzle.planned((x, y)).map_or(Mino::Empty, Mino::Planned),
        };
        if usize::from(rows) >= board.height() {
            Excerpt { mino_at, lowest_row: 0, rows, scale: 2, skin }.render(area, buf);
        }
    }
}

/// What is still to be built of an opener. It is rendered into the inside of a well that is drawn
/// already, and leaves alone whatever is there.
pub struct ShapeToBuild<'a> {
    pub puzzle: &'a Puzzle,
    pub field: &'a Tetris,
    pub hint: Option<Piece>,
    pub skin: &'a Skin,
}

impl Widget for ShapeToBuild<'_> {
    fn render(self, inner: Rect, buf: &mut Buffer) {
        let Self { puzzle, field, hint, skin } = self;
        // Once a row has cleared, the shape has done its work and would be out of place.
        if field.stats().lines > 0 {
            return;
        }
        let others = [field.piece(), field.ghost(), hint].into_iter().flatten();
        let taken = Vec::from_iter(others.flat_map(Piece::cells));
        for piece in &puzzle.shape {
            for (x, y) in piece.cells() {
                let is_free = !field.well().is_filled(x, y) && !taken.contains(&(x, y));
                if let Some(place) = WellArea::around(inner).cell((x, y)).filter(|_| is_free) {
                    Mino::Planned(piece.kind).paint(place, skin, buf);
                }
            }
        }
    }
}
