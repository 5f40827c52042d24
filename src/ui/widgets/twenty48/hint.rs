//! A hint: the best move, and how the others compare.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use crate::config::Role;
use crate::twenty48::Direction;
use crate::twenty48::bot::Rating;
use crate::ui::widgets::Skin;

pub const ROWS: u16 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Merit {
    Best,
    /// As a share of the best.
    Lesser(f32),
    /// It would move nothing.
    Blocked,
}

/// A row for each move, with a bar. In fewer rows, all four in one line.
pub struct Hint<'a> {
    /// The best first.
    pub ratings: &'a [Rating],
    pub skin: &'a Skin,
}

impl Widget for Hint<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < ROWS {
            return self.line(area.width).centered().render(area, buf);
        }
        let longest = f32::from(area.width.saturating_sub(7));
        for ((direction, merit), row) in self.merits().zip(area.rows()) {
            let length = match merit {
                Merit::Best => longest,
                Merit::Lesser(share) => (share * longest).round().max(1.0),
                Merit::Blocked => 0.0,
            };
            let bar = self.skin.glyph("━", "=").repeat(length as usize);
            let text = format!("{} {:>4} {bar}", self.arrow(direction), verdict(merit, "%"));
            self.styled(merit, text).render(row, buf);
        }
    }
}

impl Hint<'_> {
    /// It takes as little as fifteen columns.
    fn line(&self, width: u16) -> Line<'static> {
        let gap = if width >= 28 { " " } else { "" };
        let unit = if width >= 20 { "%" } else { "" };
        let span = |(direction, merit)| {
            self.styled(merit, format!("{}{gap}{} ", self.arrow(direction), verdict(merit, unit)))
        };
        self.merits().map(span).collect()
    }

    /// All four directions, the best first.
    fn merits(&self) -> impl Iterator<Item = (Direction, Merit)> {
        let rated = self.ratings.iter().enumerate().map(|(rank, rating)| {
            (rating.direction, if rank == 0 { Merit::Best } else { Merit::Lesser(rating.merit) })
        });
        let is_blocked =
            |direction: &Direction| self.ratings.iter().all(|it| it.direction != *direction);
        let blocked = Direction::VARIANTS.iter().copied().filter(is_blocked);
        rated.chain(blocked.map(|direction| (direction, Merit::Blocked)))
    }

    fn styled(&self, merit: Merit, text: String) -> Span<'static> {
        self.skin.bold(if merit == Merit::Best { Role::Accent } else { Role::Label }, text)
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

fn verdict(merit: Merit, unit: &str) -> String {
    match merit {
        Merit::Best => "best".into(),
        Merit::Lesser(share) => format!("{:.0}{unit}", (100.0 * share).min(99.0)),
        Merit::Blocked => "-".into(),
    }
}
