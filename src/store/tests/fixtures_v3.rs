//! Rounds in format 2 and under the third rules of 2048, as the program wrote them.

use super::fixtures::{assert_lines_match_records, ending};
use super::*;
use crate::engine::{Header, Status};
use crate::store::Tally;

fn record_file(name: &str) -> PathBuf {
    fixture(&format!("../v3/{name}.record"))
}

fn summary(path: &Path) -> Summary {
    AnyRecord::load(path).unwrap().summary(path, SaveState::Abandoned)
}

#[test]
fn each_record_plays_to_its_pinned_end_and_its_header_is_still_written_the_same() {
    let records = [
        ("race", 184, "0 4 0/16 2 2/32 8 4, 32 2 4/2 16 2/4 2 4"),
        ("deserted", 4, "0 0 0/0 0 4/4 4 0, 0 0 0/0 0 4/0 2 2"),
    ];
    for (name, score, boards) in records {
        let text = fs::read_to_string(record_file(name)).unwrap();
        let record = AnyRecord::parse(text.as_bytes()).unwrap();
        assert_eq!((record.flaw(), ending(&record)), (None, (score, boards.into())), "{name}");
        assert!(text.starts_with(&Header::parse(text.as_bytes()).unwrap().to_string()), "{name}");
    }
}

#[test]
fn the_records_alone_give_the_lines_of_the_score_file_and_the_tally() {
    assert_lines_match_records("../v3/scores.jsonl", 2, record_file);
    let rounds = ["deserted", "race"].map(|name| summary(&record_file(name)));
    assert_eq!(Tally::of(rounds.iter()).unwrap().describe(), "0-0, eve left 1");
    assert_eq!(rounds[1].category.title(), "2048 race, against eve, as Annie");
}

#[test]
fn a_race_that_was_won_by_not_moving_under_the_old_rules_still_is() {
    let old = summary(&fixture("../v2/race-stuck.record"));
    assert_eq!((old.result, old.moves), (Status::Won, Some(0)));
}
