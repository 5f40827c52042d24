//! The hold, the queue and the figures, in each arrangement.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use super::bricks::{self, Brick};
use super::figures;
use super::layout::Panels;
use super::well::Pit;
use crate::config::Role;
use crate::tetris::{Block, Field, Kind, Piece, Ruleset, Tetris};
use crate::ui::draw::{Canvas, Look, Patch, below, row_of};
use crate::ui::game::{Curtain, Scene};

const TITLE_WIDTH: u16 = 8;
const TAG_WIDTH: u16 = 12;

/// The pieces that may be seen beside the well.
struct Pieces<'a> {
    field: &'a Field,
    /// `None` in a mode without hold.
    hold: Option<Option<Brick>>,
    queue: &'a [Kind],
}

pub fn draw(scene: &Scene<Tetris>, panels: Panels, pit: Pit, canvas: &mut Canvas) {
    let pieces = Pieces::of(scene);
    match panels {
        Panels::Beside { left, right, details } => {
            let top = if pit.scale > 1 { pit.scale } else { 0 };
            draw_left(scene, &pieces, below(left, top), pit.scale, canvas);
            if is_titled(left, pit.scale) {
                let title_row = top - 2;
                scene.draw_title(
                    scene.setup.mode().into(),
                    row_of(left, title_row),
                    Alignment::Right,
                    canvas,
                );
                let room = Rect { width: TAG_WIDTH, ..row_of(right, title_row) };
                canvas.write(room, Span::styled(&scene.tag, canvas.look.ink(Role::Label)));
            }
            pieces.draw_queue(below(right, top), pit.scale, canvas);
            if let Some(area) = details.filter(|_| scene.curtain != Curtain::Summary) {
                canvas.table(below(area, top), &figures::live_details(scene.game));
            }
        }
        Panels::Stacked { above, below } => {
            pieces.draw_across(above, pit.scale, canvas);
            canvas
                .table(below, &[figures::main(scene), figures::live_details(scene.game)].concat());
        }
        Panels::Squeezed => pieces.draw_as_letters(Rect { y: pit.area.y, ..pit.inside() }, canvas),
    }
}

/// Whether there is room above the left panel for the name of the mode.
pub fn is_titled(left: Rect, scale: u16) -> bool {
    scale > 1 && left.width >= TITLE_WIDTH
}

fn draw_left(
    scene: &Scene<Tetris>,
    pieces: &Pieces,
    mut area: Rect,
    scale: u16,
    canvas: &mut Canvas,
) {
    if let Some(hold) = pieces.hold {
        let size = preview_scale(area.width, scale, canvas.look);
        let top = 1 + u16::from(size > Some(1));
        heading("hold", area, Alignment::Right, canvas);
        if let Some(brick) = hold {
            pieces.draw_preview(brick, below(area, top), size, Alignment::Right, canvas);
        }
        area = below(area, top + pitch(size));
    }
    canvas.figures(area, &figures::main(scene), Alignment::Right);
}

impl<'a> Pieces<'a> {
    fn of(scene: &Scene<'a, Tetris>) -> Self {
        let (field, is_shown) = (scene.game.player(), scene.curtain != Curtain::Closed);
        let brick = |kind| {
            if field.can_hold() { Brick::Solid(Block::Piece(kind)) } else { Brick::Spent(kind) }
        };
        let hold = field.held().filter(|_| is_shown).map(brick);
        let count =
            if is_shown { field.previews().len().min(scene.settings.previews as usize) } else { 0 };
        Self {
            field,
            hold: (field.mode().rules() == Ruleset::Modern).then_some(hold),
            queue: &field.previews()[..count],
        }
    }

    fn coming(&self) -> impl Iterator<Item = Brick> {
        self.queue.iter().map(|&kind| Brick::Solid(Block::Piece(kind)))
    }

    fn draw_queue(&self, area: Rect, scale: u16, canvas: &mut Canvas) {
        let size = preview_scale(area.width, scale, canvas.look);
        heading("next", area, Alignment::Left, canvas);
        let tops = (1 + u16::from(size > Some(1))..).step_by(pitch(size).into());
        for (brick, top) in self.coming().zip(tops) {
            self.draw_preview(brick, below(area, top), size, Alignment::Left, canvas);
        }
    }

