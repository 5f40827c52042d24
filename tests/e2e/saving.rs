//! No game is lost, whenever it is ended and however many panes there are.

use std::thread;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::harness::*;

/// `None` closes the terminal.
const ENDINGS: [Option<Signal>; 6] = [
    Some(Signal::KILL),
    Some(Signal::TERM),
    None,
    Some(Signal::INT),
    Some(Signal::KILL),
    Some(Signal::HUP),
];

fn keys_for(moves: &[&str]) -> String {
    let key = |word: &&str| match *word {
        "L" => "a",
        "R" => "d",
        "U" => "w",
        "D" => "s",
        "[" => ",",
        "]" => ".",
        // Without another key first, a drop may be taken for a held Space.
        "X" => "n ",
        _ => panic!("no key for {word}"),
    };
    moves.iter().map(key).collect()
}

/// Plays the moves in many sittings, each of which is ended while keys are still coming.
/// Every move that was shown must be kept, up to the last that `is_saved_at_once`.
fn play_in_sittings(line: &str, moves: &[&str], is_saved_at_once: fn(&str) -> bool) {
    let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(2048));
    let most = moves.len() / ENDINGS.len() / 4;
    let mut saved = 0;
    for ending in ENDINGS.repeat(2) {
        let mut game = home.play(line);
        if saved > 0 {
            game.wait_for_toast("resumed");
            game.send(keys::ENTER);
        }
        let shown = saved + random.random_range(2..most);
        game.send(keys_for(&moves[saved..shown]));
        game.catch_up();
        game.send(keys_for(&moves[shown..][..random.random_range(0..most)]));
        thread::sleep(Duration::from_micros(random.random_range(0..1500)));
        match ending {
            Some(signal) => {
                game.process.signal(signal);
                game.wait_for_exit();
                game.process.wait_until_gone();
            }
            None => _ = game.hang_up(),
        }

        let kept = home.moves();
        saved = kept.split(' ').count();
        assert_eq!(kept, moves[..saved].join(" "), "after {ending:?}");
        let may_be_lost = |word: &&str| ending == Some(Signal::KILL) && !is_saved_at_once(word);
        assert!(moves[..shown].iter().skip(saved).all(may_be_lost), "after {ending:?}");
    }
}

#[test]
fn twenty48_is_whole_after_any_ending_at_any_moment() {
    let (line, undisturbed) = ("blockgames 2048 --size 6 --seed 7", Home::new());
    let mut game = undisturbed.play(line);
    game.send("asdw".repeat(150));
    game.quit();
    play_in_sittings(line, &Vec::from_iter(undisturbed.moves().split(' ')), |_| true);
}

#[test]
fn tetris_is_whole_after_any_ending_at_any_moment() {
    let moves = ["[", "X", "]", "X", "L", "X", "R", "X"].repeat(20);
    let line = "blockgames tetris --mode zen --delay 60 --seed 7";
    again_if_late(|| play_in_sittings(line, &moves, |word| word == "X"));
}

/// Plays these keys and quits.
#[track_caller]
fn sit(home: &Home, line: &str, keys: &str) {
    let mut game = home.play(line);
    game.send(keys);
    game.quit();
}

/// One field of every game, in order of its value.
fn listed(home: &Home, field: &str) -> Vec<String> {
    let mut values: Vec<_> = home.games().iter().map(|game| game[field].to_string()).collect();
    values.sort();
    values
}

#[test]
fn undo_and_redo_work_across_restarts() {
    let home = Home::new();
    for (keys, moves) in [("asd", 3), ("uu", 1), ("\x12", 2)] {
        sit(&home, ROOMY_2048, keys);
        assert_eq!(home.position()["moves"], moves);
    }
}

#[test]
fn only_the_same_command_resumes_and_new_files_the_old_game() {
    let home = Home::new();
    for flags in ["--seed 1", "", "--size 5", "--daily", "", "--seed 1 --new"] {
        sit(&home, &format!("blockgames 2048 {flags}"), "asd");
    }
    assert_eq!(
        listed(&home, "state").join(" ").replace('"', ""),
        "abandoned saved saved saved saved"
    );
}

#[test]
fn a_game_taken_over_from_the_bot_is_resumed() {
    let home = Home::new();
    sit(&home, "blockgames 2048 --bot", "basdw");
    let mut game = home.play("blockgames 2048");
    game.wait_for_toast("resumed");
    game.quit();
    assert_eq!(listed(&home, "assisted"), ["true"]);
}

#[test]
fn a_hint_in_the_replay_of_a_saved_game_marks_it_assisted() {
    let home = Home::new();
    sit(&home, "blockgames 2048 --seed 1", "asdw");
    sit(&home, "blockgames replay last", ".");
    assert_eq!(listed(&home, "assisted"), ["false"]);
    sit(&home, "blockgames replay last", ".ii");
    assert_eq!(listed(&home, "assisted"), ["true"]);
}

#[test]
fn a_game_without_a_move_leaves_nothing() {
    let home = Home::new();
    sit(&home, "blockgames 2048", "");
    assert_eq!(home.games(), Vec::<Value>::new());
}

#[test]
fn games_are_kept_under_xdg_data_home() {
    let home = Home::new();
    sit(&home, &format!("XDG_DATA_HOME=$HOME/data {ROOMY_2048}"), "a");
    assert_eq!(home.path("data/blockgames/saves").read_dir().unwrap().count(), 1);
    assert!(!home.path(Home::DATA).exists());
}

#[test]
fn of_several_panes_only_one_gets_the_saved_game() {
    let home = Home::new();
    sit(&home, ROOMY_2048, "as");
    let mut panes = [(); 5].map(|()| home.open(ROOMY_2048));
    panes.iter_mut().for_each(Terminal::wait_for_a_frame);
    panes.iter_mut().for_each(|pane| pane.send("d"));
    panes.iter_mut().for_each(Terminal::quit);
    assert_eq!(listed(&home, "moves"), ["1", "1", "1", "1", "3"]);
}

#[test]
fn panes_that_finish_together_lose_no_score() {
    const GAMES_EACH: usize = 5;
    let home = Home::new();
    let mut panes = [(); 6].map(|()| home.play("blockgames 2048 --size 3 --seed 1"));
    let keys = ("asdw".repeat(100) + keys::ENTER).repeat(GAMES_EACH) + "q";
    panes.iter_mut().for_each(|pane| pane.send(&keys));
    panes.iter_mut().for_each(|pane| assert_eq!(pane.wait_for_exit(), Some(0)));
    assert_eq!(listed(&home, "state"), vec!["\"finished\""; panes.len() * GAMES_EACH]);
}

#[test]
fn the_daily_game_goes_by_the_date_where_the_player_is() {
    // Whatever the hour, at least one of these has another date than UTC.
    for zone in ["'<+14>-14'", "'<-12>12'"] {
        let home = Home::new();
        let date = || home.stdout(&format!("TZ={zone} date +%F")).trim().to_owned();
        let before = date();
        sit(&home, &format!("TZ={zone} blockgames 2048 --daily"), "asd");
        let day = home.games()[0]["category"]["day"].as_str().unwrap().to_owned();
        assert!([before, date()].contains(&day), "{day} in {zone}");
    }
}
