//! Lock delay and its restarts, and hovering, which suspends both it and gravity.

use super::*;

/// Shifts left and right by turns, each just before the lock delay runs out.
fn stall(game: &Game<Tetris>, shifts: usize) -> Game<Tetris> {
    let script: String = ["499 L ", "499 R "].into_iter().cycle().take(shifts).collect();
    let stalled = after(game, &script);
    assert_eq!(locked(&stalled), locked(game), "it locked within {shifts} shifts");
    stalled
}

fn grounded(settings: &str) -> Game<Tetris> {
    after(&start(settings), "F")
}

#[test]
fn a_piece_locks_half_a_second_after_it_lands_at_any_speed() {
    for settings in ["", "level=19", "delay=60"] {
        assert_locks_after(&grounded(settings), 500);
    }
    assert_locks_after(&start(""), 19 * 1000 + 500);
    assert_locks_after(&start_on("", "XXXXXXXXX.*19"), 500);
}

#[test]
fn the_time_until_the_lock_is_known_only_on_the_ground() {
    let until_change = |script| after(&start(""), script).until_change();
    assert_eq!(["F", "F 120", "F {"].map(until_change), [Some(500), Some(380), None]);
}

#[test]
fn a_hard_drop_locks_at_once_and_the_other_drops_do_not() {
    let locks = |script| locked(&after(&start(""), script));
    assert_eq!(["X", "F X", "D*30", "F F"].map(locks), [1, 1, 0, 0]);
}

#[test]
fn a_shift_or_a_turn_restarts_the_delay() {
    for step in ["L", "R", "[", "]", "+L", "C", "A", "V"] {
        for settings in ["queue=T", "queue=O"] {
            assert_locks_after(&after(&grounded(settings), &format!("400 {step}")), 500);
        }
    }
}

#[test]
fn a_move_that_fails_restarts_nothing() {
    let game = start_on("queue=I", "XXXXX.XXXX*8");
    assert_locks_after(&after(&game, "C F 400 L R [ ] C A D F"), 100);
}

#[test]
fn the_fifteenth_restart_is_the_last() {
    let game = stall(&grounded("queue=T"), 15);
    assert_locks_after(&game, 500);
    assert_eq!(play(&mut game.clone(), "C"), Outcome::TurnEnded);
    assert_well(&after(&game, "L"), "..T....... .TTT......");
}

#[test]
fn a_shift_to_the_wall_is_one_restart() {
    let game = after(&stall(&grounded("queue=T"), 13), "[ ]");
    assert_locks_after(&game, 500);
}

#[test]
fn moves_before_the_first_touch_are_not_counted() {
    let game = after(&start("queue=T"), "C*20 F");
    assert_locks_after(&stall(&game, 15), 500);
}

#[test]
fn with_no_restarts_left_a_piece_locks_on_contact() {
    // The second half turn leaves the T a row above the floor.
    let game = after(&stall(&grounded("queue=T"), 13), "V V");
    assert_eq!(piece(&game).bottom(), 1);
    assert_locks_after(&game, 1000);
    assert_eq!(play(&mut game.clone(), "D"), Outcome::TurnEnded);
}

#[test]
fn moves_in_the_air_count_once_the_piece_has_touched() {
    let lifted = after(&grounded("queue=T"), &format!("V V {}", "L R ".repeat(6)));
    assert_eq!([locked(&after(&lifted, "D")), locked(&after(&lifted, "L D"))], [0, 1]);
}

#[test]
fn a_new_lowest_row_refills_the_restarts_and_the_delay() {
    let on_ledge = after(&start_on("queue=O", "XXXXX....."), "F");
    let on_floor = after(&stall(&on_ledge, 15), "400 ] 1000");
    assert_eq!(origin(&on_floor), (8, 0));
    assert_locks_after(&on_floor, 500);
    let spent = stall(&on_floor, 15);
    assert_eq!(locked(&after(&spent, "R")), 1);
}

#[test]
fn the_next_piece_has_all_its_restarts() {
    let game = after(&stall(&grounded("queue=OO"), 14), "[ X R F");
    assert_locks_after(&stall(&game, 15), 500);
}

#[test]
fn a_hovering_piece_neither_falls_nor_locks_but_the_clock_runs() {
    for (mode, script) in [("marathon", "{"), ("marathon", "F {"), ("classic", "{ D*18")] {
        let game = after(&start(&format!("mode={mode} level=19")), script);
        let later = after(&game, "60000");
        assert_eq!(game.until_change(), None);
        assert_eq!((piece(&later), locked(&later)), (piece(&game), 0));
        assert_eq!(later.player().clock(), 60_000);
    }
}

#[test]
fn a_hovering_piece_never_runs_out_of_restarts() {
    let game = stall(&after(&stall(&grounded("queue=T"), 15), "400 {"), 40);
    assert_locks_after(&stall(&after(&game, "}"), 15), 500);
}

#[test]
fn a_move_while_hovering_restarts_even_a_spent_delay() {
    assert_locks_after(&after(&stall(&grounded("queue=T"), 15), "400 { R }"), 500);
}

#[test]
fn hovering_lasts_from_piece_to_piece_until_it_is_ended() {
    let game = after(&start(""), "{ X 5000 H 5000");
    assert_eq!((locked(&game), piece(&game).y), (1, 19));
    assert_ignored(&game, "{");
    assert_eq!(piece(&after(&game, "} 1000")).y, 18);
}
