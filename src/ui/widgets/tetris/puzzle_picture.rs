//! A puzzle as its list shows it: the pieces, over the bottom of the well.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::widgets::Widget;

use super::block::Mino;
use super::excerpt::Excerpt;
use super::pieces::{Arrangement, Pieces};
use crate::tetris::Ruleset;
use crate::tetris::puzzles::Puzzle;
use crate::ui::widgets::{Skin, below};

const MOST_ROWS: u16 = 10;

pub struct PuzzlePicture<'a> {
    pub puzzle: &'a Puzzle,
    pub skin: &'a Skin,
}

impl Widget for PuzzlePicture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { puzzle: Puzzle { board, queue, .. }, skin } = self;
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
        let mino_at = &|x, y| board.block(x as usize, y as usize).map_or(Mino::Empty, Mino::Solid);
        if usize::from(rows) >= board.height() {
            Excerpt { mino_at, lowest_row: 0, rows, scale: 2, skin }.render(area, buf);
        }
    }
}
