//! Both games from start to end, and Tetris's clock.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use crate::harness::*;

/// From where the O appears to the floor.
const ROWS_TO_FALL: u64 = 19;

#[test]
fn twenty48_plays_to_game_over_and_starts_anew() {
    let home = Home::new();
    let mut game = home.play("blockgames 2048 --size 3 --seed 1");
    game.send([keys::LEFT, keys::DOWN, keys::RIGHT, keys::UP].concat().repeat(100));
    game.wait_for("Game over");
    game.send(keys::ENTER);
    game.wait_for_figure("MOVES", 0);
    game.quit();

    let (games, end) = (home.games(), home.position());
    assert_eq!((games.len(), &games[0]["state"]), (1, &json!("finished")));
    assert_eq!((&end["result"], &end["score"]), (&json!("lost"), &games[0]["score"]));
    let tiles: Vec<Vec<u64>> = serde_json::from_value(end["board"].clone()).unwrap();
    assert!(!tiles.concat().contains(&0), "{end}");
}

#[test]
fn twenty48_is_won_and_goes_on() {
    let home = Home::new();
    let mut game = home.play("blockgames 2048 --board '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0'");
    game.send("a");
    game.wait_for("You win");
    game.send([keys::ENTER, "s"].concat());
    game.quit();
    assert_eq!(home.moves(), "L D");
    assert_eq!(home.position()["result"], "won");
}

#[test]
fn tetris_plays_to_game_over() {
    again_if_late(|| {
        let home = Home::new();
        let mut game = home.play("blockgames tetris --board XXX....XXX --queue I");
        game.send(" ");
        game.wait_for_figure("LINES", 1);
        // Without another move between them, the drops would be taken for a held Space.
        game.send("s ".repeat(40));
        game.wait_for("Game over");
        game.quit();
        let end = home.position();
        assert_eq!((&end["result"], &end["lines"]), (&json!("lost"), &json!(1)));
        assert_eq!(home.games()[0]["state"], "finished");
    });
}

#[test]
fn the_launcher_continues_a_saved_game() {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    game.send("a");
    game.quit();
    let mut launcher = home.play("blockgames");
    launcher.wait_for("Continue");
    launcher.send([keys::ENTER, "s"].concat());
    launcher.quit();
    assert_eq!(home.moves(), "L D");
}

/// Lets the first piece fall five rows under these keys, and drops it.
/// Returns the milliseconds that the game counted, having checked them against the real clock.
#[track_caller]
fn fall_and_drop(home: &Home, delay_ms: u64, keys: &str) -> u64 {
    let before_start = Instant::now();
    let mut game =
        home.play(&format!("blockgames tetris --delay {delay_ms}ms --queue OT --color never"));
    let after_start = Instant::now();
    game.wait("five rows", |game| {
        game.send(keys);
        game.screen().piece('O').filter(|&(_, row)| row >= 6)
    });
    let at_least = after_start.elapsed();
    game.send(" ");
    game.catch_up();
    let at_most = before_start.elapsed();
    game.quit();

    let before_the_drop = home.actions().into_iter().take_while(|action| action != "X");
    let counted = before_the_drop.filter_map(|action| action.parse::<u64>().ok()).sum();
    let real = at_least.saturating_sub(Duration::from_millis(1))..at_most;
    assert!(real.contains(&Duration::from_millis(counted)), "{counted} ms, not {real:?}");
    counted
}

/// A hard drop scores two for each row that gravity left to it.
fn rows_fallen(home: &Home) -> u64 {
    ROWS_TO_FALL - home.position()["score"].as_u64().unwrap() / 2
}

#[test]
fn the_delay_sets_the_fall_rate() {
    for delay_ms in [100, 250] {
        again_if_late(|| {
            let home = Home::new();
            let millis = fall_and_drop(&home, delay_ms, "");
            assert_eq!(rows_fallen(&home), millis / delay_ms);
        });
    }
}

#[test]
fn gravity_neither_stalls_nor_drifts_under_a_flood_of_keys() {
    again_if_late(|| {
        let home = Home::new();
        let millis = fall_and_drop(&home, 200, &"ad".repeat(10));
        assert_eq!(rows_fallen(&home), millis / 200);
    });
}

#[test]
fn every_spelling_of_a_delay_is_the_same_game() {
    let home = Home::new();
    home.write(
        &format!("{}/saves/old.record", Home::DATA),
        fixture("marathon.record").replace("delay: 0.8", "delay: 0.3"),
    );
    for delay in ["0.3", ".3", "0,3", "0.3s", "300ms"] {
        let mut game = home.play(&format!("blockgames tetris --level 2 --delay {delay}"));
        game.wait_for("resumed");
        game.quit();
    }
}

#[test]
fn a_bot_s_answer_wakes_a_sleeping_loop() {
    let home = Home::new();
    let mut game = home.play("blockgames 2048 --seed 1");
    game.send("ii");
    game.wait_for("safest");
    game.send("+++++b");
    game.wait_until("many moves", |screen| screen.figure("MOVES") > Some(50));
}

#[test]
fn a_thinking_bot_holds_up_neither_the_boss_key_nor_quitting() {
    for command in ["2048", "tetris"] {
        let home = Home::new();
        let line = format!("blockgames {command} --bot --strength strong");
        let [mut hidden, mut quitted] = [(); 2].map(|()| home.play(&line));
        for game in [&mut hidden, &mut quitted] {
            game.send("++++");
            game.wait("the bot to think apart from the loop", |game| {
                (game.process.ticks_of_workers() >= 10).then_some(())
            });
        }
        quitted.quit();
        quitted.assert_restored();
        hidden.send(keys::TAB);
        hidden.wait_for("Compiling");
        hidden.quit();
    }
}

#[test]
fn a_short_sprint_is_finished_shared_and_retried() {
    again_if_late(|| {
        let home = Home::with_config("countdown = 0");
        let line =
            "blockgames tetris --mode sprint --goal 1 --queue I --board XXX....XXX --color never";
        let mut game = home.play(line);
        game.send(" ");
        game.wait_for("Finished!");
        game.send("e");
        game.wait_for("Tetris sprint, 1 line");
        assert!(game.output().contains("\x1b]52;c;"));
        game.wait_for("Offered to the clipboard");
        game.send("r");
        game.wait_for("0/1");
    });
}

#[test]
fn in_the_terminal_of_macos_a_result_is_copied_by_pbcopy() {
    let home = Home::new();
    home.write("pbcopy", "#!/bin/sh\nexec cat >copied\n");
    fs::set_permissions(home.path("pbcopy"), Permissions::from_mode(0o755)).unwrap();
    let mut game = home.play(&format!("TERM_PROGRAM=Apple_Terminal PATH=$HOME:$PATH {DYING_2048}"));
    game.send("a");
    game.wait_for("Game over");
    game.send("e");
    game.wait_for("Copied to the clipboard");
    assert_eq!(home.read("copied").trim(), home.stdout("blockgames export --as result").trim());
}
