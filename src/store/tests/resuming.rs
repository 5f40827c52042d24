//! Which game a command comes back to.

use std::time::{Duration, SystemTime};

use jiff::civil::date;

use super::*;
use crate::engine::{Difficulty, Opponent};

fn make_older(path: &Path, minutes: u64) {
    let then = SystemTime::now() - Duration::from_secs(60 * minutes);
    File::options().write(true).open(path).unwrap().set_modified(then).unwrap();
}

/// Checks that each request resumes the game that it began, and none of the others'.
fn assert_kept_apart<G: Stored>(requests: &[Request<G>], script: &str) {
    let home = Home::new();
    let mut files = Vec::new();
    for request in requests {
        assert!(home.resumed(request).is_none(), "{request:?}");
        files.push(home.put_down(request, script));
    }
    for (request, (game, file)) in requests.iter().zip(files) {
        let save = home.resumed(request).unwrap();
        assert_eq!((save.game(), file_of(&home, &save)), (&game, file));
    }
}

#[test]
fn each_size_board_seed_and_day_of_2048_has_its_own_save() {
    let on = |board: &str| Request::plain(twenty48::Setup::practice(board.parse().unwrap()));
    let dealt = |deal| Request { deal, ..plain_2048(4) };
    let today = Deal::Daily(date(2026, 12, 25));
    let requests = [
        dealt(today),
        dealt(Deal::Daily(date(2026, 12, 26))),
        dealt(Deal::Chosen(today.seed().unwrap())),
        dealt(Deal::Chosen(1)),
        on("2 . ./. . ./. . ."),
        on("4 . ./. . ./. . ."),
        plain_2048(3),
        plain_2048(4),
    ];
    assert_kept_apart(&requests, "L R U D");
}

#[test]
fn each_mode_level_delay_opponent_board_and_queue_of_tetris_has_its_own_save() {
    let standard = tetris::Setup::standard;
    let marathon = || standard(Mode::Marathon);
    let setups = [
        marathon().at_level(5).unwrap(),
        tetris::Setup { delay: "0.3".parse().unwrap(), ..marathon() },
        tetris::Setup { board: "XXXX......".parse().ok(), ..marathon() },
        tetris::Setup { queue: "TI".parse().ok(), ..marathon() },
        tetris::Setup {
            goal: tetris::Goal::Versus(Opponent::Bot(Difficulty::Hard)),
            ..standard(Mode::Versus)
        },
        standard(Mode::Versus),
        standard(Mode::Sprint),
        marathon(),
    ];
    assert_kept_apart::<Tetris>(&setups.map(Request::plain), "250 L X 1100 C");
}

#[test]
fn a_game_of_the_bot_is_only_continued_by_choice() {
    let (home, request) = (Home::new(), Request { origin: Origin::Bot, ..seeded_2048() });
    let (game, file) = home.put_down(&request, OPENING);
    assert!(home.resumed(&seeded_2048()).is_none() && home.resumed(&request).is_none());
    assert!(home.unfinished(&mut Vec::new()).map(|saved| saved.path).eq([file.clone()]));
    assert_eq!(quietly(|notices| home.open::<Twenty48>(&file, notices)).unwrap().game(), &game);
}

#[test]
fn a_game_taken_over_from_the_bot_is_resumed_and_stays_assisted() {
    for by_the_bot in ["", "L D"] {
        let home = Home::new();
        let mut save = home.played(&Request { origin: Origin::Bot, ..seeded_2048() }, by_the_bot);
        save.leave_to_player();
        play(&mut save, "R L");
        let game = save.game().clone();
        drop(save);
        let save = home.resumed(&seeded_2048()).unwrap();
        assert_eq!((save.game(), save.summary().assisted), (&game, true));
        assert_eq!(home.files_in("saves").len(), 1);
    }
}

#[test]
fn a_record_that_is_dated_in_the_future_is_not_the_last_for_that() {
    let home = Home::new();
    let (_, early) = home.put_down(&plain_2048(3), "L R U D");
    let set_time = |path, time| File::options().write(true).open(path)?.set_modified(time);
    set_time(&early, SystemTime::now() + Duration::from_secs(3600)).unwrap();
    let (_, last) = home.put_down(&seeded_2048(), OPENING);
    // The clock of a file system is coarse, and the two must not tie.
    set_time(&last, SystemTime::now() + Duration::from_secs(1)).unwrap();
    assert_eq!(home.file_of(&home.listed()[0]).as_ref(), Some(&last));
    assert_eq!(home.find("last"), Some(last));
}

