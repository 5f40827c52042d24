//! Boxes over a screen. In a small pane they give up their spacing, last rows and border.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::{Block, StatefulWidget, Widget};
use textwrap::core::Word;

use super::{Blank, KeyHint, KeyHints, Skin, Targets, last_row, render_centred, width_of, wrap};
use crate::config::{Role, faded};

/// A smaller pane has no room for a border.
const BORDERED: Size = Size::new(24, 8);

/// Takes the colour out of all that is drawn so far, so that a dialog stands out from it.
pub struct Fade<'a>(pub &'a Skin);

impl Widget for Fade<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let skin = self.0;
        if !skin.has_shades() {
            return;
        }
        let is_page = |colour| [Color::Reset, skin.colour(Role::Background)].contains(&colour);
        let fade =
            |colour| if is_page(colour) { colour } else { faded(colour, skin.colour(Role::Well)) };
        for position in area.positions() {
            let cell = &mut buf[position];
            let is_text = !cell.symbol().starts_with(|c| ('▀'..='▟').contains(&c));
            cell.fg =
                if is_text && is_page(cell.bg) { skin.colour(Role::Border) } else { fade(cell.fg) };
            cell.bg = fade(cell.bg);
            cell.modifier = Modifier::empty();
        }
    }
}

/// An empty box, with room for some content and a margin if the pane has.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub area: Rect,
    pub inside: Rect,
    skin: &'a Skin,
}

impl<'a> Panel<'a> {
    /// A box as near the middle of `focus` as it fits in `pane`.
    pub fn around(content: Size, focus: Rect, pane: Rect, skin: &'a Skin) -> Self {
        let margin = if pane.width >= BORDERED.width && pane.height >= BORDERED.height {
            Margin::new(pane.width.saturating_sub(content.width).clamp(4, 6) / 2, 1)
        } else {
            Margin::new(1, 0)
        };
        let width = (content.width + 2 * margin.horizontal).min(pane.width);
        let height = (content.height + 2 * margin.vertical).min(pane.height);
        let x = (focus.x + focus.width / 2).saturating_sub(width / 2);
        let y = (focus.y + focus.height / 2).saturating_sub(height / 2);
        let area = Rect { x, y, width, height }.clamp(pane);
        Self { area, inside: area.inner(margin), skin }
    }
}

impl StatefulWidget for Panel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        targets.cover(area);
        Blank(self.skin.colour(Role::Panel)).render(area, buf);
        if self.inside.y > area.y && !self.skin.is_plain() {
            let style = self.skin.ink(Role::PanelLabel);
            Block::bordered()
                .border_set(self.skin.border_set())
                .border_style(style)
                .render(area, buf);
        }
    }
}

/// What a dialog says.
#[derive(Default)]
pub struct Prompt {
    pub title: String,
    /// Sentences, each of which starts a line.
    pub remarks: Vec<String>,
    /// Text to pass on, such as a command. It comes last, and all else gives way to it in a small
    /// pane.
    pub quote: Option<String>,
}

impl Prompt {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn saying(mut self, remark: impl Into<String>) -> Self {
        self.remarks.push(remark.into());
        self.remarks.retain(|remark| !remark.is_empty());
        self
    }

    pub fn quoting(self, text: Option<&str>) -> Self {
        Self { quote: text.map(String::from), ..self }
    }
}

/// A prompt and a row of buttons, over whatever is drawn so far. It is rendered into the whole pane.
pub struct Dialog<'a> {
    pub prompt: &'a Prompt,
    pub buttons: &'a [KeyHint],
    /// What it is centred on.
    pub focus: Rect,
    pub skin: &'a Skin,
}

impl StatefulWidget for Dialog<'_> {
    type State = Targets;

    fn render(self, pane: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { prompt, buttons, focus, skin } = self;
        let title = &skin.disguised(&prompt.title);
        Fade(skin).render(pane, buf);
        let buttons = KeyHints::on_panel(buttons, skin);
        let texts = prompt.remarks.iter().chain(&prompt.quote);
        let widest = texts.flat_map(|it| it.lines()).map(width_of).fold(width_of(title), u16::max);
        let width = buttons.width().max(widest);
        let line_width = width.min(pane.width.saturating_sub(4));
        let mut lines: Vec<_> = prompt.remarks.iter().flat_map(|it| wrap(it, line_width)).collect();
        let height = Panel::around(pane.as_size(), pane, pane, skin).inside.height;
        // A title may take the margins, up to the border.
        let title = wrap(title, pane.width.saturating_sub(2));
        let title_rows = title.len() as u16;
        let room = usize::from(height.saturating_sub(title_rows + 1));
        if let Some(quote) = &prompt.quote {
            let quoted = wrap(quote, line_width);
            let Some(spare) = room.checked_sub(quoted.len()) else {
                return render_alone(quote, buttons, pane, buf, skin, targets);
            };
            if lines.len() > spare {
                lines.clear();
            }
            lines.extend(at_one_margin(quoted));
        }
        let mut buttons = buttons.wrapped(line_width);
        buttons.truncate(room.saturating_sub(lines.len()) + 1);
        let button_rows = buttons.len().max(1) as u16;
        let rows = title_rows + lines.len() as u16 + button_rows;
        let gap = u16::from(pane.height >= rows + 3);
        let panel = Panel::around(Size::new(width, rows + gap), focus, pane, skin);
        panel.render(panel.area, buf, targets);

        let [head, body, button_area] =
            Layout::vertical([Length(title_rows), Fill(1), Length(button_rows)])
                .areas(panel.inside);
        let head = Rect { x: panel.area.x, width: panel.area.width, ..head };
        render_centred(title.into_iter().map(|line| skin.bold(Role::PanelAccent, line)), head, buf);
        render_centred(lines.into_iter().map(|line| skin.span(Role::PanelText, line)), body, buf);
        for (buttons, row) in buttons.into_iter().zip(button_area.rows()) {
            buttons.render(row, buf, targets);
        }
    }
}

/// The lines padded to one width, so that they are centred as a block.
fn at_one_margin(lines: Vec<Cow<'_, str>>) -> impl Iterator<Item = Cow<'_, str>> {
    let widest = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
    lines.into_iter().map(move |line| {
        let padding = " ".repeat((widest - width_of(&line)).into());
        (line.into_owned() + &padding).into()
    })
}

/// A text with the whole pane to itself, broken within words only if it must be.
fn render_alone(
    text: &str,
    buttons: KeyHints,
    pane: Rect,
    buf: &mut Buffer,
    skin: &Skin,
    targets: &mut Targets,
) {
    let mut lines = wrap(text, pane.width);
    if lines.len() > pane.height.into() {
        let broken = |line| Vec::from_iter(Word::from(line).break_apart(pane.width.into()));
        lines = text.lines().flat_map(broken).map(|piece| piece.word.into()).collect();
    }
    targets.cover(pane);
    Blank(skin.colour(Role::Panel)).render(pane, buf);
    if lines.len() < pane.height.into() {
        buttons.render(last_row(pane), buf, targets);
    }
    for (line, row) in lines.into_iter().zip(pane.rows()) {
        skin.span(Role::PanelText, line).render(row, buf);
    }
}
