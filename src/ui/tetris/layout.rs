//! Where the wells and their panels go in a pane of any size.

use ratatui::layout::{Rect, Size};

use super::bricks;
use super::well::Pit;
use crate::ui::draw::{Look, centred};

const LARGEST_SCALE: u16 = 6;
/// A piece at the smallest scale, or six digits.
const NARROWEST_PANEL: u16 = 6;
const DETAILS_WIDTH: u16 = 15;
/// Rows for the hold and the queue above a well, and the fewest for figures under it.
const STACKED_ROWS: [u16; 2] = [3, 2];
/// The hold and five previews, side by side.
const STACKED_WIDTH: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panels {
    Beside {
        left: Rect,
        right: Rect,
        details: Option<Rect>,
    },
    Stacked {
        above: Rect,
        below: Rect,
    },
    /// There is room only for letters beside the spawning piece, and the score on the floor.
    Squeezed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub player: Pit,
    /// `None` in versus where there is room only for a gauge.
    pub opponent: Option<Pit>,
    pub panels: Panels,
    pub has_footer: bool,
}

impl Layout {
    pub fn minimum(look: &Look) -> Size {
        Size::new(24, Pit::size(if bricks::allows(1, look) { 1 } else { 2 }).height)
    }

    /// The largest well that leaves room for its panels.
    pub fn fit(area: Rect, is_versus: bool, look: &Look) -> Self {
        let scales = (1..=LARGEST_SCALE).rev().filter(|&scale| bricks::allows(scale, look));
        let mut fitting = scales.filter(|&scale| Pit::size(scale).height <= area.height);
        let roomy = fitting.find_map(|scale| {
            let has_footer = area.height > Pit::size(scale).height;
            let area = Rect { height: area.height - u16::from(has_footer), ..area };
            let layout = Self::beside(area, scale, is_versus, look)
                .or_else(|| Self::stacked(area, scale))?;
            Some(Self { has_footer, ..layout })
        });
        roomy.unwrap_or_else(|| {
            let has_footer = area.height > Pit::size(2).height;
            let area = Rect { height: area.height - u16::from(has_footer), ..area };
            let player = Pit { area: centred(area, Pit::size(2)), scale: 2 };
            Self { player, opponent: None, panels: Panels::Squeezed, has_footer }
        })
    }

    fn beside(area: Rect, scale: u16, is_versus: bool, look: &Look) -> Option<Self> {
        let well = Pit::size(scale);
        let narrowest = if scale > 2 { 4 * scale } else { NARROWEST_PANEL };
        let spare = area.width.checked_sub(well.width + 2 * narrowest)?;
        let opponent_scale = (1..=scale).rev().find(|&own| {
            is_versus && bricks::allows(own, look) && Pit::size(own).width + 4 * (own - 1) <= spare
        });
        let opponent_width = opponent_scale.map_or(0, |scale| Pit::size(scale).width);

        let side = (area.width - well.width - opponent_width) / 2;
        let gap = (side.saturating_sub(4 * scale + 2) / 2).min(scale.div_ceil(2));
        let left_width = (side - gap).min((4 * scale).max(14));
        let right_width = (side - gap).min((4 * scale).max(NARROWEST_PANEL));
        let across = opponent_scale.map_or(0, |_| gap + opponent_width);
        let whole =
            centred(area, Size::new(2 * (left_width + gap) + well.width + across, well.height));
        let panel = |x, width| Rect { x, width, height: well.height - 1, ..whole };

        let player =
            Pit { area: Rect { x: whole.x + left_width + gap, width: well.width, ..whole }, scale };
        let right = panel(player.area.right() + gap, right_width);
        let opponent = opponent_scale.map(|scale| {
            let Size { width, height } = Pit::size(scale);
            let x = (right.right() + 2 * gap + 1).min(whole.right() - width);
            Pit { area: Rect::new(x, whole.bottom() - height, width, height), scale }
        });
        // Beyond the opponent, they would be taken for the opponent's.
        let details_x = if opponent.is_some() {
            whole.x.saturating_sub(DETAILS_WIDTH + 1)
        } else {
            right.right() + 3
        };
        let details = Some(panel(details_x, DETAILS_WIDTH))
            .filter(|details| area.x < details.x && details.right() < area.right());
        let panels = Panels::Beside { left: panel(whole.x, left_width), right, details };
        Some(Self { player, opponent, panels, has_footer: false })
    }

    fn stacked(area: Rect, scale: u16) -> Option<Self> {
        let (well, [above, fewest_below]) = (Pit::size(scale), STACKED_ROWS);
        let below = area.height.checked_sub(well.height + above)?.min(8);
        let whole = centred(area, Size::new(well.width, above + well.height + below));
        let player = Pit { area: Rect { y: whole.y + above, height: well.height, ..whole }, scale };
        let inside = |y, height| Rect::new(whole.x + 1, y, well.width - 2, height);
        let panels = Panels::Stacked {
            above: Rect { y: whole.y, ..centred(area, Size::new(STACKED_WIDTH, above)) },
            below: inside(player.area.bottom(), below),
        };
        (well.width <= area.width && below >= fewest_below).then_some(Self {
            player,
            opponent: None,
            panels,
            has_footer: false,
        })
    }
}
