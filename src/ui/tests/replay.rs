//! Watching a record.

use super::*;
use crate::store::AnyRecord;

pub(super) fn reopen_last(
    desk: Desk,
    player: Player,
    destination: fn(AnyRecord) -> Destination,
) -> Player {
    let Player { app, home, .. } = player;
    drop(app);
    let path = Store::new(Some(home.path().into())).find("last").unwrap();
    desk.open_in(home, destination(AnyRecord::load(&path).unwrap()))
}

fn replay_of(player: Player) -> Player {
    reopen_last(MONOCHROME, player, Destination::Replay)
}

fn twenty_moves() -> Player {
    let mut player = MONOCHROME.open(sized("6"));
    (0..5).for_each(|_| _ = player.keys("Left Down Right Up"));
    replay_of(player)
}

#[test]
fn it_plays_pauses_and_changes_speed() {
    let mut player = twenty_moves();
    player
        .sees(" 0/20")
        .wait(1010)
        .sees(" 4/20")
        .keys("Space")
        .wait(5000)
        .sees("paused")
        .sees(" 4/20");
    player.keys("Space +").wait(1000).sees("2x").sees("12/20").wait(5000).sees("end").sees("20/20");
    assert_eq!(player.app.deadline(), None);
    player.keys("Space").sees(" 0/20").click("2x").sees("paused");
}

#[test]
fn it_steps_and_seeks_both_ways() {
    let mut player = twenty_moves();
    player
        .keys("Right Right Right Left")
        .wait(1000)
        .sees(" 2/20")
        .keys("Down Down Up")
        .sees(" 4/20");
    player.keys("End Right").sees("20/20").keys("Home Left").sees(" 0/20");
    assert_eq!(player.click("─ ").figure("MOVES"), "20");
}

#[test]
fn a_hint_works_in_it() {
    twenty_moves()
        .wait(600)
        .keys("i i")
        .sees("now counts as assisted")
        .wait(2000)
        .sees("paused")
        .sees("safest");
}

#[test]
fn taking_over_makes_a_new_assisted_game_and_leaves_the_old() {
    let mut player = twenty_moves();
    assert_eq!(
        player.keys("Down Down Enter Enter").sees("assisted").keys("Left").figure("MOVES"),
        "5"
    );
    let mut games: Vec<_> =
        player.games().iter().map(|game| (game.moves.unwrap(), game.assisted)).collect();
    games.sort_unstable();
    assert_eq!(games, [(5, true), (20, false)]);
}

#[test]
fn a_piece_falls_in_a_replay_as_it_did_in_play() {
    let mut player = MONOCHROME.open(practice("", "OO"));
    player.wait(5500).keys("Left Space");
    let mut player = replay_of(player);
    assert_eq!(player.wait(3500).piece(), (4, 4));
    assert_eq!(player.keys("Enter Enter").sees("READY").piece(), (4, 4));
}

#[test]
fn a_finished_game_cannot_be_taken_over_at_its_end() {
    let mut player = MONOCHROME.open(board("8 16 8 16/16 8 16 8/8 16 32 64/16 8 256 256"));
    player.keys("Left");
    replay_of(player)
        .keys("End Enter")
        .sees("step back first")
        .wait(2000)
        .resize(160, 50)
        .misses("take over")
        .sees("replay");
}
