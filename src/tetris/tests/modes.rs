//! Each modern mode, from its first piece to its end.

use super::*;
use crate::engine::Status;

#[test]
fn marathon_goes_on_until_the_stack_tops_out() {
    let mut game = start_with_squares("");
    clear_lines(&mut game, 300);
    play(&mut game, "X*10");
    assert_eq!((game.status(), game.player().level()), (Status::Playing, 31));
    play(&mut game, "X");
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn the_level_is_fixed_in_every_mode_but_marathon_and_classic() {
    for mode in ["sprint", "ultra", "dig", "zen", "versus"] {
        let mut game = start(&format!("mode={mode} level=5"));
        let speed = game.player().row_nanos();
        for _ in 0..40 {
            let script = tidy_script(game.player());
            play(&mut game, &script);
        }
        assert!(game.player().stats().lines >= 10, "{mode}");
        assert_eq!((game.player().level(), game.player().row_nanos()), (5, speed), "{mode}");
    }
}

#[test]
fn topping_out_loses_in_every_mode_but_zen() {
    for mode in ["marathon", "sprint", "ultra", "dig", "classic", "versus"] {
        let left_alone = after(&start(&format!("mode={mode} level=19")), "100000");
        assert_eq!(left_alone.status(), Status::Lost, "{mode}");
    }
}

#[test]
fn sprint_is_won_at_forty_lines_and_timed_to_the_millisecond() {
    let mut game = start_with_squares("mode=sprint");
    for _ in 0..20 {
        assert_eq!(game.status(), Status::Playing);
        play(&mut game, "101");
        clear_lines(&mut game, 2);
    }
    play(&mut game, "5000");
    assert_eq!((game.status(), game.player().clock()), (Status::Won, 2020));
    assert_eq!(game.player().stats().splits, [505, 1010, 1515, 2020]);
}

#[test]
fn sprint_may_overshoot_and_its_clock_stops_at_the_lock() {
    let queue = format!("{}{}", "O".repeat(95), "I".repeat(10));
    let mut game = start(&format!("mode=sprint queue={queue}"));
    clear_lines(&mut game, 38);
    for column in 0..9 {
        place(&mut game, &format!("C [ R*{column}"));
    }
    play(&mut game, "C ] F 9000");
    let field = game.player();
    assert_eq!((game.status(), field.stats().lines, field.clock()), (Status::Won, 42, 500));
}

#[test]
fn ultra_ends_after_exactly_two_minutes() {
    let mut game = start_with_squares("mode=ultra");
    for _ in 0..24 {
        clear_lines(&mut game, 2);
        play(&mut game, "4999");
    }
    play(&mut game, "23");
    assert_eq!((game.status(), game.until_change()), (Status::Playing, Some(1)));
    let score = game.player().score();
    assert_eq!(play(&mut game, "9000 X"), Outcome::TurnEnded);
    assert_eq!(
        (game.status(), game.player().clock(), game.player().score()),
        (Status::Won, 120_000, score)
    );
}

#[test]
fn ultra_runs_out_while_the_piece_hovers() {
    let game = after(&start("mode=ultra"), "{ 20000");
    assert_eq!(game.until_change(), Some(100_000));
    assert_eq!(after(&game, "100000").status(), Status::Won);
}

/// Saved games and shared seeds depend on these never changing.
#[test]
fn a_seed_digs_the_same_holes_in_every_release() {
    assert_eq!(holes(start("mode=dig").player()), [4, 3, 2, 4, 8, 1, 6, 5, 7]);
}

#[test]
fn dig_starts_with_nine_rows_whose_holes_never_line_up() {
    let mut columns = [false; WIDTH];
    for seed in 0..50 {
        let game = Game::<Tetris>::new(&setup("mode=dig"), seed);
        let (well, holes) = (game.player().well(), holes(game.player()));
        assert_eq!((well.height(), well.to_string().matches('G').count()), (9, 81));
        assert!(holes.windows(2).all(|pair| pair[0] != pair[1]), "{well}");
        holes.into_iter().for_each(|hole| columns[hole] = true);
    }
    assert_eq!(columns, [true; WIDTH]);
}

#[test]
fn dig_tops_up_to_nine_rows_and_is_won_at_the_eighteenth() {
    let mut game = start("mode=dig");
    while game.player().garbage_cleared() < 18 {
        let field = game.player();
        let left = 18 - field.garbage_cleared();
        assert_eq!((game.status(), field.garbage_in_well()), (Status::Playing, left.min(9)));
        assert_eq!(field.well().to_string().matches('G').count() as u32, 9 * left.min(9));
        assert!(holes(field).windows(2).all(|pair| pair[0] != pair[1]), "{}", field.well());
        assert!(locked(&game) < 500);
        let script = tidy_script(field);
        play(&mut game, &script);
    }
    assert_eq!(game.status(), Status::Won);
    assert!(!game.player().well().to_string().contains('G'));
}

#[test]
fn dig_does_not_count_rows_that_the_player_built() {
    let mut game = start_with_squares("mode=dig");
    clear_lines(&mut game, 20);
    assert_eq!((game.player().stats().lines, game.player().garbage_cleared()), (20, 0));
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn zen_empties_the_well_for_a_piece_that_cannot_spawn() {
    let game = after(&start_on("mode=zen queue=OTIO", "XXXXXXXXX.*17"), "X X");
    assert_well(&game, "..........");
    assert_eq!(
        (game.status(), piece(&game).kind, game.player().score()),
        (Status::Playing, Kind::I, 4)
    );
    assert_well(&after(&game, "X"), "...IIII...");
}

#[test]
fn zen_empties_the_well_after_a_lock_out_of_view() {
    let game = after(&start_on("mode=zen queue=TIO", "XXXXXXXXX.*20"), "[ X");
    assert_well(&game, "..........");
    assert_eq!((game.status(), piece(&game).kind), (Status::Playing, Kind::I));
}

#[test]
fn undo_is_for_zen_and_practice() {
    let allowed = ["mode=zen", "queue=T", "board=X.........", "", "mode=sprint", "mode=versus"];
    let allowed = allowed.map(|settings| setup(settings).allows_undo());
    assert_eq!(allowed, [true, true, true, false, false, false]);
}

#[test]
fn versus_deals_both_sides_the_same_pieces_at_their_own_pace() {
    let game = after(&start("mode=versus"), "X [ X ] X X @X @[ @X @] @X @X");
    let (player, opponent) = (game.player(), game.opponent().unwrap());
    assert_eq!((player.well(), player.previews()), (opponent.well(), opponent.previews()));
}

#[test]
fn the_opponents_piece_falls_like_the_players_unless_it_hovers() {
    let game = start("mode=versus");
    let fallen = after(&game, "5000");
    assert_eq!(fallen.opponent().unwrap().piece(), Some(piece(&game).moved(0, -5)));
    assert_eq!(after(&game, "@{ 5000").opponent().unwrap().piece(), Some(piece(&game)));
    assert_eq!(play(&mut game.clone(), "@X"), Outcome::Changed, "turns are the player's");
}

#[test]
fn under_the_first_rules_the_opponents_piece_always_hovers() {
    let game = Game::<Tetris>::under_rules(1, &setup("mode=versus"), SEED);
    assert_eq!(after(&game, "L 30000").opponent().unwrap().piece(), Some(piece(&game)));
    assert_ignored(&game, "@{");
}

#[test]
fn a_goal_of_ones_own_ends_the_game() {
    let mut sprint = start_with_squares("mode=sprint goal=4");
    clear_lines(&mut sprint, 2);
    assert!(!sprint.is_over());
    clear_lines(&mut sprint, 2);
    assert!(sprint.player().has_finished());
    let ultra = start("mode=ultra goal=5");
    assert_eq!(["4999", "5000"].map(|wait| after(&ultra, wait).is_over()), [false, true]);
    assert_eq!(start("mode=dig goal=3").player().garbage_in_well(), 3);
}

#[test]
fn rising_garbage_and_a_new_level_are_reported() {
    let mut versus = start("mode=versus queue=I board=XXX....XXX");
    assert_eq!(events(&mut versus, "@X 500 [ X").last(), Some(&Event::GarbageRose { rows: 8 }));
    let mut marathon = start_with_squares("");
    clear_lines(&mut marathon, 8);
    let reported = events(&mut marathon, "[ X L L X X R R X ] X");
    assert_eq!(reported.last(), Some(&Event::LevelRose { to: 2 }));
}

#[test]
fn there_is_no_opponent_outside_versus() {
    assert_eq!(start("").opponent(), None);
    assert_ignored(&start(""), "@L @X");
}

#[test]
fn versus_is_won_when_the_opponent_tops_out() {
    let mut game = after(&start_with_squares("mode=versus"), "@X*10");
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(play(&mut game, "@X"), Outcome::TurnEnded);
    assert_eq!((game.status(), game.until_change()), (Status::Won, None));
}

#[test]
fn versus_can_be_won_by_garbage() {
    let mut game = start_with_squares("mode=versus");
    clear_lines(&mut game, 6);
    play(&mut game, "500 @[ @X @] @X");
    assert_eq!(game.status(), Status::Playing);
    play(&mut game, "@[ @X");
    assert_eq!(game.status(), Status::Won);
}
