use super::*;

fn error_of(bytes: impl AsRef<[u8]>) -> String {
    let (_folder, path) = on_disk(&bytes);
    let message = Config::load(&path).map(drop).unwrap_err().to_string();
    assert_eq!(fs::read(&path).unwrap(), bytes.as_ref());
    message.strip_prefix(path.to_str().unwrap()).unwrap().into()
}

#[test]
fn text_that_is_not_utf8_is_refused_at_its_line() {
    let cause = "this is not UTF-8 text; save the file as UTF-8";
    assert_eq!(error_of(b"ghost = true\n# caf\xe9\n"), format!(", line 2: {cause}"));
    assert_eq!(error_of(b"\xff\xfeg\0h\0"), format!(", line 1: {cause}"));
}

#[test]
fn a_file_over_a_megabyte_is_refused() {
    assert_eq!(error_of("#".repeat(1_000_001)), ": it is over the limit of 1 MB");
    assert!(Config::load(&on_disk("#".repeat(1_000_000)).1).is_ok());
}

#[test]
fn a_folder_is_not_a_config() {
    let (folder, _) = on_disk("");
    assert_eq!(Config::load(folder.path()).unwrap_err().problem.to_string(), "it is not a file");
}

#[test]
fn a_syntax_error_names_its_line() {
    assert_refused("\u{feff}# mine\r\n\r\ntheme = light\r\n", 3, "not valid TOML");
    assert_refused("ghost = true\n[keys\n", 2, "not valid TOML");
    assert_refused("ghost = true\nghost = false\n", 2, "duplicate");
}

#[test]
fn endless_nesting_is_a_syntax_error() {
    assert_refused(&format!("ghost = {}", "[".repeat(100_000)), 1, "not valid TOML");
    assert_refused(&format!("{}b = 1", "a.".repeat(100_000)), 1, "not valid TOML");
}

#[test]
fn an_unknown_name_comes_with_the_nearest_known_one() {
    assert_refused("\ngost = true", 2, "there is no setting 'gost'; the nearest is 'ghost'");
    assert_refused("dass = 1", 1, "the nearest is 'das'");
    assert_refused("[key]", 1, "the nearest is 'keys'");
    assert_refused("[keys.tetirs]", 1, "the nearest is 'tetris'");
    assert_refused("[keys.tetris]\nharddrp = 'x'", 2, "the nearest is 'hard_drop'");
    assert_refused("[themes.mine]\ngohst = 1", 2, "no colour 'gohst'; the nearest is 'ghost'");
}

#[test]
fn a_name_in_the_wrong_table_is_sent_to_the_right_one() {
    assert_refused("[keys]\nmouse = false", 2, "belongs above the first [table]");
    assert_refused("[keys]\nhold = 'x'", 2, "such as [keys.tetris]");
}

#[test]
fn a_wrong_value_is_refused_with_what_would_do() {
    for (line, cause) in [
        ("previews = 6", "'previews' cannot be '6': it is a whole number from 0 to 5"),
        ("previews = 1.5", "from 0 to 5"),
        ("auto_shift_delay_ms = -1", "from 0 to 1000"),
        ("auto_shift_repeat_ms = 501", "from 0 to 500"),
        ("soft_drop_speed = inf", "from 0 to 1000"),
        ("size = 9", "from 3 to 8"),
        ("delay = nan", "from 0.001 to 60"),
        ("delay = 300", "did you mean 300ms?"),
        ("mode = 'fast'", "marathon, sprint"),
        ("ghost = 2", "true or false"),
        ("ghost = [true]", "a single word or number"),
        ("theme = 'pink'", "default, light, colorblind, stealth"),
        ("boss_file = 'no such file'", "cannot read no such file"),
        ("keys = 'wasd'", "is a table"),
    ] {
        assert_refused(&format!("mouse = true\n{line}\n"), 2, cause);
    }
}

#[test]
fn one_name_in_two_spellings_is_set_twice() {
    assert_refused("ghost = true\nGhost = false", 2, "'Ghost' is set twice");
    assert_refused("[keys]\nhint = 'e'\n[Keys]\nhint = 'g'", 4, "'hint' is set twice");
}

#[test]
fn messages_hold_no_control_characters() {
    for text in [
        r#"boss_file = "\u001b[2J""#,
        r#"theme = "\u001b[2J""#,
        r#""\u001b[2J" = 1"#,
        r#"keys.hint = "\u001b[2J""#,
    ] {
        assert_refused(text, 1, "?[2J");
    }
    assert_refused("\x1b[2J", 1, "not valid TOML");
}
