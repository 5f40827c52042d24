//! A setting's value on the screen, and the step to its next one.

use crate::config::{Config, SETTINGS, Setting};
use crate::engine::text::printable;
use crate::ui::screens::cursor::cycled;
use crate::ui::screens::{ConfigChange, Outbox};

const THEME: &Setting = &SETTINGS[0];

pub fn next_theme(config: &Config, out: &mut Outbox) {
    if let Some(name) = going_round(THEME, 1, config) {
        out.toast(format!("Theme: {name}"));
        out.config_change = Some(ConfigChange::Set(THEME, name));
    }
}

pub fn shown(setting: &Setting, config: &Config) -> String {
    match (setting.get)(&config.settings).as_str() {
        "true" => "on".into(),
        "false" => "off".into(),
        value if number(value).is_some() => format!("{value}{}", setting.unit),
        name => printable(name),
    }
}

/// The choice beside the present value. A quantity stops at either end, and the rest go round.
pub fn beside(setting: &Setting, by: isize, config: &Config) -> Option<String> {
    let choices = (setting.choices)(config);
    let is_quantity = setting.name != THEME.name && choices.iter().any(|c| number(c).is_some());
    if !is_quantity {
        return going_round(setting, by, config);
    }
    // The file may hold a number that is between two choices. A word comes before every number.
    let present = number(&(setting.get)(&config.settings));
    if by > 0 {
        choices.into_iter().find(|choice| number(choice) > present)
    } else {
        choices.into_iter().rfind(|choice| number(choice) < present)
    }
}

pub fn going_round(setting: &Setting, by: isize, config: &Config) -> Option<String> {
    let (choices, present) = ((setting.choices)(config), (setting.get)(&config.settings));
    let index = choices.iter().position(|choice| *choice == present);
    choices.get(index.map_or(0, |index| cycled(index, by, choices.len()))).cloned()
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok()
}
