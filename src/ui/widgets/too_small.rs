//! What stands in for a screen that does not fit its pane.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::{Skin, width_of};
use crate::config::Role;

const TITLE: &str = "Too small";

pub struct TooSmall<'a> {
    pub minimum: Size,
    pub skin: &'a Skin,
}

impl Widget for TooSmall<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let Self { minimum, skin } = self;
        let size = format!("{}x{}", minimum.width, minimum.height);
        let needs = format!("needs {size}");
        let text = if width_of(&needs) <= pane.width { needs } else { size };
        let mut lines = vec![skin.span(Role::Text, text)];
        if pane.height > 1 && width_of(TITLE) <= pane.width {
            lines.insert(0, skin.span(Role::Text, TITLE));
        }
        let area = pane.centered_vertically(Constraint::Length(lines.len() as u16));
        Text::from_iter(lines).centered().render(area, buf);
    }
}
