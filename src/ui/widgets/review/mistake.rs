//! One mistake: what was wrong with it, and its diagrams side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Diagram, Illustrated, explanation, grade_role};
use crate::config::{Navigate, Role};
use crate::review::Mistake;
use crate::ui::widgets::{Click, Skin, Targets, below, wrap};

const GAP: u16 = 2;
const WIDEST_DIAGRAM: u16 = 44;
const NARROWEST_MARGIN: u16 = 6;
const TALLEST: u16 = 32;
/// From this height there is room for the line in words and a blank row under it.
const AIRY: u16 = 16;

pub struct MistakeView<'a, G: Illustrated> {
    pub mistake: &'a Mistake<G>,
    /// Where there is room for them all, it chooses only the step of the better line.
    pub diagram: Diagram,
    pub skin: &'a Skin,
}

impl<G: Illustrated> MistakeView<'_, G> {
    /// The diagrams that Left and Right go through, in a pane of this width.
    pub fn stops(&self, width: u16) -> Vec<Diagram> {
        let others = if self.column_width(width).is_some() { &[] } else { G::DIAGRAMS };
        others
            .iter()
            .copied()
            .chain((0..self.mistake.fault.line.len()).map(Diagram::Better))
            .collect()
    }

    fn margin(&self, width: u16) -> u16 {
        let spare = width.saturating_sub(self.mistake.turn.before.narrowest_diagram(self.skin));
        G::MARGIN.min(spare / 2).min((width / 5).max(NARROWEST_MARGIN))
    }

    /// Draws the margins at either side of the diagrams, under the row of their captions.
    fn render_margins(&self, diagrams: Rect, margin: u16, buf: &mut Buffer) {
        let beside = |x| Rect { x, width: margin, ..below(diagrams, 1) };
        let margins = [diagrams.x - margin, diagrams.right()].map(beside);
        self.mistake.turn.before.render_margins(margins, buf, self.skin);
    }

    /// `None` if the diagrams do not fit side by side.
    fn column_width(&self, width: u16) -> Option<u16> {
        let width = width - 2 * self.margin(width);
        let share = ((width + GAP) / (G::DIAGRAMS.len() as u16 + 1)).saturating_sub(GAP);
        let narrowest = self.mistake.turn.before.narrowest_diagram(self.skin);
        Some(share.min(WIDEST_DIAGRAM)).filter(|&width| width >= narrowest)
    }

    /// Such as `Better: Left, then Down, Down and Right.`
    fn advice(&self) -> String {
        let names = Vec::from_iter(self.mistake.fault.line.iter().copied().map(G::name));
        match &names[..] {
            [best, next] => format!("Better: {best}, then {next}."),
            [best, next @ .., last] => {
                format!("Better: {best}, then {} and {last}.", next.join(", "))
            }
            _ => format!("Better: {}.", names.concat()),
        }
    }

    fn text(&self, area: Rect) -> Text<'static> {
        let Self { mistake, skin, .. } = *self;
        let grade = mistake.fault.grade;
        let title = format!("{} {}: {grade}", G::TURN, mistake.number);
        let mut text = Text::from(skin.bold(grade_role(grade), skin.label(&title)));
        let mut add = |role, sentence: String| {
            let lines = wrap(&sentence, area.width);
            text.extend(lines.into_iter().map(|line| skin.span(role, line.into_owned())));
        };
        add(Role::Text, explanation::<G>(mistake.turn.played, mistake.fault.reason));
        if area.height >= AIRY {
            add(Role::Text, self.advice());
            text.push_line("");
        }
        text.centered()
    }

    fn caption(&self, diagram: Diagram) -> Line<'static> {
        let (role, word) = match diagram {
            Diagram::Before => (Role::Label, "before"),
            Diagram::Played => (Role::Danger, "played"),
            Diagram::Better(0) => (Role::Good, "better"),
            Diagram::Better(_) => (Role::Good, "then"),
        };
        let mut caption = Line::from(self.skin.bold(role, self.skin.label(word)));
        if let Some(choice) = diagram.choice(self.mistake) {
            caption += self.skin.span(Role::Text, format!(" {}", G::name(choice)));
        }
        if let Diagram::Better(step) = diagram {
            let count = format!(" {}/{}", step + 1, self.mistake.fault.line.len());
            caption += self.skin.span(Role::Label, count);
        }
        caption.centered()
    }
}

impl<G: Illustrated> StatefulWidget for MistakeView<'_, G> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let area = area.centered_vertically(Max(TALLEST));
        let text = self.text(area);
        let rest = below(area, text.height() as u16);
        text.render(area, buf);

        let margin = self.margin(rest.width);
        if let Some(width) = self.column_width(rest.width) {
            let step = if let Diagram::Better(step) = self.diagram { step } else { 0 };
            let diagrams = [G::DIAGRAMS, &[Diagram::Better(step)]].concat();
            let columns = Layout::horizontal(vec![Length(width); diagrams.len()]);
            let columns = columns.spacing(GAP).flex(Flex::Center).split(rest);
            for (&diagram, &column) in diagrams.iter().zip(columns.iter()) {
                self.caption(diagram).render(column, buf);
                G::render_diagram(self.mistake, diagram, below(column, 1), buf, self.skin);
            }
            self.render_margins(columns[0].union(columns[diagrams.len() - 1]), margin, buf);
            return targets.add(rest, Click::giving(Navigate::Right));
        }

        // One diagram is shown, and either half of it leads to the one on that side.
        let middle = rest.inner(Margin::new(margin, 0));
        self.caption(self.diagram).render(rest, buf);
        G::render_diagram(self.mistake, self.diagram, below(middle, 1), buf, self.skin);
        self.render_margins(middle, margin, buf);
        let skin = self.skin;
        skin.bold(Role::Text, skin.glyph("‹", "<")).render(rest, buf);
        skin.bold(Role::Text, skin.glyph("›", ">")).into_right_aligned_line().render(rest, buf);
        let halves = Layout::horizontal([Fill(1); 2]).areas::<2>(rest);
        for (half, way) in halves.into_iter().zip([Navigate::Left, Navigate::Right]) {
            targets.add(half, Click::giving(way));
        }
    }
}
