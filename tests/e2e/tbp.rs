//! `blockgames tbp`. The bot's own tests play whole games through the protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::harness::*;

const TBP: &str = "blockgames tbp --strength fast";

#[test]
fn each_reply_comes_before_the_next_message_is_sent() {
    let home = Home::new();
    let mut bot = home.command(TBP).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut replies = BufReader::new(bot.stdout.take().unwrap()).lines();
    let mut reply = || serde_json::from_str::<Value>(&replies.next().unwrap().unwrap()).unwrap();
    let mut input = bot.stdin.take().unwrap();
    let mut send = |message: Value| writeln!(input, "{message}").unwrap();

    assert_eq!(reply()["type"], "info");
    send(json!({"type": "rules"}));
    assert_eq!(reply(), json!({"type": "ready"}));

    let mut board = vec![vec![None; 10]; 40];
    board[..4].iter_mut().for_each(|row| row[..9].fill(Some("G")));
    send(json!({
        "type": "start", "hold": null, "queue": ["I"], "combo": 0, "back_to_back": false,
        "board": board,
    }));
    send(json!({"type": "suggest"}));
    let location = json!({"type": "I", "orientation": "east", "x": 9, "y": 2});
    assert_eq!(reply()["moves"][0], json!({"location": location, "spin": "none"}));

    send(json!({"type": "quit"}));
    assert_eq!(bot.wait().unwrap().code(), Some(0));
}

#[test]
fn a_bad_line_gets_a_warning_and_the_next_is_served() {
    let home = Home::new();
    let lines: [&[u8]; 6] = [
        b"{\"type\":",
        b"\xff\x1b[2J",
        b"",
        br#"{"type":"new_piece","piece":"\u001b[2J"}"#,
        br#"{"type":"new_piece","piece":"T"}"#,
        br#"{"type":"rules"}"#,
    ];
    home.write("input", lines.join(&b"\r\n"[..]));
    let Finished { code, stdout, stderr } = home.run(&format!("{TBP} <input"));
    assert_eq!((code, stdout.lines().last()), (Some(0), Some(r#"{"type":"ready"}"#)));
    for number in [1, 2, 4] {
        assert_has(&stderr, &format!("warning: line {number} is not a message"));
    }
    assert_has(&stderr, "warning: line 5 is refused: no game has been started");
    assert!(stderr.lines().count() == 4 && !stderr.contains('\x1b'), "{stderr}");
}

#[test]
fn a_file_with_a_byte_order_mark_and_crlf_is_served_from_its_first_line() {
    let home = Home::new();
    for start in ["\u{feff}", "\u{feff}\r\n"] {
        home.write("input", format!("{start}{}\r\n", json!({"type": "rules"})));
        let replies = home.stdout(&format!("{TBP} <input"));
        assert_eq!(replies.lines().nth(1), Some(r#"{"type":"ready"}"#));
    }
}

#[test]
fn an_endless_line_ends_the_conversation() {
    let Finished { code, stderr, .. } = Home::new().run(&format!("{TBP} </dev/zero"));
    assert_eq!((code, &*stderr), (Some(1), "error: line 1 is longer than the limit of 64 KiB\n"));
}
