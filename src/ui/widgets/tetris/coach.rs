//! A card of advice in the empty upper part of a well.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::key_words::key_words;
use crate::config::Role;
use crate::tetris::{Move, Tetris, VISIBLE, WIDTH};
use crate::ui::widgets::{Blank, KeyHint, KeyHints, Skin, Targets, below, wrap};

/// The rows of the well above the card, in which a new piece moves and rotates.
const HEADROOM: u16 = 3;
/// The rows of the well that the card may cover.
const MOST_ROWS: u16 = 8;
/// A narrower card has no margin, and names keys in fewer words.
const ROOMY_WIDTH: u16 = 20;

/// It is rendered into the inside of the well. Unless it has buttons, it gives way to any block.
pub struct Coach<'a> {
    /// It is left out where there is no room, as is the remark. Plain text has only moves and buttons.
    pub title: &'a str,
    pub message: &'a str,
    /// Moves to make, one to a line.
    pub moves: &'a [Move],
    pub remark: &'a str,
    pub buttons: &'a [KeyHint],
    pub field: &'a Tetris,
    pub skin: &'a Skin,
}

impl<'a> Coach<'a> {
    /// A card that has only a message.
    pub fn new(message: &'a str, field: &'a Tetris, skin: &'a Skin) -> Self {
        Self { title: "", message, moves: &[], remark: "", buttons: &[], field, skin }
    }

    fn lines(&self, width: u16, most: usize, is_roomy: bool) -> Vec<Line<'static>> {
        let skin = self.skin;
        let paragraph = |text, style| -> Vec<Line<'static>> {
            wrap(text, width)
                .into_iter()
                .map(|line| Line::styled(line.into_owned(), style))
                .collect()
        };
        let title = paragraph(self.title, skin.ink(Role::PanelLabel));
        let message = paragraph(skin.word(self.message, ""), skin.strong(Role::PanelAccent));
        let moves: Vec<_> = self.moves.iter().map(|&step| self.move_line(step, is_roomy)).collect();
        // Over moves it is dimmed, so that it is not read as one of them.
        let remark_role = if moves.is_empty() { Role::PanelText } else { Role::PanelLabel };
        let remark = paragraph(self.remark, skin.ink(remark_role));

        let mut spare =
            if skin.is_plain() { 0 } else { most.saturating_sub(message.len() + moves.len()) };
        let mut if_it_fits = |lines: Vec<_>| match spare.checked_sub(lines.len()) {
            Some(left) => {
                spare = left;
                lines
            }
            None => Vec::new(),
        };
        let (remark, title) = (if_it_fits(remark), if_it_fits(title));
        [title, message, remark, moves].concat()
    }

    fn move_line(&self, step: Move, is_roomy: bool) -> Line<'static> {
        let (skin, [before, key, after]) = (self.skin, key_words(step, is_roomy, self.skin));
        skin.span(Role::PanelText, before)
            + skin.bold(Role::PanelText, key)
            + skin.span(Role::PanelText, after)
    }

    /// Whether the stack or the piece is in these rows of the well.
    fn would_hide_a_block(&self, rows: std::ops::Range<usize>) -> bool {
        let piece = self.field.piece().into_iter().flat_map(|piece| piece.cells());
        self.field.well().height() > rows.start
            || piece.into_iter().any(|(_, y)| rows.contains(&(y as usize)))
    }
}

impl StatefulWidget for Coach<'_> {
    type State = Targets;

    fn render(self, well: Rect, buf: &mut Buffer, targets: &mut Targets) {
        // A line of text is two pixels high, and a row of the well is `scale` pixels.
        let scale = (well.width / WIDTH as u16).max(1);
        let is_roomy = well.width >= ROOMY_WIDTH;
        let margin = Margin::new(u16::from(is_roomy), u16::from(scale > 2));
        let most = usize::from(MOST_ROWS * scale / 2 - 2 * margin.vertical);
        let lines = self.lines(
            well.width - 2 * margin.horizontal,
            most.saturating_sub(self.buttons.len()),
            is_roomy,
        );
        let (top, text_height) = ((HEADROOM * scale).div_ceil(2), lines.len() as u16);
        let height = text_height + self.buttons.len() as u16 + 2 * margin.vertical;
        let lowest = VISIBLE.saturating_sub((2 * (top + height)).div_ceil(scale).into());
        let rows = lowest..VISIBLE - usize::from(2 * top / scale);
        if self.buttons.is_empty() && (lines.is_empty() || self.would_hide_a_block(rows)) {
            return;
        }
        let card = Rect { y: well.y + top, height, ..well }.intersection(well);
        Blank(self.skin.colour(Role::Panel)).render(card, buf);
        Text::from(lines).centered().render(card.inner(margin), buf);
        let button_rows = below(card.inner(margin), text_height).rows();
        for (button, row) in self.buttons.chunks(1).zip(button_rows) {
            KeyHints::on_panel(button, self.skin).render(row, buf, targets);
        }
    }
}
