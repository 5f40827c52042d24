//! A list to choose from, by keys or mouse, which scrolls when it must.

use std::cell::Cell;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use crate::config::{Command, Common, Role};
use crate::twenty48::Direction;
use crate::ui::draw::{Canvas, Input, KeyHint, below, centred, wrapped};

/// In a lower pane, every row is needed for the list itself.
const FRAMED_HEIGHT: u16 = 9;

pub struct Row {
    pub label: String,
    pub value: String,
    /// The value is one of several, with an arrow at either side.
    pub is_adjustable: bool,
}

/// What the player did with the selected row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Chose,
    Adjusted { by: isize },
    Back,
}

#[derive(Debug, Default)]
pub struct Menu {
    pub selected: usize,
    /// The first row in view, which moves only when it must, so that rows stay under the mouse.
    first: Cell<usize>,
    rows_in_view: Cell<usize>,
}

impl Menu {
    pub fn handle(&mut self, input: Input, length: usize) -> Option<Choice> {
        let (selected, choice) = match input {
            Input::Command(Command::Common(Common::Pause)) => return Some(Choice::Back),
            Input::Command(Command::Common(Common::Confirm)) => {
                (self.selected, Some(Choice::Chose))
            }
            Input::Command(Command::Menu(direction)) => match direction {
                Direction::Up => (stepped(self.selected, -1, length), None),
                Direction::Down => (stepped(self.selected, 1, length), None),
                Direction::Left => (self.selected, Some(Choice::Adjusted { by: -1 })),
                Direction::Right => (self.selected, Some(Choice::Adjusted { by: 1 })),
            },
            Input::Command(Command::Leap(leap)) => {
                let last = length.saturating_sub(1);
                (leap.landing(self.selected, self.rows_in_view.get(), last), None)
            }
            Input::Choose(row) => (row, Some(Choice::Chose)),
            Input::Adjust { row, by } => (row, Some(Choice::Adjusted { by })),
            _ => return None,
        };
        self.selected = selected;
        choice.filter(|_| selected < length)
    }

    /// Asks only for the rows in view.
    pub fn draw(
        &self,
        area: Rect,
        length: usize,
        row_at: impl Fn(usize) -> Row,
        canvas: &mut Canvas,
    ) {
        let height = usize::from(area.height).max(1);
        self.rows_in_view.set(height);
        // One more row is kept in view at either end, to show that there is more, and to click on.
        let margin = usize::from(height > 2);
        let earliest = (self.selected + 1 + margin).saturating_sub(height);
        let first =
            self.first.get().clamp(earliest, self.selected.saturating_sub(margin).max(earliest));
        self.first.set(first.min(length.saturating_sub(height)));
        for (index, place) in (self.first.get()..length).zip(area.rows()) {
            draw_row(&row_at(index), index, index == self.selected, place, canvas);
        }
    }
}

/// Draws the title, the remark and the footer of a screen that is one menu, as far as they fit.
/// Returns the room for the list.
pub fn frame(
    title: &str,
    remark: &str,
    size: Size,
    hints: &[KeyHint],
    canvas: &mut Canvas,
) -> Rect {
    let (pane, look) = (canvas.area(), canvas.look);
    if pane.height < FRAMED_HEIGHT {
        return centred(pane, size);
    }
    canvas.footer(hints);
    let whole = centred(
        Rect { height: pane.height - 1, ..pane },
        Size::new(size.width, size.height.saturating_add(4)),
    );
    canvas.write(whole, Line::styled(look.label(title), look.strong(Role::Accent)).centered());
    // A long remark takes the blank row above it too, or else stays out.
    let lines = wrapped(remark, pane.width);
    let last_rows = Rect { x: pane.x, width: pane.width, ..below(whole, whole.height - 2) };
    for (line, row) in lines.iter().rev().zip(last_rows.rows().rev()).filter(|_| lines.len() <= 2) {
        canvas.write(row, Line::styled(line, look.ink(Role::Label)).centered());
    }
    Rect { height: whole.height - 4, ..below(whole, 2) }
}

/// The index `by` on from `index`, going round.
pub fn stepped(index: usize, by: isize, length: usize) -> usize {
    (index as isize + by).checked_rem_euclid(length as isize).unwrap_or(0) as usize
}

fn draw_row(row: &Row, index: usize, is_selected: bool, area: Rect, canvas: &mut Canvas) {
    let look = canvas.look;
    let (label, value) = match is_selected {
        true => (look.strong(Role::PanelText), look.strong(Role::PanelAccent)),
        false => (look.ink(Role::Text), look.ink(Role::Label)),
    };
    if is_selected {
        canvas.fill(area, Role::Panel);
        canvas.write(area, Span::styled(look.glyph("▌", ">"), look.ink(Role::PanelAccent)));
    }
    canvas.on_click(area, Input::Choose(index));

    let (margin, space) = if area.width >= 30 { (2, " ") } else { (1, "") };
    let inside = area.inner(Margin::new(margin, 0));
    let text = match row.is_adjustable {
        true => {
            format!("{}{space}{}{space}{}", look.glyph("‹", "<"), row.value, look.glyph("›", ">"))
        }
        false => row.value.clone(),
    };
    let text = Span::styled(text, value);
    let width = (text.width() as u16).min(inside.width.saturating_sub(5));
    let right = Rect { x: inside.right() - width, width, ..inside };
    canvas.write(
        Rect { width: inside.width.saturating_sub(width + 1), ..inside },
        Span::styled(&row.label, label),
    );
    canvas.write(right, text);
    if row.is_adjustable {
        canvas.on_click(Rect { width: 2, ..right }, Input::Adjust { row: index, by: -1 });
        canvas.on_click(
            Rect { x: right.right().saturating_sub(2), width: 3, ..right },
            Input::Adjust { row: index, by: 1 },
        );
    }
}
