//! Files of format 1, which every later version must read alike. They are never edited.

use strum::VariantArray;

use super::*;
use crate::engine::{Header, Rules};
use crate::store::scores::Health;

/// Each record with its score and its last board. In versus the opponent's follows the player's.
#[rustfmt::skip]
pub(super) const RECORDS: [(&str, u64, &str); 10] = [
    ("2048-undo", 40, "0 0 0 0/8 0 0 0/8 2 0 2/2 8 0 0"),
    ("2048-practice", 2052, "0 2048 4 2/0 0 0 4/0 0 0 8/0 0 2 0"),
    ("2048-daily", 160, "4 32 4/8 4 8/4 2 4"),
    ("marathon", 3026, "\
        .......ZZ./..ZZTTTTZZ/T.JZZTTTS./TIJJOOL.SS/IIJ.OOLLSS/IZJZZOOL.S/ZSSZZOO.TT"),
    ("sprint", 8239, "..Z.....JJ/.ZZ.....JI/LZSS.LOOJI"),
    ("ultra", 1034, "IIII.OO..I/IIIIJOOS.I"),
    ("dig", 4702, "\
        .....J...I/...Z.J.Z.I/T.ZZJJZZ.I/TLLLIJ.OOZ/GGGGGG.GGG/GG.GGGGGGG/G.GGGGGGGG/GGGGGGG.GG/\
        GGGGG.GGGG/GGGG.GGGGG/GGGGGGGG.G/GG.GGGGGGG/GGG.GGGGGG"),
    ("zen", 532, "JJJI....../ZZJI..OOLL/.ZZI..OO.L"),
    ("classic", 2418, "\
        ....ZZ..../.....ZZ.../...IIII.../.....SS.../....SS..../....LLL.../....L...../...IIII.../\
        ...IIII.../....OO..../....OO..../...IIII.../.....SS.../....SS..../....ZZ..../.....ZZ.../\
        ....TTT.../.....T..OO/S.JJZLLLOO/SSJZL.OOII"),
    ("versus", 2270, "\
        .Z......../ZZ......../ZZZ..ILLOO/LLSSTII.J./OO.ZZSTTTL/GGGGGGGG.G/GGGGGGGG.G ....T...../\
        ...TTT..../...J....../...JJJ..../.....L..../...LLL..../....T...../...TTT..../...ZZ...../\
        ....ZZ..../...IIII.../....SS..../...SS...../....OO..../...JOO..../...JJJ...I/....SS...I/\
        OO.SSL...I/OO.LLL..TI/LLL.ZZ.TTT/GGGGGGGGG."),
];

fn record_file(name: &str) -> PathBuf {
    fixture(&format!("{name}.record"))
}

pub(super) fn ending(record: &AnyRecord) -> (u64, String) {
    match record {
        AnyRecord::Twenty48(record) => {
            let game = record.timeline().game().clone();
            let fields = [game.player()].into_iter().chain(game.opponent());
            let boards: Vec<_> = fields.map(|field| field.board().to_string()).collect();
            (game.player().score(), boards.join(", "))
        }
        AnyRecord::Tetris(record) => {
            let game = record.timeline().game().clone();
            let fields = [game.player()].into_iter().chain(game.opponent());
            let wells: Vec<_> = fields.map(|field| field.well().to_string()).collect();
            (game.player().score(), wells.join(" "))
        }
    }
}

pub(super) fn home_with_scores(text: &str) -> Home {
    let home = Home::new();
    home.write("scores.jsonl", text);
    home
}

pub(super) fn scores_in(home: &Home) -> Vec<Summary> {
    let mut games = Vec::new();
    assert_eq!(home.read_scores(|game| games.push(game)).unwrap(), Health::Sound);
    games
}

fn scores_text() -> String {
    fs::read_to_string(fixture("scores.jsonl")).unwrap()
}

