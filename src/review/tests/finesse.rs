use super::tetris::well;
use super::*;
use crate::review::tetris::Habit;
use crate::tetris::{Mode, Move};

fn spelt(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

#[test]
fn a_fumble_has_the_presses_that_counted() {
    for (keys, pressed, fewest) in [
        ("L 200 L 200 L 200 L 200 L X", "L L L", "["),
        ("C C C X", "C C C", "A"),
        ("R R H L R X", "L R", ""),
        // A held key, from a terminal that reports releases and from one that does not.
        ("R L +L +L +L X", "R [", "["),
        ("R L 300 L 30 L 30 L X", "R [", "["),
    ] {
        let review = review(well(Mode::Sprint, "", "TT"), keys);
        let [(1, fumble)] = review.fumbles() else { panic!("{keys}: {:?}", review.fumbles()) };
        assert_eq!((spelt(&fumble.pressed), spelt(fumble.fewest)), (pressed.into(), fewest.into()));
    }
}

#[test]
fn fumbles_are_grouped_by_place_with_the_commonest_first() {
    let keys = "C C C R X  C L L L L X  ] X  A L L L X";
    let habits = Habit::all(review(well(Mode::Sprint, "", "TSOS"), keys).fumbles());
    let habits = Vec::from_iter(habits.iter().map(|habit| format!("{habit} {:?}", habit.turns)));
    assert_eq!(habits, ["S upright, left wall [2, 4]", "T ccw, column 5 [1]"]);
}
