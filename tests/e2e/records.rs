//! `scores` and `replay` on stored games, and files that hold what they should not.

use crate::harness::*;

const GAMES: [&str; 10] = [
    "2048-daily",
    "2048-practice",
    "2048-undo",
    "classic",
    "dig",
    "marathon",
    "sprint",
    "ultra",
    "versus",
    "zen",
];
/// Sets the window's title, in seven bits and in eight.
const CONTROL_CODES: &str = "\x1b]0;x\x07\u{9d}0;x\u{9c}\x7f";

fn home_with_history() -> Home {
    let home = Home::new();
    for id in GAMES {
        let record = fixture(&format!("{id}.record"));
        home.write(&format!("{}/history/{id}.record", Home::DATA), record);
    }
    home
}

fn replay_of(record: impl AsRef<[u8]>) -> Finished {
    let home = Home::new();
    home.write("game.record", record);
    home.run("blockgames replay game.record --json")
}

#[test]
fn a_2048_position_has_every_field() {
    assert_eq!(
        home_with_history().json("blockgames replay 2048-practice --json"),
        json!({
            "game": "2048", "score": 2052, "moves": 3, "result": "won",
            "board": [[0, 2048, 4, 2], [0, 0, 0, 4], [0, 0, 0, 8], [0, 0, 2, 0]],
        })
    );
}

#[test]
fn a_tetris_position_has_every_field() {
    let mut board = vec![".........."; 17];
    board.extend(["..Z.....JJ", ".ZZ.....JI", "LZSS.LOOJI"]);
    assert_eq!(
        home_with_history().json("blockgames replay sprint --json"),
        json!({
            "game": "tetris", "mode": "sprint", "score": 8239, "lines": 40, "level": 1,
            "pieces": 104, "result": "won", "above": [], "board": board, "time_ms": 62919,
        })
    );
}

#[test]
fn garbage_and_the_rows_above_the_well_are_listed() {
    let ultra = fixture("ultra.record");
    let (header, _) = ultra.split_once("actions:").unwrap();
    let board = ["XXXXXXXXX."; 19].join("/");
    let record = format!("{header}board: {board}\nqueue: OO\nactions:\n[ X\n");
    let position: Value = serde_json::from_str(&replay_of(record).stdout).unwrap();
    assert_eq!(position["above"], json!(["OO........"]));
    assert_eq!(position["board"][0], "OO........");
    assert_eq!(position["board"][19], "GGGGGGGGG.");
    assert_eq!(position["result"], "playing");
}

#[test]
fn every_record_ends_as_its_line_of_scores_says_even_after_mail() {
    for line in fixture("scores.jsonl").lines().skip(1) {
        let listed: Value = serde_json::from_str(line).unwrap();
        let record = fixture(&format!("{}.record", listed["id"].as_str().unwrap()));
        let plain = replay_of(&record);
        let position: Value = serde_json::from_str(&plain.stdout).unwrap();
        for field in ["game", "mode", "score", "result", "moves", "lines", "level", "pieces"] {
            assert_eq!(position[field], listed[field], "{field} of {line}");
        }
        let mailed = replay_of(format!("\u{feff}{}", record.replace('\n', "\r\n")));
        assert_eq!((mailed.stdout, mailed.stderr), (plain.stdout, String::new()));
    }
}

#[test]
fn a_torn_or_damaged_record_plays_as_far_as_it_can_with_a_warning() {
    let record = fixture("2048-practice.record");
    for (ending, warning) in [("undo(", "cut short"), ("?\nL\n", "damaged at line 13")] {
        let finished = replay_of(format!("{record}{ending}"));
        assert_eq!((finished.code, finished.stdout), (Some(0), replay_of(&record).stdout));
        assert_has(&finished.stderr, warning);
    }
}

#[test]
fn what_cannot_be_replayed_is_refused_with_the_cause() {
    let home = Home::new();
    home.write("newer.record", fixture("zen.record").replace("record 1", "record 3"));
    home.write("letter.txt", "Dear Sir,\n");
    for (game, cause) in [
        ("last", "no game to replay yet"),
        ("0123456789", "'blockgames scores' lists the ids"),
        ("newer.record", "newer version"),
        ("letter.txt", "cannot replay letter.txt"),
        (".", "not a file"),
        ("/dev/zero", "not a blockgames record"),
    ] {
        assert_has(&home.refusal(&format!("blockgames replay {game} --json"), 1), cause);
    }
}

