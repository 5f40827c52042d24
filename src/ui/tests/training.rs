//! Puzzles, their list, and the finesse drill.

use super::*;
use crate::engine::{Action, Game, Random};
use crate::tetris::puzzles::Puzzle;
use crate::tetris::{Goal, Move, Rotation, Setup};

/// The keys that solve `first-spin`.
const SPIN: &str = "z Right f z Space";

pub(super) fn puzzle(name: &str) -> Destination {
    seeded::<Tetris>(Puzzle::named(&name.parse().unwrap()).unwrap().setup()).into()
}

fn key_for(step: Move) -> &'static str {
    match step {
        Move::Left => "Left",
        Move::Right => "Right",
        Move::LeftWall => "Home",
        Move::RightWall => "End",
        Move::Rotate(Rotation::Clockwise) => "x",
        Move::Rotate(Rotation::CounterClockwise) => "z",
        Move::Rotate(Rotation::Half) => "v",
        _ => "Space",
    }
}

/// A drill of one target, and the keys that reach it.
fn drill() -> (Destination, String) {
    let setup = Setup { goal: Goal::Targets(1), ..Setup::standard(Mode::Finesse) };
    let moves = Game::<Tetris>::new(&setup, 1).player().drill().unwrap().right_keys();
    let keys = Vec::from_iter(moves.iter().copied().chain([Move::HardDrop]).map(key_for));
    (seeded::<Tetris>(setup).into(), keys.join(" "))
}

#[test]
fn a_solved_puzzle_leads_to_the_next_and_is_remembered() {
    let mut player = MONOCHROME.open(mode(Mode::Puzzle));
    player
        .sees("T-spins")
        .misses("solved")
        .keys("Enter")
        .sees("T-spin 2 lines")
        .sees("Stand the T");
    player.wait(60_000).keys(SPIN).sees("Solved!").keys("Enter").sees("other-way");
    assert!(player.games().is_empty());

    let mut player = MONOCHROME.reopen(player, mode(Mode::Puzzle));
    assert_eq!(player.text().matches("solved").count(), 1);
    player.keys("Enter").sees("other-way").sees("undo");
}

#[test]
fn the_launcher_leads_to_both() {
    let mut player = MONOCHROME.open(Destination::Launcher);
    player.click("Train").sees("first-spin").keys("Esc Right Enter").sees("0/40");
}

#[test]
fn a_failed_puzzle_can_be_undone_or_retried_at_once() {
    let mut player = MONOCHROME.open(puzzle("first-spin"));
    player.keys("Space").sees("Out of pieces").keys("u").misses("Out of pieces");
    player.keys("Ctrl-R").sees("Out of pieces").keys("r").keys(SPIN).sees("Solved!");
}

#[test]
fn a_failed_puzzle_says_how_near_it_came() {
    let failed = |name| {
        let mut player = MONOCHROME.open(puzzle(name));
        (0..12).for_each(|_| _ = player.keys("Space").wait(120));
        player
    };
    failed("first-spin").sees("Out of pieces").sees("/2").sees("lines by T-spin");
    failed("pco-finish").sees("Out of pieces").sees("rows left");
    // The piece lies on top of the two grey rows, and is not what has to go.
    failed("shaft").sees("rows left").sees("  2  ");
}

#[test]
fn watching_the_solution_neither_solves_the_puzzle_nor_spoils_the_try() {
    let mut player = MONOCHROME.open(puzzle("roof"));
    let own_try = player.keys("Left Left Space").text();
    player.keys("b b").sees("Solution").wait(900).sees("tap →");
    player.keys("c").wait(10_000).sees("Your turn");
    assert_eq!(player.keys("Esc").text(), own_try);
    player.keys("Esc").sees("PUZZLES").misses("solved");
}

#[test]
fn the_solution_waits_behind_the_boss_screen() {
    let mut player = MONOCHROME.open(puzzle("roof"));
    player.keys("b b Tab").wait(60_000).misses("Solution").keys("Tab").wake().sees("Solution");
}

#[test]
fn a_puzzle_is_not_paused_by_time_away() {
    let mut player = MONOCHROME.open(puzzle("first-spin"));
    player.keys("Tab").wait(60_000).keys("Tab").wake().keys(SPIN).sees("Solved!");
}

#[test]
fn hints_outline_the_solution_while_the_player_keeps_to_it() {
    let mut player = MONOCHROME.open(puzzle("save-the-t"));
    player.misses("[]").keys("i").sees("[][]").sees("HOLD FIRST");
    player.keys("c Space").misses("[]").sees("Undo for a hint").keys("u").sees("[][]");
}

#[test]
fn the_list_and_a_puzzle_work_by_mouse_in_the_smallest_pane() {
    let mut player = Desk { glyphs: Glyphs::Unicode, ..COLOUR }.open(mode(Mode::Puzzle));
    player
        .resize(24, 12)
        .click("›")
        .click("›")
        .click("›")
        .click("Endless")
        .click("endless-1")
        .sees("every");
    player
        .keys("Esc")
        .keys("Right")
        .click("first-spin")
        .keys("Space")
        .click("retry")
        .sees("T-spin 2");
}

