//! Every setting and every key binding. A change is in force, and saved, at once.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::cursor::{Choice, Cursor, cycled};
use super::{ConfigChange, Destination, Env, Interruption, Outbox, Screen};
use crate::config::{BINDINGS, Binding, Common, Config, Navigate, SETTINGS, Scope, Setting};
use crate::engine::text::printable;
use crate::terminal::{Key, KeyEvent, KeyState};
use crate::ui::widgets::{Input, KeyHint, Menu, MenuRow, Page, Targets};

const SIZE: Size = Size::new(52, 30);
const LENGTH: usize = SETTINGS.len() + BINDINGS.len();
const THEME: &Setting = &SETTINGS[0];

#[derive(Clone, Copy)]
enum Entry {
    Setting(&'static Setting),
    Binding(&'static Binding),
}

#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
    /// The binding that the next key is for.
    awaiting: Option<&'static Binding>,
}

pub fn next_theme(config: &Config, out: &mut Outbox) {
    adjust(THEME, 1, config, out);
    if let Some(ConfigChange::Set(_, name)) = &out.config_change {
        out.toast(format!("Theme: {name}"));
    }
}

fn entry(index: usize) -> Entry {
    match SETTINGS.get(index) {
        Some(setting) => Entry::Setting(setting),
        None => Entry::Binding(&BINDINGS[index - SETTINGS.len()]),
    }
}

fn choices(setting: &Setting, config: &Config) -> Vec<String> {
    if setting.name == THEME.name {
        config.themes.iter().map(|theme| theme.name.clone()).collect()
    } else {
        setting.choices.split_whitespace().map(String::from).collect()
    }
}

fn adjust(setting: &'static Setting, by: isize, config: &Config, out: &mut Outbox) {
    let (choices, current) = (choices(setting, config), (setting.get)(&config.settings));
    let index = choices.iter().position(|choice| *choice == current);
    match choices.get(index.map_or(0, |index| cycled(index, by, choices.len()))) {
        Some(choice) => out.config_change = Some(ConfigChange::Set(setting, choice.clone())),
        None => out.toast(format!("Set {} in config.toml", setting.name)),
    }
}

impl SettingsScreen {
    fn row(&self, entry: Entry, env: &Env) -> MenuRow {
        match entry {
            Entry::Setting(setting) => {
                let value = match (setting.get)(&env.config.settings).as_str() {
                    "true" => "on".into(),
                    "false" => "off".into(),
                    "" => "none".into(),
                    other => printable(other),
                };
                let is_adjustable = !choices(setting, &env.config).is_empty();
                MenuRow { label: setting.label.into(), value, is_adjustable }
            }
            Entry::Binding(binding) => {
                let keys: Vec<_> = env.skin.key_names(binding.command).collect();
                let value = if self.awaiting == Some(binding) {
                    "press a key".into()
                } else {
                    keys.join(" ")
                };
                let label = match binding.command.scope() {
                    Scope::Everywhere => format!("Key: {}", binding.label),
                    scope => format!("{}: {}", scope.title(), binding.label),
                };
                MenuRow { label, value, is_adjustable: false }
            }
        }
    }
}

impl Screen for SettingsScreen {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn intercept(
        &mut self,
        KeyEvent { key, state }: KeyEvent,
        env: &Env,
        out: &mut Outbox,
    ) -> bool {
        let Some(binding) = self.awaiting.take_if(|_| state == KeyState::Press) else {
            return false;
        };
        let is_boss = env.config.keymap.command(Scope::Menu, key) == Some(Common::Boss.into());
        if is_boss || key.on_qwerty() == Key::INTERRUPT {
            return false;
        }
        if key != Key::ESCAPE {
            out.config_change = Some(ConfigChange::Rebind(binding, key));
        }
        true
    }

    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        self.awaiting = None;
        let Some(choice) = self.cursor.handle(input, LENGTH) else { return };
        match (choice, entry(self.cursor.row)) {
            (Choice::Back, _) => out.go(Destination::Launcher),
            (Choice::Chose, Entry::Setting(setting)) => adjust(setting, 1, &env.config, out),
            (Choice::Adjusted { by }, Entry::Setting(setting)) => {
                adjust(setting, by, &env.config, out)
            }
            (Choice::Chose, Entry::Binding(binding)) => self.awaiting = Some(binding),
            (Choice::Adjusted { .. }, Entry::Binding(_)) => {}
        }
    }

    fn interrupt(&mut self, _: Interruption, _: &Env) {
        self.awaiting = None;
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let rebind = KeyHint::new(Common::Confirm, "rebind");
        let (remark, change) = match entry(self.cursor.row) {
            Entry::Setting(setting) => {
                (setting.about, KeyHint::group([Navigate::Left, Navigate::Right], "change"))
            }
            Entry::Binding(_) if self.awaiting.is_some() => ("Esc keeps the old keys.", rebind),
            Entry::Binding(_) => ("For more than one key, use config.toml.", rebind),
        };
        let (skin, hints) = (&env.skin, &[change, KeyHint::new(Common::Launcher, "back")]);
        let page = Page { title: "Settings", remark, hints, content: SIZE, skin };
        page.render(pane, buf, targets);
        let rows: Vec<_> = (0..LENGTH).map(|index| self.row(entry(index), env)).collect();
        self.cursor.render(Menu { rows: &rows, targets, skin }, page.inner(pane), buf);
    }
}
