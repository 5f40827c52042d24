//! The whole picture of a game: the board, its figures and a hint.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Alignment, Layout, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::animation::Animation;
use super::board::BoardView;
use super::grid::{Grid, NARROWEST_PITCH};
use super::hint::{self, Hint};
use super::layout::{BoardLayout, Panels};
use super::opponent::OpponentBoard;
use crate::config::{Command, Role, Scope};
use crate::engine::{Game, Rules, Side};
use crate::store::{Prize, verdict};
use crate::twenty48::{Direction, Setup, Tile, Twenty48};
use crate::ui::widgets::game_view::Figure;
use crate::ui::widgets::stats::{Headline, StatList};
use crate::ui::widgets::{
    GameResult, GameView, KeyHint, Notation, OnScreen, Regions, Skin, Stat, below, cut_to, last_row,
};

/// Four buttons with a row under each, and the hint with a row on either side.
const BUTTONS_HEIGHT: u16 = 8 + hint::ROWS + 2;
/// Beside a lower board, a large score would vie with the tiles, and add to every move's bytes.
const LARGE_SCORE_HEIGHT: u16 = 24;
/// The players of a race go by name, and a longer one would crowd out its figure.
const LONGEST_LABEL: u16 = 12;

impl OnScreen for Twenty48 {
    const SCOPE: Scope = Scope::Twenty48;
    type Effects = Animation;

    fn move_of(command: Command) -> Option<Direction> {
        if let Command::Slide(direction) = command { Some(direction) } else { None }
    }

    fn move_hints(_: &Setup) -> Vec<KeyHint> {
        let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        vec![KeyHint::group(directions.map(Command::Slide), "slide")]
    }

    fn minimum(game: &Game<Self>, _: &Skin) -> Size {
        let side = game.player().board().size().get() as u16;
        Size::new(side * NARROWEST_PITCH, side + 1)
    }

    fn render(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Regions {
        let (board, skin) = (view.field.board(), view.skin);
        let (opponent, area) = OpponentBoard::split(view, area);
        let stats = &view.stats(opponent.is_some());
        opponent.render(area, buf);
        let Some(BoardLayout { grid, panels }) =
            BoardLayout::fit(board.size().get() as u16, area, skin)
        else {
            return Regions::default();
        };
        let mut regions =
            Regions { board: grid.board.cells(), footer: Some(last_row(area)), buttons: None };
        view.render_board(grid, buf);
        match panels {
            Panels::Beside { left, right } => {
                let title_rows = if left.height >= 12 { 4 } else { 0 };
                if title_rows > 0 {
                    view.title().right_aligned().render(below(left, 1), buf);
                }
                view.render_stats(stats, below(left, title_rows), buf);
                regions.buttons = (right.height >= BUTTONS_HEIGHT).then_some(right);
                view.hint().render(below(right, regions.buttons.is_some().into()), buf);
            }
            Panels::Header(rows) => view.render_header(stats, rows, buf),
            Panels::Status(row) => {
                regions.footer = None;
                let width = regions.board.width.max(Self::minimum(view.game, skin).width);
                view.render_header(
                    stats,
                    Rect { x: regions.board.x, width, ..row }.intersection(area),
                    buf,
                );
            }
        }
        regions
    }

    fn render_position(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Option<Rect> {
        let grid = Grid::fit(view.field.board().size().get() as u16, area, view.skin)?;
        view.render_board(grid, buf);
        Some(grid.board.cells())
    }

    fn notations(&self) -> Vec<Notation> {
        vec![Notation { name: "rows", text: self.board().to_string() }]
    }

    fn result(view: &GameView<Self>) -> GameResult {
        let tile = Stat::number(view.skin.word("tile", "max"), largest(view.field));
        let figures: [Figure<Self>; 3] = [
            ("tile", |field| largest(field).to_string()),
            ("score", |field| field.score().to_string()),
            ("moves", |field| field.turns().to_string()),
        ];
        if let Some(result) = view.contest_result(tile.clone(), &figures) {
            return result;
        }
        let (title, headline, other) = if view.field.just_won() {
            (
                verdict(Some(Side::Player), None, Prize::Game),
                tile.highlighted(Role::PanelAccent),
                view.score_stat(),
            )
        } else {
            ("Game over".into(), view.score_stat(), Stat::text("largest tile", largest(view.field)))
        };
        let (is_success, stats) = (view.field.just_won(), vec![other, view.moves_stat()]);
        GameResult { title, is_success, headline, remark: String::new(), stats }
    }
}

impl GameView<'_, Twenty48> {
    fn title(&self) -> Text<'_> {
        let name = self.name(self.side).filter(|_| self.names.is_some());
        Text::from_iter([self.title_span(name.as_deref().unwrap_or("2048")), self.tag_span()])
    }

