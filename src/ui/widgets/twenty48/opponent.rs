//! The other board of a race, small, at the right of the pane.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::board::BoardView;
use super::grid::{Grid, NARROWEST_PITCH};
use crate::config::Role;
use crate::engine::Rules;
use crate::twenty48::Twenty48;
use crate::ui::widgets::{GameView, Skin, Stat, below, render_centred};

/// The share of the pane's width that it may take, if that is more than its least.
const SHARE: u16 = 3;
const MARGIN: u16 = 1;

pub struct OpponentBoard<'a> {
    name: String,
    field: &'a Twenty48,
    grid: Grid,
    skin: &'a Skin,
}

impl<'a> OpponentBoard<'a> {
    /// The board, if this is a race and there is room for two, and what is left of the area.
    pub fn split(view: &GameView<'a, Twenty48>, area: Rect) -> (Option<Self>, Rect) {
        let name = view.name(view.side.other()).unwrap_or_default();
        let Some(field) = view.opponent().map(|it| it.field) else {
            return (None, area);
        };
        let side = field.board().size().get() as u16;
        let least = side * NARROWEST_PITCH;
        let width = (area.width / SHARE).max(least);
        let [own, theirs, _] =
            Layout::horizontal([Fill(1), Length(width), Length(MARGIN)]).areas(area);
        // Its name goes above it and its score below, clear of the footer.
        let room = Rect { height: area.height.saturating_sub(3), ..below(theirs, 1) };
        match Grid::fit(side, room, view.skin).filter(|_| own.width > least) {
            Some(grid) => (Some(Self { name, field, grid, skin: view.skin }), own),
            None => (None, area),
        }
    }
}

impl Widget for OpponentBoard<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let Self { name, field, grid, skin } = self;
        let board = grid.board.cells();
        BoardView { board: field.board(), animation: None, spotlit: &[], grid, skin }
            .render(board, buf);
        let row = |y| Rect { y, height: 1, ..board };
        render_centred([skin.bold(Role::Text, name)], row(board.y - 1), buf);
        let score = Stat::number(skin.word("score", "total"), field.score());
        score.inline(board.width, skin).centered().render(row(board.bottom()), buf);
    }
}
