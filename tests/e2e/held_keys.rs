//! Terminals that report key releases, in the kitty keyboard protocol.

use std::time::{Duration, Instant};

use crate::harness::keys::*;
use crate::harness::*;

/// Well past the auto-shift delay, so that a key which counts as held has shown it.
const LONG_ENOUGH: u64 = 300;

/// Plays with a terminal that has been seen to release letters, and checks the moves.
#[track_caller]
fn assert_moves(config: &str, play: impl Fn(&mut Terminal), expected: &str) {
    again_if_late(|| {
        let home = Home::with_config(config);
        let mut game = home.play(SLOW_TETRIS);
        game.send(tap('n'));
        play(&mut game);
        game.catch_up();
        game.let_pass(LONG_ENOUGH);
        game.quit();
        assert_eq!(home.moves(), expected);
    });
}

fn hold_to_the_wall(game: &mut Terminal) {
    game.send(press('a'));
    game.wait_for_piece('O', 0);
}

#[test]
fn a_held_key_shifts_until_it_is_released() {
    let play = |game: &mut Terminal| {
        hold_to_the_wall(game);
        game.send(release('a') + &tap(' '));
    };
    assert_moves("", play, "L +L +L +L X");
}

#[test]
fn a_release_ends_its_key_whatever_the_modifiers() {
    for modifiers in [2, 3, 5, 9] {
        let play = |game: &mut Terminal| {
            hold_to_the_wall(game);
            game.send(format!("\x1b[97;{modifiers}:3u") + &tap(' '));
        };
        assert_moves("", play, "L +L +L +L X");
    }
}

#[test]
fn shift_can_be_bound() {
    let right_shift = "\x1b[57447;2u\x1b[57447;1:3u";
    assert_moves("keys.tetris.hold = 'Shift'", |game| game.send(right_shift), "H");
}

#[test]
fn rotating_does_not_interrupt_a_held_move() {
    again_if_late(|| {
        let home = Home::new();
        let mut game = home.play("blockgames tetris --delay 60 --queue T --color never");
        game.send([tap('n'), press('a'), tap('x')].concat());
        game.wait_for_piece('T', 0);
        game.quit();
        let moves = home.moves();
        assert!(moves.contains("C +L") && moves.starts_with("L "), "{moves}");
    });
}

#[test]
fn the_terminal_s_own_repeats_add_no_steps() {
    let play = |game: &mut Terminal| {
        game.send(press('a') + &repeat('a').repeat(3));
        game.wait_for_piece('O', 0);
    };
    assert_moves("", play, "L +L +L +L");
}

#[test]
fn a_key_whose_release_never_comes_does_not_stick() {
    let play = |game: &mut Terminal| {
        hold_to_the_wall(game);
        game.let_pass(1300);
        game.send(tap(' '));
    };
    assert_moves("", play, "L +L +L +L X");
}

#[test]
fn losing_focus_or_pausing_forgets_the_held_keys() {
    for interruption in [FOCUS_LOST, &tap('p').repeat(2)] {
        let play = |game: &mut Terminal| {
            hold_to_the_wall(game);
            game.send([interruption, &tap(' ')].concat());
        };
        assert_moves("pause_on_focus_loss = false", play, "L +L +L +L X");
    }
}

#[test]
fn letters_are_one_step_an_event_where_only_arrows_are_released() {
    again_if_late(|| {
        let home = Home::new();
        let mut game = home.play(SLOW_TETRIS);
        game.send(tap('→') + "aa");
        game.wait_for_piece('O', 3);
        game.let_pass(LONG_ENOUGH);
        game.quit();
        assert_eq!(home.moves(), "R L L");
    });
}

#[test]
fn key_releases_can_be_turned_off() {
    let play = |game: &mut Terminal| {
        game.send(press('a'));
        game.wait_for_piece('O', 3);
        assert!(!game.changed_modes().contains(">15u"));
    };
    assert_moves("key_releases = false", play, "L");
}

#[test]
fn a_press_and_its_release_act_once_and_modifiers_not_at_all() {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    let left_shift = tap('\u{e061}');
    game.send([tap('a'), left_shift, tap('→'), tap('s'), tap('q')].concat());
    assert_eq!(game.wait_for_exit(), Some(0));
    assert_eq!(home.moves(), "L R D");
}

#[test]
fn help_says_which_handling_is_in_force() {
    let home = Home::new();
    let mut game = home.play(SLOW_TETRIS);
    game.send("?");
    game.wait_for("the terminal's own rate");
    game.send(tap('n'));
    game.wait_for("Held keys");
}

#[test]
fn quitting_waits_for_the_release_that_would_land_in_the_shell() {
    for earlier in [String::new(), tap('n') + &press('←')] {
        let home = Home::new();
        let mut game = home.play(SLOW_TETRIS);
        game.send(earlier);
        let began = Instant::now();
        game.send(press('q'));
        game.wait_until_read();
        // The release of another key is not the one.
        game.send(release('←'));
        assert_eq!(game.wait_for_exit(), Some(0));
        assert!(began.elapsed() >= Duration::from_millis(250), "{:?}", began.elapsed());
        game.assert_restored();
    }
}

#[test]
fn a_key_held_through_the_countdown_acts_when_it_ends() {
    again_if_late(|| {
        let home = Home::with_config("countdown = 1\narr = 0");
        let mut game = home.play(&format!("{SLOW_TETRIS} --mode sprint"));
        // A later key stops the terminal's repeats, so none is needed to keep this one held.
        game.send(tap('n') + &press('a') + &tap('n'));
        game.wait_for_piece('O', 0);
    });
}
