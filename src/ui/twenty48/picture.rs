//! The whole picture of a game: the board, its figures, a hint and buttons.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::text::Line;

use super::grid::NARROWEST_PITCH;
use super::layout::{Layout, Panels};
use super::motion::Motion;
use super::{ratings, tiles};
use crate::config::Role;
use crate::engine::{Game, Strength};
use crate::twenty48::bot::{Bot, Rating};
use crate::twenty48::{Board, Direction, Tile, Twenty48};
use crate::ui::Millis;
use crate::ui::context::Context;
use crate::ui::draw::{Canvas, Figure, Look, below, row_of};
use crate::ui::game::{Scene, Stage, Thinker, View};

/// The time that a push takes in a replay at its own speed.
const REPLAYED_PUSH: Millis = 250;

pub struct Picture {
    motion: Option<Motion>,
    adviser: Thinker<Board, Vec<Rating>>,
}

impl View for Picture {
    type Game = Twenty48;

    fn new(cx: &Context) -> Self {
        Self {
            motion: None,
            adviser: Thinker::new(&cx.thinking, || Bot::new(Strength::Normal), Bot::rate),
        }
    }

    fn minimum(game: &Twenty48, _: &Look) -> Size {
        Size::new(side_of(game) * NARROWEST_PITCH, side_of(game) + 1)
    }

    fn draw(&self, scene: &Scene<Twenty48>, area: Rect, canvas: &mut Canvas) -> Stage {
        let mut stage = Stage { focus: area, has_footer: true, has_buttons: false };
        let Some(Layout { grid, panels }) = Layout::fit(side_of(scene.game), area, canvas.look)
        else {
            return stage;
        };
        stage.focus = grid.board.cells();
        if !self.motion.is_some_and(|motion| motion.draw(scene.game, scene.now, &grid, canvas)) {
            tiles::draw_board(scene.game.board(), &grid, canvas);
        }
        let hint = self.adviser.answered().filter(|(board, _)| *board == scene.game.board());
        let hint = hint.map(|(_, ratings)| &ratings[..]);
        match panels {
            Panels::Beside { left, right } => {
                draw_figures(scene, left, canvas);
                stage.has_buttons = draw_tools(scene, hint, right, canvas);
            }
            Panels::Header(rows) => draw_header(scene, hint, rows, canvas),
            Panels::Status(row) => {
                stage.has_footer = false;
                let row = Rect {
                    x: stage.focus.x,
                    width: stage.focus.width.max(Self::minimum(scene.game, canvas.look).width),
                    ..row
                };
                draw_header(scene, hint, row.intersection(area), canvas);
            }
        }
        stage
    }

    fn deadline(&self, now: Millis) -> Option<Millis> {
        self.motion?.next_frame(now)
    }

    fn animate(&mut self, game: &Twenty48, direction: Direction, cx: &Context) {
        if cx.config.settings.animation && !cx.look().is_plain() {
            self.motion = Motion::new(game, direction, cx.now).or(self.motion);
        }
    }

    fn ask_hint(&mut self, game: &Twenty48) {
        self.adviser.ask(*game.board());
    }

    fn duration(_: Direction) -> Millis {
        REPLAYED_PUSH
    }

    fn summary(scene: &Scene<Twenty48>) -> Vec<Figure> {
        let mut figures = figures(scene);
        figures.push(Figure::text(
            "largest tile",
            scene.game.board().largest().map_or(0, Tile::value),
        ));
        figures
    }
}

fn side_of(game: &Twenty48) -> u16 {
    game.board().size().get() as u16
}

fn figures(scene: &Scene<Twenty48>) -> Vec<Figure> {
    let score = Figure::number("score", scene.game.score());
    [Some(score), scene.best_figure(), Some(Figure::number("moves", scene.game.moves()))]
        .into_iter()
        .flatten()
        .collect()
}

fn draw_figures(scene: &Scene<Twenty48>, area: Rect, canvas: &mut Canvas) {
    let title_rows = if area.height >= 12 { 4 } else { 0 };
    if title_rows > 0 {
        scene.draw_title("2048", below(area, 1), Alignment::Right, canvas);
    }
    canvas.figures(below(area, title_rows), &figures(scene), Alignment::Right);
}

/// The hint at the top and the buttons at the bottom. Returns whether there was room for buttons.
fn draw_tools(
    scene: &Scene<Twenty48>,
    hint: Option<&[Rating]>,
    area: Rect,
    canvas: &mut Canvas,
) -> bool {
    let button_rows = 2 * scene.buttons.len() as u16;
    let has_buttons = area.height >= button_rows + ratings::ROWS + 2;
    if let Some(hint) = hint {
        ratings::draw_bars(hint, below(area, has_buttons.into()), canvas);
    }
    if has_buttons {
        let rows = below(area, area.height - button_rows).rows().step_by(2);
        scene.buttons.iter().zip(rows).for_each(|(button, row)| canvas.button(row, button));
    }
    has_buttons
}

/// The score and the best. A hint takes the last row, even if that is the only one.
fn draw_header(scene: &Scene<Twenty48>, hint: Option<&[Rating]>, area: Rect, canvas: &mut Canvas) {
    let (look, figures) = (canvas.look, figures(scene));
    if area.height > 1 {
        scene.draw_title("2048", below(area, 1), Alignment::Left, canvas);
        let width = area.width / 3;
        for (figure, place) in figures.iter().zip([2, 1]) {
            let column =
                Rect { x: area.right() - place * width, width, height: 2, ..below(area, 1) };
            canvas.figures(column, std::slice::from_ref(figure), Alignment::Right);
        }
    } else if hint.is_none() {
        let score = figures[0].inline(look, area.width);
        let room = area.width.saturating_sub(score.width() as u16 + 1);
        let best = scene.best_figure().map(|best| best.inline(look, room));
        canvas.write(area, score);
        canvas.write(
            area,
            best.filter(|best| best.width() <= room.into())
                .map(Line::right_aligned)
                .unwrap_or_default(),
        );
    }
    if let Some(hint) = hint {
        canvas.fill(row_of(area, area.height - 1), Role::Background);
        canvas
            .write(row_of(area, area.height - 1), ratings::line(hint, area.width, look).centered());
    }
}
