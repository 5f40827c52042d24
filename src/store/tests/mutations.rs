//! Whatever is done to a file, nothing panics, hangs or is lost.

use super::fixtures::RECORDS;
use super::*;
use crate::engine::Random;

const CASES: u64 = 40;
const INSERTS: [&str; 12] = [
    "\n",
    "\r\n",
    " ",
    "\u{feff}",
    "\x1b[2J",
    "\\u001b",
    "99999",
    "4294967295",
    "18446744073709551615",
    "\nundo(7)\n",
    "\nredo(7)\n",
    "\nhelp(18446744073709551615)\n",
];

fn mutated(mut bytes: Vec<u8>, random: &mut Random) -> Vec<u8> {
    for _ in 0..=random.below(2) {
        let start = random.below(bytes.len());
        let span = start..bytes.len().min(start + 1 + random.below(40));
        match random.below(5) {
            0 => bytes.truncate(start),
            1 => _ = bytes.drain(span),
            2 => _ = bytes.splice(start..start, bytes[span].to_vec()),
            3 => bytes[span].iter_mut().take(1).for_each(|byte| *byte = random.word() as u8),
            _ => _ = bytes.splice(start..start, INSERTS[random.below(INSERTS.len())].bytes()),
        }
    }
    bytes
}

/// Checks that none of what the player would see holds a control character.
#[track_caller]
fn assert_presentable(notices: &Notices, games: &[Summary]) {
    let texts = games.iter().flat_map(|game| [&game.id, &game.setup, &game.seed]).chain(notices);
    for text in texts {
        assert!(!text.contains(char::is_control), "{text:?}");
    }
}

/// Opens a save, plays on if it can, and checks that its bytes are still in some file.
fn survives<G: Stored>(record: &[u8], script: &str) {
    let (home, mut notices) = (Home::new(), Notices::new());
    let file = home.write("saves/mutant.record", record);
    let games = home.games(&mut notices);
    if let Some(mut save) = home.open::<G>(&file, &mut notices) {
        save.redo();
        play(&mut save, script);
        save.undo();
        let game = save.game().clone();
        drop(save);
        let reopened = quietly(|notices| home.open::<G>(&file, notices));
        assert_eq!(reopened.map(|save| save.game().clone()), Some(game).filter(|g| !g.is_over()));
    }
    assert_presentable(&notices, &games);

    let whole_lines = record.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let files = ["saves", "history", "damaged"].map(|folder| home.files_in(folder)).concat();
    assert!(files.iter().any(|file| file.starts_with(&record[..whole_lines])), "{notices:?}");
}

#[test]
fn a_mutated_record_is_played_or_kept() {
    for (seed, (name, ..)) in (0..).zip(RECORDS) {
        let record = fs::read(fixture(&format!("{name}.record"))).unwrap();
        let mut random = Random::new(seed);
        for _ in 0..CASES {
            let mutant = mutated(record.clone(), &mut random);
            if name.starts_with("2048") {
                survives::<Twenty48>(&mutant, "L D");
            } else {
                survives::<Tetris>(&mutant, "700 L X");
            }
        }
    }
}

#[test]
fn a_save_cut_at_any_byte_is_played_or_kept() {
    let record = fs::read(fixture("2048-undo.record")).unwrap();
    (0..record.len()).for_each(|length| survives::<Twenty48>(&record[..length], "L D"));
}

#[test]
fn a_mutated_score_file_is_used_or_kept_and_no_game_is_lost() {
    let scores = fs::read(fixture("scores.jsonl")).unwrap();
    let record = fs::read(fixture("2048-daily.record")).unwrap();
    let mut random = Random::new(0);
    for _ in 0..CASES * 2 {
        let (home, mut notices) = (Home::new(), Notices::new());
        let mutant = mutated(scores.clone(), &mut random);
        let file = home.write("scores.jsonl", &mutant);
        home.write("history/2048-daily.record", &record);
        let games = home.games(&mut notices);
        for game in &games {
            home.best_besides(game, &mut notices);
        }
        assert_presentable(&notices, &games);
        assert!(games.iter().any(|game| game.id == "2048-daily"));
        let mut files = home.files_in("damaged").into_iter().chain(fs::read(file));
        assert!(files.any(|file| file.starts_with(&mutant)), "{notices:?}");
    }
}
