//! Damaged files, newer files, folders that cannot be used, and limits.

use super::*;
use crate::engine::{MAX_BYTES, MAX_MILLIS, Rules};

/// A home with one abandoned game in it, and that game's line.
fn home_with_a_score() -> (Home, Summary) {
    let home = Home::new();
    home.played(&seeded_tetris(Mode::Marathon), "X").abandon();
    let game = home.listed().remove(0);
    (home, game)
}

/// Replaces text in a file, and returns all that it now holds.
fn edit(path: &Path, old: &str, new: &str) -> Vec<u8> {
    fs::write(path, fs::read_to_string(path).unwrap().replacen(old, new, 1)).unwrap();
    fs::read(path).unwrap()
}

fn trouble<G: Stored>(save: &Save<G>) -> Option<String> {
    save.trouble().map(|trouble| trouble.to_string())
}

#[test]
fn a_torn_line_is_dropped_and_play_goes_on_from_there() {
    let home = Home::new();
    let (_, file) = home.put_down(&seeded_2048(), "L D");
    append(&file, "undo(1");
    play(&mut home.resumed(&seeded_2048()).unwrap(), "R");
    assert_eq!(body(&file), "L\nD\nR\n");
}

#[test]
fn a_damaged_save_is_kept_aside_and_its_sound_start_resumed() {
    let home = Home::new();
    let (_, file) = home.put_down(&seeded_2048(), OPENING);
    let damaged = edit(&file, "\nD\n", "\n?\n");
    assert_eq!(telling("damaged at line 11", |notices| home.games(notices))[0].moves, Some(1));
    let save = telling("damaged at line 11", |notices| home.resume(&seeded_2048(), notices));
    assert_eq!(save.unwrap().game().player().turns(), 1);
    assert_eq!((body(&file), home.files_in("damaged")), ("L\n".into(), vec![damaged]));
}

#[test]
fn a_second_damage_does_not_overwrite_the_first() {
    let home = Home::new();
    let (_, file) = home.put_down(&seeded_2048(), OPENING);
    for _ in 0..2 {
        append(&file, "?\n");
        telling("It is kept as", |notices| home.resume(&seeded_2048(), notices));
    }
    assert_eq!(home.files_in("damaged").len(), 2);
}

#[test]
fn damage_that_cannot_be_kept_aside_is_left_untouched() {
    let home = Home::new();
    let (_, file) = home.put_down(&seeded_2048(), OPENING);
    let damaged = edit(&file, "\nD\n", "\n?\n");
    home.write("damaged", "in the way");
    assert!(telling("left untouched", |notices| home.resume(&seeded_2048(), notices)).is_none());
    assert_eq!(fs::read(file).unwrap(), damaged);
}

#[test]
fn a_save_with_a_damaged_header_is_moved_aside_and_its_score_stays() {
    for (old, new) in [("blockgames", ""), ("seed", "weed"), ("size: 4", "size: 44")] {
        let home = Home::new();
        let damaged = edit(&home.put_down(&seeded_2048(), OPENING).1, old, new);
        assert!(telling("was damaged", |notices| home.resume(&seeded_2048(), notices)).is_none());
        assert_eq!((home.files_in("saves"), home.files_in("damaged")), (vec![], vec![damaged]));
        assert_eq!(home.states(), [SaveState::Abandoned]);
    }
}

#[test]
fn a_damaged_save_is_not_taken_from_the_pane_that_has_it_open() {
    let home = Home::new();
    let save = home.played(&seeded_2048(), OPENING);
    let damaged = edit(&file_of(&home, &save), "seed", "weed");
    assert!(home.resumed(&seeded_2048()).is_none());
    assert_eq!(home.files_in("saves"), [damaged]);
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    for (old, new) in [("record 1", "record 3"), ("rules: 3", "rules: 4\nwalls: none")] {
        let home = Home::new();
        let newer = edit(&home.put_down(&seeded_2048(), OPENING).1, old, new);
        assert!(telling("newer version", |notices| home.resume(&seeded_2048(), notices)).is_none());
        telling("newer version", |notices| home.games(notices));
        assert_eq!(
            (home.files_in("saves"), home.unfinished(&mut Vec::new()).count()),
            (vec![newer], 0)
        );
    }
}

#[test]
fn a_damaged_score_file_is_kept_aside_and_mended() {
    for (old, new) in [("{", "\0"), ("\"score\"", "\"scare\""), ("\n", &"x".repeat(9000))] {
        let (home, game) = home_with_a_score();
        let damaged = edit(&home.path("scores.jsonl"), old, new);
        let best = telling("It is kept as", |notices| {
            home.best_besides(&Summary { id: "next".into(), ..game.clone() }, notices)
        });
        assert_eq!(best, Best::Score(game.score));
        assert_eq!((home.states(), home.files_in("damaged")), (vec![game.state], vec![damaged]));
    }
}