    /// The figure that counts, the one to beat, and then any others. A rival whose board is in view
    /// has their figures there.
    fn stats(&self, shows_rival: bool) -> Vec<Stat> {
        let Some(rival) = self.opponent().map(|it| it.field) else {
            let stats = [Some(self.score_stat()), self.best_stat(), Some(self.moves_stat())];
            return stats.into_iter().flatten().collect();
        };
        let label = |side, stealthy: &str| match self.name(side) {
            Some(name) => cut_to(&name, LONGEST_LABEL).to_owned(),
            None => stealthy.into(),
        };
        // A race is for the goal until a board is stuck, and from then on for the score.
        let is_for_score = self.field.board().is_stuck() || rival.board().is_stuck();
        let figure = |label, field: &Twenty48| match is_for_score {
            true => Stat::number(label, field.score()),
            false => Stat::out_of(label, largest(field), self.setup.goal.value()),
        };
        let own = figure(label(self.side, if is_for_score { "total" } else { "max" }), self.field);
        let rivals = (!shows_rival).then(|| figure(label(self.side.other(), "peer"), rival));
        let score = (!is_for_score).then(|| self.score_stat());
        [Some(own), rivals, score, Some(self.moves_stat())].into_iter().flatten().collect()
    }

    /// The first figure, large if there are rows to spare, and the other figures under it.
    fn render_stats(&self, stats: &[Stat], area: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        if area.height < LARGE_SCORE_HEIGHT {
            return StatList { stats, skin }.render(area, buf);
        }
        let height = Headline::height(3, skin);
        skin.span(Role::Label, skin.label(&stats[0].label))
            .into_right_aligned_line()
            .render(area, buf);
        Headline { stat: &stats[0], role: Role::Text, alignment: Alignment::Right, skin }
            .render(Rect { height, ..below(area, 1) }, buf);
        StatList { stats: &stats[1..], skin }.render(below(area, height + 2), buf);
    }

    fn moves_stat(&self) -> Stat {
        Stat::number(self.skin.word("moves", "steps"), self.field.turns())
    }

    fn render_board(&self, grid: Grid, buf: &mut Buffer) {
        let effects = self.effects.filter(|_| self.side == Side::Player);
        let animation = effects.and_then(|it| Some((it, it.frame(self.now)?.0)));
        BoardView { board: self.field.board(), animation, spotlit: &[], grid, skin: self.skin }
            .render(grid.board.cells(), buf);
    }

    fn hint(&self) -> Option<Hint<'_>> {
        self.hint.map(|ratings| Hint { ratings, skin: self.skin })
    }

    /// The first two figures. A hint takes the last row, even if that is the only one.
    fn render_header(&self, stats: &[Stat], area: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        if area.height > 1 {
            let rows = Rect { height: 2, ..below(area, 1) };
            let [title, score, best] = Layout::horizontal([Fill(1); 3]).areas(rows);
            self.title().render(title, buf);
            StatList { stats: &stats[..1], skin }.render(score, buf);
            StatList { stats: &stats[1..2], skin }.render(best, buf);
        } else if self.hint.is_none() {
            let score = stats[0].inline(area.width, skin);
            let room = area.width.saturating_sub(score.width() as u16 + 1);
            // Where no best applies, the second figure is the moves, which are not worth the room.
            let best = (stats.len() > 2).then(|| stats[1].inline(room, skin).right_aligned());
            score.render(area, buf);
            best.filter(|best| best.width() <= room.into()).render(area, buf);
        }
        self.hint().render(last_row(area), buf);
    }
}

fn largest(field: &Twenty48) -> u64 {
    field.board().largest().map_or(0, Tile::value)
}
