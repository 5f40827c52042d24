//! How the terminal's presses, repeats and releases become held keys.

use super::*;

/// An O in columns 4 and 5, on a terminal that has been seen to release an arrow.
fn player(config: &'static str) -> Player {
    let mut player = MONOCHROME.with(config).open(practice("", "OOOO"));
    player.stroke("Up", KeyState::Release);
    player
}

#[test]
fn a_held_key_follows_the_settings_until_it_is_released() {
    let mut player = player("auto_shift_delay_ms = 100\nauto_shift_repeat_ms = 50");
    assert_eq!(player.keys("Left").wait(99).piece().0, 3);
    assert_eq!(player.wait(51).piece().0, 1);
    player.stroke("Left", KeyState::Release);
    assert_eq!(player.wait(500).piece().0, 1);
}

#[test]
fn the_terminals_own_repeats_add_nothing_but_keep_a_key_held() {
    let mut player = player("");
    player.keys("Left").stroke("Left", KeyState::Repeat);
    assert_eq!(player.piece().0, 3);
    (0..5).for_each(|_| _ = player.wait(1000).stroke("Left", KeyState::Repeat));
    player.keys("Space").wait(110).stroke("Space", KeyState::Repeat);
    assert_eq!((player.wait(500).piece().0, player.games()[0].pieces), (0, Some(1)));
}

#[test]
fn the_first_key_of_all_is_held_from_its_first_repeat() {
    let mut player = MONOCHROME.open(practice("", "OOOO"));
    player.keys("Left").wait(250).stroke("Left", KeyState::Repeat);
    assert_eq!(player.wait(66).piece().0, 0);
}

#[test]
fn a_move_is_held_until_the_last_of_its_keys_comes_up() {
    let mut player = player("auto_shift_delay_ms = 500");
    player.stroke("a", KeyState::Release);
    player.keys("a Left").stroke("Left", KeyState::Release);
    assert_eq!(player.wait(600).piece().0, 0);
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
    player("").keys("?").sees("Held keys use DAS and ARR");
    player("key_releases = false").keys("?").sees("the terminal's own rate");
    assert_eq!(player("key_releases = false").keys("Left").wait(500).piece().0, 3);
}
