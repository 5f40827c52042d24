//! A card of advice, which stands beside the game that it speaks of.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::tetris::{Wording, key_words, keys_in_words};
use super::{
    Blank, GameView, KeyHint, KeyHints, OnScreen, Regions, Skin, Targets, below, last_row,
    whole_words, wrap,
};
use crate::config::Role;
use crate::tetris::Move;

const WIDEST: u16 = 26;
/// A narrower card has no rule at its side, and names keys in fewer words.
const ROOMY_WIDTH: u16 = 16;
const NARROWEST: u16 = 12;
/// The rows of a card that is above the game.
const HEIGHT_ABOVE: u16 = 6;

pub struct Advice {
    /// It is the first to be left out where there is no room, and then the remark.
    pub title: String,
    pub message: String,
    /// The colour of the message.
    pub tone: Role,
    pub remark: String,
    /// Moves to make.
    pub moves: Vec<Move>,
}

impl Advice {
    pub fn new(tone: Role, message: impl Into<String>) -> Self {
        let (title, remark, moves) = Default::default();
        Self { title, message: message.into(), tone, remark, moves }
    }

    pub fn saying(self, remark: impl Into<String>) -> Self {
        Self { remark: remark.into(), ..self }
    }
}

/// Draws a game so that it leaves room for a card, if there is one. Returns that room too, which is
/// a column, or some rows above the game, or else the last row.
pub fn render_beside_coach<G: OnScreen>(
    view: &GameView<G>,
    has_coach: bool,
    pane: Rect,
    buf: &mut Buffer,
) -> (Regions, Rect) {
    let least = G::minimum(view.game, view.skin);
    let column = |width: u16| {
        // A game needs no more than a square, so in a wide pane the card stays near it.
        let widest = (2 * pane.height + 4).max(least.width + WIDEST);
        let widths = [(pane.width - width).min(widest), width].map(Length);
        let [game, card] = Layout::horizontal(widths).flex(Flex::Center).areas(pane);
        [game, Rect { height: pane.height - 1, ..card }]
    };
    let spare = pane.width.saturating_sub(least.width);
    let [game, card] = if !has_coach {
        [pane, Rect::ZERO]
    } else if spare >= ROOMY_WIDTH {
        column(spare.min(WIDEST))
    } else if pane.height >= least.height + HEIGHT_ABOVE {
        [below(pane, HEIGHT_ABOVE), Rect { height: HEIGHT_ABOVE, ..pane }]
    } else if pane.width >= G::narrowest(view.game, view.skin) + NARROWEST {
        column(NARROWEST)
    } else {
        [pane, last_row(pane)]
    };
    let regions = G::render(view, game, buf);
    (Regions { footer: regions.footer.map(|_| last_row(pane)), ..regions }, card)
}

/// Plain text has no title or remark.
pub struct Coach<'a> {
    pub advice: &'a Advice,
    pub buttons: &'a [KeyHint],
    pub skin: &'a Skin,
}

impl Coach<'_> {
    fn lines(&self, width: u16, most: usize, wording: Wording) -> Vec<Line<'static>> {
        let Self { advice, skin, .. } = *self;
        let paragraph = |text, style| -> Vec<Line<'static>> {
            wrap(text, width).into_iter().map(|it| Line::styled(it.into_owned(), style)).collect()
        };
        let message = paragraph(&advice.message, skin.strong(advice.tone));
        let move_line = |&step: &Move| {
            let [before, key, after] = key_words(step, wording, skin);
            skin.span(Role::Text, before)
                + skin.bold(Role::Text, key)
                + skin.span(Role::Text, after)
        };
        let moves = Vec::from_iter(advice.moves.iter().map(move_line));
        let mut spare =
            if skin.is_plain() { 0 } else { most.saturating_sub(message.len() + moves.len()) };
        let mut if_it_fits = |lines: Vec<_>| match spare.checked_sub(lines.len()) {
            Some(left) => {
                spare = left;
                lines
            }
            None => Vec::new(),
        };
        // Over moves it is dimmed, so that it is not read as one of them.
        let remark_role = if moves.is_empty() { Role::Text } else { Role::Label };
        let remark = if_it_fits(paragraph(&advice.remark, skin.ink(remark_role)));
        let title = if_it_fits(paragraph(&advice.title, skin.ink(Role::Label)));
        [title, message, remark, moves].concat()
    }

    /// The moves or else the message, and the first button if it fits.
    fn render_as_line(&self, row: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { advice, buttons, skin } = *self;
        let text = match advice.moves[..] {
            [] => &advice.message,
            // Every key must be there, and a tap goes without saying.
            _ => &keys_in_words(&advice.moves, skin).replace("tap ", ""),
        };
        if !text.is_empty() {
            let text = skin.bold(advice.tone, whole_words(text, row.width));
            let [left, right] =
                Layout::horizontal([Length(text.width() as u16), Fill(1)]).spacing(1).areas(row);
            targets.cover(row);
            Blank(skin.colour(Role::Background)).render(row, buf);
            text.render(left, buf);
            let first = KeyHints::new(&buttons[..buttons.len().min(1)], skin);
            if first.width() <= right.width {
                first.render(right, buf, targets);
            }
        }
    }
}

impl StatefulWidget for Coach<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        if area.height == 1 {
            return self.render_as_line(area, buf, targets);
        }
        let is_roomy = area.width >= ROOMY_WIDTH;
        let [rule, area] =
            Layout::horizontal([Length(2 * u16::from(is_roomy)), Fill(1)]).areas(area);
        let mut buttons = KeyHints::new(self.buttons, self.skin).wrapped(area.width);
        let wording = if is_roomy { Wording::Full } else { Wording::Brief };
        let lines =
            self.lines(area.width, usize::from(area.height) - buttons.len().min(1), wording);
        let spare = usize::from(area.height).saturating_sub(lines.len());
        buttons.truncate(spare);
        let gap = u16::from(!buttons.is_empty() && spare > buttons.len());
        let heights = [lines.len() as u16, buttons.len() as u16].map(Length);
        let [text, keys] = Layout::vertical(heights).spacing(gap).flex(Flex::Center).areas(area);
        for row in (Rect { y: text.y, height: text.height, ..rule }).rows() {
            self.skin.span(self.advice.tone, self.skin.glyph("▎", "|")).render(row, buf);
        }
        Text::from(lines).render(text, buf);
        for (buttons, row) in buttons.into_iter().zip(keys.rows()) {
            let width = buttons.width().min(row.width);
            buttons.render(Rect { width, ..row }, buf, targets);
        }
    }
}
