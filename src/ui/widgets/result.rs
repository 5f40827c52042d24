//! What a game came to: the result first and large, then how it compares, then the details.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::stats::{Headline, StatTable};
use super::{KeyHint, KeyHints, Panel, Skin, Stat, Targets, below, render_centred, width_of, wrap};
use crate::config::Role;

/// Six large digits.
const INNER_WIDTH: u16 = 23;

pub struct GameResult {
    pub title: String,
    /// Only then, or for a best, is the title bright.
    pub is_success: bool,
    pub headline: Stat,
    /// How it compares with the best, or where it leaves a match.
    pub remark: String,
    /// The most important first, since a small pane leaves out the last.
    pub stats: Vec<Stat>,
}

/// It is rendered into the area that it is to be centred in.
pub struct ResultCard<'a> {
    pub result: &'a GameResult,
    pub is_best: bool,
    pub buttons: &'a [KeyHint],
    pub skin: &'a Skin,
}

impl ResultCard<'_> {
    /// With its border and margin.
    pub const WIDTH: u16 = INNER_WIDTH + 4;

    pub fn fits_on_a_line(text: &str) -> bool {
        width_of(text) <= INNER_WIDTH
    }
}

impl StatefulWidget for ResultCard<'_> {
    type State = Targets;

    fn render(self, room: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { result, is_best, buttons, skin } = self;
        let width = INNER_WIDTH.min(room.width.saturating_sub(4));
        let (remark, buttons) =
            (wrap(&result.remark, width), KeyHints::on_panel(buttons, skin).wrapped(width));
        // The rows are shared out in the order of what matters most.
        let needed = 1 + remark.len() as u16 + buttons.len() as u16;
        let mut spare = room.height.saturating_sub(2 + needed);
        let mut take = |wanted: u16| {
            let taken = wanted.min(spare);
            spare -= taken;
            taken
        };
        let headline_rows =
            take(Headline::height(room.height.saturating_sub(2 + needed).min(3), skin));
        let first_stats = take((result.stats.len() as u16).min(4));
        let gaps = [take((!buttons.is_empty()).into()), take(1)];
        let stat_rows = first_stats + take(result.stats.len() as u16 - first_stats);
        let under_digits = take((headline_rows > 1 && !remark.is_empty()).into());
        // The heading of two sides' figures is nothing without them.
        let is_only_a_heading = stat_rows == 1 && result.stats[0].label.is_empty();
        let stat_rows = stat_rows - u16::from(is_only_a_heading);
        let height = needed + headline_rows + under_digits + stat_rows + gaps[0] + gaps[1];
        let panel = Panel::around(Size::new(INNER_WIDTH, height), room, room, skin);
        panel.render(panel.area, buf, targets);

        let mut rest = panel.inside;
        let mut next = |rows: u16| {
            let area = Rect { height: rows.min(rest.height), ..rest };
            rest = below(rest, rows);
            area
        };
        let title_role =
            if result.is_success || is_best { Role::PanelAccent } else { Role::PanelText };
        render_centred([skin.bold(title_role, &result.title)], next(1), buf);
        let role = if is_best { Role::PanelAccent } else { Role::PanelText };
        Headline { stat: &result.headline, role, alignment: Alignment::Center, skin }
            .render(next(headline_rows), buf);
        next(under_digits);
        let rows = next(remark.len() as u16);
        render_centred(remark.into_iter().map(|line| skin.span(role, line)), rows, buf);
        next(gaps[1]);
        StatTable::new(&result.stats, skin).on_panel().render(next(stat_rows), buf);
        next(gaps[0]);
        for row in buttons {
            row.render(next(1), buf, targets);
        }
    }
}
