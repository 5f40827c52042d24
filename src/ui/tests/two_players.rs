//! Two people at one keyboard.

use super::*;
use crate::engine::{Opponent, Status};
use crate::tetris::{Goal, Setup};

pub(super) fn side_by_side() -> Destination {
    let goal = Goal::Versus(Opponent::beside(None));
    seeded::<Tetris>(Setup { goal, ..Setup::standard(Mode::Versus) }).into()
}

#[test]
fn each_half_of_the_keyboard_plays_its_own_well_and_nobody_gets_help() {
    let mut players = MONOCHROME.open(side_by_side());
    players.sees("PLAYER 1").sees("PLAYER 2").wait(3000).keys("b b i u a Space");
    players.keys(&["Up /"; 20].join(" ")).sees("player 1 wins!").keys("m");
    let [game] = &players.games()[..] else { panic!("not one game") };
    assert_eq!((game.result, game.pieces, game.assisted), (Status::Won, Some(1), false));
}

#[test]
fn the_second_players_keys_can_be_rebound() {
    let config = "[keys.two_players]\np2_hard_drop = \"0\"";
    let mut players = MONOCHROME.with(config).open(side_by_side());
    players.wait(3000).keys(&["Up /"; 20].join(" ")).misses("wins!");
    players.keys(&["Up 0"; 20].join(" ")).sees("player 1 wins!");
}

#[test]
fn both_wells_fit_in_the_smallest_pane_and_no_size_panics() {
    // Half-height blocks need colour, as they do in a game for one.
    let mut players = COLOUR.open(side_by_side());
    let text = players.resize(24, 12).misses("Too small").text();
    assert_eq!(text.matches(char::is_uppercase).count(), 6, "each sees three pieces ahead\n{text}");
    let is_the_same_twice = |row: &str| row.chars().take(12).eq(row.chars().skip(12));
    assert!(text.lines().take(11).all(is_the_same_twice), "{text}");
    players.sees("player 1").sees("player 2");
    for (width, height) in (20..100).step_by(7).zip([11, 12, 15, 23, 24, 40].into_iter().cycle()) {
        players.resize(width, height).frame();
    }
}

#[test]
fn neither_can_move_until_the_countdown_ends_at_the_start_or_after_a_pause() {
    let mut players = MONOCHROME.open(side_by_side());
    assert!(players.sees(" 3 ").wait(2999).keys("Space /").games().is_empty());
    assert_eq!(players.wait(1).keys("Space").games()[0].pieces, Some(1));
    assert_eq!(players.keys("p p").wait(2000).keys("Space").games()[0].pieces, Some(1));
}
