//! A name stands for the same game in every command.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::harness::*;

fn record_path(id: &str) -> String {
    format!("{}/history/{id}.record", Home::DATA)
}

/// With these fixtures in the history, played in this order.
fn home_after(ids: &[&str]) -> Home {
    let home = Home::new();
    for (hours_ago, id) in (1..).zip(ids.iter().rev()) {
        home.write(&record_path(id), fixture(&format!("{id}.record")));
        let played = SystemTime::now() - Duration::from_secs(hours_ago * 3600);
        File::open(home.path(&record_path(id))).unwrap().set_modified(played).unwrap();
    }
    home
}

fn listed_ids(home: &Home) -> Value {
    home.games().iter().map(|game| game["id"].clone()).collect()
}

#[test]
fn the_last_game_to_delete_is_the_puzzle_that_replay_shows() {
    let home = home_after(&["2048-daily"]);
    let mut puzzle = home.play("blockgames tetris --puzzle tki");
    puzzle.send(" ");
    puzzle.wait_until_read();
    puzzle.quit();
    assert_eq!(home.position()["game"], "tetris");

    assert_has(&home.stdout("blockgames scores --delete last"), "Tetris puzzle");
    assert_eq!(listed_ids(&home), json!(["2048-daily"]));
    assert_eq!(home.position()["score"], 160);
}

#[test]
fn the_scores_of_one_game_never_delete_another() {
    let home = home_after(&["2048-undo", "2048-daily", "sprint"]);
    assert_has(&home.stdout("blockgames scores 2048 --delete last"), "Deleted 2048-daily:");
    assert_has(&home.stdout("blockgames scores 2048 --delete last"), "Deleted 2048-undo:");
    assert_has(&home.refusal("blockgames scores 2048 --delete last", 1), "no game to delete");
    assert_has(&home.refusal("blockgames scores 2048 --delete sprint", 1), "not the id");
    assert_eq!(listed_ids(&home), json!(["sprint"]));
}

#[test]
fn letter_case_and_spaces_do_not_matter() {
    for name in ["' LAST '", "' Sprint '", "' SPRI '"] {
        let home = home_after(&["zen", "sprint"]);
        assert_eq!(home.stdout(&format!("blockgames export {name}")), fixture("sprint.record"));
        assert_has(&home.stdout(&format!("blockgames scores --delete {name}")), "Deleted sprint:");
    }
}

#[test]
fn a_listed_game_whose_record_is_gone_can_be_deleted() {
    for name in ["sprint", "spri", "last"] {
        let home = home_after(&["sprint"]);
        assert_eq!(listed_ids(&home), json!(["sprint"]));
        fs::remove_file(home.path(&record_path("sprint"))).unwrap();
        assert_has(&home.stdout(&format!("blockgames scores --delete {name}")), "Deleted sprint:");
        assert_eq!(listed_ids(&home), json!([]));
    }
}

#[test]
fn a_last_record_that_cannot_be_read_costs_no_other_game() {
    let home = home_after(&["sprint"]);
    home.write(&record_path("letter"), "Dear Sir,\n");
    assert_has(&home.refusal("blockgames replay last --json", 1), "letter.record");
    assert_has(&home.refusal("blockgames scores --delete last", 1), "cannot delete");
    assert_eq!(home.read(&record_path("sprint")), fixture("sprint.record"));
}

#[test]
fn a_file_is_never_deleted_by_its_path() {
    let home = home_after(&["sprint"]);
    home.write("mine.record", fixture("zen.record"));
    for path in ["mine.record", &record_path("sprint"), "../history/sprint"] {
        assert_has(&home.refusal(&format!("blockgames scores --delete {path}"), 1), "not the id");
    }
    assert_eq!(home.read("mine.record"), fixture("zen.record"));
    assert_eq!(listed_ids(&home), json!(["sprint"]));
}

#[test]
fn deleting_takes_four_digits_of_an_id_or_the_whole_of_it() {
    let home = home_after(&["zen", "2048-daily"]);
    for start in ["2", "20", "' 204 '"] {
        let refusal = home.refusal(&format!("blockgames scores --delete {start}"), 1);
        assert_has(&refusal, "at least 4 digits");
    }
    assert_eq!(home.json("blockgames replay 2 --json")["score"], 160);
    assert_has(&home.stdout("blockgames scores --delete 2048"), "Deleted 2048-daily:");
    assert_has(&home.stdout("blockgames scores --delete zen"), "Deleted zen:");
}
