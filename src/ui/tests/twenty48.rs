//! Playing 2048, by keys, mouse and bot.

use super::*;
use crate::store::SaveState;

const PAIR: &str = "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0";
const LAST_MOVE: &str = "8 16 8 16/16 8 16 8/8 16 32 64/16 8 1024 1024";

fn moves(player: &mut Player) -> String {
    player.figure("MOVES")
}

#[test]
fn keys_during_an_animation_all_act_at_once() {
    let (mut hasty, mut patient) = (COLOUR.open(sized("4")), COLOUR.open(sized("4")));
    for key in "Left Down Right Up Left Down".split(' ') {
        hasty.keys(key);
        patient.keys(key).wait(1000);
    }
    assert_eq!(moves(&mut hasty), "6");
    assert_ne!(hasty.frame(), patient.frame());
    assert_eq!(hasty.wait(150).frame(), patient.frame());
}

#[test]
fn without_animation_the_first_frame_is_the_last() {
    let mut player = COLOUR.with("animation = false").open(board(PAIR));
    assert_eq!(player.keys("Right").frame(), player.wait(150).frame());
}

#[test]
fn the_win_is_announced_once_and_play_can_go_on() {
    let mut player = MONOCHROME.open(board("1024 1024 0 0/1024 1024 0 0/0 0 0 0/0 0 0 0"));
    player.keys("Left").sees("You win!").keys("Down").sees("You win!");
    assert_eq!(moves(player.keys("Enter Down").misses("You win!")), "2");
}

#[test]
fn a_win_on_the_last_possible_move_is_shown() {
    for (width, height) in [(80, 24), (20, 5)] {
        MONOCHROME.open(board(LAST_MOVE)).resize(width, height).keys("Left").sees("You win!");
    }
}

#[test]
fn the_summary_can_be_put_away_and_the_end_undone() {
    let mut player = MONOCHROME.open(board(&LAST_MOVE.replace("1024", "256")));
    player
        .keys("Left")
        .sees("Game over")
        .keys("Esc")
        .misses("Game over")
        .keys("Esc")
        .sees("Game over");
    player.keys("u").misses("Game over").keys("Ctrl-R").sees("Game over");
    assert_eq!(moves(player.keys("Enter").misses("Game over")), "0");
    assert_eq!(player.games().len(), 1);
}

#[test]
fn long_numbers_keep_to_their_tiles() {
    let mut player =
        MONOCHROME.open(board("131072 65536 16384 2/0 0 0 0/0 0 0 0/0 0 0 1073741824"));
    player.sees("131072    65536    16384").sees("1073M");
    player.resize(20, 5).sees("131k 65k  16k   2").sees("1G");
}

#[test]
fn a_new_game_asks_first_and_files_the_old_one() {
    let mut player = MONOCHROME.open(sized("4"));
    let start = player.keys("r").misses("New game?").text();
    assert_eq!(
        moves(player.keys("Left Down r").sees("New game?").keys("n").misses("New game?")),
        "2"
    );
    player.keys("r y").sees(start.lines().nth(4).unwrap());
    assert_eq!(moves(&mut player), "0");
    assert_eq!(player.games()[0].state, SaveState::Abandoned);
}

#[test]
fn a_saved_game_resumes_with_a_word_and_with_its_undo() {
    let mut player = MONOCHROME.open(sized("4"));
    player.keys("Left Down");
    let mut player = MONOCHROME.reopen(player, sized("4"));
    assert_eq!(
        moves(player.sees("Saved game resumed").wait(2000).misses("resumed").keys("u u")),
        "1"
    );
}

#[test]
fn a_new_best_is_celebrated_once() {
    let mut player = MONOCHROME.open(sized("4"));
    let opening = "Left Down Right Down Left Down";
    let best = player.keys(opening).misses("new best").figure("SCORE");
    assert_eq!(player.keys("r y").figure("BEST"), best);
    player.keys(opening).misses("new best").keys(opening).sees("A new best!");
    player.wait(2000).keys(opening).misses("new best");
}

#[test]
fn a_drag_slides_along_its_longer_axis_and_a_row_counts_double() {
    for (to, key) in [((47, 13), "Right"), ((45, 13), "Down"), ((30, 10), "Left"), ((41, 8), "Up")]
    {
        let middle = "0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0";
        let dragged = MONOCHROME.open(board(middle)).drag((40, 10), to).text();
        assert_eq!(dragged, MONOCHROME.open(board(middle)).keys(key).text(), "{key}");
    }
    assert_eq!(moves(MONOCHROME.open(board(PAIR)).drag((40, 10), (42, 11))), "0");
    assert_eq!(
        moves(MONOCHROME.with("mouse = false").open(board(PAIR)).drag((40, 10), (60, 10))),
        "0"
    );
}

#[test]
fn buttons_and_dialogs_can_be_clicked() {
    let mut player = MONOCHROME.open(sized("4"));
    assert_eq!(moves(player.keys("Left Down").click("undo").click("u undo")), "1");
    player.click("hint").sees("safest");
    assert_eq!(moves(player.click("new game").click("yes")), "0");
    player.click("b bot").click("b bot").sees("stop bot");
}

#[test]
fn a_hint_names_the_only_push_and_lasts_for_its_position() {
    let mut player = MONOCHROME.open(board("2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 0"));
    player.keys("i").sees("↓ safest").misses("riskier").resize(20, 5).sees("↓ safest");
    player.keys("Down").misses("safest");
}

#[test]
fn the_bot_keeps_its_pace_and_plays_on_past_the_goal() {
    let mut player = MONOCHROME.open(board("1024 1024 0 0/1024 1024 0 0/0 0 0 0/0 0 0 0"));
    assert_eq!(moves(player.keys("b").wait(249)), "0");
    assert_eq!(moves(player.wait(2500).misses("You win!")), "10");
    assert_eq!(moves(player.keys("b").wait(5000)), "10");
}

#[test]
fn flat_out_the_bot_waits_for_nothing_but_frames_are_rationed() {
    let mut player = MONOCHROME.open(sized("4"));
    player.keys("+ + + + + b b").sees("flat out");
    (1..20).for_each(|_| _ = player.wake());
    assert_eq!(moves(&mut player), "20");
    assert!(player.app.frame_interval() * 30 >= 1000);
}

#[test]
fn a_game_that_cannot_be_saved_plays_on_and_says_so() {
    let mut player = MONOCHROME.open(sized("4"));
    std::fs::write(player.home.path().join("saves"), "in the way").unwrap();
    assert_eq!(
        moves(player.keys("Left Down").sees("Not saved: ").wait(2000).sees("not saved")),
        "2"
    );
    player.resize(20, 5).sees("SCORE").sees("not saved");
}
