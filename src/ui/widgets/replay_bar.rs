//! The last row of a replay: its state, a bar with the mistakes marked, the turn, and some keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::progress_bar::ProgressBar;
use super::review::{grade_mark, grade_role};
use super::{Blank, Click, KeyHint, KeyHints, Skin, Targets};
use crate::config::{Playback, Role};
use crate::review::Grade;

const STATE_WIDTH: u16 = 6;
/// The bar keeps at least this part of the row, so that its marks stand apart.
const BAR_PARTS: u16 = 4;
const SHORTEST_BAR: u16 = 16;

pub struct ReplayBar<'a> {
    /// A speed, or a word such as `paused`. A click on it plays or pauses.
    pub state: &'a str,
    /// How many of the turns have been played.
    pub turn: usize,
    pub turns: usize,
    /// Each mistake, with how many turns come before it.
    pub marks: &'a [(usize, Grade)],
    /// The least important first. Those that would leave no room for the bar are left out.
    pub hints: &'a [KeyHint],
    pub skin: &'a Skin,
}

impl StatefulWidget for ReplayBar<'_> {
    type State = Targets;

    fn render(self, row: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { state, turn, turns, hints, skin, .. } = self;
        let count = format!(" {turn:>digits$}/{turns} ", digits = turns.to_string().len());
        let shortest = SHORTEST_BAR.max(row.width / BAR_PARTS);
        let room = row.width.saturating_sub(STATE_WIDTH + count.len() as u16 + shortest + 2);
        let mut fewer = (0..hints.len()).map(|dropped| KeyHints::new(&hints[dropped..], skin));
        let hints = fewer.find(|hints| hints.width() < room);
        let hints_width = hints.as_ref().map_or(0, |hints| hints.width() + 2);

        let parts = [Fill(1), Length(count.len() as u16), Length(hints_width)];
        let [gauge, count_area, hints_area] = Layout::horizontal(parts).areas(row);
        Blank(skin.colour(Role::Background)).render(row, buf);
        let label = skin.bold(Role::Accent, format!("{state:^0$}", STATE_WIDTH.into()));
        ProgressBar { label, done: turn, all: turns, skin }.render(gauge, buf);
        let [word, bar] = Layout::horizontal([Length(STATE_WIDTH + 1), Fill(1)]).areas(gauge);
        targets.add(word, Click::giving(Playback::Play));
        self.render_marks(bar, buf, targets);
        skin.span(Role::Text, count).render(count_area, buf);
        if let Some(hints) = hints {
            hints.render(hints_area, buf, targets);
        }
    }
}

impl ReplayBar<'_> {
    /// A column shows the worst of its mistakes, and a click on it goes there exactly.
    fn render_marks(&self, bar: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let columns = usize::from(bar.width);
        for (index, column) in bar.columns().enumerate() {
            let within = self.marks.iter().filter(|(turn, _)| turn * columns / self.turns == index);
            let turn = match within.max_by_key(|(_, grade)| grade) {
                Some(&(turn, grade)) => {
                    let mark = grade_mark(grade, self.skin);
                    self.skin.bold(grade_role(grade), mark).render(column, buf);
                    turn
                }
                None => index * self.turns / (columns - 1).max(1),
            };
            targets.add(column, Click::selecting(turn));
        }
    }
}
