//! Keys and what they do, in a row or as buttons. Each can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Blank, Click, Skin, Targets};
use crate::config::{Command, Common, Role};

const GAP: u16 = 2;

/// One key for each of some commands, and a word for them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    pub commands: Vec<Command>,
    label: &'static str,
}

impl KeyHint {
    pub fn new(command: impl Into<Command>, label: &'static str) -> Self {
        Self::group([command], label)
    }

    pub fn group(commands: impl IntoIterator<Item: Into<Command>>, label: &'static str) -> Self {
        Self { commands: commands.into_iter().map(Into::into).collect(), label }
    }

    fn line(&self, [key, label]: [Role; 2], skin: &Skin) -> Line<'static> {
        skin.bold(key, self.keys(skin))
            + skin.span(label, format!(" {}", skin.disguised(self.label)))
    }

    /// Several keys are run together, as in `wasd`, so those shown as one character are preferred.
    fn keys(&self, skin: &Skin) -> String {
        let is_short = |name: &String| name.chars().count() == 1;
        let name = |&command: &Command| {
            let mut names = skin.key_names(command);
            let first = names.next()?;
            let wants_shorter = self.commands.len() > 1 && !is_short(&first);
            Some(names.find(is_short).filter(|_| wants_shorter).unwrap_or(first))
        };
        let names: Vec<_> = self.commands.iter().filter_map(name).collect();
        let is_pair_of_letters = names.len() == 2 && names[0].is_ascii();
        names.join(if names.iter().all(is_short) && !is_pair_of_letters { "" } else { "/" })
    }

    fn link(&self, area: Rect, targets: &mut Targets) {
        if let [command] = self.commands[..] {
            targets.add(area, Click::giving(command));
        }
    }
}

/// As many hints as fit in a row, centred.
pub struct KeyHints<'a> {
    hints: &'a [KeyHint],
    /// For the keys, and for their labels.
    roles: [Role; 2],
    skin: &'a Skin,
}

impl<'a> KeyHints<'a> {
    pub fn new(hints: &'a [KeyHint], skin: &'a Skin) -> Self {
        Self { hints, roles: [Role::Text, Role::Label], skin }
    }

    /// Breaks hints into rows of at most `width` columns.
    pub fn wrapped(mut hints: &'a [KeyHint], width: u16, skin: &'a Skin) -> Vec<Self> {
        let mut rows = Vec::new();
        while !hints.is_empty() {
            let fits = |&count: &usize| Self::new(&hints[..count], skin).width() <= width;
            let (row, rest) = hints.split_at((2..=hints.len()).rfind(fits).unwrap_or(1));
            rows.push(Self::new(row, skin));
            hints = rest;
        }
        rows
    }

    pub fn on_panel(self) -> Self {
        Self { roles: [Role::PanelText, Role::PanelLabel], ..self }
    }

    pub fn width(&self) -> u16 {
        width_of(&self.lines())
    }

    fn lines(&self) -> Vec<Line<'static>> {
        self.hints.iter().map(|hint| hint.line(self.roles, self.skin)).collect()
    }
}

fn width_of(lines: &[Line]) -> u16 {
    lines.iter().map(|line| line.width() as u16 + GAP).sum::<u16>().saturating_sub(GAP)
}

impl StatefulWidget for KeyHints<'_> {
    type State = Targets;

    fn render(self, row: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let mut lines = self.lines();
        while lines.len() > 1 && width_of(&lines) > row.width {
            lines.pop();
        }
        let mut x = row.x + row.width.saturating_sub(width_of(&lines)) / 2;
        for (hint, mut line) in self.hints.iter().zip(lines) {
            // Where there is no room for a label, the key stands alone.
            while line.width() > row.width.into() {
                line.spans.pop();
            }
            let area = Rect { x, width: line.width() as u16, ..row }.intersection(row);
            x += area.width + GAP;
            line.render(area, buf);
            hint.link(area, targets);
        }
    }
}

/// The last row of a screen: as many hints as fit before those for help and for quitting.
pub struct Footer<'a> {
    pub hints: &'a [KeyHint],
    pub skin: &'a Skin,
}

impl StatefulWidget for Footer<'_> {
    type State = Targets;

    fn render(self, row: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let always = [KeyHint::new(Common::Help, "help"), KeyHint::new(Common::Quit, "quit")];
        let mut width = KeyHints::new(&always, self.skin).width();
        let fitting = self.hints.iter().take_while(|&hint| {
            width += GAP + KeyHints::new(std::slice::from_ref(hint), self.skin).width();
            width <= row.width
        });
        let shown: Vec<_> = fitting.chain(&always).cloned().collect();
        KeyHints::new(&shown, self.skin).render(row, buf, targets);
    }
}

/// A column of hints, each on a panel of its own, at the bottom of an area.
pub struct Buttons<'a> {
    pub hints: &'a [KeyHint],
    pub skin: &'a Skin,
}

impl StatefulWidget for Buttons<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        for (hint, row) in self.hints.iter().rev().zip(area.rows().rev().skip(1).step_by(2)) {
            Blank(self.skin.colour(Role::Panel)).render(row, buf);
            let line = hint.line([Role::PanelAccent, Role::PanelText], self.skin);
            line.render(row.inner(Margin::new(1, 0)), buf);
            hint.link(row, targets);
        }
    }
}
