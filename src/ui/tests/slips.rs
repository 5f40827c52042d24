//! A stray key costs nothing, and no screen names a key that does not work on it.

use super::replay::reopen_last;
use super::training::puzzle;
use super::*;
use crate::store::SaveState;

const AT_ONCE: Desk = Desk { config: "countdown = 0", ..MONOCHROME };

fn is_whole(player: &Player) -> bool {
    matches!(&player.games()[..], [game] if game.state == SaveState::Saved && !game.assisted)
}

fn begun(first: Destination) -> Player {
    let mut player = AT_ONCE.open(first);
    player.keys("Left Down Space").wait(200);
    player
}

/// Each screen from which a game that is under way can be reached.
fn screens() -> [fn() -> Player; 5] {
    [
        || begun(sized("4")),
        || begun(mode(Mode::Sprint)),
        || begun(mode(Mode::Versus)),
        || AT_ONCE.reopen(begun(sized("4")), Destination::Scores),
        || reopen_last(AT_ONCE, begun(sized("4")), Destination::Replay),
    ]
}

#[test]
fn no_one_key_costs_a_game_its_best() {
    let characters = ('!'..='~').filter(|it| !it.is_ascii_uppercase()).map(String::from);
    for key in characters.chain(["Enter", "Backspace", "Delete", "Ctrl-R"].map(String::from)) {
        for (index, open) in screens().into_iter().enumerate() {
            assert!(is_whole(open().keys(&key).wait(10)), "{key} on screen {index}");
        }
    }
}

#[test]
fn a_second_press_counts_only_while_it_is_asked_for() {
    for key in ["i", "b", "r"] {
        let (mut player, asking) = (begun(mode(Mode::Sprint)), &format!("{key} again"));
        player.keys(key).sees(asking).wait(2000).keys(key).keys("Left").misses(asking);
        assert!(is_whole(player.keys(key)), "{key}");
        assert!(!is_whole(player.keys(key).misses(asking)), "{key}");
    }
}

#[test]
fn once_a_game_is_assisted_one_press_is_enough() {
    begun(sized("4")).keys("u u i").misses("again").sees("safest");
}

#[test]
fn a_double_tap_in_the_scores_only_opens_the_replay() {
    let mut player = AT_ONCE.reopen(begun(sized("4")), Destination::Scores);
    player.keys("Enter Enter").sees("replay").sees("Enter again to take over");
}

#[test]
fn help_names_only_the_moves_that_the_rules_have() {
    AT_ONCE.open(mode(Mode::Finesse)).keys("?").sees("rotate 180").misses("hold");
    AT_ONCE.open(mode(Mode::Classic)).keys("?").sees("hard drop").misses("hold").misses("180");
}

#[test]
fn help_says_what_the_arrows_do() {
    let mut player = AT_ONCE.open(Destination::Launcher);
    assert!(player.keys("?").line_with("choose").contains("choose ↑/↓ w/s k/j"));
    assert!(player.line_with("change").contains("change ←/→ a/d h/l"));
}

#[test]
fn a_pause_names_no_move() {
    begun(mode(Mode::Marathon)).sees("rotate").keys("p").misses("rotate");
}

#[test]
fn a_stray_key_does_not_give_a_puzzle_away() {
    AT_ONCE.open(puzzle("roof")).keys("b").misses("Solution").keys("b").sees("Solution");
}

#[test]
fn a_stray_undo_leaves_a_finished_game_finished() {
    let mut player = AT_ONCE.open(sized("3"));
    (0..40).for_each(|_| _ = player.keys("Left Down Right Up"));
    player.keys("u").sees("Game over").keys("u").misses("Game over");
}
