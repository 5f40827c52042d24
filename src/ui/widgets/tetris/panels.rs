//! What stands around the player's well: the hold, the next pieces and the figures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::widgets::Widget;

use super::block::can_draw;
use super::callout::Callout;
use super::layout::{Panels, TetrisLayout};
use super::pieces::{Arrangement, Pieces};
use super::stats;
use crate::config::Role;
use crate::tetris::{Kind, Tetris};
use crate::ui::widgets::stats::{Headline, StatList, StatTable};
use crate::ui::widgets::{GameView, below};

/// A left panel this wide has room for the mode's name.
const TITLE_WIDTH: u16 = 8;
/// One this wide has room for a large figure, a table and the names of clears.
const ROOMY_WIDTH: u16 = 14;
const TABLE_WIDTH: u16 = 18;
const TAG_WIDTH: u16 = 12;

pub struct SidePanels<'a> {
    pub view: &'a GameView<'a, Tetris>,
    pub layout: &'a TetrisLayout,
    pub callout: Option<Callout<'a>>,
}

impl TetrisLayout {
    fn has_left_panel(&self, width: u16) -> bool {
        let is_wide = matches!(self.panels, Panels::Beside { left, .. } if left.width >= width);
        is_wide && self.player.scale > 1
    }

    pub fn has_title(&self) -> bool {
        self.has_left_panel(TITLE_WIDTH)
    }

    pub fn is_roomy(&self) -> bool {
        self.has_left_panel(ROOMY_WIDTH)
    }
}

impl<'a> SidePanels<'a> {
    /// The hold, in a mode that has one, and the next pieces.
    fn pieces<'b>(&self, held: &'b [Kind]) -> (Option<Pieces<'b>>, Pieces<'b>)
    where
        'a: 'b,
    {
        let (view, field) = (self.view, self.view.field);
        let count = if view.is_hidden() { 0 } else { self.previews() };
        let next = Pieces {
            heading: view.skin.word("next", "queue"),
            kinds: &field.previews()[..count],
            are_spent: false,
            rules: field.mode().spec().ruleset,
            arrangement: Arrangement::Letters,
            alignment: Alignment::Left,
            skin: view.skin,
        };
        let heading = view.skin.word("hold", "swap");
        let hold = Pieces { heading, kinds: held, are_spent: !field.can_hold(), ..next };
        (field.mode().spec().has_hold.then_some(hold), next)
    }

    fn previews(&self) -> usize {
        let GameView { field, settings, .. } = self.view;
        // A puzzle cannot be planned without its queue.
        let wanted =
            if field.mode().is_training() { usize::MAX } else { settings.previews as usize };
        field.previews().len().min(wanted)
    }

    fn render_left(self, hold: Option<Pieces>, mut area: Rect, buf: &mut Buffer) {
        let (skin, scale) = (self.view.skin, self.layout.player.scale);
        let flush_right = |width: u16, area: Rect| {
            let width = width.min(area.width);
            Rect { x: area.right() - width, width, ..area }
        };
        if let Some(hold) = hold {
            let arrangement = Arrangement::down(area.width, scale, skin);
            let size = arrangement.size(1);
            let place = Rect { height: size.height, ..flush_right(size.width, area) };
            Pieces { arrangement, alignment: Alignment::Right, ..hold }.render(place, buf);
            area = below(
                area,
                size.height + u16::from(matches!(arrangement, Arrangement::Framed { .. })),
            );
        }
        if !self.layout.is_roomy() {
            return StatList { stats: &stats::all(self.view), skin }.render(area, buf);
        }
        let (lead, stats) = (stats::lead(self.view), stats::supporting(self.view));
        let label = skin.span(Role::Label, skin.label(&lead.label));
        label.into_right_aligned_line().render(area, buf);
        let height = Headline::height(scale + 1, skin);
        Headline { stat: &lead, role: Role::Text, alignment: Alignment::Right, skin }
            .render(Rect { height, ..below(area, 1) }, buf);
        let table = below(area, height + 2);
        StatTable::new(&stats, skin).render(flush_right(TABLE_WIDTH, table), buf);
        self.callout.render(below(table, stats.len() as u16 + 1), buf);
    }
}

impl Widget for SidePanels<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let (view, well) = (self.view, self.layout.player);
        let held = view.field.held().filter(|_| !view.is_hidden());
        let (hold, next) = self.pieces(held.as_slice());
        match self.layout.panels {
            Panels::Beside { left, right } => {
                let top = if well.scale > 1 { well.scale } else { 0 };
                if self.layout.has_title() {
                    let title = view.title_span(view.setup.mode.into());
                    title.into_right_aligned_line().render(below(left, top - 2), buf);
                    view.tag_span().render(Rect { width: TAG_WIDTH, ..below(right, top - 2) }, buf);
                }
                let arrangement = Arrangement::down(right.width, well.scale, view.skin);
                let size = arrangement.size(self.previews().max(1) as u16);
                let queue = below(right, top);
                let place = Rect { width: size.width.max(5), height: size.height, ..queue };
                Pieces { arrangement, ..next }.render(place.intersection(queue), buf);
                self.render_left(hold, below(left, top), buf);
            }
            Panels::Stacked { above, below } => {
                let arrangement =
                    if can_draw(1, view.skin) { Arrangement::Row } else { Arrangement::Letters };
                hold.map(|hold| Pieces { arrangement, ..hold }).render(above, buf);
                let rest = Rect { x: above.x + 6, width: above.width - 6, ..above };
                Pieces { arrangement, ..next }.render(rest, buf);
                StatTable::new(&stats::all(view), view.skin).render(below, buf);
            }
            // Beside the smallest well's spawning piece there is one row of three columns.
            Panels::Squeezed if well.scale == 1 => {
                let corners = Rect { y: well.outer.y, ..well.inner() };
                hold.map(|hold| Pieces { heading: "", ..hold }).render(corners, buf);
                let kinds = &next.kinds[..next.kinds.len().min(3)];
                Pieces { heading: "", kinds, alignment: Alignment::Right, ..next }
                    .render(corners, buf);
            }
            Panels::Squeezed => {
                let corners = Rect { y: well.outer.y, ..well.inner() };
                hold.render(corners, buf);
                Pieces { alignment: Alignment::Right, ..next }.render(corners, buf);
            }
        }
    }
}
