//! Whole games by the clock, for the bot's tests and its survey.

use super::*;

pub const MINUTE: u64 = 60_000;

pub fn hovering(setup: &Setup, seed: u64) -> Tetris {
    let mut game = Tetris::new(setup, seed);
    for side in Side::BOTH {
        game.apply(Action::Hover(side, true));
    }
    game
}

/// Plays at a piece a second until the game ends or `pieces` are placed.
pub fn solo(bot: &Bot, mode: Mode, seed: u64, pieces: u64) -> Tetris {
    let mut bot = bot.clone();
    let mut game = hovering(&Setup::standard(mode), seed);
    while !game.is_over() && game.player().stats().pieces < pieces {
        place_piece(&mut bot, &mut game, Side::Player);
        game.apply(Action::Wait(1000));
    }
    game
}

/// One side of a duel.
#[derive(Clone)]
pub struct Contender {
    pub bot: Bot,
    pub millis_per_piece: u64,
}

impl Contender {
    pub fn opponent(opponent: Opponent) -> Self {
        Self { bot: Bot::opponent(opponent), millis_per_piece: opponent.millis_per_piece() }
    }

    /// Stands in for a new player: it is slow, never holds or looks ahead, clears lines as they
    /// come, and misplaces one piece in ten.
    pub fn beginner() -> Self {
        let bot = Bot { width: 12, previews: 0, style: Some(Style::Race), error_percent: 10 };
        Self { bot, millis_per_piece: 2000 }
    }

    /// Never places a piece, so it neither attacks nor tops out.
    pub fn idle() -> Self {
        Self { millis_per_piece: u64::MAX, ..Self::beginner() }
    }
}

/// Plays versus until one side tops out or `millis` have passed.
pub fn duel(player: &Contender, opponent: &Contender, seed: u64, millis: u64) -> Tetris {
    let mut game = hovering(&Setup::standard(Mode::Versus), seed);
    let mut sides = [(Side::Player, player.clone()), (Side::Opponent, opponent.clone())];
    while !game.is_over() && game.player().clock() < millis {
        let now = game.player().clock();
        let waits = [player, opponent].map(|it| it.millis_per_piece - now % it.millis_per_piece);
        let wait = waits.into_iter().fold(millis - now, u64::min);
        game.apply(Action::Wait(wait as u32));
        for (side, Contender { bot, millis_per_piece }) in &mut sides {
            if (now + wait).is_multiple_of(*millis_per_piece) {
                place_piece(bot, &mut game, *side);
            }
        }
    }
    game
}

/// Has the bot place the piece of one side, or waits for the piece to enter.
pub fn place_piece(bot: &mut Bot, game: &mut Tetris, side: Side) {
    let Some(sight) = Sight::of(field_of(game, side)) else {
        game.apply(Action::Wait(game.until_change().unwrap_or(0)));
        return;
    };
    for key in bot.plan(&sight).moves {
        game.apply(Action::Press(side, key));
    }
}

pub fn field_of(game: &Tetris, side: Side) -> &Field {
    game.opponent().filter(|_| side == Side::Opponent).unwrap_or(game.player())
}
