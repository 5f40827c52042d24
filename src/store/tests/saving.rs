//! What reaches a record, and when.

use super::*;
use crate::engine::Record;

#[test]
fn each_move_is_in_the_file_before_it_can_be_shown() {
    let home = Home::new();
    let mut save = home.played(&seeded_2048(), "L");
    let file = file_of(&home, &save);
    assert_eq!(body(&file), "L\n");
    play(&mut save, "D");
    assert_eq!(body(&file), "L\nD\n");
}

#[test]
fn a_piece_is_written_when_it_locks_and_the_falling_one_when_the_game_is_put_down() {
    let home = Home::new();
    let save = home.played(&seeded_tetris(Mode::Marathon), "100 20 L X 30 R");
    let file = file_of(&home, &save);
    assert_eq!(body(&file), "120 L X\n");
    drop(save);
    assert_eq!(body(&file), "120 L X\n30 R\n");
}

#[test]
fn a_game_with_no_move_leaves_nothing() {
    let home = Home::new();
    let mut save = home.played(&seeded_tetris(Mode::Marathon), "1500");
    save.mark_helped();
    assert!(!save.undo() && !save.redo());
    save.abandon();
    drop(save);
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn help_before_the_first_move_is_remembered() {
    let home = Home::new();
    let mut save = home.played(&seeded_2048(), "");
    save.mark_helped();
    play(&mut save, "L");
    assert_eq!(body(&file_of(&home, &save)), "help(0)\nL\n");
}

#[test]
fn undo_and_redo_work_across_restarts() {
    let (home, request) = (Home::new(), seeded_2048());
    let (end, _) = home.put_down(&request, OPENING);
    let undone = (0..4).map(|_| home.resumed(&request).unwrap().undo());
    assert!(undone.eq([true, true, true, false]));
    let redone = (0..4).map(|_| home.resumed(&request).unwrap().redo());
    assert!(redone.eq([true, true, true, false]));
    assert_eq!(home.resumed(&request).unwrap().game(), &end);
}

#[test]
fn tetris_is_undone_by_the_piece() {
    let (home, request) = (Home::new(), seeded_tetris(Mode::Zen));
    let mut save = home.played(&request, "10 [ X");
    let mut expected = save.game().clone();
    play(&mut save, "20 ] X 30 C");
    assert!(save.undo());
    assert_eq!(save.game(), &expected);
    play(&mut save, "40");
    drop(save);
    expected.apply(crate::engine::Action::wait(40));
    assert_eq!(home.resumed(&request).unwrap().game(), &expected);
}

#[test]
fn a_game_undone_to_its_very_start_can_still_be_abandoned() {
    let (home, request) = (Home::new(), seeded_tetris(Mode::Zen));
    assert!(home.played(&request, "L").undo());
    home.resumed(&request).unwrap().abandon();
    assert_eq!(home.states(), [SaveState::Abandoned]);
}

#[test]
fn a_game_taken_over_is_a_new_assisted_one_in_short_lines() {
    let home = Home::new();
    let (game, file) = home.put_down(&seeded_tetris(Mode::Zen), &"5 X ".repeat(500));
    let original = fs::read(&file).unwrap();
    let record = Record::<Tetris>::parse(&original).unwrap();
    let save = Save::take_over(&home, record);
    assert_eq!((save.summary().assisted, save.summary().unassisted_score), (true, 0));

    let copy = file_of(&home, &save);
    drop(save);
    assert!(body(&copy).lines().all(|line| line.len() < 200));
    assert_eq!(quietly(|notices| home.open::<Tetris>(&copy, notices)).unwrap().game(), &game);
    assert_eq!(fs::read(&file).unwrap(), original);
}

#[test]
fn the_largest_setup_fits_in_a_header() {
    let setup = tetris::Setup {
        delay: "59.123456789".parse().unwrap(),
        board: Some(".........X/".repeat(20).parse().unwrap()),
        queue: Some("O".repeat(1000).parse().unwrap()),
        ..tetris::Setup::standard(Mode::Versus)
    };
    let (home, request) = (Home::new(), Request::<Tetris>::plain(setup));
    let (game, _) = home.put_down(&request, "X");
    assert_eq!(home.resumed(&request).unwrap().game(), &game);
}

#[test]
fn games_without_a_seed_are_dealt_differently() {
    let deal = || Save::begin(&Store::new(None), &plain_2048(4)).summary().seed;
    assert_ne!(deal(), deal());
}
