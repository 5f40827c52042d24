use super::*;
use crate::engine::Game;
use crate::twenty48::{Setup, Twenty48};

#[test]
fn makes_2048() {
    let mut game = Twenty48::new(&Setup::default(), 1);
    let mut bot = Bot::new(Strength::Fast);
    while !game.just_won() {
        game.apply(bot.choose(game.board()).expect("the game goes on"));
    }
}
