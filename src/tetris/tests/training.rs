//! The rules of puzzles and of the finesse drill.

use super::*;
use crate::engine::Status;
use crate::tetris::{Drill, Goal, Miss, Move, Task};

const SLOT: &str = "XXXX...... XXX...XXXX XXXX.XXXXX";

fn puzzle(task: Task, board: &str, queue: &str) -> Game<Tetris> {
    let setup = setup_on(&format!("mode=puzzle queue={queue}"), board);
    Game::<Tetris>::new(&Setup { goal: Goal::Puzzle(task), ..setup }, SEED)
}

fn drill(game: &Game<Tetris>) -> &Drill {
    game.player().drill().unwrap()
}

/// Plays the script, then the right keys for the target, and drops.
fn reach_target(game: &mut Game<Tetris>, script: &str) {
    play(game, script);
    for &step in drill(game).right_keys().iter().chain(&[Move::HardDrop]) {
        play(game, "200");
        game.apply(Action::press(step));
    }
}

#[test]
fn in_training_a_piece_neither_falls_nor_locks_by_itself() {
    for mode in ["mode=puzzle", "mode=finesse"] {
        let game = start(mode);
        assert_eq!(game.until_change(), None);
        assert_eq!(origin(&after(&game, "} 60000")), origin(&game));
        assert_eq!(locked(&after(&game, "F 60000 L R L R L R L R L R L R L R L R L R")), 0);
    }
}

#[test]
fn a_puzzle_shows_only_the_pieces_that_are_left_and_is_lost_without_them() {
    let game = puzzle(Task::PerfectClear, SLOT, "IOTSZJL");
    let previews = |script| letters(after(&game, script).player().previews());
    assert_eq!(["", "X*2", "X*5", "X*6"].map(previews), ["OTSZJ", "SZJL", "L", ""]);
    let left = |script| after(&game, script).player().pieces_left();
    assert_eq!(["", "H", "H X", "X*7"].map(left), [7, 7, 6, 0].map(Some));
    assert_eq!(after(&game, "X*6").status(), Status::Playing);
    assert_eq!(after(&game, "X*7").status(), Status::Lost);
}

#[test]
fn the_held_piece_comes_last_and_the_last_piece_cannot_be_held() {
    let game = after(&puzzle(Task::PerfectClear, SLOT, "TO"), "H X");
    assert_eq!((piece(&game).kind, game.player().held()), (Kind::T, None));
    assert!(!game.player().can_hold());
    assert_ignored(&game, "H");
    let swapped = after(&puzzle(Task::PerfectClear, SLOT, "TOI"), "H X H");
    assert_eq!((piece(&swapped).kind, swapped.player().held()), (Kind::T, Some(Kind::I)));
}

#[test]
fn only_the_lines_of_full_t_spins_count_toward_t_spin_lines() {
    let status =
        |lines, board, script| after(&puzzle(Task::TSpinLines(lines), board, "T"), script).status();
    assert_eq!(status(2, SLOT, "C F C X"), Status::Won);
    assert_eq!(status(3, SLOT, "C F C X"), Status::Lost);
    assert_eq!(status(2, "XXX...XXXX XXXX.XXXXX", "V X"), Status::Lost);
    let mini = after(&puzzle(Task::TSpinLines(1), ".XXXXXXXXX", "T"), "[ F C X");
    assert_eq!((mini.player().stats().lines, mini.player().stats().mini_t_spins), (1, 1));
    assert_eq!(mini.status(), Status::Lost);
}

#[test]
fn digging_may_leave_pieces_behind_and_a_perfect_clear_may_not() {
    let status = |task, board, script| after(&puzzle(task, board, "I"), script).status();
    assert_eq!(status(Task::NoGarbage, "XXXXXXXXX.", "C ] X"), Status::Won);
    assert_eq!(status(Task::NoGarbage, "XXXXXXXXX. .XXXXXXXXX", "C ] X"), Status::Lost);
    assert_eq!(status(Task::PerfectClear, "XXXXXXXXX.", "C ] X"), Status::Lost);
    assert_eq!(status(Task::PerfectClear, "XXX....XXX", "X"), Status::Won);
}

#[test]
fn only_a_puzzle_has_a_name_and_a_task() {
    for settings in ["mode=zen level=1 puzzle=a", "mode=puzzle level=1 goal=5"] {
        assert!(Setup::from_fields(fields(settings)).is_err(), "{settings}");
    }
    assert_eq!(setup("mode=puzzle puzzle=TKI queue=T").describe(), "puzzle, tki");
    for text in ["", "0 t-spin lines", "many t-spin lines"] {
        assert!(text.parse::<Task>().is_err(), "{text}");
    }
}

#[test]
fn a_drill_ends_when_its_targets_are_reached_and_leaves_the_well_empty() {
    let mut game = start("mode=finesse");
    let mut targets = Vec::new();
    while !game.is_over() {
        assert_eq!(drill(&game).target().kind, piece(&game).kind);
        targets.push(drill(&game).target().footprint());
        reach_target(&mut game, "");
        assert_eq!(game.player().well().height(), 0);
    }
    assert_eq!((game.status(), drill(&game).first_time(), locked(&game)), (Status::Won, 40, 40));
    targets.sort();
    targets.dedup();
    assert!(targets.len() > 30, "only {} different targets", targets.len());
}

#[test]
fn a_missed_target_comes_again_and_a_soft_drop_is_no_excuse() {
    let mut game = start("mode=finesse goal=2");
    let target = drill(&game).target();
    reach_target(&mut game, "L R D");
    let fewest = drill(&game).right_keys();
    let Some(Miss::TooManyPresses(fault)) = drill(&game).miss() else { panic!("no fault") };
    assert_eq!((fault.presses, fault.fewest), (fewest.len() + 2, fewest));

    play(&mut game, if target.x < 5 { "] X" } else { "[ X" });
    assert_eq!((drill(&game).miss(), drill(&game).target()), (Some(Miss::WrongPlace), target));
    assert_eq!((piece(&game).kind, game.player().stats().finesse_faults), (target.kind, 1));

    reach_target(&mut game, "");
    assert_eq!((drill(&game).miss(), drill(&game).reached()), (None, 1));
    reach_target(&mut game, "");
    assert_eq!((game.status(), drill(&game).first_time()), (Status::Won, 1));
}

#[test]
fn a_drill_has_no_hold_and_no_board() {
    assert_ignored(&start("mode=finesse"), "H");
    for extra in ["hold=T", "board=X........."] {
        assert!(Setup::from_fields(fields(&format!("mode=finesse level=1 {extra}"))).is_err());
    }
}
