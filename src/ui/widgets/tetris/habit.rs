//! One habit of finesse: the place, the keys that were pressed, and the fewest.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::excerpt::FloorPicture;
use super::keys_in_words;
use crate::config::Role;
use crate::review::tetris::Habit;
use crate::tetris::Move;
use crate::ui::widgets::{Skin, below, wrap};

/// No pane has room for the numbers of more.
const MOST_PIECES: usize = 200;

pub struct HabitView<'a> {
    pub habit: &'a Habit,
    pub skin: &'a Skin,
}

impl HabitView<'_> {
    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let Self { habit: Habit { example, turns }, skin } = *self;
        let turns = Vec::from_iter(turns.iter().take(MOST_PIECES).map(usize::to_string));
        let mut lines = Vec::new();
        let mut add = |role, label: &str, text: String| {
            let text = format!("{} {text}", skin.label(label));
            lines
                .extend(wrap(&text, width).iter().map(|it| skin.span(role, it.to_string()).into()));
        };
        let keys = |moves: &[Move]| keys_in_words(moves, skin);
        add(Role::Danger, "pressed", keys(&example.pressed));
        add(Role::Good, "fewest", keys(example.fewest));
        add(Role::Label, if turns.len() == 1 { "piece" } else { "pieces" }, turns.join(", "));
        lines
    }
}

impl Widget for HabitView<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let lines = self.lines(area.width);
        // The keys matter more than the picture, and that more than a long list of pieces.
        if area.height >= FloorPicture::HEIGHT + lines.len().min(4) as u16 {
            FloorPicture { piece: self.habit.example.piece, skin: self.skin }.render(area, buf);
            area = below(area, FloorPicture::HEIGHT);
        }
        Text::from(lines).centered().render(area, buf);
    }
}
