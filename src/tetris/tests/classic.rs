//! Classic mode, which follows the NES game.

use strum::VariantArray;

use super::*;
use crate::engine::Status;

fn frames_nanos(frames: u32) -> f64 {
    f64::from(frames) * 1e9 / 60.0988
}

fn frames_millis(frames: u32) -> u32 {
    (frames_nanos(frames) / 1e6).ceil() as u32
}

#[track_caller]
fn assert_frames_a_row(game: &Game<Tetris>, frames: u32) {
    let (nanos, level) = (game.player().row_nanos(), game.player().level());
    assert!((nanos as f64 - frames_nanos(frames)).abs() < 100.0, "level {level}: {nanos}");
}

#[test]
fn each_level_falls_by_its_frames_a_row() {
    let early = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
    let mut game = start_with_squares("mode=classic");
    for (level, frames) in (0..).zip(early.into_iter().chain([2; 10]).chain([1; 3])) {
        assert_eq!(game.player().level(), level);
        assert_frames_a_row(&game, frames);
        clear_lines(&mut game, 10);
    }
}

#[test]
fn the_first_rise_depends_on_the_starting_level_and_the_rest_come_every_ten_lines() {
    let first_rises = [10, 20, 30, 40, 50, 60, 70, 80, 90].into_iter().chain([100; 7]);
    for (start, lines) in (0..).zip(first_rises.chain([110, 120, 130, 140])) {
        let rises = |lines| Mode::Classic.spec().levels.after(start, lines) - start;
        let found = [0, lines - 1, lines, lines + 9, lines + 10].map(rises);
        assert_eq!(found, [0, 0, 1, 1, 2], "from level {start}");
    }
}

#[test]
fn a_fast_delay_holds_until_the_table_overtakes_it() {
    let mut game = start_with_squares("mode=classic delay=0.3");
    clear_lines(&mut game, 50);
    assert_eq!(game.player().row_nanos(), 300_000_000);
    clear_lines(&mut game, 10);
    assert_frames_a_row(&game, 18);
}

#[test]
fn a_slow_delay_stretches_the_table() {
    let delay = 2.0 * frames_nanos(48) / 1e9;
    let mut game = start_with_squares(&format!("mode=classic delay={delay}"));
    for frames in [48, 43, 38] {
        assert_frames_a_row(&game, 2 * frames);
        clear_lines(&mut game, 10);
    }
}

#[test]
fn pieces_spawn_in_the_top_row_and_wait_there() {
    for kind in Kind::VARIANTS {
        let game = start(&format!("mode=classic queue={}", kind.letter()));
        assert_eq!((origin(&game), game.until_change()), ((5, 19), Some(frames_millis(48))));
    }
}

#[test]
fn there_is_no_hold_ghost_half_turn_or_drop_without_locking() {
    let game = start("mode=classic queue=T");
    assert_ignored(&game, "H V F");
    assert_eq!((game.player().can_hold(), game.player().ghost()), (false, None));
}

#[test]
fn a_turn_never_kicks() {
    assert_ignored(&after(&start("mode=classic queue=T"), "A ["), "C A");
    assert_ignored(&after(&start("mode=classic queue=I"), "C ["), "C A");
    assert_ignored(&after(&start("mode=classic queue=I"), "D*19"), "C A");
}

#[test]
fn a_piece_can_turn_in_the_top_row() {
    let mut game = start("mode=classic queue=I");
    play(&mut game, "C X");
    assert_well(&game, ".....I....*4");
}

#[test]
fn a_piece_locks_when_its_next_fall_is_blocked() {
    let game = start("mode=classic queue=I level=9");
    assert_locks_after(&game, frames_millis(20 * 6));
    let shifted_on_the_ground = after(&game, "D*19 60 L");
    assert_locks_after(&shifted_on_the_ground, frames_millis(6) - 60);
}

#[test]
fn a_piece_slid_off_a_ledge_in_time_falls_on() {
    let game = after(&start_on("mode=classic queue=O", "XXXXX....."), "D*17 798 R 1");
    assert_eq!((locked(&game), piece(&game).bottom()), (0, 0));
}

#[test]
fn a_soft_drop_scores_one_a_row_and_locks_on_the_ground() {
    let mut game = after(&start("mode=classic queue=I level=5"), "D*19");
    assert_eq!((locked(&game), game.player().score()), (0, 19));
    assert_eq!(play(&mut game, "D"), Outcome::TurnEnded);
    assert_eq!((locked(&game), game.player().score()), (1, 19));
}

#[test]
fn a_hard_drop_scores_nothing() {
    let game = after(&start("mode=classic"), "X");
    assert_eq!((locked(&game), game.player().score()), (1, 0));
}

#[test]
fn clears_score_by_lines_times_one_more_than_the_level() {
    for (lines, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        for level in [0, 9] {
            let settings = format!("mode=classic queue=I level={level}");
            let mut game = start_on(&settings, &format!("XXXXXXXXX.*{lines}"));
            assert_eq!(place(&mut game, "C ]"), points * (level + 1));
        }
    }
}

#[test]
fn a_clear_is_paid_at_the_level_after_it() {
    let mut game = start_with_squares("mode=classic");
    assert_eq!([clear_lines(&mut game, 8), clear_lines(&mut game, 2)], [100, 200]);
}

#[test]
fn chains_spins_and_perfect_clears_earn_nothing() {
    let mut game = start_on("mode=classic queue=II", "XXXXXXXXX.*8");
    assert_eq!([place(&mut game, "C ]"), place(&mut game, "C ]")], [1200, 1200]);
    assert_eq!(game.player().stats().perfect_clears, 0);

    let slot = "
        XXXXX.....
        XXXX...XXX
        XXXXX.XXXX";
    let mut game = after(&start_on("mode=classic queue=T", slot), "A D*18 C");
    assert_eq!((place(&mut game, ""), game.player().stats().t_spins), (100, 0));
}

#[test]
fn the_next_piece_enters_later_the_higher_the_lock() {
    let frames = [[10; 2].as_slice(), &[12; 4], &[14; 4], &[16; 4], &[18; 5]].concat();
    for (row, frames) in frames.into_iter().enumerate() {
        let board = format!(".......... .....X....*{row}");
        let game = after(&start_on("mode=classic queue=II", &board), "X");
        let entered = |millis: u32| after(&game, &millis.to_string()).player().piece().is_some();
        let millis = frames_millis(frames);
        assert_eq!([entered(millis - 1), entered(millis)], [false, true], "row {row}");
    }
}

#[test]
fn a_clear_adds_18_frames_to_the_wait() {
    let game = after(&start_on("mode=classic queue=I", "XXX....XXX"), "X");
    assert_eq!(game.until_change(), Some(frames_millis(10 + 18)));
}

#[test]
fn keys_do_nothing_between_pieces() {
    assert_ignored(&after(&start("mode=classic"), "X"), "L R D C X");
}

#[test]
fn the_game_ends_when_a_new_piece_overlaps_the_stack() {
    let mut game = start_with_squares("mode=classic");
    play(&mut game, &format!("{} X", "X 300 ".repeat(9)));
    assert_eq!((game.status(), locked(&game)), (Status::Playing, 10));
    assert_eq!(play(&mut game, "300"), Outcome::TurnEnded);
    assert_eq!(game.status(), Status::Lost);
}
