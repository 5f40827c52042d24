//! Wrong flags and wrong terminals: one clear message, the right exit code, and nothing else.

use crate::harness::*;

/// Each command is refused with exit code 2, in a short message that holds the phrase.
#[track_caller]
fn assert_wrong(cases: &[(&str, &str)]) {
    let home = Home::new();
    for (arguments, phrase) in cases {
        let message = home.refusal(&format!("blockgames {arguments}"), 2);
        assert_has(&message, phrase);
        assert!(message.starts_with("error: ") && message.lines().count() <= 8, "{message}");
    }
    assert!(!home.path(Home::DATA).exists());
}

#[test]
fn a_wrong_value_is_refused_with_the_right_ones() {
    assert_wrong(&[
        ("2048 --size 2", "3 to 8"),
        ("2048 --size 9", "3 to 8"),
        ("2048 --size -4", "3 to 8"),
        ("2048 --size 4.5", "3 to 8"),
        ("2048 --seed -1", "0 to 18,446,744,073,709,551,615"),
        ("2048 --seed 18446744073709551616", "0 to 18,446,744,073,709,551,615"),
        ("2048 --strength best", "fast, normal, strong"),
        ("2048 --theme neon", "default, light, colorblind, stealth"),
        ("2048 --color 88", "auto, always, truecolor, 256, 16, never"),
        ("tetris --mode blitz", "marathon, sprint, ultra, dig, zen, classic, versus"),
        ("tetris --level 0", "1 to 19"),
        ("tetris --level 20", "1 to 19"),
        ("tetris --level -1", "1 to 19"),
        ("tetris --mode sprint --goal 1,5", "whole number of lines"),
        ("2048 --goal 5,12", "power of two"),
        ("tetris --opponent me", "easy, normal, hard, brutal"),
        ("tetris --queue TQ", "I O T S Z J L"),
        ("tetris --hold TI", "one piece letter"),
        ("tetris --board v115@vhAAg", "cut short"),
        ("tetris --puzzle frist-spin", "first-spin"),
        ("scores chess", "2048, tetris"),
        ("scores --theme neon", "default, light"),
        ("completions cmd", "bash"),
        ("bench 2048 --games 0", "1 to 1,000,000"),
        ("bench 2048 --until 1000", "power of two"),
        ("bench tetris --threads 0", "1 to 256"),
        ("bench tetris --pieces -5", "from 1 to"),
        ("man --config missing.toml", "no config file missing.toml"),
    ]);
}

#[test]
fn a_wrong_delay_is_refused_with_the_range() {
    for delay in ["0", "-1", "nan", "inf", "abc", "0.0001", "61", "''"] {
        assert_wrong(&[(&format!("tetris --delay {delay}"), "0.001 to 60")]);
    }
    assert_wrong(&[("tetris --delay 300", "300ms")]);
}

#[test]
fn a_wrong_board_is_refused_with_the_row_and_the_cause() {
    let too_tall = format!("tetris --board {}", ["X........."; 21].join("/"));
    assert_wrong(&[
        ("2048 --board ''", "3 to 8 rows"),
        ("2048 --board '2 2/2 2'", "3 to 8 rows"),
        ("2048 --board '2 2 2/2 2/2 2 2'", "row 2: a square board"),
        ("2048 --board '2 2 2/2 2 2/2 3 2'", "row 3: '3' is not a power of two"),
        ("2048 --board '-2 2 2/2 2 2/2 2 2'", "row 1: '-2'"),
        ("2048 --board '0 0 0/. . ./0 0 0'", "at least one tile"),
        ("tetris --board XXX", "row 1: a row has 10 cells"),
        ("tetris --board 'XXX?......'", "row 1: '?'"),
        (&too_tall, "20 rows"),
    ]);
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    assert_wrong(&[
        ("2048 --seed 1 --daily", "--daily"),
        ("2048 --ascii --unicode", "--unicode"),
        ("2048 --size 4 --board '2 0 0/0 0 0/0 0 0'", "leave --size out"),
        ("tetris --mode sprint --opponent easy", "--mode versus"),
        ("tetris --mode classic --hold T", "no hold"),
        ("tetris --mode zen --puzzle tki", "--puzzle does not go with --mode zen"),
        ("tetris --puzzle tki --queue T", "--queue does not go with --mode puzzle"),
        ("tetris --mode finesse --bot", "--bot does not go with --mode finesse"),
        ("config --path --defaults", "--defaults"),
    ]);
}

#[test]
fn a_word_that_is_not_understood_is_named() {
    assert_wrong(&[
        ("tetri", "'tetris'"),
        ("tetris --dealy 1", "'--delay'"),
        ("2048 --delay 1", "'--delay'"),
        ("tetris --delay", "a value is required"),
        ("2048 --seed \"$(printf '\\377')\"", "UTF-8"),
    ]);
}

#[test]
fn names_ignore_letter_case() {
    let home = Home::new();
    let mut game =
        home.play("blockgames TETRIS --mode Zen --theme LIGHT --color Never --strength FAST");
    game.wait_for("ZEN");
    game.quit();
}

#[test]
fn a_screen_without_a_terminal_is_refused_with_the_remedy() {
    let home = Home::new();
    home.write("game.record", fixture("sprint.record"));
    for command in ["", "2048", "tetris", "replay game.record"] {
        assert_has(&home.refusal(&format!("blockgames {command}"), 1), "ssh -t");
    }
}

#[test]
fn a_terminal_that_cannot_show_the_game_is_refused_and_left_alone() {
    for (line, code, phrase) in [
        ("blockgames 2048 >log", 1, "needs a terminal"),
        ("blockgames tetris </dev/null", 1, "needs a terminal"),
        ("TERM=dumb blockgames 2048", 1, "TERM=dumb"),
        ("blockgames replay last", 1, "no game"),
        ("blockgames tetris --delay 0", 2, "0.001 to 60"),
    ] {
        let home = Home::new();
        let mut terminal = home.open(line);
        assert_eq!(terminal.wait_for_exit(), Some(code), "{line}");
        assert_has(&terminal.output(), phrase);
        assert!(!terminal.output().contains('\x1b'), "{line}");
        terminal.assert_restored();
    }
}
