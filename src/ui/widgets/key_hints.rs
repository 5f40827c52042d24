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
            Some(if wants_shorter { names.find(is_short).unwrap_or(first) } else { first })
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
    lines: Vec<(&'a KeyHint, Line<'static>)>,
}

impl<'a> KeyHints<'a> {
    pub fn new(hints: &'a [KeyHint], skin: &Skin) -> Self {
        Self::in_colours(hints, [Role::Text, Role::Label], skin)
    }

    pub fn on_panel(hints: &'a [KeyHint], skin: &Skin) -> Self {
        Self::in_colours(hints, [Role::PanelText, Role::PanelLabel], skin)
    }

    /// The roles are for the keys, and for their labels.
    fn in_colours(hints: &'a [KeyHint], roles: [Role; 2], skin: &Skin) -> Self {
        Self { lines: hints.iter().map(|hint| (hint, hint.line(roles, skin))).collect() }
    }

    pub fn width(&self) -> u16 {
        self.lines
            .iter()
            .map(|(_, line)| line.width() as u16 + GAP)
            .sum::<u16>()
            .saturating_sub(GAP)
    }

    /// Breaks it into rows of at most `width` columns.
    pub fn wrapped(mut self, width: u16) -> Vec<Self> {
        let mut rows = Vec::new();
        while !self.lines.is_empty() {
            let count = self.fitting(width).max(1);
            rows.push(Self { lines: self.lines.drain(..count).collect() });
        }
        rows
    }

    /// How many of the first hints fit.
    fn fitting(&self, width: u16) -> usize {
        let mut taken = 0;
        let fits = |(_, line): &&(_, Line)| {
            taken += line.width() as u16 + GAP;
            taken - GAP <= width
        };
        self.lines.iter().take_while(fits).count()
    }
}

impl StatefulWidget for KeyHints<'_> {
    type State = Targets;

    fn render(mut self, row: Rect, buf: &mut Buffer, targets: &mut Targets) {
        self.lines.truncate(self.fitting(row.width).max(1));
        let mut x = row.x + row.width.saturating_sub(self.width()) / 2;
        for (hint, mut line) in self.lines {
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
        let (mut shown, always) =
            (KeyHints::new(self.hints, self.skin), KeyHints::new(&always, self.skin));
        shown.lines.truncate(shown.fitting(row.width.saturating_sub(always.width() + GAP)));
        shown.lines.extend(always.lines);
        shown.render(row, buf, targets);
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
