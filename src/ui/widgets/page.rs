//! What surrounds a menu: its title, a remark on the selected row, and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Footer, KeyHint, Skin, Targets, below, wrap};
use crate::config::Role;

/// In a lower pane, every row is needed for the menu itself.
pub const FRAMED_HEIGHT: u16 = 9;
const TITLED_HEIGHT: u16 = 16;

/// A sentence or two at the bottom of an area. It is left out rather than cut short, and plain
/// text has none, since it would say what the screen is for.
pub struct Remark<'a> {
    pub text: &'a str,
    pub skin: &'a Skin,
}

impl Widget for Remark<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { text, skin } = self;
        let lines = wrap(skin.word(text, ""), area.width);
        if let Some(spare) = area.height.checked_sub(lines.len() as u16) {
            let text = Text::from_iter(lines.into_iter().map(|line| skin.span(Role::Label, line)));
            text.centered().render(below(area, spare), buf);
        }
    }
}

pub struct Page<'a> {
    pub title: &'a str,
    /// `None` leaves its rows to the menu.
    pub remark: Option<&'a str>,
    pub hints: &'a [KeyHint],
    /// The room that the menu would like.
    pub content: Size,
    pub skin: &'a Skin,
}

impl Page<'_> {
    /// The room for the menu.
    pub fn inner(&self, pane: Rect) -> Rect {
        let body = if pane.height < FRAMED_HEIGHT { pane } else { self.parts(pane)[1] };
        body.centered_horizontally(Length(self.content.width))
    }

    /// The title, the body, the remark and the footer.
    fn parts(&self, pane: Rect) -> [Rect; 4] {
        let title_height = if pane.height >= TITLED_HEIGHT { 2 } else { 0 };
        let remark_height = match pane.width {
            _ if self.skin.is_plain() || self.remark.is_none() => 0,
            ..34 => 3,
            _ => 2,
        };
        let [page, footer] = Layout::vertical([Fill(1), Length(1)]).areas(pane);
        let page =
            page.centered_vertically(Length(title_height + self.content.height + remark_height));
        let [title, body, remark] =
            Layout::vertical([Length(title_height), Fill(1), Length(remark_height)]).areas(page);
        [title, body, remark, footer]
    }
}

impl StatefulWidget for &Page<'_> {
    type State = Targets;

    fn render(self, pane: Rect, buf: &mut Buffer, targets: &mut Targets) {
        if pane.height < FRAMED_HEIGHT {
            return;
        }
        let (skin, [title, _, remark, footer]) = (self.skin, self.parts(pane));
        skin.bold(Role::Accent, skin.label(self.title)).into_centered_line().render(title, buf);
        Remark { text: self.remark.unwrap_or_default(), skin }.render(remark, buf);
        Footer { hints: self.hints, skin }.render(footer, buf, targets);
    }
}
