//! How fast pieces fall, by level and by `--delay`.

use super::*;

fn curve_nanos(level: i32) -> f64 {
    1e9 * (0.8 - 0.007 * f64::from(level - 1)).powi(level - 1)
}

#[track_caller]
fn assert_row_nanos(game: &Game<Tetris>, expected: f64) {
    let (nanos, level) = (game.player().row_nanos(), game.player().level());
    assert!((nanos as f64 - expected).abs() < 2.0, "level {level}: {nanos}, not {expected}");
}

#[test]
fn each_level_falls_by_the_formula_to_the_nanosecond() {
    for level in 1..=19 {
        let nanos = start(&format!("level={level}")).player().row_nanos();
        assert_eq!(nanos, curve_nanos(level).round() as u64, "level {level}");
    }
}

#[test]
fn the_level_rises_every_ten_lines_and_the_speed_until_level_19() {
    let mut game = start_with_squares("level=16");
    for level in 16..=22 {
        clear_lines(&mut game, 8);
        assert_eq!(game.player().level(), level as u32);
        assert_row_nanos(&game, curve_nanos(level.min(19)));
        clear_lines(&mut game, 2);
    }
}

#[test]
fn a_piece_falls_when_its_time_is_up_and_not_before() {
    let times = [("", 1000), ("level=2", 793), ("level=5", 356), ("level=10", 65), ("level=15", 8)];
    for (settings, millis) in times.into_iter().chain([("delay=0.3", 300), ("delay=60", 60_000)]) {
        let height = |millis: u32| piece(&after(&start(settings), &millis.to_string())).y;
        assert_eq!([height(millis - 1), height(millis)], [19, 18], "{settings}");
    }
}

#[test]
fn fractions_of_a_millisecond_carry_over_to_the_next_row() {
    // Ten rows at 64.15 ms take 641.5 ms.
    let game = start("level=10");
    assert_eq!([piece(&after(&game, "641")).y, piece(&after(&game, "642")).y], [10, 9]);
}

#[test]
fn level_19_falls_more_than_a_row_a_millisecond() {
    let game = start("level=19");
    assert_eq!([piece(&after(&game, "10")).y, piece(&after(&game, "16")).y], [7, 0]);
}

#[test]
fn a_flood_of_keys_neither_stalls_nor_hurries_gravity() {
    let game = after(&start("queue=T level=10"), &"L C R A 1 ".repeat(641));
    assert_eq!([piece(&game).y, piece(&after(&game, "1")).y], [10, 9]);
}

#[test]
fn a_soft_drop_starts_the_wait_for_the_next_row_afresh() {
    let game = after(&start(""), "900 D");
    assert_eq!((piece(&game).y, game.until_change()), (18, Some(1000)));
}

#[test]
fn a_piece_shifted_off_a_ledge_waits_a_whole_row_before_it_falls() {
    let game = after(&start_on("queue=O", "XXXX......"), "D*18 600 L R");
    assert_eq!((piece(&game).y, game.until_change()), (1, Some(1000)));
}

#[test]
fn a_fast_delay_holds_until_the_curve_overtakes_it() {
    let mut game = start_with_squares("delay=0.3");
    for level in 1..=8 {
        assert_row_nanos(&game, if level < 6 { 3e8 } else { curve_nanos(level) });
        clear_lines(&mut game, 10);
    }
}

#[test]
fn a_slow_delay_stretches_the_whole_curve() {
    let mut game = start_with_squares("level=2 delay=1.586");
    for level in 2..=21 {
        assert_row_nanos(&game, 2.0 * curve_nanos(level.min(19)));
        clear_lines(&mut game, 10);
    }
}
