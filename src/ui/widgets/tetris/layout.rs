//! Where the wells and their panels go in a pane of any size.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use super::block::can_draw;
use super::well_area::WellArea;
use crate::ui::widgets::{Skin, last_row};

const LARGEST_SCALE: u16 = 6;
/// A piece at the smallest scale, or six digits.
const NARROWEST_PANEL: u16 = 6;
/// Six large digits.
const STATS_WIDTH: u16 = 23;
/// The hold and five previews, side by side above the well.
const STACKED_PIECES: Size = Size::new(30, 3);
const FEWEST_STACKED_STATS: u16 = 2;
const MOST_STACKED_STATS: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panels {
    Beside {
        left: Rect,
        right: Rect,
    },
    Stacked {
        above: Rect,
        below: Rect,
    },
    /// There is room only for letters beside the spawning piece, and the score on the floor.
    Squeezed,
}

/// How many wells an area is to hold, if it has the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wells {
    One,
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TetrisLayout {
    pub player: WellArea,
    /// `None` in versus where there is room only for a gauge.
    pub opponent: Option<WellArea>,
    pub panels: Panels,
    pub footer: Option<Rect>,
}

impl TetrisLayout {
    /// The largest well that leaves room for its panels.
    pub fn fit(pane: Rect, wells: Wells, skin: &Skin) -> Self {
        for scale in (1..=LARGEST_SCALE).rev() {
            if can_draw(scale, skin) && WellArea::size(scale).height <= pane.height {
                let (area, footer) = without_footer(pane, scale);
                let layout = Self::beside(area, scale, wells, skin);
                if let Some(layout) = layout.or_else(|| Self::stacked(area, scale)) {
                    return Self { footer, ..layout };
                }
            }
        }
        // Only the half of a pane that two players share can be too small for the usual scale.
        let usual = WellArea::size(2);
        let scale = if pane.width >= usual.width && pane.height >= usual.height { 2 } else { 1 };
        let ((area, footer), well) = (without_footer(pane, scale), WellArea::size(scale));
        let outer = area.centered(Length(well.width), Length(well.height));
        Self { player: WellArea { outer, scale }, opponent: None, panels: Panels::Squeezed, footer }
    }

    fn beside(area: Rect, scale: u16, wells: Wells, skin: &Skin) -> Option<Self> {
        let (well, piece_width) = (WellArea::size(scale), 4 * scale);
        let narrowest = if scale > 2 { piece_width } else { NARROWEST_PANEL };
        let spare = area.width.checked_sub(well.width + 2 * narrowest)?;
        let opponent_scale =
            if wells == Wells::Two { opponent_scale(scale, spare, skin) } else { None };
        let opponent_width = opponent_scale.map_or(0, |scale| WellArea::size(scale).width);

        let room = area.width - well.width - opponent_width;
        let gap = (room / 2).saturating_sub(piece_width + 2).min(2 * scale.div_ceil(2)) / 2;
        let widest = if scale > 2 { 10 * scale } else { STATS_WIDTH };
        let (left, right) = match opponent_scale {
            // Both panels get the same room, so that a lone well is in the middle.
            None => ((room / 2 - gap).min(widest), (room / 2 - gap).min(widest)),
            Some(_) => {
                let right = (room / 2 - gap).min(piece_width + 4 + gap);
                ((room - right - 2 * gap).min(widest), right)
            }
        };
        let widths = [left, well.width, right + opponent_width];
        let columns = Layout::horizontal(widths.map(Length)).spacing(gap).flex(Flex::Center);
        let [left, outer, rest] = columns.areas(area.centered_vertically(Length(well.height)));
        let [right, beyond] = Layout::horizontal([right, opponent_width].map(Length)).areas(rest);
        let opponent = opponent_scale.map(|scale| WellArea::on_the_floor_of(beyond, scale));
        let above_floor = |column: Rect| Rect { height: well.height - 1, ..column };
        let panels = Panels::Beside { left: above_floor(left), right: above_floor(right) };
        Some(Self { player: WellArea { outer, scale }, opponent, panels, footer: None })
    }

    /// The player's well and the opponent's, as large as they fit with nothing beside them.
    pub fn wells_alone(
        area: Rect,
        wells: Wells,
        skin: &Skin,
    ) -> Option<(WellArea, Option<WellArea>)> {
        let fits = |size: Size| size.width <= area.width && size.height <= area.height;
        let scale =
            (1..=LARGEST_SCALE).rev().find(|&it| can_draw(it, skin) && fits(WellArea::size(it)))?;
        let well = WellArea::size(scale);
        let opponent_scale = if wells == Wells::Two {
            opponent_scale(scale, area.width - well.width, skin)
        } else {
            None
        };
        let opponent_width = opponent_scale.map_or(0, |scale| WellArea::size(scale).width);
        let columns =
            Layout::horizontal([well.width, opponent_width].map(Length)).flex(Flex::Center);
        let [outer, beyond] = columns.areas(area.centered_vertically(Length(well.height)));
        let opponent = opponent_scale.map(|scale| WellArea::on_the_floor_of(beyond, scale));
        Some((WellArea { outer, scale }, opponent))
    }

    fn stacked(area: Rect, scale: u16) -> Option<Self> {
        let well = WellArea::size(scale);
        let stat_rows = area.height.checked_sub(well.height + STACKED_PIECES.height)?;
        if area.width < well.width || stat_rows < FEWEST_STACKED_STATS {
            return None;
        }
        let heights = [STACKED_PIECES.height, well.height, stat_rows.min(MOST_STACKED_STATS)];
        let [above, middle, below] =
            Layout::vertical(heights.map(Length)).flex(Flex::Center).areas(area);
        let panels = Panels::Stacked {
            above: above.centered_horizontally(Length(STACKED_PIECES.width)),
            below: below.centered_horizontally(Length(well.width)).inner(Margin::new(1, 0)),
        };
        let player = WellArea { outer: middle.centered_horizontally(Length(well.width)), scale };
        Some(Self { player, opponent: None, panels, footer: None })
    }
}

/// Splits off the last row, if a well of this scale can spare it.
fn without_footer(pane: Rect, scale: u16) -> (Rect, Option<Rect>) {
    if pane.height > WellArea::size(scale).height {
        (Rect { height: pane.height - 1, ..pane }, Some(last_row(pane)))
    } else {
        (pane, None)
    }
}

/// The largest scale, up to the player's, at which a second well fits with some air around it.
fn opponent_scale(largest: u16, width: u16, skin: &Skin) -> Option<u16> {
    let fits = |&scale: &u16| WellArea::size(scale).width + 4 * (scale - 1) <= width;
    (1..=largest).rev().filter(|&scale| can_draw(scale, skin)).find(fits)
}
