//! The boss key, and a player who is not there.

use std::thread;
use std::time::{Duration, Instant};

use rustix::termios::{Action, tcflow};

use crate::harness::keys::*;
use crate::harness::*;

#[test]
fn the_boss_screen_ignores_keys_and_quitting_never_flashes_the_board() {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    game.send(["s", TAB].concat());
    game.wait_for("Compiling");
    let hidden_from = game.output().rfind("Compiling").unwrap();
    game.send(["aw?mt", CTRL_L].concat());
    game.wait("the repaint", |game| game.output()[hidden_from..].contains("[2J").then_some(()));
    game.quit();

    let hidden = &game.output()[hidden_from..];
    assert!(!hidden.contains(";5;") && !hidden.contains("SCORE"), "{hidden:?}");
    assert_eq!(home.moves(), "D");
}

#[test]
fn quitting_on_the_boss_screen_leaves_the_log_above_the_prompt() {
    for key in ["q", CTRL_C] {
        let home = Home::new();
        let mut game = home.play("sh -c 'echo blockgames tetris; exec blockgames tetris'");
        game.send(TAB);
        game.wait("the disguise", |game| game.changed_modes().contains("title").then_some(()));
        let rows = |game: &Terminal| {
            Vec::from_iter(game.screen().0.split('\n').map(|row| row.trim_end().to_owned()))
        };
        let log = rows(&game);
        game.send(key);
        assert_eq!(game.wait_for_exit(), Some(0));
        game.assert_restored();
        assert_eq!((rows(&game), game.cells().cursor_position()), (log, (23, 0)));
    }
}

#[test]
fn the_build_log_wraps_where_a_terminal_would() {
    let home = Home::new();
    let mut game = home.open_sized("blockgames 2048", (30, 12));
    game.wait_for_a_frame();
    game.send(TAB);
    game.wait_for("test accounts::tests::accepts_\nempty_request ... ok");
}

#[test]
fn the_boss_key_returns_to_a_paused_game_but_not_on_a_double_tap() {
    let home = Home::new();
    let mut game = home.play(SLOW_TETRIS);
    game.send([TAB, TAB].concat());
    game.wait_for("Compiling");
    game.wait_until_read();
    game.process.wait_until_asleep();
    game.let_pass(750);
    assert_has(&game.screen().0, "Compiling");
    game.send("`");
    game.wait_for("Paused");
}

#[test]
fn tetris_pauses_when_it_loses_focus() {
    let home = Home::new();
    let mut game = home.play(SLOW_TETRIS);
    game.send(FOCUS_LOST);
    game.wait_for("Paused");
}

#[test]
fn an_absence_pauses_tetris_at_the_last_key() {
    again_if_late(|| {
        let home = Home::new();
        let mut game = home.play("blockgames tetris --delay 20ms");
        game.send("a");
        game.wait_for("Nobody at the keys");
        game.quit();
        assert_eq!(
            (&home.position()["pieces"], &home.games()[0]["assisted"]),
            (&json!(0), &json!(false))
        );
    });
}

#[test]
fn tetris_never_plays_the_time_that_a_stalled_link_took() {
    let began = Instant::now();
    let (home, mut game) = shifted_tetris();
    tcflow(game.device(), Action::OOff).unwrap();
    game.send(CTRL_L);
    game.wait_until_read();
    game.process.wait_until_asleep();
    let before_the_stall = began.elapsed();
    thread::sleep(Duration::from_millis(1500));
    tcflow(game.device(), Action::OOn).unwrap();
    game.wait_for("The link stalled");
    game.quit();
    let played = Duration::from_millis(home.games()[0]["time_ms"].as_u64().unwrap());
    assert!(played <= before_the_stall, "{played:?} of {before_the_stall:?}");
}

#[test]
fn a_game_that_waits_for_the_player_never_wakes() {
    let home = Home::new();
    let games = [
        ("", "", "Settings"),
        ("2048", "", "SCORE"),
        ("tetris", "?", "close"),
        ("tetris", FOCUS_LOST, "Paused"),
        ("tetris --bot", TAB, "Compiling"),
    ]
    .map(|(command, key, text)| {
        let mut game = home.play(&format!("blockgames {command}"));
        game.send(key);
        game.wait_for(text);
        game.settle();
        game
    });
    let look = |game: &Terminal| (game.process.is_asleep(), game.process.sleeps());
    let asleep = games.each_ref().map(|game| (true, game.process.sleeps()));
    thread::sleep(Duration::from_millis(1100));
    assert_eq!(games.each_ref().map(look), asleep);
}

#[test]
fn an_exit_that_the_player_did_not_ask_for_goes_back_to_the_last_key() {
    for (signal, pieces) in [(Some(Signal::TERM), 1), (Some(Signal::HUP), 1), (None, 2)] {
        again_if_late(|| {
            let home = Home::new();
            let mut game = home.play("blockgames tetris --delay 0.04");
            game.send(" a");
            // The second piece locks by itself, and two more pieces would make an absence.
            game.wait("a second piece to lock", |_| {
                let played = home.run("blockgames replay --json").stdout;
                (serde_json::from_str::<Value>(&played).ok()?["pieces"].as_u64()? >= 2)
                    .then_some(())
            });
            match signal {
                Some(signal) => game.process.signal(signal),
                None => game.send(keys::CTRL_C),
            }
            game.wait_for_exit();
            let position = home.position()["pieces"].as_u64().unwrap();
            assert_eq!((position.min(2), &home.games()[0]["assisted"]), (pieces, &json!(false)));
        });
    }
}
