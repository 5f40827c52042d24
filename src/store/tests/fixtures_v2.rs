//! Games under the second rules, as the program wrote them while they were played.

use super::fixtures::{assert_lines_match_records, ending};
use super::*;
use crate::engine::Header;

/// Each record with its score and its last board, and then the opponent's.
#[rustfmt::skip]
const RECORDS: [(&str, u64, &str); 8] = [
    ("remote", 74, "\
        ...OO...../...OO...../...JJ...../...J....../...JZ...../...ZZ...../...Z....../...S....../\
        ...SS...../....S...../....I...../....I...../....I...../....I...../GGGGGGG.GG/GGGGGGG.GG/\
        GGGGGGG.GG/GGGGGGG.GG/.GGGGGGGGG/.GGGGGGGGG/.GGGGGGGGG/.GGGGGGGGG/.GGGGGGGGG/.GGGGGGGGG/\
        .GGGGGGGGG/.GGGGGGGGG .........Z/I.I.....ZZ/I.IL..ZZZJ"),
    ("race", 4, "0 0 0 0/0 0 0 0/2 0 0 2/4 2 0 0, 0 0 0 0/2 0 0 0/8 2 2 0/8 32 8 2"),
    ("beside", 2832, ".......... \
        ....S...../....SS..../....TS..../....TT..../....TI..../.....I..../.....I..../.....I..../\
        GGGGGGGGG./GGGGGGGGG./GGGGGGGGG./GGGGGGGGG./GGG.GGGGGG/GGG.GGGGGG/GGG.GGGGGG/GGG.GGGGGG/\
        GGG.GGGGGG/GGG.GGGGGG/GGG.GGGGGG/GGG.GGGGGG/GGG.GGGGGG/GGG.GGGGGG"),
    ("versus-bot", 164, "\
        ....Z...../...ZZ...../...ZOO..../....OO..../....JJ..../....J...../....J...../....L...../\
        ....L...../....LL..../.....I..../.....I..../.....I..../....TI..../....TT..../....T...../\
        ....S...../....SS..../...I.S..../...I.Z..../...IZZ..../...IZ..... \
        I........./ILLL.S..../ILTZZSS.OO/ITTTZZS.OO"),
    ("2048-goal", 56, "0 0 0 0/0 0 0 0/0 0 8 2/4 0 16 2"),
    ("sprint-goal", 462, "TTTSS..LLL"),
    ("dig-goal", 320, ".........Z/TTT.....ZZ"),
    ("ultra-goal", 112, "......ZZ../OO.....ZZ./OO....IIII"),
];

fn record_file(name: &str) -> PathBuf {
    fixture(&format!("../v2/{name}.record"))
}

#[test]
fn each_record_plays_to_its_pinned_end_and_its_header_is_still_written_the_same() {
    for (name, score, boards) in RECORDS {
        let text = fs::read_to_string(record_file(name)).unwrap();
        let record = AnyRecord::parse(text.as_bytes()).unwrap();
        assert_eq!((record.flaw(), ending(&record)), (None, (score, boards.into())), "{name}");
        assert!(text.starts_with(&Header::parse(text.as_bytes()).unwrap().to_string()), "{name}");
    }
}

#[test]
fn each_record_gives_its_line_of_the_score_file() {
    assert_lines_match_records("../v2/rules-2.jsonl", RECORDS.len(), record_file);
}
