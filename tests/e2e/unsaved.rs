//! Where nothing can be saved, the game plays on and says so.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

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

#[test]
fn in_a_read_only_folder_until_it_is_writable_again() {
    let home = Home::new();
    let set_mode = |mode| fs::set_permissions(home.path(""), Permissions::from_mode(mode)).unwrap();
    let is_root = rustix::process::geteuid().is_root();
    let bound_by_modes = if is_root { "setpriv --bounding-set -dac_override" } else { "" };
    set_mode(0o500);
    let mut game = play_unsaved(&home, &format!("{bound_by_modes} {ROOMY_2048}"));
    set_mode(0o700);
    game.send("d");
    game.wait_for_no("not saved");
    game.quit();
    assert!(!game.screen().has("warning"));
    assert_eq!(home.moves(), "L D R");
}
