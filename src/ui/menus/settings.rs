//! Every setting and every key binding. A change is in force, and saved, at once.

use ratatui::layout::Size;

use super::menu::{Choice, Menu, Row, frame, stepped};
use crate::config::{BINDINGS, Binding, Command, Common, SETTINGS, Scope, Setting};
use crate::engine::text::printable;
use crate::terminal::{Key, KeyEvent, KeyState};
use crate::twenty48::Direction;
use crate::ui::Destination;
use crate::ui::context::Context;
use crate::ui::draw::{Canvas, Input, KeyHint, Look};
use crate::ui::screen::{Interruption, Screen};

const WIDTH: u16 = 52;
const LENGTH: usize = SETTINGS.len() + BINDINGS.len();
const THEME: &Setting = &SETTINGS[0];

#[derive(Clone, Copy)]
enum Entry {
    Setting(&'static Setting),
    Binding(&'static Binding),
}

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
    /// The binding that the next key is for.
    awaiting: Option<&'static Binding>,
}

pub fn next_theme(cx: &mut Context) {
    adjust(THEME, 1, cx);
    cx.toast(format!("Theme: {}", cx.config.theme().name));
}

fn entry(index: usize) -> Entry {
    SETTINGS
        .get(index)
        .map_or_else(|| Entry::Binding(&BINDINGS[index - SETTINGS.len()]), Entry::Setting)
}

fn choices(setting: &Setting, cx: &Context) -> Vec<String> {
    if setting.name == THEME.name {
        cx.config.themes.iter().map(|theme| theme.name.clone()).collect()
    } else {
        setting.choices.split_whitespace().map(String::from).collect()
    }
}

fn adjust(setting: &Setting, by: isize, cx: &mut Context) {
    let (choices, current) = (choices(setting, cx), (setting.get)(&cx.config.settings));
    let index = choices.iter().position(|choice| *choice == current);
    match choices.get(index.map_or(0, |index| stepped(index, by, choices.len()))) {
        Some(choice) => cx.change(setting, choice),
        None => cx.toast(format!("Set {} in config.toml", setting.name)),
    }
}

impl SettingsScreen {
    fn row(&self, entry: Entry, look: &Look, cx: &Context) -> Row {
        match entry {
            Entry::Setting(setting) => {
                let value = match (setting.get)(&cx.config.settings).as_str() {
                    "true" => "on".into(),
                    "false" => "off".into(),
                    "" => "none".into(),
                    other => printable(other),
                };
                Row {
                    label: setting.label.into(),
                    value,
                    is_adjustable: !choices(setting, cx).is_empty(),
                }
            }
            Entry::Binding(binding) => {
                let keys: Vec<_> =
                    cx.config.keymap.keys(binding.command).map(|key| look.key_name(key)).collect();
                let value = if self.awaiting == Some(binding) {
                    "press a key".into()
                } else {
                    keys.join(" ")
                };
                let label = match binding.command.scope() {
                    Scope::Everywhere => format!("Key: {}", binding.label),
                    scope => format!("{}: {}", scope.title(), binding.label),
                };
                Row { label, value, is_adjustable: false }
            }
        }
    }
}

impl Screen for SettingsScreen {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn intercept(&mut self, KeyEvent { key, state }: KeyEvent, cx: &mut Context) -> bool {
        let Some(binding) = self.awaiting.take_if(|_| state == KeyState::Press) else {
            return false;
        };
        let is_boss = cx.config.keymap.command(Scope::Menu, key) == Some(Common::Boss.into());
        if is_boss || key.on_qwerty() == Key::INTERRUPT {
            return false;
        }
        if key != Key::ESCAPE
            && let Err(cause) = cx.config.rebind(binding, key)
        {
            cx.messages.notices.push(format!("The key was not changed: {cause}."));
        }
        true
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Option<Destination> {
        self.awaiting = None;
        match (self.menu.handle(input, LENGTH)?, entry(self.menu.selected)) {
            (Choice::Back, _) => return Some(Destination::Launcher),
            (Choice::Chose, Entry::Setting(setting)) => adjust(setting, 1, cx),
            (Choice::Adjusted { by }, Entry::Setting(setting)) => adjust(setting, by, cx),
            (Choice::Chose, Entry::Binding(binding)) => self.awaiting = Some(binding),
            (Choice::Adjusted { .. }, Entry::Binding(_)) => {}
        }
        None
    }

    fn interrupt(&mut self, _: Interruption, _: &mut Context) {
        self.awaiting = None;
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (remark, change) = match entry(self.menu.selected) {
            Entry::Setting(setting) => (
                setting.about,
                KeyHint::group([Direction::Left, Direction::Right].map(Command::Menu), "change"),
            ),
            Entry::Binding(_) if self.awaiting.is_some() => {
                ("Esc keeps the old keys.", KeyHint::new(Common::Confirm, "rebind"))
            }
            Entry::Binding(_) => {
                ("For more than one key, use config.toml.", KeyHint::new(Common::Confirm, "rebind"))
            }
        };
        let hints = [change, KeyHint::new(Common::Launcher, "back")];
        let (look, area) =
            (canvas.look, frame("Settings", remark, Size::new(WIDTH, 30), &hints, canvas));
        self.menu.draw(area, LENGTH, |index| self.row(entry(index), look, cx), canvas);
    }
}
