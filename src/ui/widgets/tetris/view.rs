//! The whole picture of a game: the wells with their effects, and the line under each floor.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::block::can_draw;
use super::callout::Callout;
use super::effects::{FieldEffects, TetrisEffects};
use super::layout::{Panels, TetrisLayout, Wells};
use super::panels::SidePanels;
use super::stats;
use super::well::{Countdown, Flash, Wall, WallMarks, WellView, render_caption};
use super::well_area::WellArea;
use crate::config::{Command, Role, Scope};
use crate::engine::{Game, Opponent, Side};
use crate::play::State;
use crate::tetris::{Drill, Goal, Move, Rotation, Setup, Tetris, fumen};
use crate::ui::widgets::{
    Blank, Confetti, GameResult, GameView, KeyHint, Notation, OnScreen, Regions, Skin, Stat,
    cut_to, last_row, width_of,
};

const NARROWEST_PANE: u16 = 24;
/// The line under the floor may be this wide, however narrow the well.
const CAPTION_WIDTH: u16 = NARROWEST_PANE;

/// Only a main well has a ghost.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prominence {
    Main,
    Aside,
}

impl OnScreen for Tetris {
    const SCOPE: Scope = Scope::Tetris;
    type Effects = TetrisEffects;

    fn move_of(command: Command) -> Option<Move> {
        if let Command::Piece(step) | Command::Shared(_, step) = command {
            Some(step)
        } else {
            None
        }
    }

    fn has_move(setup: &Setup, step: Move) -> bool {
        setup.mode.spec().has_move(step)
    }

    fn move_hints(setup: &Setup) -> Vec<KeyHint> {
        let of_one_player = |command: &dyn Fn(Move) -> Command| {
            vec![
                KeyHint::group([Move::Left, Move::Right].map(command), "move"),
                KeyHint::new(command(Move::Rotate(Rotation::Clockwise)), "rotate"),
                KeyHint::new(command(Move::HardDrop), "drop"),
            ]
        };
        if let Goal::Versus(Opponent::Beside(_)) = setup.goal {
            return Side::BOTH
                .map(|side| of_one_player(&|step| Command::Shared(side, step)))
                .concat();
        }
        let mut hints = of_one_player(&Command::Piece);
        if let Goal::Puzzle(_) = setup.goal {
            // Nothing falls there, and a spin begins at the bottom.
            hints.insert(2, KeyHint::new(Command::Piece(Move::SoftDrop), "lower"));
        }
        hints.extend(
            setup.mode.spec().has_hold.then(|| KeyHint::new(Command::Piece(Move::Hold), "hold")),
        );
        hints
    }

    fn minimum(game: &Game<Self>, skin: &Skin) -> Size {
        Size::new(Self::narrowest(game, skin).max(NARROWEST_PANE), smallest_well(skin).height)
    }

    fn narrowest(game: &Game<Self>, skin: &Skin) -> u16 {
        smallest_well(skin).width * if game.is_shared() { 2 } else { 1 }
    }

