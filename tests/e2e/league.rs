//! The league, among homes of one user, as it is under a sync tool.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixListener;

use crate::harness::*;

/// Whoever looks into a folder that is called `slow` waits for ever, as on a dead file server.
const DEAD_SERVER: &str = "
    #define _GNU_SOURCE
    #include <dlfcn.h>
    #include <string.h>
    #include <unistd.h>
    void *opendir(const char *path) {
        while (strstr(path, \"/slow\")) pause();
        return ((void *(*)(const char *)) dlsym(RTLD_NEXT, \"opendir\"))(path);
    }";

/// Repeats some keys until the game is over, and quits.
pub fn play_daily(mut game: Terminal, keys: &str) {
    game.send(keys.repeat(1000));
    game.wait_until("the result", |screen| screen.has("Game over"));
    game.send("q");
    game.wait_for_exit();
}

/// The first table of a kind.
pub fn table<'a>(tables: &'a Value, kind: &str) -> &'a Value {
    tables.as_array().unwrap().iter().find(|table| table["kind"] == kind).unwrap()
}

fn member(shared: &Home, folder: &str, name: &str) -> Home {
    let home = Home::new();
    fs::create_dir_all(shared.path(folder)).unwrap();
    let joined = home
        .run(&format!("blockgames league --join {} --name {name}", shared.path(folder).display()));
    assert_has(&joined.stdout, "You have joined");
    home
}

/// Ann, who has published today's game, with its id.
fn ann_has_played(shared: &Home, folder: &str) -> (Home, String) {
    let anns = member(shared, folder, "ann");
    play_daily(anns.play("blockgames 2048 --daily"), "asdw");
    let tables = anns.json("blockgames league --json");
    let id = table(&tables, "daily")["rows"][0]["id"].as_str().unwrap().into();
    (anns, id)
}

#[test]
fn a_colleagues_game_is_ranked_and_opens_once_ones_own_is_played() {
    let shared = Home::new();
    let (anns, id) = ann_has_played(&shared, "games");
    let bobs = member(&shared, "games", "bob");
    let daily = table(&bobs.json("blockgames league --json"), "daily").clone();
    let own = &anns.games()[0];
    assert_eq!((&daily["game"], &daily["setup"]), (&json!("2048"), &json!("4x4")));
    assert_eq!(
        (&daily["day"], &daily["rows"][0]["score"]),
        (&own["category"]["day"], &own["score"])
    );
    assert_has(&bobs.stdout("blockgames league"), &id);
    for command in ["replay", "review", "export"] {
        assert_has(&bobs.refusal(&format!("blockgames {command} {id}"), 1), "once you have played");
    }

    let mut bob = bobs.play("blockgames 2048 --daily");
    bob.send("asdw".repeat(1000));
    bob.wait_for("1st of 2 today");
    assert_eq!(bobs.json(&format!("blockgames replay {} --json", &id[..6])), anns.position());
    assert!(bobs.json(&format!("blockgames review {id} --json"))["turns"].as_u64() > Some(0));
}

#[test]
fn whoever_has_not_joined_or_has_left_sees_and_sends_nothing() {
    let shared = Home::new();
    let (anns, _) = ann_has_played(&shared, "games");
    assert_has(&anns.stdout("blockgames league --leave"), "taken 2 files away");
    for command in ["league", "league --json", "league --leave"] {
        assert_has(&anns.refusal(&format!("blockgames {command}"), 1), "you are in no league");
    }
    let mut launcher = anns.play("blockgames");
    launcher.wait_for("done");
    launcher.quit();
    assert_eq!(shared.stdout("ls -A games"), "");
}

#[test]
fn joining_says_what_is_wrong_and_a_new_name_or_folder_takes_the_old_files_away() {
    let shared = Home::new();
    let (anns, _) = ann_has_played(&shared, "games");
    assert_has(&anns.refusal("blockgames league --join nowhere", 1), "there is no folder");
    assert_has(&anns.refusal("blockgames league --join . --name 'a;b'", 2), "a name is");
    assert_has(&anns.refusal("blockgames league --name bob", 2), "--join");
    assert_has(&anns.refusal("blockgames league --join /proc", 1), "cannot join /proc");

    let folder = shared.path("games").display().to_string();
    anns.run(&format!("blockgames league --join {folder}/ --name Annie"));
    assert_eq!(shared.stdout("sh -c 'grep -l Annie games/* | wc -l; ls games | wc -l'"), "2\n2\n");
    anns.write(Home::CONFIG, anns.read(Home::CONFIG) + "delay = 0.3\n");
    assert_has(&anns.run("blockgames league --join .").stderr, "only standard setups count");
    assert_eq!(shared.stdout("ls -A games"), "");
}

#[test]
fn nothing_in_the_folder_stops_the_rest_reaches_the_terminal_or_leads_outside() {
    let shared = Home::new();
    let (anns, id) = ann_has_played(&shared, "games");
    let tables = anns.json("blockgames league --json");
    let record = shared.read(&format!("games/{id}.league"));
    let named = |name: &str| record.replace("player: ann", &format!("player: {name}"));
    let file = |number: u32| format!("games/{number:010}.league");

    shared.write("outside/0000000001.league", named("outsider"));
    symlink("../outside/0000000001.league", shared.path(&file(1))).unwrap();
    symlink("/dev/zero", shared.path(&file(2))).unwrap();
    symlink(shared.path(&file(3)), shared.path(&file(3))).unwrap();
    symlink("../outside", shared.path("games/linked")).unwrap();
    symlink("../outside/0000000001.league", shared.path("games/.old.league-part")).unwrap();
    shared.stdout(&format!("mkfifo {}", file(4)));
    let _socket = UnixListener::bind(shared.path(&file(5))).unwrap();
    shared.write(&format!("{}/0000000001.league", file(6)), named("nested"));
    File::create(shared.path(&file(7))).unwrap().set_len(1 << 40).unwrap();
    shared.write(&file(8), "");
    shared.write(&file(9), &named("half")[..record.len() - 40]);
    shared.write(&file(10), vec![0; record.len()]);
    shared.write(&file(11), named("newer").replace("record 2", "record 3"));
    shared.write(&file(12), r#"{"format":"blockgames league","version":2,"who":[]}"#);
    shared.write(&file(13), named("\x1b[31mmal"));
    shared.write(
        &file(14),
        r#"{"format":"blockgames league","version":1,"name":"\u001b[31m","login":"a"}"#,
    );
    shared.write(&file(15), "[".repeat(1 << 19));
    shared.write("games/\x1b[31m.league", named("escape"));
    for copy in [" (conflicted copy 2026-01-01)", ".sync-conflict-20260101-120000-ABCDEFG", " 2"] {
        shared.write(&format!("games/{id}{copy}.league"), named("conflict"));
    }

    let bobs = member(&shared, "games", "bob");
    let Finished { code, stdout, stderr } = bobs.run("blockgames league --json");
    assert_eq!((code, serde_json::from_str::<Value>(&stdout).unwrap()), (Some(0), tables));
    for warning in [
        "1 file left out: over the limit",
        "2 files left out: from a newer",
        "6 files left out: damaged",
    ] {
        assert_has(&stderr, warning);
    }
    assert!(!(bobs.run("blockgames league").stdout + &stderr).contains('\x1b'));
    assert_has(&bobs.refusal("blockgames replay 0000000001", 1), "neither a file nor the id");

    // A link lies in wait under the name that Bob's game is about to take.
    let outsiders = Home::new();
    play_daily(outsiders.play("blockgames 2048 --daily"), "asdw");
    let bobs_game = outsiders.read(outsiders.games()[0]["file"].as_str().unwrap());
    bobs.write(&format!("{}/history/0000000001.record", Home::DATA), bobs_game);
    let mut bob = bobs.play("blockgames");
    bob.wait_for("1st of 2");
    bob.send(".k\r");
    bob.wait_for("2048 today");
    bob.quit();
    assert_has(&bobs.stdout("blockgames league --leave"), "taken 2 files away");
    assert_eq!(shared.read("outside/0000000001.league"), named("outsider"));
    assert!(shared.path(&file(1)).is_symlink() && !bob.output().contains("\x1b[31m"));
}

#[test]
fn a_folder_that_never_answers_delays_nothing_and_is_sent_the_game_later() {
    let shared = Home::new();
    ann_has_played(&shared, "slow");
    let bobs = member(&shared, "slow", "bob");
    let mut bob = bobs.play(&format!("{} blockgames", bobs.preloading(DEAD_SERVER)));
    bob.wait_for("1 played");
    bob.send(format!("jj\r{}", "asdw".repeat(1000)));
    bob.wait_for("Game over");
    bob.send("m.k\r");
    bob.wait_for("ann");
    bob.send("\t");
    bob.wait_for("Compiling");
    bob.send("q");
    assert_eq!(bob.wait_for_exit(), Some(0));
    assert_eq!(shared.stdout("sh -c 'ls slow | wc -l'"), "3\n");
    assert_eq!(table(&bobs.json("blockgames league --json"), "daily")["rows"][1]["name"], "bob");
}
