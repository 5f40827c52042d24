//! Each setting's name, meaning and range, for the file, the printed defaults and the settings
//! screen alike.

use strum::VariantArray;

use super::entry::value_of;
use super::error::ValueError;
use super::presets::KeysPreset;
use super::{Config, Settings, boss_file};
use crate::engine::Name;
use crate::engine::text::{by_name, ungrouped};
use crate::tetris::{Delay, PREVIEWS};
use crate::twenty48::Size;

const STANDARD: &str = "standard";

/// What a setting's number measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// It is a name or a switch.
    None,
    Pieces,
    Seconds,
    Millis,
    /// The time between repeats, of which 0 is instant.
    MillisApart,
    /// A speed, of which 0 is instant and so the fastest.
    TimesGravity,
}

/// The parts of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    General,
    Tetris,
    HeldKeys,
}

/// Values pass through here as text, so `1`, `1.0` and `"1"` are alike.
pub struct Setting {
    pub name: &'static str,
    pub about: &'static str,
    /// `None` for one that only the file sets.
    pub offer: Option<Offer>,
    pub get: fn(&Settings) -> String,
    pub(super) set: fn(&mut Config, &str) -> Result<(), ValueError>,
}

/// A setting's row on the settings screen.
pub struct Offer {
    pub section: Section,
    pub label: &'static str,
    pub unit: Unit,
    /// Quantities are in rising order.
    pub choices: fn(&Config) -> Vec<String>,
}

impl Offer {
    const fn switch(section: Section, label: &'static str) -> Self {
        Self { section, label, unit: Unit::None, choices: |_| words("true false") }
    }
}

impl Setting {
    /// The names of the two that also have a key or a page of their own.
    pub const THEME: &str = "theme";
    pub const KEYS_PRESET: &str = "keys_preset";

    /// As the config file would have it.
    pub fn line(&self, settings: &Settings) -> String {
        format!("{} = {}", self.name, value_of(&(self.get)(settings)))
    }
}

