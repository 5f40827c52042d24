//! The page of the keys of one scope. A key that is in use offers a swap.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::{MENU_WIDTH, scope_title};
use crate::config::{BINDINGS, Binding, Command, Common, Rebinding, Scope};
use crate::terminal::{Key, KeyEvent, KeyState};
use crate::ui::screens::cursor::{Choice, Cursor};
use crate::ui::screens::{ConfigChange, Env, Outbox};
use crate::ui::widgets::{
    Dialog, Heading, Input, KeyHint, Menu, MenuRow, Page, Skin, Targets, whole_words, width_of,
};

pub struct KeysPage {
    scope: Scope,
    bindings: Vec<&'static Binding>,
    cursor: Cursor,
    step: Step,
}

enum Step {
    Browsing,
    /// The next key is for the selected command.
    AwaitingKey,
    Confirming(Rebinding),
}

impl KeysPage {
    pub fn new(scope: Scope) -> Self {
        let bindings = BINDINGS.iter().filter(|binding| binding.command.scope() == scope).collect();
        Self { scope, bindings, cursor: Cursor::default(), step: Step::Browsing }
    }

    pub fn cancel(&mut self) {
        self.step = Step::Browsing;
    }

    /// Takes the key that is awaited, unless it is the boss key or Ctrl-C. Returns whether it did.
    pub fn intercept(
        &mut self,
        KeyEvent { key, state }: KeyEvent,
        env: &Env,
        out: &mut Outbox,
    ) -> bool {
        if state != KeyState::Press || !matches!(self.step, Step::AwaitingKey) {
            return false;
        }
        self.cancel();
        let keymap = &env.config.keymap;
        let is_boss = keymap.command(Scope::Menu, key) == Some(Common::Boss.into());
        if is_boss || key.on_qwerty() == Key::INTERRUPT {
            return false;
        }
        let rebinding = Rebinding::new(self.bindings[self.cursor.row], key, keymap);
        if key == Key::ESCAPE {
            // The old keys stay.
        } else if rebinding.displaced.is_empty() {
            out.config_change = Some(ConfigChange::Rebind(rebinding));
        } else {
            self.step = Step::Confirming(rebinding);
        }
        true
    }

    /// Returns whether the page stays open.
    pub fn handle(&mut self, input: Input, out: &mut Outbox) -> bool {
        if let Step::Confirming(rebinding) = std::mem::replace(&mut self.step, Step::Browsing) {
            if input == Input::Command(Command::Common(Common::Confirm))
                && rebinding.stranded().is_none()
            {
                out.config_change = Some(ConfigChange::Rebind(rebinding));
            }
            return true;
        }
        let choice = self.cursor.handle(input, self.bindings.len());
        if choice == Some(Choice::Chose) {
            self.step = Step::AwaitingKey;
        }
        choice != Some(Choice::Back)
    }

    pub fn render(&mut self, pane: Rect, buf: &mut Buffer, skin: &Skin, targets: &mut Targets) {
        if let Step::Confirming(rebinding) = &self.step {
            return render_question(rebinding, pane, buf, skin, targets);
        }
        let width = pane.width.min(MENU_WIDTH);
        let rows: Vec<_> = (0..self.bindings.len()).map(|row| self.row(row, width, skin)).collect();
        let remark = match self.step {
            Step::AwaitingKey => "Esc keeps the old keys.",
            _ => "For several keys, see config.toml.",
        };
        let hints = &[KeyHint::new(Common::Confirm, "change"), KeyHint::back()];
        let content = Size::new(MENU_WIDTH, Menu::full_height(&rows));
        let page = Page { title: "Keys", remark: Some(remark), hints, content, skin };
        page.render(pane, buf, targets);
        let menu = Menu { rows: &rows, selected: self.cursor.row, targets, skin };
        menu.render(page.inner(pane), buf, &mut self.cursor.scroll);
    }

    fn row(&self, row: usize, width: u16, skin: &Skin) -> MenuRow {
        let binding = self.bindings[row];
        let names: Vec<_> = skin.key_names(binding.command).collect();
        let value = match names.first() {
            _ if row == self.cursor.row && matches!(self.step, Step::AwaitingKey) => {
                "press a key".into()
            }
            None => "none".into(),
            Some(first) => {
                let room = width.saturating_sub(
                    width_of(skin.label_of(binding)) + if width >= 30 { 10 } else { 4 },
                );
                whole_words(&names.join("  "), room.max(width_of(first))).into()
            }
        };
        let heading = Heading { title: scope_title(self.scope, skin).into(), note: "" };
        MenuRow {
            heading: (row == 0).then_some(heading),
            label: skin.label_of(binding).into(),
            value,
            ..MenuRow::default()
        }
    }
}

fn render_question(
    rebinding: &Rebinding,
    pane: Rect,
    buf: &mut Buffer,
    skin: &Skin,
    targets: &mut Targets,
) {
    let title = &format!("{} is in use", skin.key_name(rebinding.key));
    let other = &rebinding.displaced[0];
    let mut owner = format!("\"{}\"", skin.label_of(other.binding));
    if rebinding.displaced.len() > 1 {
        owner += &format!(" and {} more", rebinding.displaced.len() - 1);
    }
    let (remark, answer) = match (rebinding.stranded(), other.gains) {
        (Some(stranded), _) => (format!("Give \"{}\" another key first.", stranded.label), None),
        (None, Some(key)) => (format!("{owner} would get {}.", skin.key_name(key)), Some("swap")),
        (None, None) => {
            let kept: Vec<_> = other.keeps.iter().map(|&key| skin.key_name(key)).collect();
            (format!("{owner} would keep {}.", kept.join(" ")), Some("take"))
        }
    };
    let mut buttons = Vec::from_iter(answer.map(|answer| KeyHint::new(Common::Confirm, answer)));
    buttons.push(KeyHint::back());
    Dialog { title, remark: &remark, buttons: &buttons, focus: pane, skin }
        .render(pane, buf, targets);
}
