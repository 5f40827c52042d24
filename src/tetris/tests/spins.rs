//! What counts as a T-spin, and as which kind.

use strum::VariantArray;

use super::*;
use crate::tetris::{Facing, Rotation, Ruleset, Spin};

/// Entered by `C F C`.
const SLOT: &str = "
    XXXX......
    XXX...XXX.
    .XXX.XXXXX";

/// What the T counts as when the script locks it.
fn spin(board: &str, script: &str) -> Spin {
    lock(&mut start_on("queue=T", board), script).clear.spin
}

fn at_zero(kind: Kind, facing: Facing) -> Piece {
    Piece { rules: Ruleset::Modern, kind, facing, x: 0, y: 0 }
}

#[test]
fn three_corners_make_a_spin_which_is_full_with_both_beside_the_point() {
    let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
    for (&facing, point) in Facing::VARIANTS.iter().zip([(0, 1), (1, 0), (0, -1), (-1, 0)]) {
        let is_beside_point = |&(x, y): &(i8, i8)| x == point.0 || y == point.1;
        for subset in 0..16 {
            let open: Vec<_> =
                (0..4).filter(|n| subset >> n & 1 == 1).map(|n| corners[n]).collect();
            let (usual, by_fifth_kick) = match open[..] {
                [_, _, ..] => (Spin::None, Spin::None),
                [corner] if is_beside_point(&corner) => (Spin::Mini, Spin::Full),
                _ => (Spin::Full, Spin::Full),
            };
            for (&turn, kick) in
                Rotation::VARIANTS.iter().flat_map(|turn| (0..5).map(move |kick| (turn, kick)))
            {
                let expected =
                    if kick == 4 && turn != Rotation::Half { by_fifth_kick } else { usual };
                let found =
                    Spin::of(at_zero(Kind::T, facing), turn, kick, |x, y| !open.contains(&(x, y)));
                assert_eq!(found, expected, "{facing:?}, {turn:?}, kick {kick}, open {open:?}");
            }
        }
    }
}

#[test]
fn no_other_piece_spins() {
    for kind in [Kind::I, Kind::O, Kind::S, Kind::Z, Kind::J, Kind::L] {
        let piece = at_zero(kind, Facing::South);
        assert_eq!(Spin::of(piece, Rotation::Clockwise, 0, |_, _| true), Spin::None);
    }
}

#[test]
fn two_corners_are_not_enough() {
    assert_eq!(spin("XXX...XXX. .XXX.XXXXX", "C F C X"), Spin::None);
}

#[test]
fn a_spin_survives_the_lock_delay_and_moves_that_fail() {
    for ending in ["X", "500", "L R D F X"] {
        assert_eq!(spin(SLOT, &format!("C F C {ending}")), Spin::Full, "{ending}");
    }
}

#[test]
fn a_half_turn_can_spin() {
    assert_eq!(spin(SLOT, "C F A V X"), Spin::Full);
}

#[test]
fn walls_count_as_corners() {
    assert_eq!(spin(".X........", "[ F C X"), Spin::Mini);
    assert_eq!(spin("........X.", "] F A X"), Spin::Mini);
}

#[test]
fn a_shift_cancels_a_spin() {
    // On the floor, which counts as two corners, the T has a third on either side of the gap.
    let board = "
        ...X..X...
        ..........";
    assert_eq!(spin(board, "C F A X"), Spin::Mini);
    assert_eq!(spin(board, "C F A L X"), Spin::None);
    assert_eq!(spin(board, "C F A L R X"), Spin::None);
}

#[test]
fn a_fall_of_one_row_cancels_a_spin() {
    // The T turns in against the left wall, with three corners there and a row lower too.
    let board = |floor| format!(".X........ ..........*2 {floor}");
    assert_eq!(spin(&board("XXXXXXXX.."), "V F [ A X"), Spin::Mini);
    for fall in ["X", "D X", "F X", "1000 X"] {
        assert_eq!(spin(&board(".XXXXXXX.."), &format!("V F [ A {fall}")), Spin::None, "{fall}");
    }
}

#[test]
fn the_fifth_kick_makes_a_mini_full() {
    let board = "
        XXXX......
        XXX.......
        XXX.XXXXX.
        XXX..XXXX.
        XXX..XXXX.";
    assert_eq!(spin(board, "R F L C X"), Spin::Full);
}
