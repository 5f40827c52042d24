//! A setting's value on the screen, and the step to its next one.

use crate::config::{Config, Offer, SETTINGS, Setting, Unit};
use crate::engine::text::printable;
use crate::ui::screens::cursor::cycled_choice;
use crate::ui::screens::{ConfigChange, Outbox};

/// A setting that has a row on the screen.
#[derive(Clone, Copy)]
pub struct Dial {
    pub setting: &'static Setting,
    pub offer: &'static Offer,
}

pub fn next_theme(config: &Config, out: &mut Outbox) {
    if let Some(theme) = Dial::all().find(|dial| dial.setting.name == Setting::THEME) {
        let name = theme.going_round(1, config);
        out.toast(format!("Theme: {name}"));
        out.config_change = Some(ConfigChange::Set(theme.setting, name));
    }
}

impl Dial {
    pub fn all() -> impl Iterator<Item = Self> {
        SETTINGS.iter().filter_map(|setting| Some(Self { setting, offer: setting.offer.as_ref()? }))
    }

    pub fn shown(self, config: &Config) -> String {
        let value = self.value(config);
        match (self.offer.unit, value.as_str()) {
            (_, "true") => "on".into(),
            (_, "false") => "off".into(),
            (Unit::MillisApart | Unit::TimesGravity, "0") => "instant".into(),
            (Unit::Seconds, _) if self.amount(&value).is_some() => value + " s",
            (Unit::Millis | Unit::MillisApart, _) => value + " ms",
            (Unit::TimesGravity, _) => value + "x",
            (_, name) => printable(name),
        }
    }

    /// The choice beside the present value. A quantity stops at either end, and the rest go round.
    pub fn beside(self, by: isize, config: &Config) -> Option<String> {
        if self.offer.unit == Unit::None {
            return Some(self.going_round(by, config));
        }
        // The file may hold a number that is between two choices. A word comes before every number.
        let (present, mut choices) =
            (self.amount(&self.value(config)), (self.offer.choices)(config).into_iter());
        if by > 0 {
            choices.find(|choice| self.amount(choice) > present)
        } else {
            choices.rfind(|choice| self.amount(choice) < present)
        }
    }

    pub fn going_round(self, by: isize, config: &Config) -> String {
        cycled_choice(&(self.offer.choices)(config), self.value(config), by)
    }

    fn value(self, config: &Config) -> String {
        (self.setting.get)(&config.settings)
    }

    fn amount(self, value: &str) -> Option<f64> {
        match (self.offer.unit, value) {
            (Unit::TimesGravity, "0") => Some(f64::INFINITY),
            _ => value.parse().ok(),
        }
    }
}
