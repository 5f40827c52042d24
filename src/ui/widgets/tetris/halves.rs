//! Two people at one keyboard: each has half of the pane, with their own hold, queue and figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::block::can_draw;
use super::layout::TetrisLayout;
use super::panels::SidePanels;
use super::well::{WellArea, render_caption};
use crate::config::Role;
use crate::engine::Side;
use crate::tetris::Tetris;
use crate::ui::widgets::{GameView, Regions, Skin, last_row};

pub fn minimum(skin: &Skin) -> Size {
    let well = WellArea::size(if can_draw(1, skin) { 1 } else { 2 });
    Size::new(2 * well.width, well.height)
}

pub fn render(view: &GameView<Tetris>, area: Rect, buf: &mut Buffer) -> Regions {
    // Both halves are of one width, so that neither player gets the larger well.
    let even = Rect { width: area.width / 2 * 2, ..area };
    let mut footer = None;
    for (side, half) in
        Side::BOTH.into_iter().zip(Layout::horizontal([Fill(1); 2]).areas::<2>(even))
    {
        let (game, name) = (view.game.seen_by(side), view.name(side).unwrap_or_default());
        let effects = view.effects.map(|effects| effects.seen_by(side));
        let own = GameView {
            state: view.state,
            now: view.now,
            effects: effects.as_ref(),
            names: Some([&name, ""]),
            ..GameView::new(&game, view.setup, view.settings, view.skin)
        };
        let layout = TetrisLayout::fit(half, false, view.skin);
        SidePanels { view: &own, layout: &layout, callout: own.callout(Side::Player) }
            .render(half, buf);
        own.render_field(Side::Player, game.player(), layout.player, buf);
        let incoming = game.player().incoming();
        let caption = (incoming > 0 && !own.is_hidden())
            .then(|| view.skin.bold(Role::Danger, format!("+{incoming}")).into());
        render_caption(caption, layout.player, 0, buf);
        footer = layout.footer.map(|_| last_row(area));
    }
    Regions { board: area, footer, buttons: None }
}
