//! The plain settings. One table gives each its name, its meaning and its range, for the file,
//! the printed defaults and the settings screen alike.

use std::ops::RangeInclusive;

use super::edit::value_of;
use super::error::ValueError;
use super::{Config, KeysPreset, boss_file};
use crate::engine::text::by_name;
use crate::tetris::{Delay, Mode, PREVIEWS, Setup};
use crate::twenty48::Size;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: String,
    pub animation: bool,
    pub mouse: bool,
    pub boss_file: String,
    pub size: Size,
    pub mode: Mode,
    pub delay: Option<Delay>,
    pub ghost: bool,
    pub previews: u64,
    /// In seconds.
    pub countdown: u64,
    pub pause_on_focus_loss: bool,
    pub pause_when_idle: bool,
    pub keys_preset: KeysPreset,
    pub key_releases: bool,
    pub auto_shift_delay_ms: u64,
    pub auto_shift_repeat_ms: u64,
    pub soft_drop_speed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: "default".into(),
            animation: true,
            mouse: true,
            boss_file: String::new(),
            size: Size::default(),
            mode: Mode::default(),
            delay: None,
            ghost: true,
            previews: PREVIEWS as u64,
            countdown: COUNTDOWN,
            pause_on_focus_loss: true,
            pause_when_idle: true,
            keys_preset: KeysPreset::Default,
            key_releases: true,
            auto_shift_delay_ms: 167,
            auto_shift_repeat_ms: 33,
            soft_drop_speed: 20,
        }
    }
}

impl Settings {
    /// A mode as it is played when no flag says otherwise.
    pub fn tetris_setup(&self, mode: Mode) -> Setup {
        let standard = Setup::standard(mode);
        let delay = self.delay.filter(|_| !mode.is_training());
        Setup { delay: delay.unwrap_or(standard.delay), ..standard }
    }
}

/// The headings of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    General,
    Twenty48,
    Tetris,
    Handling,
    Keys,
}

/// Values pass through here as text, so `1`, `1.0` and `"1"` are alike.
pub struct Setting {
    pub name: &'static str,
    pub section: Section,
    pub label: &'static str,
    /// What follows a value that is a number, such as ` ms`.
    pub unit: &'static str,
    pub about: &'static str,
    /// What the settings screen offers, separated by spaces. Numbers are in rising order.
    pub choices: &'static str,
    pub get: fn(&Settings) -> String,
    pub(super) set: fn(&mut Config, &str) -> Result<(), ValueError>,
}

impl Setting {
    /// As the config file would have it.
    pub fn line(&self, settings: &Settings) -> String {
        format!("{} = {}", self.name, value_of(&(self.get)(settings)))
    }
}

macro_rules! setting {
    ($field:ident, $section:ident, $label:literal, $unit:literal, $about:literal, $choices:expr, $parse:expr) => {
        setting!($field, $section, $label, $unit, $about, $choices, $parse, ToString::to_string)
    };
    ($field:ident, $section:ident, $label:literal, $unit:literal, $about:literal, $choices:expr, $parse:expr, $show:expr) => {
        Setting {
            name: stringify!($field),
            section: Section::$section,
            label: $label,
            unit: $unit,
            about: $about,
            choices: $choices,
            get: |settings| $show(&settings.$field),
            set: |config, text| {
                config.settings.$field = $parse(text)?;
                Ok(())
            },
        }
    };
}

const SWITCH: &str = "true false";
const COUNTDOWN: u64 = 3;
const STANDARD: &str = "standard";

