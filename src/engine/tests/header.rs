use jiff::civil::Date;

use super::*;
use crate::engine::{Deal, Header, Origin, Random};

const DAY: Date = Date::constant(2026, 12, 25);

fn error_with(old: &str, new: &str) -> RecordError {
    parse(HEADER.replace(old, new)).unwrap_err()
}

#[test]
fn a_header_is_written_as_specified() {
    assert_eq!(laws::header::<Tally>(&Goal(9000), 7).to_string(), HEADER);
}

#[test]
fn every_deal_and_origin_survives_being_written_and_read() {
    for (deal, origin) in [
        (Deal::Random, Origin::Bot),
        (Deal::Chosen(u64::MAX), Origin::Replay),
        (Deal::Daily(DAY), Origin::Player),
    ] {
        let header = Header { deal, origin, ..laws::header::<Tally>(&Goal(1), u64::MAX) };
        assert_eq!(Header::parse(header.to_string().as_bytes()).unwrap(), header);
    }
}

#[test]
fn letter_case_spacing_and_order_do_not_matter() {
    let reordered = HEADER.replace("seed: 7\n", "").replace("goal", "\n  seed :7\t\ngoal");
    assert_eq!(
        Header::parse(reordered.to_uppercase().as_bytes()).unwrap(),
        Header::parse(HEADER.as_bytes()).unwrap()
    );
}

#[test]
fn the_daily_seed_is_the_first_word_drawn_from_the_date() {
    assert_eq!(Deal::Daily(DAY).seed(), Some(Random::new(20_261_225).word()));
}

#[test]
fn other_files_are_not_records() {
    for text in ["hello\n", "blockgames record\n", "blockgames record 0"] {
        assert!(matches!(parse(text), Err(RecordError::NotARecord)));
    }
}

#[test]
fn an_empty_file_and_one_in_utf_16_are_named_as_such() {
    assert!(matches!(parse(" \n"), Err(RecordError::Empty)));
    let utf_16: Vec<u8> =
        format!("\u{feff}{HEADER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(matches!(parse(utf_16), Err(RecordError::NotUtf8)));
}

#[test]
fn a_newer_format_is_refused_whatever_follows() {
    assert!(matches!(parse(b"blockgames record 3\n\xff"), Err(RecordError::Newer)));
}

#[test]
fn newer_rules_are_refused_whatever_their_setup_and_older_ones_are_read() {
    let newer = HEADER.replace("rules: 2", "rules: 3").replace("goal", "handicap");
    assert!(matches!(parse(newer), Err(RecordError::Newer)));
    assert_eq!(parse(HEADER.replace("rules: 2", "rules: 1")).unwrap().header.rules, 1);
}

#[test]
fn damage_to_a_header_is_named() {
    for (old, new, cause) in [
        ("seed: 7\n", "", "'seed' is missing"),
        ("seed: 7", "seed: -7", "'-7' is not valid for 'seed'"),
        ("seed: 7", "seed 7", "line 4 is not 'name: value'"),
        ("seed: 7", "seed: 7\nSeed: 8", "line 5 gives 'Seed' again"),
        ("rules: 2", "rules: 0", "the rules are numbered from 1"),
        ("chosen", "daily 2026-02-30", "is not random, chosen, or daily with a date"),
        ("player", "cat", "'cat' is not one of player, bot, replay"),
        ("tetris", "chess", "the game is 'chess'"),
        ("9000", "far", "'far' is not valid for 'goal'"),
        ("actions:\n", "", "it does not end with 'actions:'"),
    ] {
        let RecordError::Header(error) = error_with(old, new) else { panic!("{cause}") };
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_header_that_opens_can_be_read_from_the_start_of_its_file_alone() {
    let padding = |bytes| format!("{}actions:", "\n".repeat(bytes - HEADER.len()));
    assert!(parse(HEADER.replace("actions:", &padding(Header::MAX_BYTES))).is_ok());
    let error = error_with("actions:", &padding(Header::MAX_BYTES + 1));
    assert!(matches!(error, RecordError::Header(_)));
}

#[test]
fn errors_quote_no_control_characters() {
    for value in ["tetris", "7\nd", "chosen", "player", "1970"] {
        let message = error_with(value, &format!("\x1b[2J\u{9b}{value}")).to_string();
        assert!(message.contains("?[2") && !message.contains(char::is_control), "{message:?}");
    }
}
