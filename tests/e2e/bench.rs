//! `blockgames bench`.

use crate::harness::*;

const TWENTY48: &str = "blockgames bench 2048 --strength fast --until 128";
const TETRIS: &str = "blockgames bench tetris --strength fast --pieces 30";

/// The result without its CPU time, which no two runs share.
#[track_caller]
fn result(line: &str) -> Value {
    let mut result = Home::new().json(&format!("{line} --json"));
    result.as_object_mut().unwrap().retain(|field, _| !field.starts_with("cpu_"));
    result
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    for (bench, figure) in [(TWENTY48, "mean_score"), (TETRIS, "attack_per_piece_ci95")] {
        let alone = result(&format!("{bench} --games 5 --seed 7 --threads 1"));
        for threads in [2, 8] {
            assert_eq!(result(&format!("{bench} --games 5 --seed 7 --threads {threads}")), alone);
        }
        assert_ne!(result(&format!("{bench} --games 5 --seed 70"))[figure], alone[figure]);
    }
}

#[test]
fn the_2048_result_has_every_field() {
    let result = Home::new().json(&format!("{TWENTY48} --games 3 --json"));
    assert_eq!(result["games"], 3);
    assert_eq!((&result["reach"]["128"], &result["reach"]["2048"]), (&json!(1.0), &json!(0.0)));
    for field in ["mean_score", "score_ci95", "moves", "cpu_ms_per_move"] {
        assert!(result[field].as_f64().unwrap() > 0.0, "{field} of {result}");
    }
}

#[test]
fn the_tetris_result_has_every_field() {
    let result = Home::new().json(&format!("{TETRIS} --games 3 --json"));
    assert_eq!(
        json!(["games", "pieces", "topouts"].map(|field| &result[field])),
        json!([3, 90, 0])
    );
    for field in ["lines", "attack_per_piece", "cpu_ms_per_piece"] {
        assert!(result[field].as_f64().unwrap() > 0.0, "{field} of {result}");
    }
}

#[test]
fn the_report_has_a_chart_in_the_glyphs_asked_for() {
    let report = |line: String| Home::new().stdout(&format!("{line} --games 2"));
    assert_has(&report(TWENTY48.into()), "Made 128        █");
    assert_has(&report(format!("LANG=C {TWENTY48} --unicode")), "█");
    assert!(report(format!("LANG=C {TWENTY48}")).is_ascii());
    assert!(report(format!("{TWENTY48} --ascii")).is_ascii());
}

#[test]
fn ctrl_c_prints_the_games_that_are_finished() {
    for bench in [TWENTY48, TETRIS] {
        let home = Home::new();
        let mut terminal =
            home.open(&format!("{bench} --games 1000000 --threads 1 --json >result"));
        terminal.wait_until("progress", |screen| screen.has("/1000000") && !screen.has(" 0/"));
        terminal.send(keys::CTRL_C);
        assert_eq!(terminal.wait_for_exit(), Some(0));
        terminal.assert_restored();

        let stopped: Value = serde_json::from_str(&home.read("result")).unwrap();
        let whole = result(&format!("{bench} --games {}", stopped["games"]));
        for field in ["mean_score", "moves", "pieces", "attack_per_piece"] {
            assert_eq!(stopped[field], whole[field], "{field}");
        }
    }
}

#[test]
fn ctrl_c_does_not_wait_for_a_long_game() {
    let home = Home::new();
    let mut terminal = home.open("blockgames bench tetris --games 1 --pieces 1000000000");
    terminal.wait_for("0/1 games");
    terminal.send(keys::CTRL_C);
    assert_eq!(terminal.wait_for_exit(), Some(0));
    assert_has(&terminal.screen().0, "stopped after 0 of 1 game");
    assert!(!terminal.screen().has("0/1 games"), "the bar was left:\n{}", terminal.screen());
}
