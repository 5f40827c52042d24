//! Playing Tetris, by hand and by bot.

use strum::VariantArray;

use super::*;
use crate::engine::Timing;

const TETRIS_READY: &str = "X........./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.";

#[test]
fn gravity_does_not_drift_under_a_flood_of_keys() {
    let mut player = MONOCHROME.open(practice("", "O"));
    (0..1428).for_each(|_| _ = player.keys("Left Right").wait(7));
    assert_eq!(player.wait(3).piece(), (4, 10));
    assert_eq!(player.wait(1).piece(), (4, 11));
}

#[test]
fn a_pause_hides_the_well_and_the_queue() {
    let mut player = MONOCHROME.open(practice(TETRIS_READY, "OT"));
    player.sees("O O").sees("T T").sees("##").keys("p").misses("O O").misses("T T").misses("##");
}

#[test]
fn after_a_pause_the_well_stands_for_a_second_or_until_a_move() {
    let mut player = MONOCHROME.open(practice("", "O"));
    assert_eq!(player.wait(900).keys("p p").sees("READY").wait(1099).piece(), (4, 1));
    assert_eq!(player.wait(1).piece(), (4, 2));
    assert_eq!(player.keys("p p Left").wait(1000).piece(), (3, 3));
}

#[test]
fn a_repeating_hard_drop_drops_one_piece() {
    let mut player = MONOCHROME.open(mode(Mode::Marathon));
    (0..9).for_each(|_| _ = player.keys("Space").wait(99));
    assert_eq!(player.games()[0].pieces, Some(1));
    assert_eq!(player.wait(1).keys("Space Left Space n Space").games()[0].pieces, Some(4));
}

#[test]
fn a_hard_drop_just_after_a_piece_locked_by_itself_is_ignored() {
    let mut player = MONOCHROME.open(mode(Mode::Marathon));
    assert_eq!(player.keys("f").wait(500 + 149).keys("Space").games()[0].pieces, Some(1));
    assert_eq!(player.wait(1).keys("Left Space").games()[0].pieces, Some(2));
}

#[test]
fn only_timed_modes_count_down_and_no_key_starts_them_early() {
    for &chosen in Mode::VARIANTS.iter().filter(|mode| !mode.is_training()) {
        let mut player = MONOCHROME.open(mode(chosen));
        assert_eq!(
            player.keys("Space").games().is_empty(),
            chosen.spec().timing == Timing::Stopwatch,
            "{chosen}"
        );
    }
    let mut player = MONOCHROME.open(mode(Mode::Sprint));
    player.sees(" 3 ").wait(1000).sees(" 2 ").wait(1999).sees(" 1 ");
    assert_eq!(player.wait(1 + 1250).figure("TIME"), "0:01.2");
}

#[test]
fn pauses_do_not_count_toward_ultras_two_minutes() {
    let mut player = MONOCHROME.with("pause_when_idle = false").open(mode(Mode::Ultra));
    player
        .wait(3000 + 60_000)
        .keys("p")
        .wait(500_000)
        .keys("p")
        .wait(1000 + 59_999)
        .misses("Time is up");
    assert_eq!(player.wait(1).sees("Time is up").games()[0].time_ms, Some(120_000));
}

#[test]
fn a_clear_flashes_and_is_named_without_holding_up_play() {
    let mut player = MONOCHROME.open(practice(TETRIS_READY, "IO"));
    assert_eq!(player.keys("Up End Space").sees(" TETRIS ").sees("▐").keys("Left").piece(), (3, 1));
    player.wait(450).misses("▐").sees(" TETRIS ").wait(1150).misses(" TETRIS ");
}

#[test]
fn undo_goes_back_a_piece_in_practice_and_waits_so_that_redo_can_follow() {
    let mut player = MONOCHROME.open(practice(TETRIS_READY, "IO"));
    assert_eq!(player.keys("Up End Space").wait(300).keys("u").wait(5000).figure("LINES"), "0");
    assert_eq!(player.keys("Ctrl-R").figure("LINES"), "4");
}

#[test]
fn a_ranked_game_has_no_undo() {
    let mut player = MONOCHROME.open(mode(Mode::Marathon));
    assert_ne!(player.keys("Space u").sees("Undo: zen and practice").figure("SCORE"), "0");
}

