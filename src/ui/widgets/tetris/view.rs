//! The whole picture of a game: the wells, their panels, a hint and the line under the floor.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::effects::Callouts;
use super::layout::{Panels, TetrisLayout};
use super::pieces::{Flow, Pieces, scale_for};
use super::stats;
use super::well::{Countdown, Wall, WallMarks, Well, WellArea};
use crate::config::Role;
use crate::engine::{Game, Side, Status};
use crate::play::State;
use crate::tetris::bot::Plan;
use crate::tetris::{Field, Goal, Ruleset, Tetris};
use crate::ui::widgets::stats::{StatList, StatTable};
use crate::ui::widgets::{Drawable, GameView, Regions, Skin, Stat, below, last_row};

/// The line under the floor may be this wide, however narrow the well.
const CAPTION_WIDTH: u16 = 24;
const TITLE_WIDTH: u16 = 8;
const TAG_WIDTH: u16 = 12;

impl Drawable for Tetris {
    type Effects = Callouts;
    type Hint = Plan;

    fn minimum(&self, skin: &Skin) -> Size {
        TetrisLayout::minimum(skin)
    }

    fn render(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Regions {
        let layout = TetrisLayout::fit(area, view.game.opponent().is_some(), view.skin);
        view.render_panels(&layout, buf);
        view.render_field(Side::Player, view.game.player(), layout.player, buf);
        match (view.game.opponent(), layout.opponent) {
            (Some(field), Some(place)) => {
                view.render_field(Side::Opponent, field, place, buf);
                render_caption(view.opponents_caption(place.outer.width), place, 0, buf);
            }
            (Some(field), None) => {
                WallMarks::gauge(Wall::Right, field.well().height(), Role::Accent, view.skin)
                    .render(layout.player.outer, buf);
            }
            (None, _) => {}
        }
        render_caption(view.caption(&layout), layout.player, CAPTION_WIDTH, buf);
        Regions { board: layout.player.inner(), footer: layout.footer, buttons: None }
    }

    fn verdict(&self) -> &'static str {
        match (self.status(), self.player().goal()) {
            (Status::Won, Goal::Versus(_)) => "You win!",
            (_, Goal::Versus(_)) => "You lose",
            (Status::Won, Goal::Ultra { .. }) => "Time is up",
            (Status::Won, _) => "Finished!",
            _ => "Game over",
        }
    }

    fn result(view: &GameView<Self>) -> Vec<Stat> {
        let pieces = Stat::number("pieces", view.game.player().stats().pieces);
        [stats::main(view), vec![pieces], stats::details(view.game)].concat()
    }
}

