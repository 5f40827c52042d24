//! The dialog that says what a screen is for, and lists the keys that work on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::cursor::scrolled;
use super::{AnyScreen, Env, Keys, Legend, Place, Screen};
use crate::config::{Command, Common, Navigate, Role, Scope};
use crate::engine::Side;
use crate::ui::widgets::{
    KeyHint, KeyHints, Panel, ScrollMark, Skin, Targets, whole_words, width_of, wrap,
};

const COLUMN_WIDTH: u16 = 28;
const COLUMN_GAP: u16 = 6;

pub struct Help {
    legend: Legend,
    /// That of the screen under it, so that a pane which is too small says so at once.
    minimum: Size,
    scroll: usize,
    /// How far the last frame could scroll.
    furthest: usize,
    rows_in_view: usize,
}

impl Screen for Help {
    fn keys(&self, _: &Env) -> Keys<Self> {
        use Navigate::{Down, First, Last, PageDown, PageUp, Up};
        let mut keys = Keys::<Self>::new("");
        keys.add(Place::Dialog, Common::Help, "close", |_, _, out| out.back());
        keys.hide(Common::Confirm, |_, _, out| out.back());
        keys.back(Place::Hidden);
        for way in [Up, Down, PageUp, PageDown, First, Last] {
            keys.hide(way, move |help, _, _| {
                help.scroll = scrolled(help.scroll, way, help.rows_in_view, help.furthest)
            });
        }
        if self.furthest > 0 {
            keys.show(Place::Dialog, KeyHint::group([Up, Down], "scroll"));
        }
        keys
    }

    fn minimum(&self, _: &Skin) -> Size {
        self.minimum
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, room) = (&env.skin, pane.width.saturating_sub(4));
        let two_columns = 2 * COLUMN_WIDTH + COLUMN_GAP;
        let width = if room >= two_columns { two_columns } else { COLUMN_WIDTH.min(room) };
        let lines = self.lines(width, env);
        let length = lines.len();
        let panel = Panel::around(Size::new(width, length as u16 + 2), pane, pane, skin);
        panel.render(panel.area, buf, targets);

        let [page, footer] = Layout::vertical([Fill(1), Length(1)]).areas(panel.inside);
        self.rows_in_view = page.height.into();
        self.furthest = length.saturating_sub(self.rows_in_view);
        self.scroll = self.scroll.min(self.furthest);
        Paragraph::new(lines).scroll((self.scroll as u16, 0)).render(page, buf);
        let shown = self.scroll..self.scroll + self.rows_in_view;
        let with_margin = Rect { width: page.width + 1, ..page }.intersection(pane);
        ScrollMark { shown, length, skin }.render(with_margin, buf, targets);

        let hints = self.keys(env).legend.hints(Place::Dialog, env);
        KeyHints::on_panel(&hints, skin).render(footer, buf, targets);
    }
}

impl Help {
    pub fn of(screen: &dyn AnyScreen, env: &Env) -> Self {
        let (legend, minimum) = (screen.legend(env), screen.minimum(&env.skin));
        Self { legend, minimum, scroll: 0, furthest: u16::MAX.into(), rows_in_view: 1 }
    }

    /// The first key of each of some commands, then the second of each, and so on.
    fn key_names(
        &self,
        commands: impl Iterator<Item = Command>,
        env: &Env,
    ) -> impl Iterator<Item = String> {
        let mut keys = Vec::from_iter(commands.map(|command| self.legend.keys_of(command, env)));
        std::iter::from_fn(move || {
            let names = keys.iter_mut().filter_map(Iterator::next).map(|it| env.skin.key_name(it));
            Some(Vec::from_iter(names).join("/")).filter(|names| !names.is_empty())
        })
    }

    /// The purpose, the keys in one column or two, and the note.
    fn lines(&self, width: u16, env: &Env) -> Vec<Line<'static>> {
        let skin = &env.skin;
        let paragraph = |text: &str, style| -> Vec<Line<'static>> {
            let lines = wrap(skin.word(text, ""), width).into_iter();
            lines.map(|line| Line::styled(line.into_owned(), style).centered()).collect()
        };
        let (mut keys, mut second) = (Vec::new(), Vec::new());
        let is_common =
            |command: Command| [Scope::Everywhere, Scope::Result].contains(&command.scope());
        let mut listed = self.legend.listed(env);
        listed.sort_by_key(|&(command, _)| is_common(command));
        for alike in listed.chunk_by(|one, other| one.1 == other.1) {
            let (command, label) = alike[0];
            // The first column is for the screen's own keys, or for those of the first of two players.
            let is_first = !is_common(command) && command.side() == Side::Player;
            let names = self.key_names(alike.iter().map(|&(command, _)| command), env);
            let line = binding_line(names, &skin.disguised(label), width.min(COLUMN_WIDTH), skin);
            if is_first { keys.push(line) } else { second.push(line) }
        }
        if width > COLUMN_WIDTH {
            // The last lines of a longer second column go under the first.
            keys.extend(second.drain((keys.len() + second.len()).div_ceil(2).min(second.len())..));
            keys.resize(keys.len().max(second.len()), Line::default());
            for (line, beside) in keys.iter_mut().zip(second) {
                let gap = usize::from(COLUMN_WIDTH + COLUMN_GAP).saturating_sub(line.width());
                line.push_span(" ".repeat(gap));
                line.spans.extend(beside.spans);
            }
        } else {
            keys.extend(second);
        }
        let purpose = paragraph(&self.legend.purpose, skin.strong(Role::PanelAccent));
        let note = paragraph(self.legend.note, skin.ink(Role::PanelLabel));
        let parts: Vec<_> =
            [purpose, keys, note].into_iter().filter(|part| !part.is_empty()).collect();
        parts.join(&Line::default())
    }
}

/// The label at the left, and as many keys as fit at the right. One key matters more than the label.
fn binding_line(
    mut names: impl Iterator<Item = String>,
    label: &str,
    width: u16,
    skin: &Skin,
) -> Line<'static> {
    let first = names.next().unwrap_or_default();
    let label = whole_words(label, width.saturating_sub(width_of(&first) + 1));
    let mut spare = width.saturating_sub(width_of(label) + width_of(&first));
    let mut others = String::new();
    for name in names {
        if width_of(&name) + 1 < spare {
            spare -= width_of(&name) + 1;
            others += &format!(" {name}");
        }
    }
    skin.span(Role::PanelText, label.to_owned())
        + Span::raw(" ".repeat(spare.into()))
        + skin.bold(Role::PanelAccent, first)
        + skin.span(Role::PanelLabel, others)
}
