use strum::VariantArray;

use super::*;
use crate::config::{Command, KeysPreset};

/// The full name of the command that a key stands for.
fn meaning(config: &Config, scope: Scope, name: &str) -> Option<String> {
    let command = config
        .keymap
        .command(key(name), |command| scope.covers(command) && command != Command::Back)?;
    BINDINGS.iter().find(|binding| binding.command == command).map(Binding::full_name)
}

#[test]
fn every_default_key_means_its_command_on_every_screen_it_belongs_to() {
    let config = Config::default();
    for binding in &BINDINGS {
        let home = binding.command.scope();
        for &scope in Scope::VARIANTS.iter().filter(|&&s| home == s || home == Scope::Everywhere) {
            for name in binding.default_keys.split(' ') {
                assert_eq!(meaning(&config, scope, name), Some(binding.full_name()));
            }
        }
    }
}

#[test]
fn every_command_can_be_rebound() {
    for binding in &BINDINGS {
        let name = binding.full_name();
        assert_eq!(keys(&parsed(&format!("{name} = 'F9'")), &name), "F9");
    }
}

#[test]
fn the_file_of_format_1_binds_keys_in_every_table() {
    let config = fixture();
    let bound = ["boss", "redo", "2048.up", "tetris.hold", "menu.down", "replay.play"]
        .map(|name| keys(&config, &format!("keys.{name}")));
    assert_eq!(bound, ["Tab F12", "Ctrl-Y", "Up 8", "x", "n", "o"]);
}

#[test]
fn bindings_that_mean_the_same_give_the_same() {
    let expected = parsed("[keys]\nhint = 'e'\n[keys.tetris]\nhard_drop = '1'");
    for text in [
        "[keys]\nhint = ['e']\n[keys.tetris]\nhard_drop = [1]",
        "[KEYS]\nHint = ['E', 'e']\n[Keys.Tetris]\nHard-Drop = 1",
        "keys = { hint = 'e', tetris.hard_drop = '1' }",
    ] {
        assert_eq!(parsed(text), expected, "{text}");
    }
}

#[test]
fn a_default_key_is_given_up_by_a_command_that_has_another() {
    let config = parsed("keys.tetris.hold = 'x'");
    assert_eq!(keys(&config, "keys.tetris.clockwise"), "Up w k");
    assert_eq!(meaning(&config, Scope::Tetris, "c"), None);
}

#[test]
fn two_commands_can_swap_keys_and_two_games_can_share_one() {
    let config = parsed("[keys]\ntetris.hold = 'z'\ntetris.anticlockwise = 'c'\n2048.up = 'z'");
    assert_eq!(meaning(&config, Scope::Tetris, "z").unwrap(), "keys.tetris.hold");
    assert_eq!(meaning(&config, Scope::Twenty48, "z").unwrap(), "keys.2048.up");
}

#[test]
fn a_key_bound_twice_is_refused_with_both_commands() {
    let cause = "'e' is bound twice, to keys.tetris.hold and keys.hint";
    assert_refused("[keys.tetris]\nhold = ['e', 'c']\n[keys]\nhint = 'E'", 4, cause);
    assert_refused("keys.tetris.hold = 'z'", 1, "keys.tetris.anticlockwise and keys.tetris.hold");
}

#[test]
fn ctrl_c_quits_whatever_is_bound() {
    let config = parsed("keys.quit = []");
    assert_eq!(meaning(&config, Scope::Tetris, "q"), None);
    for name in ["Ctrl-C", "Ctrl-\u{441}"] {
        assert_eq!(meaning(&config, Scope::Tetris, name).unwrap(), "keys.quit");
        assert_refused(&format!("keys.hint = '{name}'"), 1, "always quits");
    }
}