    fn render(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Regions {
        if let Some(opponent) = view.opponent().filter(|_| view.game.is_shared()) {
            // Both halves are of one width, so that neither player gets the larger well.
            let even = Rect { width: area.width / 2 * 2, ..area };
            let [left, right] = Layout::horizontal([Fill(1); 2]).areas(even);
            // The halves show alike, so the first has no best or tag either.
            GameView { best: None, tag: String::new(), ..*view }.render_half(left, buf);
            let footer = opponent.render_half(right, buf).footer.map(|_| last_row(area));
            return Regions { board: area, footer, buttons: None };
        }
        let layout = TetrisLayout::fit(area, view.wells(), view.skin);
        SidePanels { view, layout: &layout, callout: view.callout() }.render(area, buf);
        view.render_wells(layout.player, layout.opponent, buf);
        let widest = CAPTION_WIDTH.min(area.width);
        render_caption(view.caption(&layout, widest), layout.player, widest, buf);
        Regions { board: layout.player.inner(), footer: layout.footer, buttons: None }
    }

    fn render_position(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Option<Rect> {
        let (player, opponent) = TetrisLayout::wells_alone(area, view.wells(), view.skin)?;
        view.render_wells(player, opponent, buf);
        Some(player.outer.union(opponent.unwrap_or(player).outer))
    }

    fn result(view: &GameView<Self>) -> GameResult {
        stats::result(view)
    }

    fn notations(&self) -> Vec<Notation> {
        vec![
            Notation { name: "fumen", text: fumen::of_position(self) },
            Notation { name: "rows", text: self.well().to_string() },
        ]
    }
}

fn smallest_well(skin: &Skin) -> Size {
    WellArea::size(if can_draw(1, skin) { 1 } else { 2 })
}

impl<'a> GameView<'a, Tetris> {
    /// A paused game must not be studied.
    pub(super) fn is_hidden(&self) -> bool {
        matches!(self.state, State::Paused(_))
    }

    fn wells(&self) -> Wells {
        if self.game.opponent().is_some() { Wells::Two } else { Wells::One }
    }

    fn own_effects(&self) -> FieldEffects {
        self.effects.map(|effects| effects.of(self.side)).unwrap_or_default()
    }

    fn callout(&self) -> Option<Callout<'a>> {
        let Self { field, now, skin, .. } = *self;
        (!self.is_hidden()).then(|| Callout { field, effects: self.own_effects(), now, skin })
    }

    /// One of two people at one keyboard, with their own hold, queue and figures.
    fn render_half(&self, half: Rect, buf: &mut Buffer) -> TetrisLayout {
        let layout = TetrisLayout::fit(half, Wells::One, self.skin);
        SidePanels { view: self, layout: &layout, callout: self.callout() }.render(half, buf);
        self.render_well(layout.player, Prominence::Main, buf);
        let incoming = self.field.incoming();
        let caption = (incoming > 0 && !self.is_hidden())
            .then(|| self.skin.bold(Role::Danger, format!("+{incoming}")).into());
        render_caption(caption.or_else(|| self.name_under(layout.player)), layout.player, 0, buf);
        layout
    }

    fn render_wells(&self, player: WellArea, opponent: Option<WellArea>, buf: &mut Buffer) {
        self.render_well(player, Prominence::Main, buf);
        let Some(other) = self.opponent() else { return };
        match opponent {
            Some(place) => {
                let prominence =
                    if self.game.is_shared() { Prominence::Main } else { Prominence::Aside };
                other.render_well(place, prominence, buf);
                render_caption(other.opponents_caption(place), place, 0, buf);
            }
            // The height of their stack is all that there is room for.
            None if !self.is_hidden() => {
                let gauge = WallMarks::gauge(
                    Wall::Right,
                    other.field.well().height(),
                    Role::Accent,
                    self.skin,
                );
                WallMarks { is_wide: false, ..gauge }.render(player.outer, buf);
            }
            None => {}
        }
    }

    fn render_well(&self, place: WellArea, prominence: Prominence, buf: &mut Buffer) {
        let (skin, area, field) = (self.skin, place.outer, self.field);
        let advice = self.hint.map(|plan| plan.placement);
        let well = WellView {
            field: (!self.is_hidden()).then_some(field),
            has_ghost: self.settings.ghost && prominence == Prominence::Main,
            hint: field.piece().and(field.drill()).map(Drill::target).or(advice),
            skin,
        };
        well.render(area, buf);
        // It comes after the blocks, which can reach its row when the stack tops out.
        if let Some(name) = self.name(self.side).filter(|_| place.scale > 1) {
            let name = skin.bold(Role::Text, skin.label(&name));
            let width = area.width.min(width_of(&name.content));
            let row = Rect::new(area.x + (area.width - width) / 2, area.y, width, 1);
            Blank(skin.colour(Role::Background)).render(row, buf);
            name.render(row, buf);
        }
        if self.is_hidden() {
            return;
        }
        let effects = self.own_effects();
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

    /// What the line under the player's well says: news, or else what the panels had no room for.
    fn caption(&self, layout: &TetrisLayout, width: u16) -> Option<Line<'static>> {
        let (skin, field) = (self.skin, self.field);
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
            State::Running => self.callout().and_then(|it| it.line(width - 2)),
        };
        if news.is_some() {
            return news;
        }
        if layout.panels == Panels::Squeezed {
            // A puzzle cannot be planned from the three pieces that the corner has room for.
            let queue: String = field.previews().iter().map(|kind| kind.letter()).collect();
            return Some(
                match field.goal() {
                    Goal::Puzzle(_) if !queue.is_empty() => {
                        Stat::text(skin.word("next", "then"), skin.label(&queue))
                    }
                    _ => stats::lead(self),
                }
                .inline(width - 2, skin),
            );
        }
        let mode = match (self.names, self.name(self.side.other())) {
            (Some(_), _) if layout.opponent.is_some() => return self.name_under(layout.player),
            (Some(names), Some(other)) => {
                format!("{} vs {}", cut_to(names[self.side], 9), cut_to(&other, 9))
            }
            (None, Some(other)) => format!("vs {other}"),
            (_, None) => field.mode().to_string(),
        };
        let tagged = format!("{mode}, {}", self.tag);
        let has_tag = !self.tag.is_empty() && width_of(&tagged) <= width - 2;
        let is_needed =
            !layout.has_title() || (layout.opponent.is_none() && self.game.opponent().is_some());
        let text = skin.span(Role::Label, if has_tag { tagged } else { mode });
        (is_needed && !skin.is_plain()).then(|| text.into())
    }

    /// The smallest well has no room for a name over it.
    fn name_under(&self, place: WellArea) -> Option<Line<'static>> {
        let name = self.name(self.side).filter(|_| place.scale == 1)?;
        Some(self.skin.span(Role::Label, cut_to(&name, place.inner().width).to_owned()).into())
    }

    fn opponents_caption(&self, place: WellArea) -> Option<Line<'static>> {
        let clear = self.callout().and_then(|it| it.line(place.outer.width - 2));
        clear.or_else(|| self.name_under(place)).or_else(|| {
            Some(self.skin.span(Role::Label, format!("sent {}", self.field.stats().attack)).into())
        })
    }
}