pub static SETTINGS: [Setting; 19] = [
    Setting {
        name: Setting::THEME,
        about: "The look: default, light, colorblind, stealth or your own.",
        offer: Some(Offer {
            section: Section::General,
            label: "Theme",
            unit: Unit::None,
            choices: |config| config.themes.iter().map(|theme| theme.name.clone()).collect(),
        }),
        get: |settings| settings.theme.clone(),
        set: set_theme,
    },
    Setting {
        name: Setting::KEYS_PRESET,
        about: "Keys to start from: default, guideline, jstris or vim.",
        offer: Some(Offer {
            section: Section::General,
            label: "Keys",
            unit: Unit::None,
            choices: |_| KeysPreset::VARIANTS.iter().map(ToString::to_string).collect(),
        }),
        get: |settings| settings.keys_preset.to_string(),
        set: |config, text| named(text).map(|value| config.settings.keys_preset = value),
    },
    Setting {
        name: "animation",
        about: "Tiles slide and cleared rows flash.",
        offer: Some(Offer::switch(Section::General, "Animation")),
        get: |settings| settings.animation.to_string(),
        set: |config, text| switch(text).map(|value| config.settings.animation = value),
    },
    Setting {
        name: "mouse",
        about: "Off leaves the mouse to the terminal, for selecting text.",
        offer: Some(Offer::switch(Section::General, "Mouse")),
        get: |settings| settings.mouse.to_string(),
        set: |config, text| switch(text).map(|value| config.settings.mouse = value),
    },
    Setting {
        name: "boss_file",
        about: "A text file to show as the boss screen, in place of the build log.",
        offer: None,
        get: |settings| settings.boss_file.clone(),
        set: set_boss_file,
    },
    Setting {
        name: "league",
        about: "The folder of your league. 'blockgames league --join' sets it.",
        offer: None,
        get: |settings| settings.league.clone(),
        set: set_league,
    },
    Setting {
        name: "league_name",
        about: "What you are called there, if not by your login.",
        offer: None,
        get: |settings| settings.league_name.map(|name| name.to_string()).unwrap_or_default(),
        set: |config, text| name(text).map(|value| config.settings.league_name = value),
    },
    Setting {
        name: "size",
        about: "The board of 2048 when no --size is given: 3 to 8.",
        offer: None,
        get: |settings| settings.size.to_string(),
        set: |config, text| size(text).map(|value| config.settings.size = value),
    },
    Setting {
        name: "mode",
        about: "The mode of Tetris when no --mode is given.",
        offer: None,
        get: |settings| settings.mode.to_string(),
        set: |config, text| named(text).map(|value| config.settings.mode = value),
    },
    Setting {
        name: "delay",
        about: "Seconds that a piece takes to fall a row: 0.001 to 60, or standard.",
        offer: Some(Offer {
            section: Section::Tetris,
            label: "Delay per row",
            unit: Unit::Seconds,
            choices: |_| words("standard 0.05 0.1 0.2 0.3 0.5 0.75 1.5 2"),
        }),
        get: |settings| settings.delay.map_or(STANDARD.into(), |delay| delay.to_string()),
        set: |config, text| delay(text).map(|value| config.settings.delay = value),
    },
    Setting {
        name: "ghost",
        about: "Show where the piece will land.",
        offer: Some(Offer::switch(Section::Tetris, "Ghost")),
        get: |settings| settings.ghost.to_string(),
        set: |config, text| switch(text).map(|value| config.settings.ghost = value),
    },
    Setting {
        name: "previews",
        about: "How many of the next pieces to show: 0 to 5.",
        offer: Some(Offer {
            section: Section::Tetris,
            label: "Next pieces",
            unit: Unit::Pieces,
            choices: |_| words("0 1 2 3 4 5"),
        }),
        get: |settings| settings.previews.to_string(),
        set: |config, text| {
            up_to(PREVIEWS as u64, text).map(|value| config.settings.previews = value)
        },
    },
    Setting {
        name: "countdown",
        about: "Seconds counted before a timed game, or one for two: 0 to 5.",
        offer: Some(Offer {
            section: Section::Tetris,
            label: "Countdown",
            unit: Unit::Seconds,
            choices: |_| words("0 1 2 3"),
        }),
        get: |settings| settings.countdown.to_string(),
        set: |config, text| countdown(text).map(|value| config.settings.countdown = value),
    },
    Setting {
        name: "pause_on_focus_loss",
        about: "Pause Tetris when its pane loses focus.",
        offer: Some(Offer::switch(Section::Tetris, "Pause on focus loss")),
        get: |settings| settings.pause_on_focus_loss.to_string(),
        set: |config, text| switch(text).map(|value| config.settings.pause_on_focus_loss = value),
    },
    Setting {
        name: "pause_when_idle",
        about: "Pause Tetris when nobody is at the keys.",
        offer: Some(Offer::switch(Section::Tetris, "Pause when idle")),
        get: |settings| settings.pause_when_idle.to_string(),
        set: |config, text| switch(text).map(|value| config.settings.pause_when_idle = value),
    },
    Setting {
        name: "key_releases",
        about: "Use DAS, ARR and SDF where the terminal reports key releases.",
        offer: None,
        get: |settings| settings.key_releases.to_string(),
        set: |config, text| switch(text).map(|value| config.settings.key_releases = value),
    },
    Setting {
        name: "auto_shift_delay_ms",
        about: "Milliseconds before a held move repeats: 0 to 1000.",
        offer: Some(Offer {
            section: Section::HeldKeys,
            label: "Delay (DAS)",
            unit: Unit::Millis,
            choices: |_| words("50 67 83 100 117 133 150 167 200 250 300"),
        }),
        get: |settings| settings.auto_shift_delay_ms.to_string(),
        set: |config, text| up_to(1000, text).map(|ms| config.settings.auto_shift_delay_ms = ms),
    },
    Setting {
        name: "auto_shift_repeat_ms",
        about: "Milliseconds between repeats, up to 500; 0 is instant.",
        offer: Some(Offer {
            section: Section::HeldKeys,
            label: "Repeat (ARR)",
            unit: Unit::MillisApart,
            choices: |_| words("0 8 17 25 33 50 67 83 100"),
        }),
        get: |settings| settings.auto_shift_repeat_ms.to_string(),
        set: |config, text| up_to(500, text).map(|ms| config.settings.auto_shift_repeat_ms = ms),
    },
    Setting {
        name: "soft_drop_speed",
        about: "Soft drop as times gravity, up to 1000; 0 is instant.",
        offer: Some(Offer {
            section: Section::HeldKeys,
            label: "Soft drop (SDF)",
            unit: Unit::TimesGravity,
            choices: |_| words("5 10 20 40 80 0"),
        }),
        get: |settings| settings.soft_drop_speed.to_string(),
        set: |config, text| up_to(1000, text).map(|value| config.settings.soft_drop_speed = value),
    },
];

/// The setting takes the theme's own spelling of its name.
fn set_theme(config: &mut Config, name: &str) -> Result<(), ValueError> {
    config.settings.theme = config.theme_named(name)?.name.clone();
    Ok(())
}

fn set_boss_file(config: &mut Config, name: &str) -> Result<(), ValueError> {
    config.boss_text = match name {
        "" => None,
        _ => Some(boss_file::read(config.path_named(name))?),
    };
    config.settings.boss_file = name.into();
    Ok(())
}

/// The folder is not looked at, since it may be slow.
fn set_league(config: &mut Config, folder: &str) -> Result<(), ValueError> {
    config.settings.league = folder.into();
    Ok(())
}

fn name(text: &str) -> Result<Option<Name>, ValueError> {
    if text.trim().is_empty() { Ok(None) } else { Ok(Some(Name::typed(text)?)) }
}

/// A number of seconds, or a switch for the usual countdown or none.
fn countdown(text: &str) -> Result<u64, ValueError> {
    up_to(5, text).or_else(|error| match switch(text) {
        Ok(is_on) => Ok(if is_on { Settings::default().countdown } else { 0 }),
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

fn up_to(most: u64, text: &str) -> Result<u64, ValueError> {
    ungrouped(text).filter(|&number| number <= most).ok_or(ValueError::OutOfRange(most))
}

fn named<T: VariantArray + Copy + Into<&'static str>>(text: &str) -> Result<T, ValueError> {
    Ok(by_name(text)?)
}

fn size(text: &str) -> Result<Size, ValueError> {
    Ok(text.parse()?)
}

fn delay(text: &str) -> Result<Option<Delay>, ValueError> {
    if text.trim().eq_ignore_ascii_case(STANDARD) { Ok(None) } else { Ok(Some(text.parse()?)) }
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}