#[test]
fn a_game_is_named_by_the_start_of_its_id_by_any_file_name_or_by_a_pipe() {
    let home = home_with_history();
    home.write("Tetris", fixture("sprint.record"));
    for line in [
        "blockgames replay SPR --json",
        "blockgames replay --json Tetris",
        "bash -c 'blockgames replay <(blockgames export sprint) --json'",
    ] {
        assert_eq!(home.json(line)["time_ms"], 62919, "{line}");
    }
    assert_has(&home.refusal("blockgames replay 2048 --json", 1), "3 games have an id that starts");
    home.stdout("mkfifo silent");
    assert_has(&home.refusal("blockgames replay silent --json", 1), "it is empty");
}

#[test]
fn export_prints_the_record_or_a_result_to_share() {
    let home = home_with_history();
    assert_eq!(home.stdout("blockgames export ultra"), fixture("ultra.record"));
    let with_cr_ends =
        r"sh -c 'blockgames export ultra | tr \\n \\r | blockgames export /dev/stdin'";
    assert_eq!(home.stdout(with_cr_ends), fixture("ultra.record"));
    assert_eq!(
        home.stdout("blockgames export 2048-daily --as result"),
        "blockgames 2048 3x3, daily 2026-12-25\n160 points, tile 32, 28 moves\n\
         ⬜🟥⬜ 4 32 4\n🟧⬜🟧 8 4 8\n⬜⬜⬜ 4 2 4\nFirst attempt, streak 1 day\n"
    );
    assert_eq!(
        home.stdout("blockgames export sprint --as Result"),
        "blockgames Tetris sprint, seed 18446744073709551615\n1:02.919, 40 lines\n1.65 PPS, 54 finesse faults\nBest combo 2\n"
    );
    assert_has(
        &home.stdout("blockgames export 2048-daily --as result --ascii"),
        "\n 4 32  4\n 8  4  8\n",
    );
    assert_eq!(
        home.stdout("blockgames export versus --as result"),
        "blockgames Tetris versus, hard, seed 10\nWon, 0:32\nSent 2 to 2, 4 APM, 0.98 PPS\nBest combo 1\n"
    );
}

#[test]
fn export_gives_tetris_as_fumen_and_refuses_2048() {
    let home = home_with_history();
    let fumen = home.stdout("blockgames export versus --as fumen");
    assert!(fumen.starts_with("v115@") && fumen.lines().count() == 1, "{fumen}");
    assert_has(&home.refusal("blockgames export 2048-daily --as fumen", 1), "fumen is for Tetris");
}

#[test]
fn a_deleted_game_is_gone_for_good() {
    let home = home_with_history();
    assert_has(&home.refusal("blockgames scores --delete 2048", 1), "3 games");
    assert_has(&home.refusal("blockgames scores --delete ''", 1), "not the id of a game");
    assert_has(&home.stdout("blockgames scores --delete sprint"), "1:02.919");
    assert_eq!(home.games().len(), GAMES.len() - 1);
    assert_has(&home.refusal("blockgames replay sprint", 1), "neither a file nor the id");
}

#[test]
fn a_mode_has_a_top_ten_averages_and_a_chart_and_its_aborted_runs_fold() {
    let home = Home::new();
    let scores = fixture("scores.jsonl");
    let sprint = scores.lines().find(|line| line.contains("sprint")).unwrap();
    let mut lines = vec![scores.lines().next().unwrap().to_owned()];
    for run in 10..40 {
        let mut game: Value = serde_json::from_str(sprint).unwrap();
        (game["id"], game["time_ms"]) = (json!(format!("run{run}")), json!(run * 1000));
        game["played"] = json!(format!("2020-01-01T00:{run}:00Z"));
        if run >= 28 {
            (game["state"], game["result"]) = (json!("abandoned"), json!("playing"));
        }
        lines.push(game.to_string());
    }
    home.write(&format!("{}/scores.jsonl", Home::DATA), lines.join("\n"));
    let text = home.stdout("blockgames scores");
    for part in [" 1  0:10.000", "10  0:19.000", "last 5: 0:25.000", "0:10.000 █", "12 aborted "]
    {
        assert_has(&text, part);
    }
    assert_has(&text, "18 games, 12 aborted runs");
}

#[test]
fn without_games_the_scores_say_how_to_start() {
    let home = Home::new();
    assert_has(&home.stdout("blockgames scores"), "blockgames 2048");
    assert_eq!(home.json("blockgames scores --json"), json!([]));
}

