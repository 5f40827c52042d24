//! The list of games, and the bests that come from it.

use std::thread;

use super::*;
use crate::engine::{Rules, Status};

const ROUND: &str = "L D R U";

/// Plays a new game to its end, and returns its score.
fn finished<G: Stored>(home: &Home, request: &Request<G>, script: &str) -> u64 {
    let mut save = Save::begin(home, request);
    finish(&mut save, script);
    save.game().player().score()
}

#[test]
fn a_game_is_listed_as_soon_as_it_ends() {
    let home = Home::new();
    let mut save = home.played(&seeded_2048(), "");
    finish(&mut save, ROUND);
    assert_eq!(home.best(&seeded_2048()), Best::Score(save.game().player().score()));
    assert_eq!(quietly(|notices| home.best_besides(&save.summary(), notices)), Best::None);
}

#[test]
fn games_are_listed_newest_first_with_their_files() {
    let home = Home::new();
    finished(&home, &seeded_tetris(Mode::Marathon), "X");
    home.played(&seeded_2048(), OPENING).abandon();
    let games = home.listed();
    let rows: Vec<_> = games.iter().map(|game| (game.setup.as_str(), game.outcome())).collect();
    assert_eq!(rows, [("4x4, seed 42", "abandoned"), ("marathon, seed 42", "over")]);
    assert!(games.iter().all(|game| home.file_of(game).unwrap().is_file()));
}

#[test]
fn a_game_undone_and_finished_again_is_listed_once() {
    let home = Home::new();
    let mut save = home.played(&seeded_2048(), "");
    finish(&mut save, ROUND);
    let earned = save.game().player().score();
    assert!((0..20).all(|_| save.undo()));
    drop(save);
    assert_eq!(home.states(), [SaveState::Saved]);

    let mut save = home.resumed(&seeded_2048()).unwrap();
    finish(&mut save, "U R D L");
    let bytes = Some(file_of(&home, &save).metadata().unwrap().len());
    let summary = Summary { bytes, ..save.summary() };
    drop(save);
    assert_eq!((summary.state, summary.assisted), (SaveState::Finished, true));
    assert_eq!((home.listed(), home.best(&seeded_2048())), (vec![summary], Best::Score(earned)));
}

#[test]
fn only_the_score_before_the_first_help_counts_toward_a_best() {
    let (home, request) = (Home::new(), seeded_tetris(Mode::Marathon));
    let mut save = home.played(&request, "X");
    let earned = save.game().player().score();
    save.mark_helped();
    drop(save);
    let mut save = home.resumed(&request).unwrap();
    play(&mut save, "X");
    save.mark_helped();
    finish(&mut save, "X");
    assert!(save.summary().assisted && save.game().player().score() > earned);
    assert_eq!(home.best(&request), Best::Score(earned));
}

#[test]
fn a_slip_of_the_finger_after_the_end_forfeits_nothing() {
    let (home, request) = (Home::new(), seeded_tetris(Mode::Versus));
    let mut save = home.played(&request, "L");
    finish(&mut save, "@X");
    save.mark_helped();
    drop(save);
    assert!(!home.listed()[0].assisted);
}

#[test]
fn practice_and_the_bot_are_listed_as_assisted_and_set_no_best() {
    let practice = Request::plain(twenty48::Setup::practice("2 2 4/. . ./. . 8".parse().unwrap()));
    for request in [practice, Request { origin: Origin::Bot, ..plain_2048(3) }] {
        let home = Home::new();
        let score = finished(&home, &request, ROUND);
        assert_eq!((home.listed()[0].score, home.listed()[0].assisted), (score, true));
        assert_eq!(home.best(&request), Best::None);
    }
}

#[test]
fn bests_are_kept_for_each_setup() {
    let (home, standard) = (Home::new(), seeded_tetris(Mode::Marathon));
    let mut slow = standard.clone();
    slow.setup.delay = "5".parse().unwrap();
    let scores = ["X", "[ X ] X X", "C X"].map(|script| finished(&home, &slow, script));
    let score = finished(&home, &standard, "X");
    assert_eq!(home.best(&slow), Best::Score(scores.into_iter().max().unwrap()));
    assert_eq!(home.best(&standard), Best::Score(score));
    assert_eq!(home.best(&seeded_tetris(Mode::Ultra)), Best::None);
}