#[test]
fn a_torn_score_does_not_spoil_the_next() {
    let (home, game) = home_with_a_score();
    append(&home.path("scores.jsonl"), "{\"id\":\"12");
    home.add_score(&Summary { id: "next".into(), ..game }).unwrap();
    assert_eq!(telling("was damaged", |notices| home.games(notices)).len(), 2);
}

#[test]
fn a_deleted_or_emptied_score_file_is_made_again_from_the_records() {
    let (home, game) = home_with_a_score();
    fs::remove_file(home.path("scores.jsonl")).unwrap();
    assert_eq!(home.best(&seeded_tetris(Mode::Marathon)), Best::Score(game.score));
    home.write("scores.jsonl", "\n");
    assert_eq!(home.best(&seeded_tetris(Mode::Marathon)), Best::Score(game.score));
    fs::remove_dir_all(home.path("history")).unwrap();
    assert_eq!(home.states(), [SaveState::Abandoned]);
}

#[test]
fn a_score_file_that_is_deleted_during_a_game_forgets_no_best() {
    for is_abandoned in [true, false] {
        let (home, request) = (Home::new(), seeded_tetris(Mode::Marathon));
        let mut older = home.played(&request, "X X X");
        let score = older.game().player().score();
        if is_abandoned {
            older.abandon();
        }
        drop(older);
        let save = home.played(&request, "X");
        fs::remove_file(home.path("scores.jsonl")).unwrap();
        drop(save);
        assert_eq!(home.best(&request), Best::Score(score));
    }
}

#[test]
fn whatever_happens_to_a_save_in_play_the_whole_game_is_written_again() {
    let mishaps: [fn(&Home, &Path); 5] = [
        |_, file| fs::remove_file(file).unwrap(),
        |home, _| fs::remove_dir_all(home.path("")).unwrap(),
        |_, file| fs::write(file, "").unwrap(),
        |home, file| fs::rename(home.write("copy", fs::read(file).unwrap()), file).unwrap(),
        |home, file| {
            // A copy that keeps the time, as `rsync -a` makes.
            let copy = File::create(home.path("copy")).unwrap();
            (&copy).write_all(&fs::read(file).unwrap()).unwrap();
            copy.set_modified(file.metadata().unwrap().modified().unwrap()).unwrap();
            fs::rename(home.path("copy"), file).unwrap();
        },
    ];
    for mishap in mishaps {
        for (before, after) in [("L D", "R"), (OPENING, "")] {
            let home = Home::new();
            let mut save = home.played(&seeded_2048(), before);
            let file = file_of(&home, &save);
            mishap(&home, &file);
            play(&mut save, after);
            if after.is_empty() {
                drop(save);
            } else {
                assert!(home.resumed(&seeded_2048()).is_none(), "it is still this pane's");
            }
            assert_eq!(body(&file), "L\nD\nR\n");
        }
    }
}

#[test]
fn moves_from_elsewhere_in_a_save_in_play_are_kept_as_a_game_of_their_own() {
    let home = Home::new();
    let mut save = home.played(&seeded_2048(), "L D");
    let theirs = file_of(&home, &save);
    append(&theirs, "U\n");
    play(&mut save, "R");
    assert_eq!([body(&theirs), body(&file_of(&home, &save))], ["L\nD\nU\n", "L\nD\nR\n"]);
}

#[cfg(unix)]
#[test]
fn this_version_and_the_first_respect_each_other_s_locks() {
    let home = Home::new();
    let save = home.played(&seeded_2048(), OPENING);
    let first_release = File::open(file_of(&home, &save)).unwrap();
    assert!(first_release.try_lock().is_err());
    drop(save);
    first_release.try_lock().unwrap();
    assert!(home.resumed(&seeded_2048()).is_none());
}

