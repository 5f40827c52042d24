//! A hint: the best push, and how the others compare.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::config::Role;
use crate::twenty48::Direction;
use crate::twenty48::bot::Rating;
use crate::ui::draw::{Canvas, Look};

pub const ROWS: u16 = 4;

/// A row for each push, with a bar.
pub fn draw_bars(ratings: &[Rating], area: Rect, canvas: &mut Canvas) {
    let (look, longest) = (canvas.look, f32::from(area.width.saturating_sub(7)));
    for ((direction, merit, role), row) in all_four(ratings).zip(area.rows()) {
        let length = merit.map_or(0, |merit| (merit * longest).round().max(1.0) as usize);
        let text = format!(
            "{} {:>4} {}",
            arrow(direction, look),
            verdict(merit, role),
            look.glyph("━", "=").repeat(length)
        );
        canvas.write(row, Line::styled(text, look.strong(role)));
    }
}

/// All four in one row, in as little as fifteen columns.
pub fn line(ratings: &[Rating], width: u16, look: &Look) -> Line<'static> {
    let gap = if width >= 28 { " " } else { "" };
    let span = |(direction, merit, role)| {
        let verdict =
            if width < 20 { verdict(merit, role).replace('%', "") } else { verdict(merit, role) };
        Span::styled(format!("{}{gap}{verdict} ", arrow(direction, look)), look.strong(role))
    };
    all_four(ratings).map(span).collect()
}

/// Best first, each with its merit if it moves anything, and its colour.
fn all_four(ratings: &[Rating]) -> impl Iterator<Item = (Direction, Option<f32>, Role)> {
    let rated = ratings.iter().enumerate().map(|(rank, rating)| {
        (rating.direction, Some(rating.merit), if rank == 0 { Role::Accent } else { Role::Label })
    });
    let is_blocked =
        |&&direction: &&Direction| ratings.iter().all(|rating| rating.direction != direction);
    rated.chain(
        Direction::VARIANTS
            .iter()
            .filter(is_blocked)
            .map(|&direction| (direction, None, Role::Label)),
    )
}

fn verdict(merit: Option<f32>, role: Role) -> String {
    match merit {
        _ if role == Role::Accent => "best".into(),
        Some(merit) => format!("{:.0}%", (100.0 * merit).min(99.0)),
        None => "-".into(),
    }
}

fn arrow(direction: Direction, look: &Look) -> &'static str {
    match direction {
        Direction::Left => look.glyph("←", "<"),
        Direction::Right => look.glyph("→", ">"),
        Direction::Up => look.glyph("↑", "^"),
        Direction::Down => look.glyph("↓", "v"),
    }
}