#[test]
fn the_best_race_is_the_quickest_that_was_finished_unaided() {
    let start = Save::begin(&Store::new(None), &seeded_tetris(Mode::Sprint)).summary();
    let mut best = Best::None;
    for (millis, result, assisted, is_best) in [
        (10, Status::Lost, false, false),
        (900, Status::Won, false, true),
        (900, Status::Won, false, false),
        (20, Status::Won, true, false),
        (800, Status::Won, false, true),
    ] {
        let race = Summary { time_ms: Some(millis), result, assisted, ..start.clone() };
        assert_eq!(best.count(&race), is_best, "{race:?}");
    }
    assert_eq!(best.to_string(), "0:00.800");
}

#[test]
fn versus_tallies_each_match_once_and_zen_has_no_best() {
    let (home, versus) = (Home::new(), seeded_tetris(Mode::Versus));
    finished(&home, &versus, "L @X");
    finished(&home, &versus, "X");
    home.played(&versus, "X").abandon();
    home.listed().iter().for_each(|game| home.add_score(game).unwrap());
    assert_eq!(home.best(&versus), Best::Wins { won: 1, played: 3 });

    home.played(&seeded_tetris(Mode::Zen), "X").abandon();
    assert_eq!(home.best(&seeded_tetris(Mode::Zen)), Best::None);
}

#[test]
fn help_forfeits_a_win_and_does_not_escape_a_loss() {
    let (home, versus) = (Home::new(), seeded_tetris(Mode::Versus));
    for ending in ["X", "@X"] {
        let mut save = home.played(&versus, "L");
        save.mark_helped();
        finish(&mut save, ending);
    }
    finished(&home, &Request { origin: Origin::Bot, ..versus.clone() }, "X");
    assert_eq!(home.best(&versus), Best::Wins { won: 0, played: 1 });
}

#[test]
fn a_best_survives_a_rewording_and_each_goal_has_its_own() {
    let (home, ultra) = (Home::new(), seeded_tetris(Mode::Ultra));
    let score = finished(&home, &ultra, "X");
    let lines = fs::read_to_string(home.path("scores.jsonl")).unwrap();
    home.write("scores.jsonl", lines.replace("ultra, seed 42", "two minutes"));
    assert_eq!(home.best(&ultra), Best::Score(score));
    assert_eq!(home.listed()[0].category.title(), "Tetris ultra, seed 42");

    let mut shorter = ultra;
    shorter.setup.goal = tetris::Goal::Seconds(60);
    assert_eq!(home.best(&shorter), Best::None);
}

#[test]
fn a_deleted_game_takes_its_record_and_its_best_with_it() {
    let (home, request) = (Home::new(), seeded_tetris(Mode::Marathon));
    let score = finished(&home, &request, "X");
    let mut save = home.played(&request, "[ X ] X");
    finish(&mut save, "[ X ] X X");
    let id = save.summary().id;
    assert_eq!(home.delete(&id).unwrap_err().to_string(), "another pane is using it");
    drop(save);
    assert_ne!(home.best(&request), Best::Score(score));
    home.delete(&id).unwrap();
    assert_eq!((home.listed().len(), home.best(&request)), (1, Best::Score(score)));
    assert_eq!((home.files_in("history").len(), home.files_in("locks").len()), (1, 0));
}

#[test]
fn panes_that_play_at_once_never_lose_or_share_a_game() {
    const PANES: usize = 6;
    const GAMES: usize = 10;
    let (home, request) = (Home::new(), seeded_tetris(Mode::Marathon));
    let pane = || {
        for _ in 0..GAMES {
            drop(home.played(&request, "X"));
            // Another pane may take this game, and then leaves one of its own.
            if let Some(mut save) = home.resumed(&request) {
                finish(&mut save, "X");
            }
            home.games(&mut Notices::new());
        }
    };
    thread::scope(|scope| (0..PANES).for_each(|_| _ = scope.spawn(pane)));
    while let Some(mut save) = home.resumed(&request) {
        finish(&mut save, "X");
    }
    let score = finished(&Home::new(), &request, "X");
    let games: Vec<_> = home.listed().iter().map(|game| (game.state, game.score)).collect();
    assert_eq!(games, [(SaveState::Finished, score); PANES * GAMES]);
    assert_eq!(home.files_in("history").len(), PANES * GAMES);
    assert!(home.files_in("damaged").is_empty());
}