#[test]
fn help_in_the_replay_of_a_saved_game_marks_it_unless_it_is_in_play() {
    let home = Home::new();
    let save = home.played(&seeded_2048(), OPENING);
    let record = save.record();
    assert!(home.mark_helped(&record).is_err());
    drop(save);
    assert!(!home.listed()[0].assisted);
    assert_eq!(home.mark_helped(&record).unwrap().unwrap(), crate::store::NOW_ASSISTED);
    assert_eq!(home.mark_helped(&record).unwrap(), None);
    assert!(home.resumed(&seeded_2048()).unwrap().summary().assisted);
}

#[test]
fn the_newest_game_that_no_other_pane_has_open_is_resumed() {
    let (home, request) = (Home::new(), seeded_2048());
    let (newer, _) = home.put_down(&request, "L");
    let (older, file) = home.put_down(&request, OPENING);
    make_older(&file, 1);
    let panes = [(); 3].map(|()| home.resumed(&request));
    let games = panes.each_ref().map(|pane| pane.as_ref().map(Save::game));
    assert_eq!(games, [Some(&newer), Some(&older), None]);
}

#[test]
fn a_new_game_belongs_to_its_pane_until_it_is_put_down() {
    let home = Home::new();
    let save = home.played(&seeded_2048(), OPENING);
    assert!(home.resumed(&seeded_2048()).is_none());
    assert_eq!(
        (home.unfinished(&mut Vec::new()).count(), home.states()),
        (0, vec![SaveState::Saved])
    );
    drop(save);
    assert_eq!(home.unfinished(&mut Vec::new()).count(), 1);
}

#[test]
fn opening_a_save_as_the_other_game_leaves_it_alone() {
    let home = Home::new();
    let (_, file) = home.put_down(&seeded_2048(), OPENING);
    assert!(quietly(|notices| home.open::<Tetris>(&file, notices)).is_none());
    assert!(home.resumed(&seeded_2048()).is_some());
}

#[test]
fn an_abandoned_game_goes_to_the_history_whole() {
    let home = Home::new();
    let (_, file) = home.put_down(&seeded_2048(), OPENING);
    let record = fs::read(file).unwrap();
    home.resumed(&seeded_2048()).unwrap().abandon();
    assert!(home.resumed(&seeded_2048()).is_none());
    assert_eq!(
        (home.states(), home.files_in("history")),
        (vec![SaveState::Abandoned], vec![record])
    );
}

#[test]
fn a_finished_game_left_among_the_saves_is_filed_under_the_time_it_was_played() {
    let (home, request) = (Home::new(), seeded_tetris(Mode::Marathon));
    let (_, file) = home.put_down(&request, "X");
    append(&file, &"X\n".repeat(30));
    make_older(&file, 60);
    let before = home.listed();
    assert_eq!(home.unfinished(&mut Vec::new()).count(), 0);
    assert!(home.resumed(&request).is_none());
    assert_eq!((before[0].state, home.files_in("history").len()), (SaveState::Finished, 1));
    assert_eq!(home.listed(), before);
}

#[test]
fn the_records_of_every_shelf_are_listed_from_the_latest() {
    let home = Home::new();
    let older = home.write("saves/0a1b.record", "");
    let newer = home.write("history/Mine.record", "");
    make_older(&older, 1);
    assert_eq!(home.all_records(), [newer, older]);
    assert_eq!([home.locate("none"), home.locate("../saves/0a1b")], [None, None]);
}

#[test]
fn a_save_that_an_editor_has_touched_plays_on() {
    let (home, request) = (Home::new(), seeded_2048());
    let (expected, _) = Home::new().put_down(&request, OPENING);
    for ending in ["", "\r\n", "\r\n\u{3000}\r\n"] {
        let (_, file) = home.put_down(&request, "L D");
        let text = fs::read_to_string(&file).unwrap().trim_end().replace('\n', "\r\n");
        fs::write(&file, format!("\u{feff}{text}{ending}")).unwrap();
        play(&mut home.resumed(&request).unwrap(), "R");
        assert_eq!(AnyRecord::load(&file).unwrap().flaw(), None);
        let mut save = home.resumed(&request).unwrap();
        assert_eq!(save.game(), &expected);
        save.abandon();
    }
}
