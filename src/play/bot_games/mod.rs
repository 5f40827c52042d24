//! Whole games of Tetris between bots, for the survey and for the tests of the bot's strength.

#[cfg(test)]
mod tests;

use super::{BotPlayer, Match, Millis, Playable, Workers};
use crate::engine::{Game, Side};
use crate::tetris::bot::Bot;
use crate::tetris::{Mode, Opponent, Setup, Tetris};

pub const MINUTE: Millis = 60_000;

/// Plays at a piece a second until the game ends or `pieces` are placed.
pub fn solo(bot: &Bot, mode: Mode, seed: u64, pieces: u64) -> Tetris {
    let player = Contender { bot: bot.clone(), pace: 1000 }.player();
    let game = Tetris::new(&Setup::standard(mode), seed);
    Match::between_bots(game, [player], |game| game.turns(Side::Player) >= pieces)
}

/// Plays versus until one side tops out or the time has passed.
pub fn duel(player: &Contender, opponent: &Contender, seed: u64, time: Millis) -> Tetris {
    let game = Tetris::new(&Setup::standard(Mode::Versus), seed);
    Match::between_bots(game, [player.player(), opponent.player()], |game| game.clock() >= time)
}

/// One side of a duel.
pub struct Contender {
    pub bot: Bot,
    /// The time that it takes over a piece.
    pub pace: Millis,
}

impl Contender {
    pub fn opponent(opponent: Opponent) -> Self {
        Self { bot: Bot::opponent(opponent), pace: opponent.millis_per_piece() }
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
