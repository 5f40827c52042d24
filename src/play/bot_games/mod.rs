//! Whole games of Tetris between bots, for the survey and for the tests of the bot's strength.

#[cfg(test)]
mod tests;

use super::{BotPlayer, Match, Millis, Workers};
use crate::engine::{Difficulty, Game, Rules};
use crate::tetris::bot::Bot;
use crate::tetris::{Mode, Setup, Tetris};

pub const MINUTE: Millis = 60_000;

/// Plays at a piece a second until the game ends or `pieces` are placed.
pub fn solo(bot: &Bot, mode: Mode, seed: u64, pieces: u64) -> Game<Tetris> {
    let player = Contender { bot: bot.clone(), pace: 1000 }.player();
    Match::between_bots(&Setup::standard(mode), seed, [player], |field: &Tetris| {
        field.turns() >= pieces
    })
}

/// Plays versus until one side tops out or the time has passed.
pub fn duel(player: &Contender, opponent: &Contender, seed: u64, time: Millis) -> Game<Tetris> {
    let bots = [player.player(), opponent.player()];
    Match::between_bots(&Setup::standard(Mode::Versus), seed, bots, |field: &Tetris| {
        field.clock() >= time
    })
}

/// One side of a duel.
pub struct Contender {
    pub bot: Bot,
    /// The time that it takes over a piece.
    pub pace: Millis,
}

impl Contender {
    pub fn opponent(difficulty: Difficulty) -> Self {
        Self { bot: Bot::opponent(difficulty), pace: difficulty.millis_per_turn() }
    }

    /// Stands in for a new player, at a piece every two seconds.
    pub fn beginner() -> Self {
        Self { bot: Bot::beginner(), pace: 2000 }
    }

    /// Too slow to place a piece in any duel, so it neither attacks nor tops out.
    pub fn idle() -> Self {
        Self { pace: 1000 * MINUTE, ..Self::beginner() }
    }

    fn player(&self) -> BotPlayer<Tetris> {
        BotPlayer::tetris(self.bot.clone(), &Workers::Inline).at_pace(self.pace)
    }
}
