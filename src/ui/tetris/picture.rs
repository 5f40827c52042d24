//! The whole picture of a game: the wells, their panels, a hint and the line under the floor.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::layout::{Layout, Panels};
use super::well::{Pit, Wall};
use super::{callout, figures, panels};
use crate::config::Role;
use crate::engine::{Game, Strength};
use crate::tetris::bot::{Bot, Plan};
use crate::tetris::{Action, Field, Sight, Tetris};
use crate::ui::Millis;
use crate::ui::context::Context;
use crate::ui::draw::{Canvas, Figure, Look, centred};
use crate::ui::game::{Curtain, Scene, Stage, Thinker, View};

/// The line under the floor may be this wide, however narrow the well.
const CAPTION_WIDTH: u16 = 24;

pub struct Picture {
    adviser: Thinker<Sight, Plan>,
}

impl Picture {
    /// A hint lasts while the piece moves, and through a hold that it asked for.
    fn hint(&self, field: &Field) -> Option<&Plan> {
        let (asked, plan) = self.adviser.answered()?;
        (asked.well == *field.well() && (plan.holds || asked.can_hold == field.can_hold()))
            .then_some(plan)
    }

    /// What the line under the player's well says, and in which colour.
    fn caption(
        &self,
        scene: &Scene<Tetris>,
        layout: &Layout,
        look: &Look,
    ) -> Option<(String, Role)> {
        let field = scene.game.player();
        let news = match scene.curtain {
            Curtain::Closed | Curtain::Countdown(_) | Curtain::Summary => None,
            _ if self.hint(field).is_some_and(|plan| plan.holds && field.can_hold()) => {
                Some("hold first".into())
            }
            Curtain::Ready => Some("ready".into()),
            Curtain::Open => callout::name(field, layout.player.area.width.max(CAPTION_WIDTH)),
        };
        let standing = match layout.panels {
            Panels::Squeezed => Some(squeezed_figures(scene, look)),
            Panels::Beside { left, .. } if panels::is_titled(left, layout.player.scale) => None,
            _ if scene.tag.is_empty() => Some(field.mode().to_string()),
            _ => Some(format!("{}, {}", field.mode(), scene.tag)),
        };
        news.map(|news| (look.label(&news), Role::Accent))
            .or(standing.map(|text| (text, Role::Label)))
    }
}

impl View for Picture {
    type Game = Tetris;

    fn new(cx: &Context) -> Self {
        Self { adviser: Thinker::new(&cx.thinking, || Bot::new(Strength::Normal), Bot::plan) }
    }

    fn minimum(_: &Tetris, look: &Look) -> Size {
        Layout::minimum(look)
    }

    fn draw(&self, scene: &Scene<Tetris>, area: Rect, canvas: &mut Canvas) -> Stage {
        let (player, opponent) = (scene.game.player(), scene.game.opponent());
        let layout = Layout::fit(area, opponent.is_some(), canvas.look);
        panels::draw(scene, layout.panels, layout.player, canvas);
        draw_field(scene, player, self.hint(player), layout.player, canvas);
        match (opponent, layout.opponent) {
            (Some(field), Some(pit)) => {
                draw_field(scene, field, None, pit, canvas);
                let name = scene.setup.opponent().map(|name| (name.to_string(), Role::Label));
                let news = callout::name(field, pit.area.width)
                    .map(|news| (canvas.look.label(&news), Role::Danger));
                draw_caption(news.or(name), pit, pit.area.width, canvas);
            }
            (Some(field), None) => {
                layout.player.gauge(Wall::Right, field.well().height(), Role::Accent, canvas)
            }
            (None, _) => {}
        }
        draw_caption(
            self.caption(scene, &layout, canvas.look),
            layout.player,
            CAPTION_WIDTH,
            canvas,
        );
        Stage { focus: layout.player.inside(), has_footer: layout.has_footer, has_buttons: false }
    }

    fn ask_hint(&mut self, game: &Tetris) {
        if let Some(sight) = Sight::of(game.player()) {
            self.adviser.ask(sight);
        }
    }

    fn duration(action: Action) -> Millis {
        Tetris::millis(action).into()
    }

    fn waiting(millis: Millis) -> Option<Action> {
        millis.try_into().ok().map(Action::Wait)
    }

    fn summary(scene: &Scene<Tetris>) -> Vec<Figure> {
        figures::summary(scene)
    }
}

fn draw_field(
    scene: &Scene<Tetris>,
    field: &Field,
    hint: Option<&Plan>,
    pit: Pit,
    canvas: &mut Canvas,
) {
    pit.draw_empty(canvas);
    if scene.curtain == Curtain::Closed {
        return;
    }
    let is_players = std::ptr::eq(field, scene.game.player());
    pit.draw_contents(
        field,
        scene.settings.ghost && is_players,
        hint.map(|plan| plan.placement),
        canvas,
    );
    pit.gauge(Wall::Left, field.incoming() as usize, Role::Danger, canvas);
    if scene.settings.animation && !canvas.look.is_plain() && !scene.game.is_over() {
        for wall in [Wall::Left, Wall::Right] {
            pit.mark(wall, callout::flashing_rows(field), Role::Text, canvas);
        }
    }
    if let Curtain::Countdown(seconds) = scene.curtain {
        pit.draw_countdown(seconds, canvas);
    }
}

/// In the middle of the floor, and at most `overhang` wide if that is wider than the well.
fn draw_caption(caption: Option<(String, Role)>, pit: Pit, overhang: u16, canvas: &mut Canvas) {
    let Some((text, role)) = caption else { return };
    let floor = pit.floor();
    let extra = overhang.saturating_sub(floor.width) / 2;
    let row = Rect { x: floor.x.saturating_sub(extra), width: floor.width + 2 * extra, ..floor };
    let style = if role == Role::Label { canvas.look.ink(role) } else { canvas.look.strong(role) };
    let room = centred(row, Size::new(text.len() as u16 + 2, 1));
    canvas.fill(room, Role::Background);
    canvas.write(room, Line::styled(text, style).centered());
}

/// The score, after the mode's goal if it has one.
fn squeezed_figures(scene: &Scene<Tetris>, look: &Look) -> String {
    let figures = figures::main(scene);
    let score = figures.iter().position(|figure| figure.label == "score").unwrap_or(0);
    match score {
        0 => figures[0].inline(look, CAPTION_WIDTH - 4).to_string(),
        _ => format!("{}  {}", figures[0].inline(look, 12), figures[score].value(7)),
    }
}