#[test]
fn a_score_file_from_a_newer_version_is_left_untouched_and_no_game_is_lost() {
    let home = Home::new();
    let newer = "\n{\"format\":\"blockgames scores\",\"version\":2}\nanything";
    let file = home.write("scores.jsonl", newer);
    home.played(&seeded_2048(), OPENING).abandon();
    assert_eq!(telling("newer version", |notices| home.games(notices)).len(), 1);
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn a_score_survives_a_pane_that_never_lets_go_of_the_score_file() {
    let home = Home::new();
    let lock = File::create(home.path("scores.lock")).unwrap();
    lock.lock().unwrap();
    home.played(&seeded_2048(), OPENING).abandon();
    drop(lock);
    assert_eq!(home.states(), [SaveState::Abandoned]);
}

#[test]
fn control_characters_in_a_score_are_damage() {
    for field in ["id", "setup", "seed", "mode"] {
        let (home, _) = home_with_a_score();
        let start = format!("\"{field}\":\"");
        edit(&home.path("scores.jsonl"), &start, &format!("{start}\\u001b[2J"));
        let games = telling("was damaged", |notices| home.games(notices));
        assert!(games.len() == 1 && !format!("{games:?}").contains("[2J"), "{games:?}");
    }
}

#[cfg(unix)]
#[test]
fn files_with_control_characters_in_their_names_are_passed_over() {
    let home = Home::new();
    home.write("saves/\x1b[2J.record", "damaged");
    home.write("history/\x1b[2J.record", fs::read(fixture("zen.record")).unwrap());
    assert!(home.resumed(&seeded_2048()).is_none() && home.listed().is_empty());
}

#[test]
fn the_files_in_which_macos_keeps_attributes_are_passed_over() {
    let home = Home::new();
    for shelf in ["saves", "history"] {
        home.write(&format!("{shelf}/._0123456789.record"), b"\0\x05\x16\x07\0\x02\0\0Mac OS X");
    }
    assert!(home.resumed(&seeded_2048()).is_none() && home.listed().is_empty());
}

#[test]
fn without_a_usable_folder_the_game_plays_on_unsaved() {
    let home = Home::new();
    for root in [None, Some(home.write("file", "").join("data"))] {
        let store = Store::new(root);
        assert!(quietly(|notices| store.resume(&seeded_2048(), notices)).is_none());
        let mut save = Save::begin(&store, &seeded_2048());
        play(&mut save, OPENING);
        assert!(save.undo() && save.game().player().turns() == 2 && trouble(&save).is_some());
        assert_eq!(quietly(|notices| store.best_besides(&save.summary(), notices)), Best::None);
        drop(save);
        assert_eq!((quietly(|notices| store.games(notices)), store.find("last")), (vec![], None));
    }
}

#[test]
fn once_the_folder_can_be_used_the_whole_game_is_saved() {
    for rest in ["", "R"] {
        let home = Home::new();
        let obstacle = home.write("saves", "in the way");
        let mut save = home.played(&seeded_2048(), "L D");
        assert!(trouble(&save).is_some());
        fs::remove_file(obstacle).unwrap();
        play(&mut save, rest);
        assert_eq!(trouble(&save).is_none(), !rest.is_empty());
        let game = save.game().clone();
        drop(save);
        assert_eq!(home.resumed(&seeded_2048()).unwrap().game(), &game);
    }
}

#[test]
fn a_game_that_reaches_the_size_limit_plays_on_and_its_record_still_opens() {
    let home = Home::new();
    let (_, file) = home.put_down(&seeded_2048(), "L");
    let room = MAX_BYTES - fs::read(&file).unwrap().len();
    append(&file, &(" ".repeat(room - "\nD\n".len()) + "\n"));
    let mut save = home.resumed(&seeded_2048()).unwrap();
    play(&mut save, "D");
    assert_eq!(trouble(&save), None);
    play(&mut save, "R");
    assert!(trouble(&save).unwrap().contains("limits") && save.game().player().turns() == 3);
    drop(save);
    assert_eq!(home.resumed(&seeded_2048()).unwrap().game().player().turns(), 2);
}

#[test]
fn a_game_that_reaches_the_time_limit_plays_on_and_its_record_still_opens() {
    let (home, request) = (Home::new(), seeded_tetris(Mode::Zen));
    let (game, _) = home.put_down(&request, &format!("{{ {MAX_MILLIS} X"));
    let mut save = home.resumed(&request).unwrap();
    assert_eq!(save.apply(crate::engine::Action::wait(1)), Outcome::Changed);
    play(&mut save, "X X");
    assert!(trouble(&save).unwrap().contains("limits"));
    drop(save);
    assert_eq!(home.resumed(&request).unwrap().game(), &game);
}

#[test]
fn a_save_past_a_limit_is_refused_and_kept() {
    let (home, request) = (Home::new(), seeded_tetris(Mode::Zen));
    let (_, file) = home.put_down(&request, "X");
    append(&file, &format!("{}\n", u32::MAX));
    assert!(telling("100 hours", |notices| home.resume(&request, notices)).is_none());
    let (_, file) = home.put_down(&request, "X");
    File::options().write(true).open(file).unwrap().set_len(MAX_BYTES as u64 + 1).unwrap();
    assert!(telling("16 MiB", |notices| home.resume(&request, notices)).is_none());
    assert_eq!(home.files_in("damaged").len(), 2);
}
