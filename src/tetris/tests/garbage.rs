//! Attacks in versus: sending, cancelling and rising.

use super::*;

/// Both sides can clear four lines three times with `C ] X`, for 4, 5 and 6 rows of attack.
fn duel() -> Game<Tetris> {
    start_on("mode=versus queue=IIIIII", "XXXXXX.... XXXXXXXXX.*12")
}

const OPPONENT_CLEARS_FOUR: &str = "@C @] @X ";

fn attacked(times: usize) -> Game<Tetris> {
    after(&duel(), &OPPONENT_CLEARS_FOUR.repeat(times))
}

/// The rows pending for the player, then for the opponent.
fn incoming(game: &Game<Tetris>) -> (u32, u32) {
    (game.player().incoming(), game.opponent().unwrap().incoming())
}

fn send_twenty_rows(field: &mut Tetris) {
    for input in [Input::Attack(10), Input::Attack(10), Input::Wait(500)] {
        field.play(input, &mut |_| {});
    }
}

fn risen(game: &Game<Tetris>) -> u32 {
    game.player().garbage_in_well()
}

#[test]
fn an_attack_goes_to_the_other_side() {
    assert_eq!(incoming(&after(&duel(), "C ] X")), (0, 4));
    assert_eq!(incoming(&after(&duel(), "C ] F 500")), (0, 4));
    assert_eq!(incoming(&attacked(1)), (4, 0));
    assert_eq!(incoming(&attacked(2)), (9, 0));
}

#[test]
fn no_more_than_a_hundred_rows_are_pending() {
    let mut garbage = crate::tetris::garbage::Garbage::new(1);
    (0..30).for_each(|_| garbage.receive(4, 0));
    assert_eq!(garbage.pending(), 100);
}

#[test]
fn an_attack_first_cancels_what_is_pending() {
    assert_eq!(incoming(&after(&attacked(1), "C ] X")), (0, 0));
    assert_eq!(incoming(&after(&attacked(2), "C ] X")), (5, 0));

    let game = start_on("mode=versus queue=OI", "XXXXXXXX..*2 XXXXXXXXX.*4");
    let double_against_four = after(&game, "@] @X H C ] X");
    assert_eq!(incoming(&double_against_four), (0, 3));
}

#[test]
fn cancelling_takes_the_oldest_rows() {
    let script = format!("500 {OPPONENT_CLEARS_FOUR} C ] X [ X");
    let game = after(&attacked(1), &script);
    assert_eq!((risen(&game), incoming(&game)), (0, (5, 0)));
}

#[test]
fn garbage_rises_no_sooner_than_half_a_second_after_it_was_sent() {
    let game = after(&duel(), &format!("700 {OPPONENT_CLEARS_FOUR}"));
    assert_eq!(risen(&after(&game, "499 X")), 0);
    assert_eq!(risen(&after(&game, "500 X")), 4);
}

#[test]
fn garbage_rises_in_the_opponents_well_by_the_same_clock() {
    let game = after(&duel(), "700 C ] X");
    let risen = |script| after(&game, script).opponent().unwrap().garbage_in_well();
    assert_eq!(["499 @X", "500 @X"].map(risen), [0, 4]);
}

#[test]
fn a_piece_that_locks_during_a_wait_attacks_from_that_moment() {
    let game = after(&duel(), "C ] F 1000 @X");
    assert_eq!(game.opponent().unwrap().garbage_in_well(), 4);
}

#[test]
fn garbage_waits_for_a_lock_that_clears_nothing() {
    let game = after(&attacked(1), "2000 H ] X");
    assert_eq!((game.player().stats().lines, risen(&game), incoming(&game)), (1, 0, (4, 0)));
    let game = after(&game, "X");
    assert_eq!((risen(&game), incoming(&game)), (4, (0, 0)));
}

#[test]
fn garbage_lifts_the_stack_from_below() {
    let game = start_on("mode=versus queue=OT", "S......... XXXXXXXX..*2");
    let lifted = "
        .OO.......
        SOO.......
        XXXXXXXX..
        XXXXXXXX..
        GGGG.GGGGG";
    assert_well(&after(&game, "@] @X 500 [ R X"), lifted);
}

#[test]
fn at_most_eight_rows_rise_at_a_time_and_one_attack_has_one_hole() {
    let mut field =
        Tetris::deal(&setup("mode=versus queue=OOO"), SEED, Side::Player, Tetris::VERSION);
    send_twenty_rows(&mut field);
    for (script, risen) in [("[ X", 8), ("] X", 16), ("L L X", 20)] {
        press_all(&mut field, script);
        assert_eq!((field.garbage_in_well(), field.incoming()), (risen, 20 - risen));
    }
    // Saved games depend on these columns never changing.
    assert_eq!(holes(&field), [[4; 10], [9; 10]].concat());
}

#[test]
fn the_game_ends_when_garbage_pushes_a_block_past_row_forty() {
    // The J makes the tower two rows taller, and the place where pieces spawn stays free.
    let under_twenty_rows = |tower| {
        let mut field = Tetris::deal(
            &setup_on("mode=versus queue=JOOOO", tower),
            SEED,
            Side::Player,
            Tetris::VERSION,
        );
        press_all(&mut field, "[ X");
        send_twenty_rows(&mut field);
        press_all(&mut field, "] X R R X L L X");
        (field.well().height(), has_topped_out(&field))
    };
    assert_eq!(under_twenty_rows("X.........*18"), (40, false));
    assert_eq!(under_twenty_rows("X.........*19"), (40, true));
}

#[test]
fn garbage_never_changes_the_pieces() {
    let game = start_on("mode=versus queue=I", "XXXXXXXXX.*5");
    let script = "500 [ X ] X X [ X ] X X";
    let [calm, hit] = ["", OPPONENT_CLEARS_FOUR].map(|first| after(&after(&game, first), script));
    assert_eq!([risen(&calm), risen(&hit)], [0, 4]);
    assert_eq!(hit.player().previews(), calm.player().previews());
}
