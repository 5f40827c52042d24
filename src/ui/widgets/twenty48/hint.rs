//! A hint: the best move, and how the others compare.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::review::Grade;
use crate::review::twenty48::Rating;
use crate::twenty48::Direction;
use crate::ui::widgets::Skin;

pub const ROWS: u16 = 4;

/// A row for each move. In fewer rows, as much as fits in one line.
pub struct Hint<'a> {
    /// The best first.
    pub ratings: &'a [Rating],
    pub skin: &'a Skin,
}

impl Widget for Hint<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height >= ROWS {
            return Text::from_iter(self.verdicts()).render(area, buf);
        }
        let mut line = Line::default();
        for verdict in self.verdicts() {
            if line.width() + verdict.width() > area.width.into() {
                break;
            }
            line.spans.extend([verdict, Span::raw("  ")]);
        }
        line.spans.pop();
        line.centered().render(area, buf);
    }
}

impl Hint<'_> {
    /// The moves that can be made, each with a word for what a review would make of it.
    fn verdicts(&self) -> impl Iterator<Item = Span<'static>> {
        self.ratings.iter().enumerate().map(|(rank, rating)| {
            let (word, role) = match rating.grade() {
                _ if rank == 0 => ("safest", Role::Good),
                Some(Grade::Mistake | Grade::Blunder) => ("dangerous", Role::Danger),
                _ if rating.is_as_good() => ("as safe", Role::Text),
                None | Some(Grade::Inaccuracy) => ("riskier", Role::Label),
            };
            self.skin.bold(role, format!("{} {word}", self.arrow(rating.direction)))
        })
    }

    fn arrow(&self, direction: Direction) -> &'static str {
        match direction {
            Direction::Left => self.skin.glyph("←", "<"),
            Direction::Right => self.skin.glyph("→", ">"),
            Direction::Up => self.skin.glyph("↑", "^"),
            Direction::Down => self.skin.glyph("↓", "v"),
        }
    }
}