#[test]
fn the_scores_as_json_name_each_game_and_its_file() {
    let home = home_with_history();
    let games = home.games();
    assert_eq!(games.len(), GAMES.len());
    for (id, game, score, assisted) in
        [("2048-daily", "2048", 160, false), ("ultra", "tetris", 1034, true)]
    {
        let listed = games.iter().find(|listed| listed["id"] == id).unwrap();
        let fields = ["game", "score", "assisted"].map(|field| &listed[field]);
        assert_eq!(json!(fields), json!([game, score, assisted]));
        assert_eq!(home.read(listed["file"].as_str().unwrap()), fixture(&format!("{id}.record")));
    }
    assert_eq!(home.json("blockgames scores 2048 --json").as_array().unwrap().len(), 3);
    assert_eq!(home.json("blockgames scores Tetris --json").as_array().unwrap().len(), 7);
}

#[test]
fn the_scores_have_bests_recent_games_a_trend_and_totals() {
    let home = home_with_history();
    let tables = home.stdout("blockgames scores");
    for part in ["BESTS", "1:02.919", "█", "RECENT", "3,026", "* assisted", "7 games, 3 aborted"]
    {
        assert_has(&tables, part);
    }
    assert!(!home.stdout("blockgames scores 2048").contains("Tetris"));
    assert!(home.stdout("blockgames scores --ascii").is_ascii());
    assert!(home.stdout("LANG=C blockgames scores").is_ascii());
}

#[test]
fn a_replay_plays_on_a_terminal_to_its_end() {
    let home = home_with_history();
    let mut replay = home.play("blockgames replay 2048-practice");
    replay.wait_for("3/3");
    replay.quit();
    replay.assert_restored();
    assert_eq!(home.games().len(), GAMES.len());
}

fn home_with_control_codes() -> Home {
    let home = home_with_history();
    let record = fixture("2048-undo.record");
    let in_json = json!(format!("4x4{CONTROL_CODES}")).to_string();
    for (name, text) in [
        ("saves/header.record", record.replace("player", CONTROL_CODES)),
        ("saves/body.record", format!("{record}{CONTROL_CODES}\nL\n")),
        (&format!("history/{CONTROL_CODES}.record"), record.clone()),
        ("scores.jsonl", fixture("scores.jsonl").replace("\"4x4, practice\"", &in_json)),
    ] {
        home.write(&format!("{}/{name}", Home::DATA), text);
    }
    home.write("field.record", record.replace("origin", CONTROL_CODES));
    home.write("value.toml", format!("theme = {in_json}"));
    home.write("name.toml", format!("{in_json} = 1"));
    home.write("syntax.toml", CONTROL_CODES);
    home.write("boss.toml", "boss_file = 'boss.txt'");
    home.write("boss.txt", format!("Report{CONTROL_CODES}"));
    home
}

#[test]
fn no_command_prints_a_control_code_from_a_file_or_a_flag() {
    for line in [
        "blockgames scores",
        "blockgames scores --json",
        "blockgames export body",
        "blockgames export body --as result",
        "blockgames replay body --json",
        "blockgames replay header --json",
        "blockgames replay field.record --json",
        "blockgames config --config value.toml",
        "blockgames config --config name.toml",
        "blockgames config --config syntax.toml",
        &format!("blockgames config --path --config '{CONTROL_CODES}'"),
        &format!("blockgames replay '{CONTROL_CODES}'"),
        &format!("blockgames tetris --board '{CONTROL_CODES}'"),
        &format!("blockgames '--{CONTROL_CODES}'"),
    ] {
        let Finished { stdout, stderr, .. } = home_with_control_codes().run(line);
        let printed = (stdout + &stderr).replace('\n', "");
        assert!(!printed.is_empty() && !printed.contains(char::is_control), "{line}: {printed:?}");
    }
}

#[test]
fn no_screen_shows_a_control_code_from_a_file() {
    for (command, told) in [("", "Settings"), ("2048 --seed 42", "damaged")] {
        let home = home_with_control_codes();
        let mut game = home.play(&format!("blockgames {command} --config boss.toml"));
        game.wait_for(told);
        game.send(keys::TAB);
        game.wait_for("Report");
        game.quit();
        let ours = ["\x1b]0;cargo test\x07", "\x1b]0;\x07", "\x1b[", "\r\n"];
        let output = ours.iter().fold(game.output(), |output, code| output.replace(code, ""));
        assert!(!output.contains(char::is_control), "{output:?}");
    }
}