#[test]
fn the_drill_shows_the_right_keys_after_a_fault_and_ends_with_a_result() {
    let (drill, keys) = drill();
    let mut player = MONOCHROME.open(drill);
    player.sees("Hit the target").sees("[]").sees("0/1");
    let presses = keys.split(' ').count() - 1;
    player
        .keys("Left Right")
        .keys(&keys)
        .sees("Too many keys")
        .sees(&format!(", not {}", presses + 2));
    player
        .wait(200)
        .keys(&keys)
        .sees("Finished!")
        .sees("at the first try")
        .sees("TOO MANY KEYS         1");
    assert!(player.games().is_empty());
    player.keys("Enter").sees("Hit the target");
}

#[test]
fn a_drill_counts_a_wrong_place_on_a_line_of_its_own() {
    let (drill, keys) = drill();
    let mut player = MONOCHROME.open(drill);
    player.keys("z z z Left Space").sees("Wrong place").wait(200).keys(&keys);
    player.sees("WRONG PLACE           1").sees("TOO MANY KEYS         0");
}

#[test]
fn a_cleaner_or_faster_round_is_a_new_best_unless_it_had_hints() {
    let (drill, keys) = drill();
    let mut player = MONOCHROME.open(drill);
    player.keys("Left Right").keys(&keys).wait(200).keys(&keys).sees("Finished!").misses("best");
    player.keys("Enter i").wait(200).keys(&keys).sees("0/1 0:00").misses("new best");
    player.keys("Enter i").wait(200).keys(&keys).sees("A new best!");
}

#[test]
fn the_launcher_shows_the_best_of_the_drill_and_the_puzzles_solved() {
    let setup = Setup::standard(Mode::Finesse);
    let (mut game, mut player) =
        (Game::<Tetris>::new(&setup, 1), MONOCHROME.open(seeded::<Tetris>(setup).into()));
    while !game.is_over() {
        let moves = [game.player().drill().unwrap().right_keys(), &[Move::HardDrop]].concat();
        for step in moves {
            player.wait(200).keys(key_for(step));
            game.apply(Action::press(step));
        }
    }
    let mut player = MONOCHROME.reopen(player, puzzle("first-spin"));
    player.keys(SPIN).keys("m").wait(10).click("puzzle").sees("40/40 0:");
    player.keys("Right").sees("1 of 52");
}

#[test]
fn an_opener_shows_what_is_left_of_its_shape_until_a_row_clears() {
    let mut player = MONOCHROME.open(puzzle("tki"));
    player.sees("l l . ").sees("s s o o").keys("Space x Home Space").misses("l l").sees("s s o o");
    player.keys("Esc").sees("l l . i i i i s o o");
    MONOCHROME.open(puzzle("pco-finish")).misses("o o");
}

#[test]
fn every_card_fits_wherever_the_game_does() {
    for (desk, lowest) in [(COLOUR, 12), (MONOCHROME, 23)] {
        for (width, height) in [(24, lowest), (40, lowest + 3), (60, 34), (80, 24), (200, 70)] {
            desk.open(puzzle("dt-finish")).resize(width, height).sees("T-spin").sees("lines");
            let mut player = desk.open(drill().0);
            let text = player.resize(width, height).keys("z z z Left Space").text();
            assert!(["←", "→", "cw", "drop"].iter().any(|key| text.contains(key)), "{text}");
            desk.open(mode(Mode::Puzzle)).resize(width, height).sees("first-spin");
        }
    }
}

#[test]
fn no_key_or_size_makes_training_panic_or_leave_ascii() {
    let keys: Vec<_> = "Left Right Up Down Enter Space Space c z f Home End Esc r u Ctrl-R i b ?"
        .split(' ')
        .collect();
    let mut random = Random::new(1);
    for first in [puzzle("dt-cannon"), puzzle("hooks"), mode(Mode::Puzzle), drill().0] {
        let mut player = Desk { glyphs: Glyphs::Ascii, ..COLOUR }.open(first);
        for _ in 0..150 {
            match random.below(8) {
                0 => player.resize(15 + random.below(80) as u16, 4 + random.below(45) as u16),
                1 => player.wait(random.below(1500) as Millis),
                _ => player.keys(keys[random.below(keys.len())]),
            };
            assert!(player.text().is_ascii(), "{}", player.text());
        }
    }
}

#[test]
fn the_list_shows_the_whole_queue_and_the_board_in_ascii_too() {
    let mut player = Desk { glyphs: Glyphs::Ascii, ..MONOCHROME }.open(mode(Mode::Puzzle));
    player.sees("##########. ########").keys("Left Left End").sees("OJILZTSJOZILSTT");
}

#[test]
fn help_calls_the_keys_what_they_do_in_a_puzzle() {
    MONOCHROME.open(puzzle("roof")).resize(80, 30).keys("?").sees("retry   ").misses("bot on");
}