fn as_mailed(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

#[test]
fn every_mode_has_a_record() {
    assert!(
        Mode::VARIANTS
            .iter()
            .filter(|mode| !mode.is_training())
            .all(|mode| RECORDS.iter().any(|(name, ..)| *name == mode.to_string()))
    );
}

#[test]
fn each_record_plays_to_its_pinned_end_with_any_line_end() {
    for (name, score, board) in RECORDS {
        let text = fs::read_to_string(record_file(name)).unwrap();
        for text in [as_mailed(&text), text.replace('\n', "\r"), text] {
            let record = AnyRecord::parse(text.as_bytes()).unwrap();
            assert_eq!((record.flaw(), ending(&record)), (None, (score, board.into())), "{name}");
        }
    }
}

#[test]
fn each_record_gives_its_line_of_the_score_file() {
    let games = scores_in(&home_with_scores(&as_mailed(&scores_text())));
    assert_eq!(games.len(), RECORDS.len());
    for game in games {
        let file = record_file(&game.id);
        let summary = AnyRecord::load(&file).unwrap().summary(&file, game.state);
        let race = if game.lacks_its_race() { None } else { summary.race };
        let (played, setup) = (game.played, game.setup.clone());
        assert_eq!(Summary { played, setup, race, finesse_faults: None, ..summary }, game);
    }
}

#[test]
fn headers_are_still_written_the_same_and_scores_only_gain_fields() {
    for (name, ..) in RECORDS {
        let text = fs::read_to_string(record_file(name)).unwrap();
        assert!(text.starts_with(&Header::parse(text.as_bytes()).unwrap().to_string()), "{name}");
    }
    let home = Home::new();
    for game in scores_in(&home_with_scores(&scores_text())) {
        home.add_score(&game).unwrap();
    }
    let written = fs::read_to_string(home.path("scores.jsonl")).unwrap();
    assert_eq!(written.lines().count(), scores_text().lines().count());
    for (new, old) in written.lines().zip(scores_text().lines()) {
        assert!(new.starts_with(old.trim_end_matches('}')), "{new}");
    }
}

#[test]
fn lines_with_a_category_are_read_as_their_records_give_them() {
    assert_lines_match_records("../v2/scores.jsonl", 4, record_file);
}

/// A score file has so many games, each as its record gives it but for what a record cannot say
/// and for the fields that came later.
#[track_caller]
pub(super) fn assert_lines_match_records(scores: &str, count: usize, file_of: fn(&str) -> PathBuf) {
    let games = scores_in(&home_with_scores(&fs::read_to_string(fixture(scores)).unwrap()));
    assert_eq!(games.len(), count);
    for game in games {
        let file = file_of(&game.id);
        let summary = AnyRecord::load(&file).unwrap().summary(&file, game.state);
        let (played, setup, bytes) = (game.played, game.setup.clone(), game.bytes);
        assert_eq!(Summary { played, setup, bytes, finesse_faults: None, ..summary }, game);
    }
}

#[test]
fn an_old_dig_gets_its_rows_from_its_record() {
    let home = home_with_scores(&scores_text().replace("saved", "abandoned"));
    home.write("history/dig.record", fs::read(record_file("dig")).unwrap());
    let dig = home.listed().into_iter().find(|game| game.id == "dig").unwrap();
    assert_eq!((dig.headline(), dig.progress()), ("7/18".into(), "7 rows".into()));
}

#[test]
fn an_old_game_gets_its_finesse_from_its_record_once_and_keeps_its_day() {
    let home = home_with_scores(&fs::read_to_string(fixture("../v2/scores.jsonl")).unwrap());
    let versus = || home.listed().into_iter().find(|game| game.id == "versus").unwrap();
    let old = versus();
    home.write("history/versus.record", fs::read(record_file("versus")).unwrap());
    let new = versus();
    assert!(old.finesse_faults.is_none() && new.finesse_faults.is_some());
    assert_eq!(Summary { finesse_faults: None, bytes: None, ..new.clone() }, old);
    assert_eq!(scores_in(&home).last(), Some(&new));
}

#[test]
fn the_daily_seed_is_pinned() {
    let header = Header::parse(&fs::read(record_file("2048-daily")).unwrap()).unwrap();
    assert_eq!(header.deal.seed(), Some(18_057_163_905_347_905_424));
}
