use super::*;

#[test]
fn no_file_and_an_empty_file_give_the_defaults() {
    let (folder, empty) = on_disk("");
    for path in [folder.path().join("none.toml"), empty.join("beneath.toml"), empty] {
        assert_eq!(Config::load(&path).unwrap(), Config { path: Some(path), ..Config::default() });
    }
}

#[test]
fn the_printed_defaults_name_everything_and_load_as_they_stand() {
    let (text, default) = (defaults_file(), Config::default());
    let loaded = parsed(&text);
    assert_eq!((&loaded.settings, &loaded.themes), (&default.settings, &default.themes));
    for binding in &BINDINGS {
        assert_eq!(keys(&loaded, &binding.full_name()), binding.default_keys);
    }
    let assignments = text.lines().filter(|line| !line.starts_with('#') && line.contains(" = "));
    assert_eq!(assignments.count(), SETTINGS.len() + BINDINGS.len());
}

#[test]
fn the_file_of_format_1_sets_every_setting_that_it_knew() {
    let config = fixture();
    let values = SETTINGS.each_ref().map(|setting| (setting.get)(&config.settings));
    let expected =
        "dusk default false false boss.txt 5 sprint 0.3 false 3 3 false false false 100 0 40";
    assert_eq!(Vec::from_iter(values.into_iter().filter(|it| !it.is_empty())).join(" "), expected);
    assert_eq!(config.boss_text, Some(vec!["Quarterly figures".into()]));
}

#[test]
fn spellings_that_mean_the_same_give_the_same() {
    let expected = parsed(
        "theme = 'colorblind'\nmode = 'zen'\ndelay = 1.0\nsoft_drop_speed = 5\nghost = false",
    );
    assert_ne!(expected.settings, Settings::default());
    for text in [
        "\u{feff}theme = 'colorblind'\r\nmode = 'zen'\r\ndelay = 1\r\nsoft_drop_speed = 5.0\r\nghost = 0\r\n",
        "THEME = 'Colour-Blind'\nMode = 'ZEN'\nDelay = '1000ms'\nSoftDropSpeed = '5'\nGhost = 'Off'",
        "  ghost='no' # none\n\nsoft-drop-speed=5\ndelay='1,0'\nmode=' zen'\n\"theme\"='colorblind'",
    ] {
        assert_eq!(parsed(text), expected, "{text}");
    }
}

#[test]
fn every_choice_of_the_settings_screen_is_read_back_as_offered() {
    for setting in &SETTINGS {
        for choice in setting.offer.iter().flat_map(|it| (it.choices)(&Config::default())) {
            let config = parsed(&format!("{} = '{choice}'", setting.name));
            assert_eq!((setting.get)(&config.settings), choice);
        }
    }
}

#[test]
fn the_boss_file_is_plain_text_whatever_it_holds() {
    let (folder, path) = on_disk("boss_file = 'log'");
    fs::write(folder.path().join("log"), b"\xef\xbb\xbfa\tb\r\n\x1b[2J\x07\xff\n").unwrap();
    assert_eq!(Config::load(&path).unwrap().boss_text.unwrap(), ["a       b", "?[2J?\u{fffd}"]);
}

#[test]
fn only_the_start_of_a_huge_boss_file_is_read() {
    let (folder, path) = on_disk("boss_file = 'log'");
    fs::write(folder.path().join("log"), format!("{:1023}\n", "line").repeat(1000)).unwrap();
    assert!((256..=257).contains(&Config::load(&path).unwrap().boss_text.unwrap().len()));
}

#[test]
fn the_names_from_other_games_are_the_same_settings_and_commands() {
    let ours = "auto_shift_delay_ms = 90\nauto_shift_repeat_ms = 0\nsoft_drop_speed = 40\n\
        [keys.tetris]\nclockwise = '1'\nanticlockwise = '2'\nhalf_turn = '3'";
    let theirs = "DAS = 90\narr = 0\nsdf = 40\n\
        [keys.tetris]\nrotate_cw = '1'\nrotate-ccw = '2'\nrotate180 = '3'";
    assert_eq!(parsed(theirs), parsed(ours));
    assert_refused("das = 90\nauto_shift_delay_ms = 90", 2, "is set twice");
}

#[test]
fn the_countdown_is_seconds_or_a_switch() {
    let seconds = ["1", "0", "false", "'on'"]
        .map(|value| parsed(&format!("countdown = {value}")).settings.countdown);
    assert_eq!(seconds, [1, 0, 0, 3]);
    assert_refused("countdown = 6", 1, "from 0 to 5");
}

#[test]
fn the_file_of_format_2_has_a_preset_a_countdown_and_the_other_names() {
    let config = parsed(include_str!("../../../tests/fixtures/v2/config.toml"));
    let Settings { countdown, auto_shift_delay_ms, soft_drop_speed, .. } = config.settings;
    assert_eq!((countdown, auto_shift_delay_ms, soft_drop_speed), (1, 100, 40));
    assert_eq!(keys(&config, "keys.tetris.half_turn"), "s Alt-X");
    assert_eq!(keys(&config, "keys.tetris.hold"), "c Shift");
}

#[test]
fn the_file_that_joining_a_league_wrote_still_joins_it() {
    let config = parsed(include_str!("../../../tests/fixtures/v3/config.toml"));
    let membership = config.membership().unwrap();
    assert!(membership.folder.ends_with("srv/games"));
    assert_eq!(membership.name.as_str(), "Bob Lee");
    assert_eq!(parsed("league_name = 'ann'").membership(), None);
}
