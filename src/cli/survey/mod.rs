//! `blockgames survey`: prints the tables of the docs that `bench` does not give.

pub mod late_positions;
mod review;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use strum::VariantArray;

use crate::engine::{Difficulty, Game, Rules, Side, Status, Strength};
use crate::play::bot_games::{Contender, MINUTE, duel, solo};
use crate::tetris::bot::{Bot, Style};
use crate::tetris::{Mode, Tetris};

const GAMES: u64 = 100;
const DUEL_MINUTES: u64 = 10;

#[derive(clap::Subcommand)]
pub enum Survey {
    /// The Tetris bot in each mode, with the mode's own style and with attack
    Modes,
    /// The versus opponents: left alone, against each other, and against a beginner
    Opponents,
    /// Each strength of the 2048 bot against perfect play, on the positions that solve-2048 saved
    #[command(name = "strengths-2048")]
    Strengths2048 { positions: PathBuf },
    /// What the review makes of players of 2048 that share nothing with it
    #[command(name = "review-2048")]
    Review2048,
    /// What the review makes of a stacker who misdrops, and of the Tetris bot
    ReviewTetris,
}

impl Survey {
    pub fn run(self) -> Result<()> {
        let out = &mut io::stdout();
        match self {
            Self::Modes => modes(out)?,
            Self::Opponents => opponents(out)?,
            Self::Strengths2048 { positions } => late_positions::strengths(&positions, out)?,
            Self::Review2048 => review::twenty48(out)?,
            Self::ReviewTetris => review::tetris(out)?,
        }
        Ok(())
    }
}

fn modes(out: &mut impl Write) -> io::Result<()> {
    let bot = |style| Bot::new(Strength::Fast).with_style(style);
    for mode in [Mode::Sprint, Mode::Dig, Mode::Ultra, Mode::Zen, Mode::Classic] {
        for style in [Style::of(mode), Style::Attack] {
            let games: Vec<_> =
                (1..=GAMES).map(|seed| solo(&bot(style), mode, seed, 500)).collect();
            let pieces = mean_of(&games, |game| game.player().stats().pieces);
            let (points, outcomes) =
                (mean_of(&games, |game| game.player().score()), outcomes(&games));
            writeln!(out, "{mode}, {style}: {pieces:.1} pieces, {points:.0} points; {outcomes}")?;
        }
    }
    let contender = |style| Contender { bot: bot(style), pace: 500 };
    let games = duels(&contender(Style::Versus), &contender(Style::Attack), GAMES);
    writeln!(out, "versus against attack: {}", outcomes(&games))
}

fn opponents(out: &mut impl Write) -> io::Result<()> {
    // The stronger an opponent, the dearer its games, and the less they vary.
    for (&opponent, count) in Difficulty::VARIANTS.iter().zip([1000, GAMES, 20, 2]) {
        let games = duels(&Contender::idle(), &Contender::opponent(opponent), count);
        let over_within =
            |minutes| games.iter().filter(|game| game.player().clock() < minutes * MINUTE).count();
        writeln!(
            out,
            "nobody against {opponent}: {}; over within 1, 2, 5 minutes {:?}; {:.1} attack a minute",
            outcomes(&games),
            [1, 2, 5].map(over_within),
            attack_a_minute(&games, Side::Opponent),
        )?;
    }
    for (&lower, &higher) in Difficulty::VARIANTS.iter().zip(&Difficulty::VARIANTS[1..]) {
        let opponent = Contender::opponent(lower);
        let player = Contender { bot: Bot::opponent(higher), ..opponent };
        writeln!(out, "{higher} against {lower}: {}", outcomes(&duels(&player, &opponent, 50)))?;
    }
    for opponent in [Difficulty::Easy, Difficulty::Normal] {
        let games = duels(&Contender::beginner(), &Contender::opponent(opponent), GAMES);
        let (outcomes, attack) = (outcomes(&games), attack_a_minute(&games, Side::Player));
        writeln!(out, "beginner against {opponent}: {outcomes}; {attack:.1} attack a minute")?;
    }
    Ok(())
}

fn duels(player: &Contender, opponent: &Contender, games: u64) -> Vec<Game<Tetris>> {
    (1..=games).map(|seed| duel(player, opponent, seed, DUEL_MINUTES * MINUTE)).collect()
}

/// How the games went for the player's side.
fn outcomes(games: &[Game<Tetris>]) -> String {
    let count = |status| games.iter().filter(|game| game.status() == status).count();
    let mut seconds: Vec<_> = games.iter().map(|game| game.player().clock() / 1000).collect();
    seconds.sort_unstable();
    format!(
        "won {}, lost {}, unfinished {}; shortest {} s, median {} s",
        count(Status::Won),
        count(Status::Lost),
        count(Status::Playing),
        seconds[0],
        seconds[seconds.len() / 2],
    )
}

fn mean_of(games: &[Game<Tetris>], figure: impl Fn(&Game<Tetris>) -> u64) -> f64 {
    mean(games.iter().map(|game| figure(game) as f64))
}

fn attack_a_minute(games: &[Game<Tetris>], side: Side) -> f64 {
    let minutes = mean_of(games, |game| game.player().clock()) / MINUTE as f64;
    mean_of(games, |game| game.field(side).stats().attack) / minutes
}

fn mean(figures: impl Iterator<Item = f64>) -> f64 {
    let figures = Vec::from_iter(figures);
    figures.iter().sum::<f64>() / figures.len() as f64
}
