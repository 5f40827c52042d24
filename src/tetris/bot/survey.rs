//! Prints the figures of `docs/bots.md` that the benchmark does not give, and checks its claims.
//!
//! `cargo test --release bot::survey -- --ignored --nocapture --test-threads 1`

use strum::VariantArray;

use super::matches::{Contender, MINUTE, duel, solo};
use super::*;
use crate::engine::Status;

const GAMES: u64 = 100;
const DUEL_MINUTES: u64 = 10;

fn duels(player: &Contender, opponent: &Contender, games: u64) -> Vec<Tetris> {
    (1..=games).map(|seed| duel(player, opponent, seed, DUEL_MINUTES * MINUTE)).collect()
}

fn count(games: &[Tetris], status: Status) -> usize {
    games.iter().filter(|game| game.status() == status).count()
}

fn mostly_wins(games: &[Tetris]) -> bool {
    count(games, Status::Won) > count(games, Status::Lost)
}

/// From the player's side.
fn outcomes(games: &[Tetris]) -> String {
    let mut lengths: Vec<_> = games.iter().map(|game| game.player().clock() / 1000).collect();
    lengths.sort_unstable();
    format!(
        "won {}, lost {}, unfinished {}; shortest {} s, median {} s",
        count(games, Status::Won),
        count(games, Status::Lost),
        count(games, Status::Playing),
        lengths[0],
        lengths[lengths.len() / 2],
    )
}

fn mean(games: &[Tetris], figure: impl Fn(&Tetris) -> u64) -> f64 {
    games.iter().map(figure).sum::<u64>() as f64 / games.len() as f64
}

fn attack_a_minute(games: &[Tetris], side: Side) -> f64 {
    let minutes = mean(games, |game| game.player().clock()) / MINUTE as f64;
    mean(games, |game| field_of(game, side).stats().attack) / minutes
}

#[test]
#[ignore = "a measurement"]
fn each_mode_with_its_own_style_and_with_attack() {
    for mode in [Mode::Sprint, Mode::Dig, Mode::Ultra, Mode::Zen, Mode::Classic] {
        let [own, attack] = [Style::of(mode), Style::Attack].map(|style| {
            let bot = Bot { style: Some(style), ..Bot::new(Strength::Fast) };
            let games: Vec<_> = (1..=GAMES).map(|seed| solo(&bot, mode, seed, 500)).collect();
            let pieces = mean(&games, |game| game.player().stats().pieces);
            let points = mean(&games, Tetris::score);
            println!(
                "{mode}, {style}: {pieces:.1} pieces, {points:.0} points; {}",
                outcomes(&games)
            );
            if Style::of(mode) == Style::Race { -pieces } else { points }
        });
        assert!(own > attack, "{mode}");
    }
}

#[test]
#[ignore = "a measurement"]
fn the_versus_style_against_the_attack_style() {
    let [versus, attack] = [Style::Versus, Style::Attack].map(|style| Contender {
        bot: Bot { style: Some(style), ..Bot::new(Strength::Fast) },
        millis_per_piece: 500,
    });
    let games = duels(&versus, &attack, GAMES);
    println!("versus against attack: {}", outcomes(&games));
    assert!(mostly_wins(&games));
}

#[test]
#[ignore = "a measurement"]
fn each_opponent_left_alone() {
    for (&opponent, games) in Opponent::VARIANTS.iter().zip([1000, GAMES, 20, 2]) {
        let games = duels(&Contender::idle(), &Contender::opponent(opponent), games);
        let within =
            |minutes| games.iter().filter(|game| game.player().clock() < minutes * MINUTE).count();
        println!(
            "nobody against {opponent}: {}; over within 1, 2, 5 minutes {:?}; {:.1} attack a minute",
            outcomes(&games),
            [1, 2, 5].map(within),
            attack_a_minute(&games, Side::Opponent),
        );
        assert!(opponent != Opponent::Easy || within(1) == 0);
    }
}

#[test]
#[ignore = "a measurement"]
fn each_opponent_against_the_one_below_at_the_same_pace() {
    for (&lower, &higher) in Opponent::VARIANTS.iter().zip(&Opponent::VARIANTS[1..]) {
        let opponent = Contender::opponent(lower);
        let player = Contender { bot: Bot::opponent(higher), ..opponent };
        let games = duels(&player, &opponent, 50);
        println!("{higher} against {lower}: {}", outcomes(&games));
        assert!(mostly_wins(&games));
    }
}

#[test]
#[ignore = "a measurement"]
fn a_beginner_against_the_first_two_opponents() {
    for opponent in [Opponent::Easy, Opponent::Normal] {
        let games = duels(&Contender::beginner(), &Contender::opponent(opponent), GAMES);
        let attack = attack_a_minute(&games, Side::Player);
        println!("beginner against {opponent}: {}; {attack:.1} attack a minute", outcomes(&games));
        assert_eq!(mostly_wins(&games), opponent == Opponent::Easy);
    }
}
