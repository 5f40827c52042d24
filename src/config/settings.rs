//! The plain settings, their defaults, and the file that spells every default out.

use strum::VariantArray;
use toml_edit::Array;

use super::{BINDINGS, Config, KeysPreset, Role, SETTINGS, Scope};
use crate::engine::Name;
use crate::play::Handling;
use crate::tetris::{Delay, Mode, PREVIEWS, Setup};
use crate::twenty48::Size;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: String,
    pub animation: bool,
    pub mouse: bool,
    pub boss_file: String,
    /// The folder, or nothing for a player who is in no league.
    pub league: String,
    pub league_name: Option<Name>,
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
            league: String::new(),
            league_name: None,
            size: Size::default(),
            mode: Mode::default(),
            delay: None,
            ghost: true,
            previews: PREVIEWS as u64,
            countdown: 3,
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
    pub fn handling(&self) -> Handling {
        Handling {
            das: self.auto_shift_delay_ms,
            arr: self.auto_shift_repeat_ms,
            sdf: self.soft_drop_speed,
        }
    }

    /// A mode as it is played when no flag says otherwise.
    pub fn tetris_setup(&self, mode: Mode) -> Setup {
        let standard = Setup::standard(mode);
        Setup { delay: self.delay_in(mode).unwrap_or(standard.delay), ..standard }
    }

    /// The player's own delay, in a mode where pieces fall.
    pub fn delay_in(&self, mode: Mode) -> Option<Delay> {
        self.delay.filter(|_| !mode.is_training())
    }
}

const INTRODUCTION: &str = "\
# blockgames settings. Every line is optional, and flags beat this file.
# `blockgames config --path` says where it belongs.
";

const KEYS: &str = "
# Each command takes one key or a list. A key is one character, or a name such as Left, Space,
# Enter, PageDown, F1 or Ctrl-R. Ctrl-C always quits.";

const THEMES: &str = r##"
# A theme of your own starts from another and recolours any of its roles, with a number from
# 0 to 255, "#rrggbb", a name such as "red", or "default" for the terminal's own colour.
#
# [themes.dusk]
# base = "default"
# well = 17
# t = "#b48ead"
#
# The roles:
"##;

/// The commented file that `config --defaults` prints.
pub fn defaults_file() -> String {
    let config = Config::default();
    let mut file = String::from(INTRODUCTION);
    for setting in &SETTINGS {
        file += &format!("\n# {}\n{}\n", setting.about, setting.line(&config.settings));
    }
    file += KEYS;
    for &scope in Scope::VARIANTS {
        file += &format!("\n[{}]\n", scope.table_path().join("."));
        for binding in BINDINGS.iter().filter(|binding| binding.command.scope() == scope) {
            let keys: Array =
                config.keymap.keys(binding.command).map(|key| key.to_string()).collect();
            file += &format!("{} = {keys}\n", binding.name);
        }
    }
    let roles: Vec<&str> = Role::VARIANTS.iter().map(|&role| role.into()).collect();
    let role_lines: String =
        roles.chunks(10).map(|line| format!("#   {}\n", line.join(" "))).collect();
    file + THEMES + &role_lines
}
