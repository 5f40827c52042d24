//! The whole picture of a game: the wells with their effects, and the line under each floor.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::callout::Callout;
use super::effects::{FieldEffects, TetrisEffects};
use super::layout::{Panels, TetrisLayout};
use super::panels::SidePanels;
use super::well::{Countdown, Flash, Wall, WallMarks, Well, WellArea, render_caption};
use super::{halves, stats};
use crate::config::Role;
use crate::engine::Side;
use crate::play::State;
use crate::tetris::bot::Plan;
use crate::tetris::{Drill, Field, Goal, Rival, Tetris};
use crate::ui::widgets::{Confetti, Drawable, GameResult, GameView, Regions, Skin};

/// The line under the floor may be this wide, however narrow the well.
const CAPTION_WIDTH: u16 = 24;

impl Drawable for Tetris {
    type Effects = TetrisEffects;
    type Hint = Plan;

    fn minimum(&self, skin: &Skin) -> Size {
        match self.player().goal() {
            Goal::Versus(Rival::Beside(_)) => halves::minimum(skin),
            _ => TetrisLayout::minimum(skin),
        }
    }

    fn render(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Regions {
        if view.setup.is_shared() {
            return halves::render(view, area, buf);
        }
        let layout = TetrisLayout::fit(area, view.game.opponent().is_some(), view.skin);
        SidePanels { view, layout: &layout, callout: view.callout(Side::Player) }.render(area, buf);
        view.render_wells(layout.player, layout.opponent, buf);
        render_caption(view.caption(&layout), layout.player, CAPTION_WIDTH, buf);
        Regions { board: layout.player.inner(), footer: layout.footer, buttons: None }
    }

    fn render_position(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Option<Rect> {
        let (player, opponent) =
            TetrisLayout::wells_alone(area, view.game.opponent().is_some(), view.skin)?;
        view.render_wells(player, opponent, buf);
        Some(player.outer.union(opponent.unwrap_or(player).outer))
    }

    fn result(view: &GameView<Self>) -> GameResult {
        stats::result(view)
    }
}

impl<'a> GameView<'a, Tetris> {
    /// A paused game must not be studied.
    pub(super) fn is_hidden(&self) -> bool {
        matches!(self.state, State::Paused(_))
    }

    fn effects_of(&self, side: Side) -> FieldEffects {
        self.effects.map(|effects| effects.of(side)).unwrap_or_default()
    }

    pub(super) fn callout(&self, side: Side) -> Option<Callout<'a>> {
        let field = self.game.field(side).filter(|_| !self.is_hidden())?;
        Some(Callout { field, effects: self.effects_of(side), now: self.now, skin: self.skin })
    }

    fn render_wells(&self, player: WellArea, opponent: Option<WellArea>, buf: &mut Buffer) {
        self.render_field(Side::Player, self.game.player(), player, buf);
        let Some(field) = self.game.opponent() else { return };
        match opponent {
            Some(place) => {
                self.render_field(Side::Opponent, field, place, buf);
                render_caption(self.opponents_caption(field, place), place, 0, buf);
            }
            // The height of their stack is all that there is room for.
            None if !self.is_hidden() => {
                let gauge =
                    WallMarks::gauge(Wall::Right, field.well().height(), Role::Accent, self.skin);
                WallMarks { is_wide: false, ..gauge }.render(player.outer, buf);
            }
            None => {}
        }
    }

    pub(super) fn render_field(
        &self,
        side: Side,
        field: &Field,
        place: WellArea,
        buf: &mut Buffer,
    ) {
        let (skin, area, is_players) = (self.skin, place.outer, side == Side::Player);
        if let Some(name) = self.name(side).filter(|_| place.scale > 1) {
            skin.bold(Role::Text, skin.label(&name)).into_centered_line().render(area, buf);
        }
        let advice = self.hint.filter(|_| is_players).map(|plan| plan.placement);
        let well = Well {
            field: (!self.is_hidden()).then_some(field),
            has_ghost: self.settings.ghost && is_players,
            hint: field.piece().and(field.drill()).map(Drill::target).or(advice),
            skin,
        };
        well.render(area, buf);
        if self.is_hidden() {
            return;
        }
        let effects = self.effects_of(side);
        effects.flash(self.now).map(|(rows, step)| Flash { rows, step, skin }).render(area, buf);
        effects.confetti_age(self.now).map(|age| Confetti { age, skin }).render(place.inner(), buf);
        if let Some((rows, role)) = effects.glow(self.now) {
            for wall in [Wall::Left, Wall::Right] {
                WallMarks { wall, rows, role, is_wide: false, skin }.render(area, buf);
            }
        }
        WallMarks::gauge(Wall::Left, field.incoming() as usize, Role::Danger, skin)
            .render(area, buf);
        if let State::Countdown { until } = self.state {
            let seconds = until.saturating_sub(self.now).div_ceil(1000);
            Countdown { seconds, skin }.render(area, buf);
        }
    }

    /// `None` in a game for one.
    pub(super) fn name(&self, side: Side) -> Option<String> {
        self.game.opponent().filter(|_| !self.skin.is_plain())?;
        Some(match (self.names, side) {
            (Some(names), _) => names[side as usize].into(),
            (None, Side::Player) if self.setup.is_shared() => "player 1".into(),
            (None, Side::Player) => "you".into(),
            (None, Side::Opponent) => match self.setup.rival()? {
                Rival::Bot(opponent) => format!("{opponent} bot"),
                person => person.to_string(),
            },
        })
    }

    /// What the line under the player's well says: news, or else what the panels had no room for.
    fn caption(&self, layout: &TetrisLayout) -> Option<Line<'static>> {
        let (skin, field) = (self.skin, self.game.player());
        let announce = |role, text: &str| Some(Line::from(skin.bold(role, skin.label(text))));
        let news = match self.state {
            State::Paused(_) | State::Countdown { .. } | State::Over => None,
            _ if self.hint.is_some_and(|plan| plan.holds && field.can_hold()) => {
                announce(Role::Accent, skin.word("hold first", "swap first"))
            }
            State::Ready { .. } => announce(Role::Accent, "ready"),
            State::Running if field.incoming() > 0 => {
                announce(Role::Danger, &format!("{} incoming", field.incoming()))
            }
            State::Running if layout.is_roomy() => None,
            State::Running => self.callout(Side::Player).and_then(|it| it.line(CAPTION_WIDTH - 2)),
        };
        if news.is_some() {
            return news;
        }
        if layout.panels == Panels::Squeezed {
            return Some(stats::lead(self).inline(CAPTION_WIDTH - 4, skin));
        }
        let mode = match self.name(Side::Opponent) {
            Some(name) => format!("vs {name}"),
            None => field.mode().to_string(),
        };
        let tagged = format!("{mode}, {}", self.tag);
        let has_tag = !self.tag.is_empty() && tagged.len() <= usize::from(CAPTION_WIDTH - 2);
        let is_needed =
            !layout.has_title() || (layout.opponent.is_none() && self.game.opponent().is_some());
        let text = skin.span(Role::Label, if has_tag { tagged } else { mode });
        (is_needed && !skin.is_plain()).then(|| text.into())
    }

    fn opponents_caption(&self, field: &Field, place: WellArea) -> Option<Line<'static>> {
        let clear = self.callout(Side::Opponent).and_then(|it| it.line(place.outer.width - 2));
        clear.or_else(|| {
            Some(self.skin.span(Role::Label, format!("sent {}", field.stats().attack)).into())
        })
    }
}
