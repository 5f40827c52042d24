//! Where nothing can be saved, the game plays on and says so.

use crate::harness::*;

#[track_caller]
fn play_unsaved(home: &Home, line: &str) -> Terminal {
    let mut game = home.play(line);
    game.send("as");
    game.wait_for_figure("MOVES", 2);
    game.wait_for("not saved");
    game
}

#[test]
fn without_a_home() {
    let home = Home::new();
    for environment in ["-u HOME", "HOME=", "HOME=relative", "HOME=/dev/null"] {
        let mut game = play_unsaved(&home, &format!("{environment} {ROOMY_2048}"));
        game.quit();
        let cause = if environment == "HOME=/dev/null" { "Not a directory" } else { "no home" };
        assert_has(&game.screen().0, "warning: the game was not saved");
        assert_has(&game.screen().0.replace('\n', ""), cause);
    }
    assert_eq!(home.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn on_a_full_disk() {
    let home = Home::new();
    play_unsaved(&home, &format!("sh -c \"ulimit -f 0; exec {ROOMY_2048}\"")).quit();
    assert_eq!(home.games(), Vec::<Value>::new());
}

/// The start of a command line under which even root is bound by the modes of files.
fn bound_by_modes() -> &'static str {
    if rustix::process::geteuid().is_root() { "setpriv --bounding-set -dac_override" } else { "" }
}

/// A home with a saved game of one move, in a data folder that is all read-only.
fn read_only_home(line: &str) -> Home {
    let home = Home::new();
    let mut game = home.play(line);
    game.send("w");
    game.quit();
    home.stdout("chmod -R u-w .local");
    home
}

/// Lets the program write no byte to any file, as a full disk does, or lets it write again.
fn set_disk_full(game: &Terminal, home: &Home, is_full: bool) {
    let bytes = if is_full { "0" } else { "unlimited" };
    home.stdout(&format!("prlimit --pid {} --fsize={bytes}:", game.process.id()));
}

#[test]
fn in_a_read_only_folder_until_it_is_writable_again() {
    let home = Home::new();
    home.stdout("chmod u-w .");
    let mut game = play_unsaved(&home, &format!("{} {ROOMY_2048}", bound_by_modes()));
    home.stdout("chmod u+w .");
    game.send("d");
    game.wait_for_no("not saved");
    game.quit();
    assert!(!game.screen().has("warning"));
    assert_eq!(home.moves(), "L D R");
}

#[test]
fn a_game_that_was_resumed_read_only_is_saved_once_it_can_be_with_or_without_a_move() {
    for (keys, moves) in [("d", "U L D R"), ("", "U L D")] {
        let home = read_only_home(ROOMY_2048);
        let mut game = home.play(&format!("{} {ROOMY_2048}", bound_by_modes()));
        game.send("as");
        game.wait_for_figure("MOVES", 3);
        game.wait_for("not saved");
        assert!(!game.output().contains("descriptor"), "the cause is the folder, not a handle");
        home.stdout("chmod -R u+w .local");
        game.send(keys);
        game.wait_for_figure("MOVES", 3 + keys.len() as u64);
        game.wait_for_no("not saved");
        game.process.signal(Signal::KILL);
        game.wait_for_exit();
        assert_eq!(home.moves(), moves);
    }
}

#[test]
fn games_that_end_on_a_full_disk_are_written_once_there_is_room() {
    for quits_at_once in [true, false] {
        let home = Home::new();
        let mut game = home.play("blockgames 2048 --size 3");
        set_disk_full(&game, &home, true);
        for _ in 0..2 {
            game.send("wasd".repeat(200));
            game.wait_for("again");
            game.send(keys::ENTER);
            game.wait_for_no("again");
        }
        assert_eq!(home.games(), Vec::<Value>::new());
        set_disk_full(&game, &home, false);
        if !quits_at_once {
            game.wait("both games", |_| (home.games().len() == 2).then_some(()));
        }
        game.quit();
        assert!(!game.screen().has("warning"));
        assert_eq!(Vec::from_iter(home.games().iter().map(|it| &it["state"])), ["finished"; 2]);
    }
}

#[test]
fn a_game_that_was_put_down_unsaved_is_resumed_whole() {
    let home = Home::new();
    let mut game = home.play("blockgames 2048");
    set_disk_full(&game, &home, true);
    game.send("wasd");
    game.wait_for("not saved");
    game.catch_up();
    let moves = game.screen().figure("MOVES").unwrap();
    game.send("m");
    game.wait_for("Continue");
    game.send(keys::ENTER);
    game.wait_for_figure("MOVES", moves);
    game.quit();
    assert_has(&game.screen().0, "warning: the game was not saved");
}

#[test]
fn a_review_says_that_a_game_counts_as_assisted_only_if_it_does() {
    let home = read_only_home("blockgames 2048 --seed 1");
    let review = format!("{} blockgames review --json", bound_by_modes());
    assert_has(&home.run(&review).stderr, "could not be marked as assisted: permission denied");
    home.stdout("chmod -R u+w .local");
    assert_eq!(home.games()[0]["assisted"], false);
    assert_has(&home.run(&review).stderr, "now counts as assisted");
    assert_eq!(home.games()[0]["assisted"], true);
}