#[rustfmt::skip]
pub static SETTINGS: [Setting; 17] = [
    Setting { name: "theme", section: Section::General, label: "Theme", unit: "",
        about: "The look: default, light, colorblind, stealth or your own.",
        choices: "", get: |settings| settings.theme.clone(), set: set_theme },
    setting!(animation, General, "Animation", "", "Tiles slide and cleared rows flash.", SWITCH, switch),
    setting!(mouse, General, "Mouse", "", "Off leaves the mouse to the terminal, for selecting text.", SWITCH, switch),
    Setting { name: "boss_file", section: Section::General, label: "Boss file", unit: "",
        about: "A text file to show as the boss screen, in place of the build log.",
        choices: "", get: |settings| settings.boss_file.clone(), set: set_boss_file },

    setting!(size, Twenty48, "Board size", " a side", "The board of 2048 when no --size is given: 3 to 8.",
        "3 4 5 6 7 8", str::parse::<Size>),

    setting!(mode, Tetris, "Mode", "", "The mode of Tetris when no --mode is given.",
        "marathon sprint ultra dig zen classic versus finesse puzzle", by_name),
    setting!(delay, Tetris, "Delay per row", " s", "Seconds that a piece takes to fall a row: 0.001 to 60, or standard.",
        "standard 0.05 0.1 0.2 0.3 0.5 0.75 1.5 2", delay,
        |delay: &Option<Delay>| delay.map_or(STANDARD.into(), |delay| delay.to_string())),
    setting!(ghost, Tetris, "Ghost", "", "Show where the piece will land.", SWITCH, switch),
    setting!(previews, Tetris, "Next pieces", "", "How many of the next pieces to show: 0 to 5.",
        "0 1 2 3 4 5", |text| whole(text, 0..=PREVIEWS as u64)),
    setting!(countdown, Tetris, "Countdown", " s", "Seconds counted before a timed game: 0 to 5.", "0 1 2 3", countdown),
    setting!(pause_on_focus_loss, Tetris, "Pause on focus loss", "", "Pause Tetris when its pane loses focus.", SWITCH, switch),
    setting!(pause_when_idle, Tetris, "Pause when idle", "", "Pause Tetris when nobody is at the keys.", SWITCH, switch),

    setting!(key_releases, Handling, "Key releases", "",
        "Use DAS, ARR and SDF where the terminal reports key releases.", SWITCH, switch),
    setting!(auto_shift_delay_ms, Handling, "DAS", " ms", "Milliseconds before a held move repeats: 0 to 1000.",
        "50 67 83 100 117 133 150 167 200 250 300", |text| whole(text, 0..=1000)),
    setting!(auto_shift_repeat_ms, Handling, "ARR", " ms", "Milliseconds between repeats, up to 500; 0 goes to the wall.",
        "0 8 17 25 33 50 67 83 100", |text| whole(text, 0..=500)),
    setting!(soft_drop_speed, Handling, "SDF", "x", "Soft drop as times gravity, up to 1000; 0 goes to the floor.",
        "0 5 10 20 40 80", |text| whole(text, 0..=1000)),

    setting!(keys_preset, Keys, "Preset", "", "default, guideline, jstris or vim. Your own keys override it.",
        "default guideline jstris vim", by_name),
];

/// The setting takes the theme's own spelling of its name.
fn set_theme(config: &mut Config, name: &str) -> Result<(), ValueError> {
    config.settings.theme = config.theme_named(name)?.name.clone();
    Ok(())
}

fn set_boss_file(config: &mut Config, name: &str) -> Result<(), ValueError> {
    config.boss_text = match name {
        "" => None,
        _ => Some(boss_file::read(name, config.path.as_deref())?),
    };
    config.settings.boss_file = name.into();
    Ok(())
}

/// A number of seconds, or a switch for the usual countdown or none.
fn countdown(text: &str) -> Result<u64, ValueError> {
    whole(text, 0..=5).or_else(|error| match switch(text) {
        Ok(is_on) => Ok(if is_on { COUNTDOWN } else { 0 }),
        Err(_) => Err(error),
    })
}

fn switch(text: &str) -> Result<bool, ValueError> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => Err(ValueError::NotASwitch),
    }
}

fn whole(text: &str, range: RangeInclusive<u64>) -> Result<u64, ValueError> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or(ValueError::OutOfRange(range))
}

fn delay(text: &str) -> Result<Option<Delay>, <Delay as std::str::FromStr>::Err> {
    if text.trim().eq_ignore_ascii_case(STANDARD) { Ok(None) } else { Ok(Some(text.parse()?)) }
}
