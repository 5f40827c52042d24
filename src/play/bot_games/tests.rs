//! How well the Tetris bot plays each mode, and how the opponents rank.

use super::*;
use crate::engine::{Status, Strength};

fn played(mode: Mode, pieces: u64) -> Game<Tetris> {
    solo(&Bot::new(Strength::Fast), mode, 1, pieces)
}

#[test]
fn a_marathon_attacks_well() {
    let game = played(Mode::Marathon, 200);
    assert!(!game.is_over() && game.player().stats().attack > 150, "{:?}", game.player().stats());
}

#[test]
fn a_sprint_leaves_few_blocks_over() {
    assert_eq!(played(Mode::Sprint, 106).status(), Status::Won);
}

#[test]
fn a_dig_takes_few_pieces() {
    assert_eq!(played(Mode::Dig, 70).status(), Status::Won);
}

#[test]
fn an_ultra_lasts_its_two_minutes_and_is_full_of_spins() {
    let game = played(Mode::Ultra, u64::MAX);
    assert_eq!(game.status(), Status::Won);
    assert!(game.player().stats().t_spins > 10, "{:?}", game.player().stats());
}

#[test]
fn classic_survives_and_clears_four_lines_at_a_time() {
    let game = played(Mode::Classic, 500);
    let stats = game.player().stats();
    assert!(!game.is_over() && stats.plain_clears[3] > 10, "{stats:?}");
}

/// Brutal thinks too long for a test, and is left to the survey.
#[test]
fn an_opponent_beats_the_one_below_at_the_same_pace() {
    for (higher, lower) in
        [(Difficulty::Normal, Difficulty::Easy), (Difficulty::Hard, Difficulty::Normal)]
    {
        let opponent = Contender::opponent(lower);
        let player = Contender { bot: Bot::opponent(higher), ..opponent };
        assert_eq!(duel(&player, &opponent, 1, 10 * MINUTE).status(), Status::Won, "{higher}");
    }
}

#[test]
fn the_easy_opponent_lasts_two_minutes_and_hardly_attacks() {
    for seed in 1..=20 {
        let game =
            duel(&Contender::idle(), &Contender::opponent(Difficulty::Easy), seed, 2 * MINUTE);
        assert!(!game.is_over() && game.player().incoming() < 15, "seed {seed}");
    }
}

#[test]
fn a_beginner_often_beats_the_easy_opponent() {
    let (beginner, easy) = (Contender::beginner(), Contender::opponent(Difficulty::Easy));
    let wins = |&seed: &u64| duel(&beginner, &easy, seed, 10 * MINUTE).status() == Status::Won;
    assert!((1..=20).filter(wins).count() >= 7);
}
