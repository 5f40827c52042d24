use super::*;
use crate::config::Rebinding;
use crate::config::error::SaveError;

/// What a file holds after a change, which must have left the file and the config in agreement.
#[track_caller]
fn edited(text: &str, change: impl FnOnce(&mut Config) -> Result<(), SaveError>) -> String {
    let (_folder, path) = on_disk(text);
    let mut config = Config::load(&path).unwrap();
    change(&mut config).unwrap();
    assert_eq!(Config::load(&path).unwrap(), config);
    fs::read_to_string(path).unwrap()
}

#[track_caller]
fn with_setting(text: &str, name: &str, value: &str) -> String {
    edited(text, |config| config.change(setting(name), value))
}

fn rebind(config: &mut Config, command: &str, name: &str) -> Result<(), SaveError> {
    config.rebind(&Rebinding::new(binding(command), key(name), &config.keymap))
}

#[track_caller]
fn with_hold_on_e(text: &str) -> String {
    let text = edited(text, |config| rebind(config, "keys.tetris.hold", "e"));
    assert_eq!(keys(&parsed(&text), "keys.tetris.hold"), "e");
    text
}

#[test]
fn a_change_keeps_comments_spelling_and_spacing() {
    let text = "# mine\n  Ghost  =  true  # why\n\n[keys] # more\nhint = 'e'\n# the end\n";
    assert_eq!(with_setting(text, "ghost", "false"), text.replace("true", "false"));
}

#[test]
fn a_change_keeps_crlf_and_a_byte_order_mark() {
    let text = "\u{feff}# mine\r\nghost = true\r\n";
    assert_eq!(with_setting(text, "size", "5"), format!("{text}size = 5\r\n"));
}

#[test]
fn a_new_setting_goes_above_the_tables_and_keeps_every_line() {
    for text in ["# only a comment\n", "# keys\n[keys]\nhint = 'e'\n"] {
        assert_eq!(with_setting(text, "theme", "light"), format!("theme = \"light\"\n{text}"));
    }
}

#[test]
fn the_printed_defaults_change_in_one_line() {
    let text = defaults_file();
    assert_eq!(with_setting(&text, "delay", "0.3"), text.replace("\"standard\"", "0.3"));
    assert_eq!(with_hold_on_e(&text), text.replace("hold = [\"c\"]", "hold = \"e\""));
}

#[test]
fn a_name_that_looks_like_a_number_is_saved_as_a_name() {
    assert!(with_setting("[themes.1e3]\n", "theme", "1e3").starts_with("theme = \"1e3\"\n"));
}

#[test]
fn a_key_is_rebound_however_the_tables_are_written() {
    assert_eq!(with_hold_on_e(""), "[keys.tetris]\nhold = \"e\"\n");
    for text in ["[KEYS]\nhint = 'g'\n", "keys.hint = 'g'\n", "keys = { hint = 'g' }\n"] {
        assert_eq!(keys(&parsed(&with_hold_on_e(text)), "keys.hint"), "g");
    }
    let text = "[Keys]\nhint = 'g'\n[keys.Tetris]\nHOLD = 'o' # mine\n";
    assert_eq!(with_hold_on_e(text), text.replace("'o'", "\"e\""));
}

#[test]
fn a_change_that_would_spoil_the_file_changes_nothing() {
    let text = edited("# mine\n", |config| {
        let clash = rebind(config, "keys.tetris.hold", "Ctrl-C").unwrap_err().to_string();
        assert!(clash.contains("always quits"), "{clash}");
        for (name, value) in [("previews", "9"), ("theme", "pink"), ("boss_file", "none")] {
            assert!(config.change(setting(name), value).is_err());
        }
        Ok(())
    });
    assert_eq!(text, "# mine\n");
}

#[test]
fn a_new_boss_file_is_in_force_at_once() {
    edited("", |config| {
        config.change(setting("boss_file"), FILE)?;
        assert!(config.boss_text.is_some());
        config.change(setting("boss_file"), "")
    });
}

#[test]
fn the_first_change_makes_the_file_and_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new").join(FILE);
    Config::load(&path).unwrap().change(setting("mouse"), "false").unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "mouse = false\n");
}

#[test]
fn what_another_pane_saved_meanwhile_is_kept() {
    let (_folder, path) = on_disk("");
    let [mut first, mut second] = [(); 2].map(|()| Config::load(&path).unwrap());
    first.change(setting("size"), "5").unwrap();
    second.change(setting("ghost"), "false").unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "size = 5\nghost = false\n");
}

#[test]
fn a_change_that_cannot_be_saved_is_still_in_force() {
    let (_folder, broken) = on_disk("[half an edit");
    let (_folder, read_only) = on_disk("");
    let mut permissions = read_only.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&read_only, permissions).unwrap();

    for path in [None, Some(broken.join(FILE)), Some(broken.clone()), Some(read_only.clone())] {
        let mut config = Config { path, ..Config::default() };
        assert!(config.change(setting("ghost"), "false").is_err() && !config.settings.ghost);
    }
    assert_eq!(
        [broken, read_only].map(|path| fs::read_to_string(path).unwrap()),
        ["[half an edit", ""]
    );
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let (folder, target) = on_disk("");
    let link = folder.path().join("link.toml");
    std::os::unix::fs::symlink(&target, &link).unwrap();
    Config::load(&link).unwrap().change(setting("size"), "3").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(target).unwrap(), "size = 3\n");
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_not_there_yet_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join(FILE);
    std::os::unix::fs::symlink("dotfiles/games.toml", &link).unwrap();
    Config::load(&link).unwrap().change(setting("size"), "3").unwrap();
    assert!(link.is_symlink());
    assert_eq!(
        fs::read_to_string(folder.path().join("dotfiles/games.toml")).unwrap(),
        "size = 3\n"
    );
}

#[cfg(unix)]
#[test]
fn a_change_waits_for_a_pane_that_is_saving_another() {
    let (folder, path) = on_disk("");
    let mut config = Config::load(&path).unwrap();
    let other_pane = fs::File::open(folder.path()).unwrap();
    other_pane.lock().unwrap();
    let began = std::time::Instant::now();
    // A pane that never lets go holds this one up for a moment only.
    config.change(setting("size"), "5").unwrap();
    assert!(began.elapsed().as_millis() >= 300);
    assert_eq!(fs::read_to_string(path).unwrap(), "size = 5\n");
}

#[test]
fn a_setting_under_another_name_is_changed_where_it_stands() {
    assert_eq!(with_setting("DAS = 100\n", "auto_shift_delay_ms", "83"), "DAS = 83\n");
}

#[test]
fn a_preset_is_in_force_at_once() {
    assert_eq!(with_setting("", "keys_preset", "vim"), "keys_preset = \"vim\"\n");
}

#[test]
fn any_default_key_can_be_swapped_onto_any_command_unless_one_would_have_none() {
    let keymap = Config::default().keymap;
    for binding in &BINDINGS {
        for name in ["Space", "a", "r", "q", "x"] {
            let rebinding = Rebinding::new(binding, key(name), &keymap);
            let mut text = String::new();
            for (binding, keys) in rebinding.new_keys() {
                let keys: Vec<_> = keys.iter().map(|key| key.to_string()).collect();
                assert!(!keys.is_empty() || rebinding.stranded().is_some());
                text += &format!("{} = {keys:?}\n", binding.full_name());
            }
            let swapped = parsed(&text).keymap;
            assert_eq!(
                swapped.command(key(name), |command| binding.command.scope().covers(command)),
                Some(binding.command)
            );
        }
    }
}
