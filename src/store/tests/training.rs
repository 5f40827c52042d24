//! Puzzles and drills are recorded apart from the games, and solved puzzles are remembered.

use super::*;
use crate::engine::{Header, Status};
use crate::tetris::PuzzleName;

fn name(text: &str) -> PuzzleName {
    text.parse().unwrap()
}

fn solved(home: &Home) -> Vec<String> {
    quietly(|notices| home.solved(notices)).iter().map(ToString::to_string).collect()
}

fn end_of(fixture_name: &str) -> Game<Tetris> {
    let path = fixture(&format!("../v2/{fixture_name}.record"));
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with(&Header::parse(text.as_bytes()).unwrap().to_string()));
    let AnyRecord::Tetris(record) = AnyRecord::load(&path).unwrap() else { panic!("not Tetris") };
    assert_eq!(record.flaw, None);
    record.timeline().game().clone()
}

#[test]
fn a_try_is_the_last_game_to_replay_but_is_neither_saved_nor_scored() {
    for mode in [Mode::Puzzle, Mode::Finesse] {
        let (home, request) = (Home::new(), seeded_tetris(mode));
        let game = home.played(&request, "5 L X 5 X").game().clone();
        let AnyRecord::Tetris(record) = AnyRecord::load(&home.find("last").unwrap()).unwrap()
        else {
            panic!("not Tetris")
        };
        assert_eq!(record.timeline().game(), &game);
        assert!(home.listed().is_empty() && home.resumed(&request).is_none());
        assert!(!home.path("scores.jsonl").exists() && home.files_in("locks").is_empty());
    }
}

#[test]
fn only_the_latest_hundred_tries_are_kept_and_no_game_goes_with_them() {
    let home = Home::new();
    home.played(&seeded_tetris(Mode::Zen), "X").abandon();
    for _ in 0..102 {
        home.played(&seeded_tetris(Mode::Puzzle), "X");
    }
    assert_eq!((home.files_in("training").len(), home.files_in("history").len()), (100, 1));
}

#[test]
fn the_best_round_of_the_drill_outlives_the_latest_hundred_tries() {
    let home = Home::new();
    let record = fs::read_to_string(fixture("../v2/finesse.record")).unwrap();
    let slower = record.replace("actions:\n", "actions:\n60000\n");
    let helped = record.replace("actions:\n", "actions:\nhelp(0)\n");
    home.write("training/slower.record", slower.replace("60000", "90000"));
    home.write("training/best.record", slower);
    home.write("training/helped.record", helped);
    let bests = || Vec::from_iter(home.drill_bests().values().map(ToString::to_string));
    let before = bests();
    assert_eq!(before, ["4/6 1:23"]);
    for _ in 0..104 {
        home.played(&seeded_tetris(Mode::Puzzle), "X");
    }
    assert_eq!((bests(), home.files_in("training").len()), (before, 101));
}

#[test]
fn a_solved_puzzle_is_written_once_whatever_else_the_file_holds() {
    let home = Home::new();
    assert!(solved(&home).is_empty());
    let path = home.write("solved.txt", b"\xef\xbb\xbfTKI\r\n\xff\x1b\r\nroof");
    for puzzle in ["skim", "skim", "tki"] {
        home.mark_solved(&name(puzzle)).unwrap();
    }
    assert_eq!(solved(&home), ["roof", "skim", "tki"]);
    assert!(fs::read(path).unwrap().ends_with(b"\r\nroof\nskim\n"));
}

#[cfg(unix)]
#[test]
fn nobody_else_can_read_the_list() {
    use std::os::unix::fs::MetadataExt;
    let home = Home::new();
    home.mark_solved(&name("tki")).unwrap();
    assert_eq!(home.path("solved.txt").metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
fn a_list_that_cannot_be_read_is_told_of() {
    let home = Home::new();
    fs::create_dir(home.path("solved.txt")).unwrap();
    assert!(telling("solved puzzles cannot be read", |notices| home.solved(notices)).is_empty());
    assert!(home.mark_solved(&name("tki")).is_err());
}

#[test]
fn the_record_of_a_puzzle_that_no_set_holds_plays_to_its_end() {
    let game = end_of("puzzle");
    assert_eq!(
        (game.status(), game.player().well().to_string()),
        (Status::Won, "GGG..SS...".into())
    );
}

#[test]
fn the_record_of_a_drill_meets_the_same_targets() {
    let game = end_of("finesse");
    let (drill, stats) = (game.player().drill().unwrap(), game.player().stats());
    assert_eq!((game.status(), drill.reached(), drill.first_time()), (Status::Won, 6, 4));
    assert_eq!((stats.pieces, stats.finesse_faults), (8, 1));
}

#[test]
fn the_record_of_a_game_that_began_with_a_held_piece_plays_to_its_end() {
    let game = end_of("hold");
    assert_eq!(game.player().well().to_string(), "OO......../OO........");
    assert_eq!(game.player().held(), Some(tetris::Kind::T));
}