impl GameView<'_, Tetris> {
    /// A paused game must not be studied.
    fn is_hidden(&self) -> bool {
        matches!(self.state, State::Paused(_))
    }

    fn render_field(&self, side: Side, field: &Field, place: WellArea, buf: &mut Buffer) {
        let (skin, is_players) = (self.skin, side == Side::Player);
        let well = Well {
            field: (!self.is_hidden()).then_some(field),
            has_ghost: self.settings.ghost && is_players,
            hint: self.hint.filter(|_| is_players).map(|plan| plan.placement),
            skin,
        };
        well.render(place.outer, buf);
        if self.is_hidden() {
            return;
        }
        WallMarks::gauge(Wall::Left, field.incoming() as usize, Role::Danger, skin)
            .render(place.outer, buf);
        let rows = self.effects.map_or(0, |effects| effects.flashing_rows(side, self.now));
        for wall in [Wall::Left, Wall::Right] {
            WallMarks { wall, rows, role: Role::Text, skin }.render(place.outer, buf);
        }
        if let State::Countdown { until } = self.state {
            let seconds = until.saturating_sub(self.now).div_ceil(1000);
            Countdown { seconds, skin }.render(place.outer, buf);
        }
    }

    fn render_panels(&self, layout: &TetrisLayout, buf: &mut Buffer) {
        let (skin, field, scale) = (self.skin, self.game.player(), layout.player.scale);
        let (held, rules) = (field.held().filter(|_| !self.is_hidden()), field.mode().rules());
        let count = if self.is_hidden() { 0 } else { self.settings.previews as usize };
        let next = Pieces {
            heading: "next",
            kinds: &field.previews()[..count.min(field.previews().len())],
            are_spent: false,
            rules,
            scale: None,
            flow: Flow::Across,
            alignment: Alignment::Left,
            skin,
        };
        let hold = Pieces {
            heading: "hold",
            kinds: held.as_slice(),
            are_spent: !field.can_hold(),
            ..next
        };
        let hold = (rules == Ruleset::Modern).then_some(hold);
        match layout.panels {
            Panels::Beside { left, right, details } => {
                let top = if scale > 1 { scale } else { 0 };
                if has_title(layout) {
                    let title = self.title_span(field.mode().into());
                    title.into_right_aligned_line().render(below(left, top - 2), buf);
                    self.tag_span().render(Rect { width: TAG_WIDTH, ..below(right, top - 2) }, buf);
                }
                let mut rest = below(left, top);
                if let Some(hold) = hold {
                    let scale = scale_for(left.width, scale, skin);
                    let hold =
                        Pieces { scale, flow: Flow::Down, alignment: Alignment::Right, ..hold };
                    hold.render(rest, buf);
                    rest = below(rest, hold.spacing().0 + hold.spacing().1);
                }
                StatList { stats: &stats::main(self), skin }.render(rest, buf);
                Pieces { scale: scale_for(right.width, scale, skin), flow: Flow::Down, ..next }
                    .render(below(right, top), buf);
                if let Some(area) = details.filter(|_| self.state != State::Over) {
                    StatTable::new(&stats::details(self.game), skin).render(below(area, top), buf);
                }
            }
            Panels::Stacked { above, below } => {
                let scale = scale_for(above.width / 6, scale, skin);
                hold.map(|hold| Pieces { scale, ..hold }).render(above, buf);
                let rest = Rect { x: above.x + 6, width: above.width - 6, ..above };
                Pieces { scale, ..next }.render(rest, buf);
                let stats = [stats::main(self), stats::details(self.game)].concat();
                StatTable::new(&stats, skin).render(below, buf);
            }
            Panels::Squeezed => {
                let corners = Rect { y: layout.player.outer.y, ..layout.player.inner() };
                hold.render(corners, buf);
                Pieces { alignment: Alignment::Right, ..next }.render(corners, buf);
            }
        }
    }

    fn clear_name(&self, side: Side, width: u16) -> Option<String> {
        Some(self.skin.label(&self.effects?.name(side, self.now, width)?))
    }

    /// What the line under the player's well says: news, or else what the panels had no room for.
    fn caption(&self, layout: &TetrisLayout) -> Option<Line<'static>> {
        let (skin, field) = (self.skin, self.game.player());
        let news = match self.state {
            State::Paused(_) | State::Countdown { .. } | State::Over => None,
            _ if self.hint.is_some_and(|plan| plan.holds && field.can_hold()) => {
                Some(skin.label("hold first"))
            }
            State::Ready { .. } => Some(skin.label("ready")),
            State::Running => {
                self.clear_name(Side::Player, layout.player.outer.width.max(CAPTION_WIDTH))
            }
        };
        if let Some(news) = news {
            return Some(skin.bold(Role::Accent, news).into());
        }
        let mode = match self.tag.as_str() {
            _ if layout.panels == Panels::Squeezed => {
                return Some(stats::main(self)[0].inline(CAPTION_WIDTH - 4, skin));
            }
            _ if has_title(layout) => return None,
            "" => field.mode().to_string(),
            tag => format!("{}, {tag}", field.mode()),
        };
        Some(skin.span(Role::Label, mode).into())
    }

    fn opponents_caption(&self, width: u16) -> Option<Line<'static>> {
        Some(match self.clear_name(Side::Opponent, width) {
            Some(news) => self.skin.bold(Role::Danger, news).into(),
            None => self.skin.span(Role::Label, self.setup.opponent()?.to_string()).into(),
        })
    }
}

/// Whether there is room above the left panel for the name of the mode.
fn has_title(layout: &TetrisLayout) -> bool {
    let is_wide = matches!(layout.panels, Panels::Beside { left, .. } if left.width >= TITLE_WIDTH);
    is_wide && layout.player.scale > 1
}

/// In the middle of the floor, and at most `widest` wide if that is wider than the well.
fn render_caption(caption: Option<Line>, place: WellArea, widest: u16, buf: &mut Buffer) {
    let Some(mut line) = caption else { return };
    let floor = last_row(place.outer);
    let overhang = widest.saturating_sub(floor.width) / 2;
    let row =
        Rect { x: floor.x.saturating_sub(overhang), width: floor.width + 2 * overhang, ..floor };
    line.spans.insert(0, Span::raw(" "));
    (line + Span::raw(" ")).centered().render(row, buf);
}
