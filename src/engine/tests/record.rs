use super::*;
use crate::engine::{Flaw, MAX_BYTES, MAX_MILLIS, Mark};

fn with_body(body: &str) -> Record<Tally> {
    parse(format!("{HEADER}{body}")).unwrap()
}

/// Checks that reading stops for `flaw` at the end of `sound`, with nothing taken from `rest`.
#[track_caller]
fn assert_stops(sound: &str, rest: &[u8], flaw: Flaw) {
    let record = parse([HEADER.as_bytes(), sound.as_bytes(), rest].concat()).unwrap();
    let expected = with_body(sound);
    assert_eq!((record.flaw, record.sound_bytes), (Some(flaw), HEADER.len() + sound.len()));
    assert_eq!(
        (record.actions, record.position, record.millis),
        (expected.actions, expected.position, expected.millis)
    );
}

#[test]
fn actions_are_words_on_any_number_of_lines() {
    let record = with_body("5 x\n\n\t7  x\nx");
    assert_eq!(record.actions, actions("5 x 7 x x"));
    assert_eq!((record.position, record.millis, record.flaw), (5, 12, None));
}

#[test]
fn the_kind_of_line_end_and_a_byte_order_mark_change_nothing() {
    for line_end in ["\r\n", "\r"] {
        let text = format!("\u{feff}{HEADER}5 x\nhelp(1)\nx\nundo(1)\n\n").replace('\n', line_end);
        let record = parse(&text).unwrap();
        assert_eq!(record.header, with_body("").header);
        assert_eq!((record.actions, record.position), (actions("5 x x"), 2));
        assert_eq!((record.flaw, record.sound_bytes), (None, text.len()));
        let damaged = parse(format!("{text}?{line_end}")).unwrap();
        assert_eq!(damaged.flaw, Some(Flaw::Damaged { line: HEADER.lines().count() + 6 }));
    }
}

#[test]
fn marks_survive_being_written_and_read() {
    for (word, mark) in
        [("undo(3)", Mark::Undo(3)), ("redo(1)", Mark::Redo(1)), ("help(0)", Mark::Help(0))]
    {
        assert_eq!((mark.to_string().as_str(), word.to_uppercase().parse()), (word, Ok(mark)));
    }
}

#[test]
fn undone_actions_can_be_redone_until_another_is_played() {
    let undone = with_body("1 x\n2 x\n3 x\nundo(4)\nredo(2)\n");
    assert_eq!((undone.timeline().game().player().clock, undone.timeline().turns()), (3, 3));
    let replaced = with_body("1 x\n2 x\nundo(2)\n4 x\n");
    assert_eq!((replaced.actions, replaced.millis), (actions("1 x 4 x"), 7));
}

#[test]
fn only_the_first_help_counts() {
    assert_eq!(with_body("x\n").score_before_help, None);
    assert_eq!(with_body("x\nhelp(1)\nx\nhelp(2)\n").score_before_help, Some(1));
}

#[test]
fn a_torn_last_line_costs_only_itself() {
    for rest in ["u", "undo(", "undo(1", "5 x ?", "\0\0\0"] {
        assert_stops("1 x\n2 x\n", rest.as_bytes(), Flaw::Torn);
    }
}

#[test]
fn reading_stops_at_a_damaged_line() {
    for rest in [&b"5 x ?\nx\n"[..], b"\xff\nx\n", b"x undo(1)\n", b"\x1b[2J\n"] {
        assert_stops("1 x\n\n2 x\nundo(2)\n", rest, Flaw::Damaged { line: 14 });
    }
}

#[test]
fn numbers_that_no_game_could_have_written_are_damage() {
    let (most, more) = (u64::MAX, u128::MAX);
    let lines = format!("undo(2) redo(2) undo({most}) redo({most}) help({more}) undo(-1) {most}");
    for line in lines.split(' ') {
        assert_stops("x x\nundo(1)\n", format!("{line}\n").as_bytes(), Flaw::Damaged { line: 12 });
    }
}

#[test]
fn undoing_and_redoing_everything_many_times_plays_the_game_once() {
    let body = "x\n".repeat(8000) + &"undo(8000)\nredo(8000)\n".repeat(50_000);
    assert_eq!(with_body(&body).timeline().game().player().strokes, 8000);
}

#[test]
fn played_time_is_limited_even_if_it_was_undone() {
    assert_eq!(with_body(&format!("{MAX_MILLIS}\n")).millis, MAX_MILLIS);
    for body in [format!("{MAX_MILLIS}\nundo(1)\n1\n"), format!("{} ", u32::MAX).repeat(9)] {
        assert!(matches!(parse(format!("{HEADER}{body}")), Err(RecordError::TooLong)));
    }
}

#[test]
fn size_is_limited() {
    let mut bytes = HEADER.as_bytes().to_vec();
    bytes.resize(MAX_BYTES, b' ');
    assert_eq!(parse(&bytes).unwrap().sound_bytes, MAX_BYTES);
    bytes.push(b' ');
    assert!(matches!(parse(&bytes), Err(RecordError::TooLarge)));
}
