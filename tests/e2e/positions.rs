//! Positions as people paste them into `--board`, and a long game on its way out as fumen.

use std::io::Read;
use std::process::Stdio;

use crate::harness::*;

const ONE: &str = "v115@HhC8EeF8CeH8AeD8JeAgH";
const ONE_AS_ROWS: &str = "GGG.....GG/GGGG...GGG/GGGGG.GGGG";
/// An empty well, in which three pages place I, O and L, and a fourth shows them.
const STEPS: &str = "v115@vhDRQJTtBKpBAAPDAunFDA";

fn command(home: &Home, game: &str, text: &str) -> String {
    home.write("pasted", text);
    format!("blockgames {game} --board \"$(cat pasted)\"")
}

/// The board, the hold and the queue in the record of a game that starts from this text, and what
/// the terminal was sent.
#[track_caller]
fn started(game: &str, text: &str) -> (String, String) {
    let home = Home::new();
    let mut terminal = home.play(&command(&home, game, text));
    // A game is saved from its first move.
    terminal.send(if game == "2048" { "ad" } else { " " });
    terminal.quit();
    let record = home.stdout("blockgames export last");
    let field = |name| record.lines().find_map(|line| line.strip_prefix(name));
    let fields = Vec::from_iter(["board: ", "hold: ", "queue: "].into_iter().filter_map(field));
    (fields.join(" "), terminal.output())
}

#[track_caller]
fn assert_starts(game: &str, text: &str, expected: &str) {
    let (position, output) = started(game, text);
    assert_eq!(position, expected, "{text}");
    assert!(!output.contains("warning"), "{text}");
}

#[track_caller]
fn assert_refused(game: &str, text: &str, phrase: &str) {
    let home = Home::new();
    let message = home.refusal(&command(&home, game, text), 2);
    assert_has(&message, phrase);
    assert!(!message.contains('\x1b'), "{message}");
}

#[test]
fn a_number_after_a_fumen_string_names_its_page() {
    for text in [
        format!("{STEPS}#4"),
        format!("{STEPS} #4"),
        format!("see https://fumen.zui.jp/?{STEPS}#4."),
        format!("https://knewjade.github.io/fumen-for-mobile/#?d={STEPS}&lng=en%234"),
        format!("https://example.org/?d={STEPS}&page=4"),
    ] {
        assert_starts("tetris", &text, "L........./L.......OO/LL.IIII.OO");
    }
    assert_starts("tetris", &format!("{STEPS}#2"), "...IIII... OL");
    assert_starts("tetris", &format!("{STEPS}#1:2"), ".......... IO");
}

#[test]
fn a_page_that_is_not_there_is_refused_with_the_number_of_pages() {
    for page in ["0", "5", "-1", "3:2", "2:5", "99999999999999999999999"] {
        assert_refused("tetris", &format!("{STEPS}#{page}"), "has 4 pages");
    }
}

#[test]
fn without_a_page_the_later_ones_make_the_queue_and_are_spoken_of() {
    let (position, output) = started("tetris", STEPS);
    assert_eq!(position, ".......... IOL");
    assert_has(&output, "page 1 of 4; #4 after it");
}

#[test]
fn an_empty_first_page_with_no_pieces_is_refused_with_a_page_that_has_a_board() {
    let slides = "v115@vhAAgHHhC8EeF8CeH8AeD8JeAAA";
    assert_refused("tetris", slides, "such as #2");
    assert_starts("tetris", &format!("{slides}#2"), ONE_AS_ROWS);
}

#[test]
fn full_rows_are_cleared() {
    for text in ["v115@HhC8DeQ8AeE8JeAgH", "XXX....XXX/##########/XXXX.XXXXX"] {
        let (position, output) = started("tetris", text);
        assert_eq!(position, "GGG....GGG/GGGG.GGGGG");
        assert_has(&output, "cleared 1 full row");
    }
}

#[test]
fn what_is_around_a_position_of_tetris_is_passed_over() {
    for text in [
        format!("`{ONE}`"),
        format!("- try {ONE} and tell me, please."),
        format!("[{ONE}](<https://harddrop.com/fumen/?{ONE}>)!"),
        format!("\u{feff}# saved at 11:09\r\n```\r\n{ONE}\r\n```\r\n"),
        "# me@example.org: 100%\n###.....##\n####...###\n#####.####".into(),
        format!("Is \"{ONE_AS_ROWS}\" lost?"),
    ] {
        assert_starts("tetris", &text, ONE_AS_ROWS);
    }
    let (position, output) = started("tetris", &format!("Try {ONE_AS_ROWS}."));
    assert_eq!(position, ONE_AS_ROWS);
    assert_has(&output, "taken for a full stop");
}

#[test]
fn several_fumen_strings_are_refused_with_their_number() {
    for between in [";", " ", "\n", ",", "", "#1 or ", "&e=", " \x1b[2J "] {
        assert_refused("tetris", &format!("{ONE}{between}{STEPS}"), "2 fumen strings");
    }
}

#[test]
fn a_board_of_2048_may_be_exponents_or_among_other_words() {
    for text in [
        "A981123400210001",
        "`0xa981123400210001`",
        "A981/1234/0021/0001",
        "1024 512 256 2/2 4 8 16/__ __ 4 2/__ __ __ 2",
        "\u{feff}# 2048: 100%\r\n```\r\n1024 512 256 2\r\n2 4 8 16\r\n. . 4 2\r\n. . . 2\r\n```",
        "My 2048 board: 1024 512 256 2/2 4 8 16/0 0 4 2/0 0 0 2. Help!",
    ] {
        assert_starts("2048", text, "1024 512 256 2/2 4 8 16/0 0 4 2/0 0 0 2");
    }
    assert_starts("2048", "0x240000008", "4 16 0/0 0 0/0 0 256");
    assert_refused("2048", "240000008", "tiles or their exponents");
}

/// A game of zen, which never ends, in `long.record`.
fn home_with_pieces(count: usize) -> Home {
    let home = Home::new();
    let sprint = fixture("sprint.record");
    let header = sprint.split_once("actions:").unwrap().0.replace("sprint", "zen");
    home.write("long.record", format!("{header}actions:\n{}", "X\n".repeat(count)));
    home
}

#[test]
fn a_long_game_is_exported_in_little_memory() {
    let home = home_with_pieces(100_000);
    let export = "exec blockgames export long.record --as fumen";
    let fumen = home.stdout(&format!("sh -c 'ulimit -d 50000; {export}'"));
    // Each page has three digits for its piece.
    assert!(fumen.starts_with("v115@") && fumen.len() > 300_000 && fumen.ends_with("AAA\n"));
}

#[test]
fn an_export_that_nobody_reads_to_its_end_stops_quietly() {
    let home = home_with_pieces(100_000);
    let mut command = home.command("blockgames export long.record --as fumen");
    let mut export = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut start = [0; 5];
    export.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let end = export.wait_with_output().unwrap();
    assert_eq!((&start, end.status.code(), end.stderr), (b"v115@", Some(0), Vec::new()));
}
