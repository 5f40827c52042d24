//! Auto-shift and soft drop where the terminal reports releases.

use super::*;

/// An O in columns 4 and 5, on a terminal that has been seen to release an arrow.
fn player(config: &'static str) -> Player {
    let mut player = MONOCHROME.with(config).open(practice("", "OOOO"));
    player.stroke("Up", KeyState::Release);
    player
}

#[test]
fn a_held_key_waits_and_then_repeats() {
    let mut player = player("");
    assert_eq!(player.keys("Left").wait(166).piece().0, 3);
    assert_eq!(player.wait(1).piece().0, 2);
    assert_eq!(player.wait(32).piece().0, 2);
    assert_eq!(player.wait(1).piece().0, 1);
    player.stroke("Left", KeyState::Release);
    assert_eq!(player.wait(500).piece().0, 1);
}

#[test]
fn the_terminals_own_repeats_add_nothing() {
    let mut player = player("");
    player.keys("Left").stroke("Left", KeyState::Repeat);
    assert_eq!(player.piece().0, 3);
    player.keys("Space").wait(110).stroke("Space", KeyState::Repeat);
    assert_eq!(player.games()[0].pieces, Some(1));
}

#[test]
fn a_turn_does_not_interrupt_a_held_shift() {
    let mut player = player("");
    player.keys("Right").wait(100).keys("Up").stroke("Up", KeyState::Release);
    assert_eq!(player.wait(100).piece().0, 7);
}

#[test]
fn the_newer_direction_wins_until_it_is_released() {
    let mut player = player("");
    assert_eq!(player.keys("Left").wait(100).keys("Right").wait(400).piece().0, 8);
    player.stroke("Right", KeyState::Release);
    assert_eq!(player.wait(166).piece().0, 8);
    assert_eq!(player.wait(1).piece().0, 7);
}

#[test]
fn with_no_repeat_time_a_held_key_goes_to_the_wall_and_takes_the_next_piece_there() {
    let mut player = player("auto_shift_repeat_ms = 0\nauto_shift_delay_ms = 50");
    assert_eq!(player.keys("Left").wait(50).piece().0, 0);
    assert_eq!(player.keys("Space").piece(), (0, 1));
}

#[test]
fn a_held_soft_drop_is_a_multiple_of_gravity() {
    assert_eq!(player("").keys("Down").wait(500).piece().1, 1 + 1 + 10);
    assert_eq!(player("soft_drop_speed = 4").keys("Down").wait(500).piece().1, 1 + 1 + 2);
    assert_eq!(player("soft_drop_speed = 0").keys("Down").piece().1, 20);
}

#[test]
fn a_key_whose_release_never_comes_is_let_go() {
    let mut player = player("");
    assert_eq!(player.keys("Left").wait(1300).keys("Space").wait(500).piece().0, 4);
}

#[test]
fn a_key_that_goes_on_repeating_stays_held() {
    let mut player = player("");
    player.keys("Left");
    (0..5).for_each(|_| _ = player.wait(1000).stroke("Left", KeyState::Repeat));
    assert_eq!(player.keys("Space").wait(500).piece().0, 0);
}

#[test]
fn a_pause_lets_go_of_every_key() {
    assert_eq!(player("").keys("Left p p").wait(1500).piece().0, 3);
}

#[test]
fn letters_are_not_held_until_one_is_seen_released() {
    let mut player = player("");
    assert_eq!(player.keys("a").wait(500).piece().0, 3);
    player.stroke("a", KeyState::Release);
    assert_eq!(player.keys("a").wait(500).piece().0, 0);
}

#[test]
fn help_says_which_handling_is_in_force() {
    player("").keys("?").sees("Held keys use auto-shift");
    player("key_releases = false").keys("?").sees("One key event is one step");
    assert_eq!(player("key_releases = false").keys("Left").wait(500).piece().0, 3);
}
