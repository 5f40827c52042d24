//! `blockgames review`.

use crate::harness::*;

fn write_record(home: &Home, setup: &str, actions: &str) {
    let header = "rules: 1\nseed: 1\ndeal: chosen\norigin: player\nstarted: 2026-01-01T00:00:00Z";
    home.write("game", format!("blockgames record 1\n{header}\n{setup}\nactions:\n{actions}\n"));
}

/// The mistakes in a record that has this setup and these actions.
fn mistakes(setup: &str, actions: &str) -> Value {
    let home = Home::new();
    write_record(&home, setup, actions);
    home.json("blockgames review game --json")["mistakes"].take()
}

#[test]
fn a_push_is_named_with_a_better_one_and_a_reason() {
    let setup = "game: 2048\nboard: 0 8 16 32/64 64 128 256/16 32 8 16/128 8 16 32";
    let mistake = &mistakes(setup, "U")[0];
    let fields = ["turn", "grade", "played", "reason"].map(|field| &mistake[field]);
    assert_eq!(json!(fields), json!([1, "blunder", "up", "lets the next tile end the game"]));
    assert!(mistake["best"] == "left" || mistake["best"] == "right", "{mistake}");
    assert_eq!(
        (mistake["line"].as_array().unwrap().len(), &mistake["line"][0]),
        (4, &mistake["best"])
    );
}

#[test]
fn a_placement_is_given_by_its_cells() {
    let setup = "game: tetris\nmode: sprint\nlevel: 1\nboard: XXXXX...../XXXXX.....\nqueue: OJLJLI";
    let mistake = &mistakes(setup, "X")[0];
    let cells = [[4, 2], [4, 3], [5, 2], [5, 3]];
    let played = json!({"piece": "O", "hold": false, "cells": cells, "spin": "none"});
    assert_eq!(
        (&mistake["played"], &mistake["reason"]),
        (&played, &json!("covers 2 empty cells in column 6"))
    );
    assert_eq!(
        (mistake["line"].as_array().unwrap().len(), &mistake["line"][0]),
        (3, &mistake["best"])
    );
}

#[test]
fn a_finesse_fault_is_given_with_the_keys_pressed_and_the_fewest() {
    let home = Home::new();
    write_record(&home, "game: tetris\nmode: sprint\nlevel: 1\nqueue: OT", "] X C C C X");
    let review = home.json("blockgames review game --json");
    let (cells, keys) = ([[3, 1], [4, 0], [4, 1], [4, 2]], ["clockwise"; 3]);
    let fault =
        json!({"turn": 2, "piece": "T", "cells": cells, "keys": keys, "fewest": ["anticlockwise"]});
    assert_eq!((&review["finesse"], &review["finesse_faults"]), (&json!([fault]), &json!(1)));
}

#[test]
fn every_turn_that_stands_is_reviewed() {
    for (name, count) in [("2048-undo", "moves"), ("classic", "pieces"), ("versus", "pieces")] {
        let home = Home::new();
        home.write("game", fixture(&format!("{name}.record")));
        let review = home.json("blockgames review game --json");
        assert_eq!(review["turns"], home.json("blockgames replay game --json")[count], "{name}");
        assert!((0.0..=100.0).contains(&review["accuracy"].as_f64().unwrap()), "{review}");
        assert_eq!(review["finesse_faults"].is_u64(), review["game"] == "tetris");
    }
}

#[test]
fn the_boss_key_and_quit_do_not_wait_for_a_long_review() {
    let home = Home::new();
    write_record(&home, "game: tetris\nmode: zen\nlevel: 1", &"[ X ] X X\n".repeat(10_000));
    let mut terminal = home.open("blockgames review game");
    terminal.wait_for("30,000 pieces");
    terminal.send("\t");
    terminal.wait_until("the boss screen", |screen| !screen.has("pieces"));
    terminal.send("q");
    assert_eq!(terminal.wait_for_exit(), Some(0));
    terminal.assert_restored();
}
