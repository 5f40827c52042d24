//! The commented file that `config --defaults` prints.

use strum::VariantArray;
use toml_edit::Array;

use super::value::value_of;
use super::{BINDINGS, Config, Role, SETTINGS, Scope};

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

pub fn defaults_file() -> String {
    let config = Config::default();
    let mut file = String::from(INTRODUCTION);
    for setting in &SETTINGS {
        let value = value_of(&(setting.get)(&config.settings));
        file += &format!("\n# {}\n{} = {value}\n", setting.about, setting.name);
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
