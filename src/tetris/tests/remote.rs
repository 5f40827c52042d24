//! Versus against a person at another terminal, where each side has its own clock.

use crate::engine::{Action, Game, Opponent, Outcome, Rules, Side, Status, laws};
use crate::tetris::{Goal, Mode, Setup, Tetris};

/// The first piece of either side can clear four rows.
fn against(opponent: Opponent) -> Setup {
    let board = ["XXXXXXXXX."; 5].join("/").parse().ok();
    Setup {
        goal: Goal::Versus(opponent),
        board,
        queue: "I".parse().ok(),
        ..Setup::standard(Mode::Versus)
    }
}

fn remote() -> Setup {
    against(Opponent::Remote("ann".parse().unwrap()))
}

fn after(words: &str) -> Game<Tetris> {
    let mut game = Game::<Tetris>::new(&remote(), 1);
    words.split_whitespace().for_each(|word| _ = game.apply(word.parse().unwrap()));
    game
}

#[test]
fn an_attack_lands_only_by_the_receivers_own_action_and_only_as_it_was_sent() {
    assert_eq!(after("@C @] @X").player().incoming(), 0);
    assert_eq!(after("@C @] @X G3 G5 @G4").player().incoming(), 0);
    assert_eq!(after("@C @] @X G4 G4").player().incoming(), 4);
}

#[test]
fn a_field_is_the_same_however_the_two_streams_interleave() {
    assert_eq!(after("@C @] @X @900 100 G4 600 X @L"), after("100 @C @] @X G4 600 X @900 @L"));
    let game = after("100 @900");
    assert_eq!(Side::BOTH.map(|side| game.field(side).clock()), [100, 900]);
}

#[test]
fn the_verdict_waits_for_both_sides_and_goes_by_their_clocks_if_both_top_out() {
    let (own, theirs) = ("X ".repeat(20), "@X ".repeat(20));
    let cases = [
        (format!("S @S {theirs}"), Status::Playing),
        (format!("5 @9 {theirs} S"), Status::Won),
        (format!("9 @5 {own} @S"), Status::Lost),
        (format!("9 @5 {own} {theirs}"), Status::Won),
        (format!("5 @9 {own} 100 {theirs}"), Status::Lost),
        (format!("5 @5 {own} {theirs}"), Status::Drawn),
    ];
    for (words, status) in cases {
        assert_eq!(after(&words).status(), status, "{words}");
    }
}

#[test]
fn at_one_keyboard_two_who_top_out_together_draw_and_the_remote_words_do_nothing() {
    let mut game = Game::<Tetris>::new(&against(Opponent::beside(None)), 1);
    for word in ["@5", "S", "@S", "G4"] {
        assert_eq!(game.apply(word.parse().unwrap()), Outcome::Ignored);
    }
    game.apply(Action::wait(3_600_000));
    assert_eq!(game.status(), Status::Drawn);
}

#[test]
fn the_laws_of_every_game_hold() {
    let words = ["C", "]", "X", "L", "G4", "S", "300", "{", "}"];
    laws::check::<Tetris>(&remote(), |random| {
        let (side, word) = (Side::BOTH[random.below(2)], words[random.below(words.len())]);
        format!("{}{word}", side.prefix()).parse().unwrap()
    });
}
