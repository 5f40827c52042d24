//! Saves on file systems whose locks differ, and among other programs that touch them.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use crate::harness::*;

/// The start of a command line under which locks behave as `locks.c` describes.
fn with_locks(home: &Home, kind: &str) -> String {
    home.preloading(&format!("#define {kind}\n{}", include_str!("harness/locks.c")))
}

#[track_caller]
fn sit(home: &Home, line: &str, keys: &str) {
    let mut game = home.play(line);
    game.send(keys);
    game.quit();
    assert!(!game.output().contains("warning"), "{}", game.screen());
}

fn the_save(home: &Home) -> PathBuf {
    home.games()[0]["file"].as_str().unwrap().into()
}

#[test]
fn without_locks_games_scores_and_settings_are_saved() {
    let home = Home::new();
    let locks = with_locks(&home, "NO_LOCKS");
    assert_has(&home.run(&format!("{locks} flock preloaded.c true")).stderr, "No locks available");
    sit(&home, &format!("{locks} {ROOMY_2048}"), "as");
    sit(&home, &format!("{locks} {ROOMY_2048}"), "dt");
    assert_has(&home.read(&format!("{}/scores.jsonl", Home::DATA)), "\"moves\":3");
    assert_has(&home.read(Home::CONFIG), "theme");
    assert_eq!(home.moves(), "L D R");
}

#[test]
fn without_locks_two_panes_on_one_save_each_keep_their_moves() {
    let home = Home::new();
    let line = format!("{} {ROOMY_2048}", with_locks(&home, "NO_LOCKS"));
    sit(&home, &line, "a");
    for (mut pane, keys) in [home.play(&line), home.play(&line)].into_iter().zip(["s", "dw"]) {
        pane.send(keys);
        pane.quit();
    }
    let mut moves: Vec<_> = home.games().iter().map(|game| game["moves"].as_u64()).collect();
    moves.sort();
    assert_eq!(moves, [Some(2), Some(3)]);
}

#[test]
fn with_mandatory_locks_a_save_is_resumed_by_one_pane_and_read_by_any() {
    let home = Home::new();
    let locks = with_locks(&home, "MANDATORY");
    let line = format!("{locks} {ROOMY_2048}");
    sit(&home, &line, "as");
    let mut game = home.play(&line);
    game.send("d");
    game.wait_for_figure("MOVES", 3);
    assert_eq!(home.json(&format!("{locks} blockgames replay last --json"))["moves"], 3);
    home.play(&line).wait_for_figure("MOVES", 0);
    game.quit();

    // The first release locks the record itself, which nobody else can then read.
    let first_release = File::open(the_save(&home)).unwrap();
    first_release.lock().unwrap();
    assert_has(&home.refusal(&format!("{locks} blockgames replay last --json"), 1), "denied");
    let mut beside = home.play(&line);
    beside.wait_for_figure("MOVES", 0);
    beside.quit();
    assert_eq!(home.moves(), "L D R");
}

#[test]
fn moves_made_after_a_save_is_deleted_or_replaced_are_kept() {
    for mishap in ["rm -r .local", "cp $0 x; mv x $0", "cp -p $0 x; mv x $0", ": >$0"] {
        let home = Home::new();
        let mut game = home.play(ROOMY_2048);
        game.send("as");
        game.wait_for_figure("MOVES", 2);
        home.stdout(&format!("sh -c '{mishap}' {}", the_save(&home).display()));
        game.send("dw");
        game.wait_for_figure("MOVES", 4);
        game.process.signal(Signal::KILL);
        game.wait_for_exit();
        assert_eq!(home.moves(), "L D R U", "{mishap}");
    }
}

#[test]
fn nobody_else_can_read_what_is_kept() {
    let home = Home::new();
    sit(&home, &format!("sh -c \"umask 022; exec {ROOMY_2048}\""), "at");
    let mut paths = vec![home.path(".local"), home.path(".config")];
    while let Some(path) = paths.pop() {
        let mode = path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(mode, if path.is_dir() { 0o700 } else { 0o600 }, "{}", path.display());
        paths.extend(fs::read_dir(path).into_iter().flatten().map(|entry| entry.unwrap().path()));
    }
}
