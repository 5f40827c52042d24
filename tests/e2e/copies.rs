//! Old copies of files, which a sync tool or a backup brings back.

use crate::harness::*;

const SMALL_2048: &str = "blockgames 2048 --size 3 --seed 7";

/// A home in which a game was finished, and an early copy of its save then put back.
fn home_with_an_old_save() -> (Home, Value, String) {
    let home = Home::new();
    let mut game = home.play(SMALL_2048);
    game.send("asd");
    game.quit();
    let save = home.games()[0]["file"].as_str().unwrap().to_owned();
    let copy = home.read(&save);
    let mut game = home.play(SMALL_2048);
    game.send("wasd".repeat(100));
    game.quit();
    let finished = home.games().remove(0);
    assert_eq!(finished["state"], "finished");
    let record = home.read(finished["file"].as_str().unwrap());
    home.write(&save, copy);
    (home, finished, record)
}

#[test]
fn an_old_save_and_its_finished_game_are_both_kept() {
    for (flags, keys, state) in
        [("--new", "", "abandoned"), ("", "w", "saved"), ("", &"dsaw".repeat(100), "finished")]
    {
        let (home, finished, record) = home_with_an_old_save();
        let mut game = home.play(&format!("{SMALL_2048} {flags}"));
        game.send(keys);
        game.quit();
        let (same, others): (Vec<_>, Vec<_>) =
            home.games().into_iter().partition(|game| game["id"] == finished["id"]);
        assert_eq!(home.read(finished["file"].as_str().unwrap()), record);
        assert_eq!((same, others.len(), &others[0]["state"]), (vec![finished], 1, &json!(state)));
    }
}

#[test]
fn the_id_still_names_the_finished_game_to_replay_and_to_delete() {
    let (home, finished, _) = home_with_an_old_save();
    let id = finished["id"].as_str().unwrap();
    assert_eq!(home.json(&format!("blockgames replay {id} --json"))["score"], finished["score"]);
    home.stdout(&format!("blockgames scores --delete {id}"));
    assert_eq!(home.games().iter().map(|game| &game["state"]).collect::<Vec<_>>(), ["saved"]);
}
