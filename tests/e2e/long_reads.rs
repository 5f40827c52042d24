//! Keys while a history or a record is being read.
//!
//! Nothing is timed. The read is held up for as long as the test likes, as by a dead file server.

use std::fs;

use crate::harness::*;

/// Opening a file whose path holds `$HELD` waits while there is a file called `hold`.
const HELD_OPEN: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int open64(const char *path, int flags, int mode) {
    while (strstr(path, getenv("HELD")) && access("hold", F_OK) == 0)
        usleep(10000);
    int (*real)(const char *, int, int) = dlsym(RTLD_NEXT, "open64");
    return real(path, flags, mode);
}
"#;

/// A home with a saved game, and the start of a command line under which `held` can be held up.
fn home_holding(held: &str) -> (Home, String) {
    let home = Home::new();
    let mut game = home.play(ROOMY_2048);
    game.send("as");
    game.quit();
    let start = format!("HELD={held} {}", home.preloading(HELD_OPEN));
    (home, start)
}

#[track_caller]
fn hide_and_quit(mut terminal: Terminal) {
    terminal.send(keys::TAB);
    terminal.wait_for("Compiling");
    terminal.quit();
    terminal.assert_restored();
}

#[test]
fn the_boss_key_and_quit_wait_for_no_history() {
    let (home, start) = home_holding("scores.jsonl");
    home.write("hold", "");
    for (command, keys, words) in
        [("", "", "Continue"), ("", ".w\r", "Loading"), ("2048 --size 5", "", "SCORE")]
    {
        let mut terminal = home.play(&format!("{start} blockgames {command}"));
        terminal.send(keys);
        terminal.wait_for(words);
        hide_and_quit(terminal);
    }
}

#[test]
fn the_boss_key_and_quit_wait_for_no_record() {
    let (home, start) = home_holding(".record");
    let mut replay = home.play(&format!("{start} blockgames replay"));
    home.write("hold", "");
    replay.send("]]");
    hide_and_quit(replay);
    for (command, words) in [("blockgames", "Scores"), (ROOMY_2048, "Loading")] {
        let mut terminal = home.open(&format!("{start} {command}"));
        terminal.wait_for(words);
        hide_and_quit(terminal);
    }
    assert_eq!(home.moves(), "L D");
}

#[test]
fn keys_that_come_while_a_game_loads_are_played_in_order() {
    let (home, start) = home_holding(".record");
    home.write("hold", "");
    let mut game = home.open(&format!("{start} {ROOMY_2048}"));
    game.wait_for("Loading");
    game.send("dwq");
    game.wait_until_read();
    fs::remove_file(home.path("hold")).unwrap();
    assert_eq!(game.wait_for_exit(), Some(0));
    assert_eq!(home.moves(), "L D R U");
}

#[test]
fn no_result_is_called_a_best_before_the_history_is_read() {
    let (home, start) = home_holding("first.record");
    home.write(&format!("{}/history/first.record", Home::DATA), fixture("2048-daily.record"));
    home.write("hold", "");
    let mut game = home.play(&format!("{start} blockgames 2048 --size 3 --seed 1"));
    game.send("wasd".repeat(100));
    game.wait_for("again");
    assert!(!game.screen().has("first result"), "{}", game.screen());
    fs::remove_file(home.path("hold")).unwrap();
    game.wait_for("Your first result");
}
