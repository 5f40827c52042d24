//! Help, the manual and the config commands, and what any command does when nobody reads it.

use std::io;
use std::process::Stdio;

use crate::harness::*;

const COMMANDS: [&str; 9] =
    ["2048", "tetris", "scores", "replay", "export", "bench", "config", "completions", "man"];
const PRINTERS: [&str; 10] = [
    "export game.record",
    "scores",
    "scores --json",
    "replay game.record --json",
    "config",
    "config --defaults",
    "completions bash",
    "man",
    "bench tetris --games 1 --pieces 1 --strength fast",
    "--help",
];

#[test]
fn help_lists_every_command_and_gives_examples() {
    let home = Home::new();
    let help = home.stdout("blockgames --help");
    assert_has(&help, "blockgames tetris --delay 0.3");
    for command in COMMANDS {
        assert_has(&help, &format!("\n  {command} "));
        let own_help = home.stdout(&format!("blockgames {command} --help"));
        assert_has(&own_help, &format!("Usage: blockgames {command}"));
    }
}

#[test]
fn the_version_is_the_package_s() {
    let expected = concat!("blockgames ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(Home::new().stdout("blockgames --version"), expected);
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "zsh", "FISH", "elvish", "powershell"] {
        assert_has(&Home::new().stdout(&format!("blockgames completions {shell}")), "opponent");
    }
}

#[test]
fn bash_completes_flags_and_their_values() {
    let home = Home::new();
    let script = home.stdout("blockgames completions bash");
    for (typed, completed) in [
        ("tetris --del", "--delay"),
        ("tetris --mode spr", "sprint"),
        ("tetris --opponent br", "brutal"),
        ("2048 --strength st", "strong"),
        ("2048 --theme st", "stealth"),
        ("scores te", "tetris"),
        ("2048 --config att", "attempt.bash"),
        ("2048 --seed att", "att"),
    ] {
        let attempt = format!(
            "COMP_WORDS=(blockgames {typed}) COMP_CWORD={}
            _blockgames blockgames ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}
            echo $COMPREPLY",
            typed.split(' ').count()
        );
        // The real `compopt` works only while bash itself is completing.
        home.write("attempt.bash", format!("compopt() {{ :; }}\n{script}\n{attempt}"));
        assert_eq!(home.stdout("bash attempt.bash").trim_end(), completed);
    }
}

#[test]
fn a_config_may_come_from_a_device_or_a_pipe() {
    let home = Home::with_config("size = 5");
    assert_has(&home.stdout("blockgames config --config /dev/null"), "size = 4");
    assert_has(&home.stdout("bash -c 'blockgames config --config <(echo size=6)'"), "size = 6");
    assert_has(&home.refusal("blockgames config --config /dev/zero", 2), "over the limit");
}

#[test]
fn the_man_page_covers_every_command() {
    let page = Home::new().stdout("blockgames man");
    for command in COMMANDS.into_iter().chain(["bench 2048", "bench tetris"]) {
        assert_has(&page, &format!(".SS \"blockgames {command}\""));
    }
    for part in [".TH blockgames 1 20", r"\-\-delay", r"\-\-until", ".SH EXAMPLES", ".SH FILES"] {
        assert_has(&page, part);
    }
}

#[test]
fn the_config_path_follows_the_flag_then_xdg_then_home() {
    let home = Home::new();
    let usual = home.path(Home::CONFIG).display().to_string();
    for (line, path) in [
        ("blockgames config --path", usual.as_str()),
        ("XDG_CONFIG_HOME=relative blockgames config --path", &usual),
        ("XDG_CONFIG_HOME=/xdg blockgames config --path", "/xdg/blockgames/config.toml"),
        ("XDG_CONFIG_HOME=/xdg blockgames config --path --config Tetris", "Tetris"),
    ] {
        assert_eq!(home.stdout(line).trim_end(), path);
    }
    assert_has(&home.refusal("-u HOME blockgames config --path", 1), "set HOME");
}

#[test]
fn the_defaults_load_as_they_stand_and_change_nothing() {
    let home = Home::new();
    let settings = || home.stdout("blockgames config").split_once('\n').unwrap().1.to_owned();
    let without_a_file = settings();
    home.write(Home::CONFIG, home.stdout("blockgames config --defaults"));
    assert_has(&home.stdout("blockgames config"), "# From ");
    assert_eq!(settings(), without_a_file);
}

#[test]
fn flags_beat_the_file() {
    let home = Home::with_config("\u{feff}Theme = \"LIGHT\"\r\nsize = 5\r\n");
    assert_has(&home.stdout("blockgames config"), "theme = \"light\"");
    let flagged = home.stdout("blockgames config --theme stealth --no-mouse --no-animation");
    for line in ["theme = \"stealth\"", "mouse = false", "animation = false", "size = 5"] {
        assert_has(&flagged, line);
    }
}

#[test]
fn a_wrong_config_is_refused_with_its_line_and_left_alone() {
    let text = "size = 5\ngost = true\n";
    let home = Home::with_config(text);
    home.write("other.toml", text);
    for command in ["", "2048", "tetris", "config", "scores --config other.toml"] {
        let message = home.refusal(&format!("blockgames {command}"), 2);
        assert_has(&message, ".toml, line 2");
        assert_has(&message, "'ghost'");
    }
    // These help to mend it.
    assert_has(&home.stdout("blockgames config --defaults"), "ghost");
    assert_has(&home.stdout("blockgames config --path"), Home::CONFIG);
    assert_eq!(home.read(Home::CONFIG), text);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = Home::new();
    home.write("game.record", fixture("sprint.record"));
    for arguments in PRINTERS {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(&format!("blockgames {arguments}"));
        let finished = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((finished.status.code(), finished.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[test]
fn output_to_a_full_disk_is_an_error() {
    let home = Home::new();
    home.write("game.record", fixture("sprint.record"));
    for arguments in PRINTERS {
        let message = home.refusal(&format!("blockgames {arguments} >/dev/full"), 1);
        assert_has(&message, "No space left");
    }
}

#[test]
fn an_error_that_cannot_be_printed_keeps_its_exit_code() {
    assert_eq!(Home::new().run("blockgames 2048 --size 1 2>/dev/full").code, Some(2));
    assert_eq!(Home::new().run("blockgames replay 2>/dev/full").code, Some(1));
}

#[test]
fn short_help_fits_a_screen_and_long_help_has_the_rest() {
    let home = Home::new();
    for command in ["2048", "tetris", "join", "bench tetris"] {
        let [short, long] =
            ["-h", "--help"].map(|it| home.stdout(&format!("blockgames {command} {it}")));
        assert!(short.lines().count() <= 24 && !short.contains("--no-mouse"), "{short}");
        assert_has(&long, "--no-mouse");
    }
    assert_has(&home.stdout("blockgames tetris --help"), "--queue");
}
