//! The strings here were written by knewjade/tetris-fumen, from positions made for these tests.

use super::*;
use crate::engine::laws::header;
use crate::engine::{Game, Random, Record};
use crate::tetris::{Mode, PracticePosition, Setup, Tetris};

/// Three pages. The first has every colour, garbage below the floor, and a quiz with a remark.
const SAMPLE: &str = "v115@RhwhQpwwQ4Atg0glCeC8CeE8AeH8AgWmAFLDmClcJS?AVjrSAVG88AYe88A5tiSATDE9B5no2Ay4GeDyxBAAvhBVXB?AAA";

fn position(board: &str, hold: &str, queue: &str) -> PracticePosition {
    PracticePosition {
        board: board.parse().unwrap(),
        hold: hold.parse().ok(),
        queue: queue.parse().ok(),
        notices: Vec::new(),
    }
}

/// Without its notices.
#[track_caller]
fn imported(text: &str) -> PracticePosition {
    let position = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    PracticePosition { notices: Vec::new(), ..position }
}

fn refusal(text: &str) -> String {
    text.parse::<PracticePosition>().unwrap_err().to_string()
}

fn exported(
    mode: Mode,
    PracticePosition { board, hold, queue, .. }: PracticePosition,
    actions: &str,
) -> String {
    let setup = Setup { board: Some(board), hold, queue, ..Setup::standard(mode) };
    let text = format!("{}{actions}\n", header::<Tetris>(&setup, 1));
    let mut output = Vec::new();
    export(&Record::parse(text.as_bytes()).unwrap(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn the_first_page_gives_the_board_and_its_quiz_the_pieces() {
    let address = "https://example.org/edit?d=";
    for text in [
        SAMPLE.into(),
        SAMPLE.replace('?', ""),
        format!(" {}\r\n", SAMPLE.replace('?', "\r\n")),
        SAMPLE.replacen('v', "m", 1),
        format!("{address}{SAMPLE}&lng=en"),
        format!("{address}{}#top", SAMPLE.replace('@', "%40").replace('?', "%3F")),
        format!("> {}\n> thanks", SAMPLE.replace('?', "\n> ")),
        format!("# {SAMPLE}"),
        format!("# not v115@vhAAgH\n{SAMPLE} #2 is harder"),
        format!("@ann: is {SAMPLE} a perfect clear? Ask bob@example.org"),
        format!("<{address}{SAMPLE}|{SAMPLE}>"),
        format!("{address}{SAMPLE}#english.js"),
    ] {
        let expected = position("IOTSZJL.../XXX...XXXX", "S", "TIO");
        assert_eq!(imported(&text), expected, "{text}");
    }
}

#[test]
fn an_empty_page_is_an_empty_board_whatever_it_remarks() {
    let empty_quiz = "v115@vhAAgWTAFLDmClcJSAVDEHBEooRBFr4AA";
    let remark = "v115@vhAAgWSAhoo2AQDs4Duoo2Ay4GeDyxBAA";
    for text in ["v115@vhAAgH", empty_quiz, remark] {
        assert_eq!(imported(text), position("..........", "", ""), "{text}");
    }
}

#[test]
fn the_older_version_has_two_rows_fewer() {
    assert_eq!(imported("v110@neC3wbA4G"), position("XXX.......", "", ""));
}

#[test]
fn a_string_that_cannot_be_played_is_refused_with_the_cause() {
    let tall = format!("v115@Te{}A8SeAgH", "A8Ie".repeat(20));
    let mut bad_quiz = SAMPLE.to_string();
    bad_quiz.replace_range(SAMPLE.find("Vjr").unwrap()..SAMPLE.find("jr").unwrap(), "W");
    for (text, cause) in [
        (tall.as_str(), "not 21"),
        (&bad_quiz, "not of the form"),
        ("v115@", "cut short"),
        ("`v115@vhAAg`", "cut short"),
        ("v115@vhAAgH!vhAAgH", "'!' cannot be in one"),
        ("v115@vhAAgH\nvhAAg", "cut short"),
        ("v115@vhA\x1bAgH", "'?' cannot be in one"),
        ("v115@//AgH", "do not make a board"),
        ("v115@AAuhAgH", "do not make a board"),
        ("v105@vhAAgH", "v115@"),
        ("https://example.org/", "v115@"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_string_is_refused_wherever_it_is_cut_but_between_whole_pages() {
    let loads = (5..SAMPLE.len()).filter(|&length| import(&SAMPLE[..length]).is_ok());
    assert_eq!(Vec::from_iter(loads), [SAMPLE.find("vhB").unwrap()]);
}

#[test]
fn no_damage_makes_it_panic() {
    let mut random = Random::new(1);
    let mut refused = 0;
    for _ in 0..2000 {
        let mut damaged = SAMPLE.to_string();
        for _ in 0..=random.below(3) {
            let (at, digit) = (5 + random.below(damaged.len() - 5), random.below(BASE));
            damaged.replace_range(at..at + random.below(2), &DIGITS[digit..=digit]);
        }
        refused += usize::from(import(&damaged).is_err());
    }
    assert!(refused > 1000, "only {refused} were refused");
}

#[test]
fn a_game_is_written_as_the_usual_encoder_writes_it() {
    let start = position("XXX....XXX", "", "TIOSZJLTIOSZJ");
    let game = exported(Mode::Zen, start, "H X [ X C X A ] X V [ X C R R X X\nundo(1)");
    let expected =
        "v115@bhC8DeC8JeRQYgAFLDmClcJSAVDEHBEooRBUoAVBJ3jFDqCOMCPtzPCvhFTpBvrBctBmkBKsBAAA";
    assert_eq!(game, expected);
}

#[test]
fn an_export_opens_as_the_position_that_the_game_began_with() {
    let start = position("..T......./XX.XXXXXXL", "Z", "IOTSZJL");
    assert_eq!(imported(&exported(Mode::Zen, start.clone(), "")), start);
}

#[test]
fn a_long_wait_is_written_like_the_drops_that_it_makes() {
    let start = position("..........", "", "IOTSZJLIOT");
    assert_eq!(exported(Mode::Zen, start.clone(), "60000"), exported(Mode::Zen, start, "X X X"));
}

#[test]
fn the_quiz_of_a_long_game_stops_at_the_longest_queue() {
    let game = exported(Mode::Zen, position("..........", "", "T"), &"X ".repeat(1100));
    assert_eq!(imported(&game).queue.unwrap().to_string().len(), 1000);
}

#[test]
fn each_page_of_an_export_is_the_game_at_that_piece() {
    let start = position("XXX....XXX", "", "TIOSZJLTIOSZJ");
    let game = exported(Mode::Zen, start, "H X [ X");
    assert_eq!(imported(&format!("{game}#2")), position("..........", "T", "OSZJLTI"));
    assert_eq!(imported(&format!("{game}#3")), position("OO......../OO........", "T", "SZJLTI"));
}

#[test]
fn a_copied_position_is_read_back_with_its_hold_and_queue() {
    let wanted = position("LL....GG../TTT.GGGGGG", "S", "IOJLZT");
    let PracticePosition { board, hold, queue, .. } =
        position("LL....GG../TTT.GGGGGG", "S", "IOJLZT");
    let setup = Setup { board: Some(board), hold, queue, ..Setup::standard(Mode::Zen) };
    assert_eq!(imported(&of_position(Game::<Tetris>::new(&setup, 1).player())), wanted);
}