    /// The hold at the left, and at the right as much of the queue as fits.
    fn draw_across(&self, area: Rect, scale: u16, canvas: &mut Canvas) {
        let size = preview_scale(area.width / 6, scale, canvas.look);
        let step = size.map_or(2, |size| 4 * size + 1);
        let slot = |x| Rect { x, width: step, ..below(area, 1) };
        if let Some(hold) = self.hold {
            heading("hold", area, Alignment::Left, canvas);
            hold.into_iter().for_each(|brick| {
                self.draw_preview(brick, slot(area.x), size, Alignment::Left, canvas)
            });
        }
        let first = area.x + step.max(5) + 1;
        heading("next", Rect { x: first, ..area }, Alignment::Left, canvas);
        for (brick, x) in self.coming().zip((first..=area.right() + 1 - step).step_by(step.into()))
        {
            self.draw_preview(brick, slot(x), size, Alignment::Left, canvas);
        }
    }

    /// In the corners of the two rows where pieces spawn.
    fn draw_as_letters(&self, area: Rect, canvas: &mut Canvas) {
        if let Some(hold) = self.hold {
            heading("hold", area, Alignment::Left, canvas);
            canvas.write(
                row_of(area, 1),
                Line::from_iter(hold.and_then(|brick| letter(brick, canvas.look))),
            );
        }
        heading("next", area, Alignment::Right, canvas);
        let queue: Line = self.coming().filter_map(|brick| letter(brick, canvas.look)).collect();
        canvas.write(row_of(area, 1), queue.right_aligned());
    }

    /// At the top of `area`: the piece as it spawns, or its letter if it has no `size`.
    fn draw_preview(
        &self,
        brick: Brick,
        area: Rect,
        size: Option<u16>,
        alignment: Alignment,
        canvas: &mut Canvas,
    ) {
        let (Some(size), Some(kind)) = (size, kind_of(brick)) else {
            return canvas
                .write(area, Line::from_iter(letter(brick, canvas.look)).alignment(alignment));
        };
        let cells = Piece::spawned(self.field.mode().rules(), kind).cells();
        let [columns, rows] = [cells.map(|(x, _)| x), cells.map(|(_, y)| y)];
        let span = |values: [i8; 4]| {
            values
                .into_iter()
                .fold((i8::MAX, 0), |(low, high), value| (low.min(value), high.max(value)))
        };
        let ((left, right), (_, top)) = (span(columns), span(rows));
        let width = (right - left + 1) as u16 * size;
        let x = if alignment == Alignment::Right { area.right() - width } else { area.x };
        for (column, row) in cells {
            let patch = Patch::square(
                x + (column - left) as u16 * size,
                2 * area.y + (top - row) as u16 * size,
                size,
            );
            bricks::draw(brick, patch, canvas);
        }
    }
}

fn heading(text: &str, area: Rect, alignment: Alignment, canvas: &mut Canvas) {
    let look = canvas.look;
    canvas.write(area, Line::styled(look.label(text), look.ink(Role::Label)).alignment(alignment));
}

/// The largest scale, up to the well's, at which an I fits in `width`.
fn preview_scale(width: u16, scale: u16, look: &Look) -> Option<u16> {
    (1..=scale.min(width / 4)).rev().find(|&size| bricks::allows(size, look))
}

/// The rows from one preview to the next.
fn pitch(size: Option<u16>) -> u16 {
    size.map_or(2, |size| size + size.div_ceil(2))
}

fn kind_of(brick: Brick) -> Option<Kind> {
    match brick {
        Brick::Solid(Block::Piece(kind)) | Brick::Spent(kind) => Some(kind),
        _ => None,
    }
}

fn letter(brick: Brick, look: &Look) -> Option<Span<'static>> {
    let kind = kind_of(brick)?;
    let role = if brick == Brick::Spent(kind) { Role::Label } else { Role::of_piece(kind) };
    Some(Span::styled(kind.letter().to_string(), look.strong(role)))
}