#[test]
fn a_saved_game_resumes_paused_where_it_was() {
    let mut player = MONOCHROME.open(mode(Mode::Marathon));
    let before = player.keys("Space Left").wait(2500).piece();
    let mut player = MONOCHROME.reopen(player, mode(Mode::Marathon));
    assert_eq!(player.sees("Saved game resumed").wait(9000).keys("p").piece(), before);
}

#[test]
fn the_ghost_and_the_previews_are_settings() {
    MONOCHROME.open(practice("", "OTZ")).sees("::::").sees("Z Z");
    MONOCHROME
        .with("ghost = false\npreviews = 1")
        .open(practice("", "OTZ"))
        .misses("::")
        .sees("T T")
        .misses("Z Z");
}

#[test]
fn a_hint_outlines_a_place_says_when_to_hold_and_goes_with_the_piece() {
    let mut player = MONOCHROME
        .open(practice(&format!("{}X.", "XXXXXXXXX./".repeat(17) + "XXXXXXXX"), "SISZSZS"));
    player.keys("i").sees("[]").sees("HOLD FIRST");
    player.keys("c").sees("[]").misses("HOLD FIRST").keys("Up End Space").misses("[]");
}

#[test]
fn the_bot_keeps_its_pace_at_any_gravity_until_a_key_takes_over() {
    let fastest = crate::tetris::Setup::standard(Mode::Marathon).at_level(19).unwrap();
    let mut player = MONOCHROME.open(seeded::<Tetris>(fastest).into());
    player.keys("b b");
    (0..8).for_each(|_| _ = player.wake().wait(250));
    assert_eq!(player.sees("bot 4/s").games()[0].pieces, Some(8));
    player.keys("Left").misses("bot 4/s").sees("assisted");
}

#[test]
fn flat_out_the_loop_gets_a_turn_after_every_piece() {
    let mut player = MONOCHROME.open(mode(Mode::Marathon));
    player.keys("+ + + + + b b").sees("flat out");
    (1..8).for_each(|_| _ = player.wake());
    assert_eq!(player.games()[0].pieces, Some(8));
}

#[test]
fn the_opponent_keeps_its_own_pace() {
    let mut player = MONOCHROME.open(mode(Mode::Versus));
    let on_its_floor = |player: &mut Player| {
        player.text().lines().nth(21).unwrap().chars().skip(54).any(char::is_alphabetic)
    };
    assert!(!on_its_floor(player.wake().wait(999)));
    assert!(on_its_floor(player.wait(1)));
}

#[test]
fn the_theme_stays_while_a_timed_game_runs() {
    let mut player = MONOCHROME.open(mode(Mode::Sprint));
    player.wait(3500).keys("t").sees("Pause first").keys("p t").sees("Theme: light");
}

#[test]
fn the_launcher_hides_what_the_pause_of_a_ranked_game_hides() {
    let mut player = MONOCHROME.open(mode(Mode::Dig));
    player
        .resize(160, 50)
        .wait(3000)
        .keys("Space")
        .sees("##")
        .keys("p m")
        .sees("Paused")
        .sees("0/18")
        .misses("NEXT")
        .misses("##");
}

#[test]
fn a_hint_does_not_come_back_with_the_well_that_it_was_for() {
    let mut player = MONOCHROME.open(practice("", "OOOOOT"));
    player.keys("i").sees("[]");
    player.keys("Home Space Left Left Space Up Space Right Right Space End Space");
    player.sees("PERFECT CLEAR").misses("[]");
}

#[test]
fn a_timed_run_is_retried_without_a_dialog_and_with_a_second_of_countdown() {
    let mut player = MONOCHROME.open(mode(Mode::Sprint));
    player.wait(3500).keys("Space r r").misses("New game?").sees(" 1 ");
    assert_eq!(player.wait(1000 + 200).figure("TIME"), "0:00.2");
    MONOCHROME.open(mode(Mode::Marathon)).keys("Space r").sees("New game?");
}

#[test]
fn a_running_combo_and_back_to_back_stay_beside_the_stack() {
    let rows = "XXXXXXXXX./".repeat(9);
    let mut player = MONOCHROME.open(practice(&rows, "II"));
    player.keys("Up End Space Up End Space").wait(2000).sees("B2B x1").sees("1 COMBO");
    player.keys("Space").misses("COMBO").sees("B2B x1");
}

#[test]
fn without_animation_a_clear_is_only_named() {
    let mut player = COLOUR.with("animation = false").open(practice(TETRIS_READY, "IO"));
    assert_eq!(player.keys("Up End Space").sees("TETRIS").frame(), player.wait(500).frame());
}