#[test]
fn with_alt_only_the_boss_key_and_quit_are_themselves_unless_the_chord_is_bound() {
    let config = parsed("[keys]\nboss = ['F12', 'Home']\nhint = 'Alt-Home'");
    for (name, command) in [
        ("Alt-F12", Some("keys.boss")),
        ("Alt-й", Some("keys.quit")),
        ("Alt-Q", Some("keys.quit")),
        ("Ctrl-Alt-C", Some("keys.quit")),
        ("Alt-Home", Some("keys.hint")),
        ("Alt-Tab", None),
        ("Alt-A", None),
    ] {
        assert_eq!(meaning(&config, Scope::Tetris, name).as_deref(), command, "{name}");
    }
}

#[test]
fn what_is_no_key_or_too_many_is_refused() {
    assert_refused("keys.hint = 'Super'", 1, "'Super' is not a key");
    assert_refused("keys.hint = [['e']]", 1, "takes a key or a list");
    assert_refused(&format!("keys.hint = [{}]", "'e',".repeat(17)), 1, "up to 16 keys");
}

#[test]
fn a_preset_gives_every_key_that_it_lists_and_leaves_no_command_without_one() {
    for preset in KeysPreset::VARIANTS {
        let config = parsed(&format!("keys_preset = '{preset}'"));
        for &(name, expected) in preset.rows() {
            assert_eq!(keys(&config, name), expected, "{name} in {preset}");
        }
        for binding in BINDINGS.iter().filter(|binding| !binding.default_keys.is_empty()) {
            assert_ne!(keys(&config, &binding.full_name()), "", "{} in {preset}", binding.name);
        }
    }
}

#[test]
fn the_player_s_own_keys_override_a_preset() {
    let config = parsed("keys_preset = 'jstris'\n[keys.tetris]\nhold = 'a'\nleft = 'j'");
    let bound = ["hold", "half_turn", "left", "right"];
    assert_eq!(
        bound.map(|name| keys(&config, &format!("keys.tetris.{name}"))),
        ["a", "", "j", "Right"]
    );
}

#[test]
fn a_preset_works_in_a_file_of_the_printed_defaults() {
    let text = defaults_file().replace("keys_preset = \"default\"", "keys_preset = 'vim'");
    let config = parsed(&text.replace("hold = [\"c\"]", "hold = 'F9'"));
    assert_eq!(keys(&config, "keys.tetris.anticlockwise"), "d");
    assert_eq!(keys(&config, "keys.tetris.hold"), "F9");
}

#[test]
fn a_key_acts_under_a_modifier_only_if_that_modifier_is_bound() {
    let (plain, guideline) = (Config::default(), parsed("keys_preset = 'guideline'"));
    for (chord, command) in [("Ctrl-Left", "keys.tetris.left"), ("<", "keys.tetris.left_wall")] {
        assert_eq!(meaning(&plain, Scope::Tetris, chord), None);
        assert_eq!(meaning(&guideline, Scope::Tetris, chord).unwrap(), command);
    }
    assert_eq!(meaning(&guideline, Scope::Tetris, "Alt-Left"), None);
}

#[test]
fn keys_outside_their_table_are_told_where_it_is() {
    for text in ["hold = 'x'", "[tetris]\nhold = 'x'", "keys.hold = 'x'"] {
        assert_refused(text, 1, "such as [keys.tetris]");
    }
}

/// Any key was free for a command of every screen, unless it was another command's only one.
#[test]
fn no_newer_default_key_stands_in_the_way_of_a_file_from_the_first_release() {
    let (newer, first): (Vec<_>, Vec<_>) = BINDINGS.iter().partition(|binding| binding.gives_way);
    assert_eq!(first.len(), 46, "a new binding must give way");
    let was_free = |name: &&str| first.iter().all(|binding| binding.default_keys != *name);
    for binding in newer {
        for name in binding.default_keys.split(' ').filter(was_free) {
            let config = parsed(&format!("keys.boss = '{name}'"));
            assert_eq!(meaning(&config, binding.command.scope(), name).unwrap(), "keys.boss");
        }
    }
}
