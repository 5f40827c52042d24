//! Spawning, shifting, dropping, clearing rows, hold and topping out.

use strum::VariantArray;

use super::*;
use crate::engine::Status;
use crate::tetris::{Facing, Sight};

#[test]
fn every_piece_spawns_in_state_0_and_falls_a_row_at_once() {
    for kind in Kind::VARIANTS {
        let game = start(&format!("queue={}", kind.letter()));
        assert_eq!((piece(&game).facing, origin(&game)), (Facing::North, (4, 19)));
        assert_eq!(game.player().score(), 0);
    }
}

#[test]
fn a_piece_that_cannot_fall_stays_where_it_spawned() {
    assert_eq!(origin(&start_on("queue=T", "....X.....*20")), (4, 20));
}

#[test]
fn a_shift_moves_one_column_until_the_wall() {
    let game = start("queue=T");
    assert_eq!(origin(&after(&game, "L")), (3, 19));
    assert_eq!(origin(&after(&game, "R")), (5, 19));
    assert_ignored(&after(&game, "L*3"), "L [");
    assert_ignored(&after(&game, "R*4"), "R ]");
}

#[test]
fn a_shift_to_the_wall_stops_at_the_first_block() {
    let game = start_on("queue=O", "..X.....X.");
    assert_eq!(origin(&after(&game, "[")), (0, 19));
    assert_eq!(origin(&after(&game, "]")), (8, 19));
    assert_well(&after(&game, "F [ X"), "...OO..... ..XOO...X.");
    assert_well(&after(&game, "F ] X"), "......OO.. ..X...OOX.");
}

#[test]
fn the_ghost_is_where_a_hard_drop_lands() {
    let game = start_on("queue=T", ".....X.... ..........");
    assert_eq!(game.player().ghost(), Some(Piece { y: 2, ..piece(&game) }));
    let board = "
        ....T.....
        ...TTT....
        .....X....
        ..........";
    assert_well(&after(&game, "X"), board);
}

#[test]
fn cleared_rows_vanish_at_once_and_the_rest_move_down_whole() {
    let board = "
        S.........
        XXXXXXXXX.
        Z.ZZZZZZZ.
        XXXXXXXXX.
        JJ.JJJJJJ.";
    let mut game = start_on("queue=IT", board);
    assert_eq!(lock(&mut game, "C ] 70 X").rows, 0b1010);
    let rest = "
        S.........
        Z.ZZZZZZZI
        JJ.JJJJJJI";
    assert_well(&game, rest);
    assert_eq!(piece(&game).kind, Kind::T);
}

#[test]
fn the_first_hold_takes_the_next_piece_and_later_ones_swap() {
    let mut game = start("queue=TIOS");
    play(&mut game, "H");
    assert_eq!((game.player().held(), piece(&game).kind), (Some(Kind::T), Kind::I));
    play(&mut game, "X H");
    assert_eq!((game.player().held(), piece(&game).kind), (Some(Kind::O), Kind::T));
    assert_eq!(game.player().previews()[0], Kind::S);
}

#[test]
fn hold_works_once_for_each_locked_piece() {
    let game = after(&start(""), "H");
    assert!(!game.player().can_hold());
    assert_ignored(&game, "H");
    assert!(after(&game, "X").player().can_hold());
}

#[test]
fn a_held_piece_comes_back_as_it_spawns() {
    let game = start("queue=T");
    let back = after(&game, "C [ F 400 H X 900 H");
    assert_eq!(piece(&back), piece(&game));
    assert_eq!(back.until_change(), Some(1000));
}

#[test]
fn the_game_ends_when_a_new_piece_overlaps_the_stack() {
    let game = after(&start_on("queue=TT", "XXXXXXXXX.*19"), "X");
    assert_eq!((game.status(), game.player().piece()), (Status::Lost, None));
}

#[test]
fn the_game_ends_when_hold_brings_a_piece_that_overlaps() {
    let mut game = after(&start_on("queue=TOI", "XXXXXXXXX.*19"), "L X");
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(play(&mut game, "H"), Outcome::TurnEnded);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn the_game_ends_when_a_piece_locks_wholly_out_of_view() {
    let status = |board| after(&start_on("queue=TO", board), "[ X").status();
    assert_eq!(status("XXXXXXXXX.*19"), Status::Playing);
    assert_eq!(status("XXXXXXXXX.*20"), Status::Lost);
}

#[test]
fn nothing_changes_a_game_that_is_over() {
    let game = after(&start("mode=versus"), "X*20");
    assert!(game.is_over());
    assert_eq!(game.until_change(), None);
    assert_ignored(&game, "L R [ ] D F X C A V H +L @X { 1000");
}

#[test]
fn only_presses_that_do_something_count_as_keys() {
    let game = after(&start("queue=T"), "L +L +L L C 50 X");
    assert_eq!(game.player().stats().keys, 3);
    assert_well(&game, ".T........ .TT....... .T........");
}

#[test]
fn a_game_begins_with_a_key_or_a_locked_piece() {
    let begun = |script| after(&start(""), script).has_begun();
    assert_eq!(["", "5000", "L", "20000"].map(begun), [false, false, true, true]);
}

#[test]
fn a_bot_is_shown_the_piece_the_hold_and_the_previews() {
    let game = after(&start_on("queue=TIOSZJL", "X........."), "H L");
    let sight = Sight::of(game.player()).unwrap();
    assert_eq!((sight.piece, sight.held, sight.can_hold), (piece(&game), Some(Kind::T), false));
    assert_eq!((letters(&sight.previews), sight.well), ("OSZJL".into(), well("X.........")));
    assert_eq!(Sight::of(after(&game, "X*30").player()), None);
}
