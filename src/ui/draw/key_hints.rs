//! A row of keys and what they do. Each can be clicked.

use std::slice;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, Input};
use crate::config::{Command, Common, Role};

const GAP: u16 = 2;

/// One key for each of some commands, and a word for them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    commands: Vec<Command>,
    label: &'static str,
}

impl KeyHint {
    pub fn new(command: impl Into<Command>, label: &'static str) -> Self {
        Self::group([command.into()], label)
    }

    pub fn group(commands: impl Into<Vec<Command>>, label: &'static str) -> Self {
        Self { commands: commands.into(), label }
    }
}

impl Canvas<'_> {
    /// The bottom row: as many of the hints as fit before those for help and for quitting.
    pub fn footer(&mut self, hints: &[KeyHint]) {
        let always = [KeyHint::new(Common::Help, "help"), KeyHint::new(Common::Quit, "quit")];
        let row = self.bottom_row();
        let mut width = self.width_of(&always);
        let fitting = hints.iter().take_while(|&hint| {
            width += GAP + self.width_of(slice::from_ref(hint));
            width <= row.width
        });
        let shown: Vec<_> = fitting.chain(&always).cloned().collect();
        self.key_hints(row, &shown, [Role::Text, Role::Label]);
    }

    /// For a screen with no footer: the key for help, if the end of the bottom row is free.
    pub fn corner_hint(&mut self) {
        let (row, hint) = (self.bottom_row(), [KeyHint::new(Common::Help, "help")]);
        let width = self.width_of(&hint) + GAP;
        let corner = Rect { x: row.right().saturating_sub(width), width, ..row };
        if corner.positions().all(|at| self.cell(at).is_some_and(|cell| cell.symbol() == " ")) {
            self.key_hints(corner, &hint, [Role::Text, Role::Label]);
        }
    }

    /// As many as fit, centred, in the colours for keys and for labels.
    pub fn key_hints(&mut self, row: Rect, mut hints: &[KeyHint], roles: [Role; 2]) {
        while hints.len() > 1 && self.width_of(hints) > row.width {
            hints = &hints[..hints.len() - 1];
        }
        let mut x = row.x + row.width.saturating_sub(self.width_of(hints)) / 2;
        for hint in hints {
            let mut line = self.line_of(hint, roles);
            // Where there is no room for a label, the key stands alone.
            while line.width() > row.width.into() {
                line.spans.pop();
            }
            let area = Rect { x, width: line.width() as u16, ..row }.intersection(row);
            x += area.width + GAP;
            self.write(area, line);
            self.link(area, hint);
        }
    }

    /// A hint on a panel of its own, as wide as the row.
    pub fn button(&mut self, row: Rect, hint: &KeyHint) {
        let mut line = self.line_of(hint, [Role::PanelAccent, Role::PanelText]);
        line.spans.insert(0, " ".into());
        self.fill(row, Role::Panel);
        self.write(row, line);
        self.link(row, hint);
    }

    pub fn width_of(&self, hints: &[KeyHint]) -> u16 {
        let width = |hint| self.line_of(hint, [Role::Text; 2]).width() as u16 + GAP;
        hints.iter().map(width).sum::<u16>().saturating_sub(GAP)
    }

    fn link(&mut self, area: Rect, hint: &KeyHint) {
        if let [command] = hint.commands[..] {
            self.on_click(area, Input::Command(command));
        }
    }

    fn line_of(&self, hint: &KeyHint, [key, label]: [Role; 2]) -> Line<'static> {
        Line::from(vec![
            Span::styled(self.keys_of(hint), self.look.strong(key)),
            Span::styled(format!(" {}", hint.label), self.look.ink(label)),
        ])
    }

    /// Several keys are run together, as in `wasd`, so those shown as one character are preferred.
    fn keys_of(&self, hint: &KeyHint) -> String {
        let name = |&command: &Command| {
            let names = || self.keymap.keys(command).map(|key| self.look.key_name(key));
            let short = names().find(|name| hint.commands.len() > 1 && name.chars().count() == 1);
            short.or_else(|| names().next())
        };
        let names: Vec<_> = hint.commands.iter().filter_map(name).collect();
        let are_short = names.iter().all(|name| name.chars().count() == 1);
        let are_a_pair_of_letters = names.len() == 2 && names[0].is_ascii();
        names.join(if are_short && !are_a_pair_of_letters { "" } else { "/" })
    }
}
