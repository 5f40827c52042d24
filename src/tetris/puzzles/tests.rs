use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::engine::{Setup as _, Status};
use crate::tetris::{Kind, Rotation};

fn named(name: &str) -> Puzzle {
    Puzzle::named(&name.parse().unwrap()).unwrap()
}

fn played(puzzle: &Puzzle, actions: impl IntoIterator<Item = Action<Move>>) -> Game<Tetris> {
    let mut game = puzzle.first_position();
    for action in actions {
        game.apply(action);
    }
    game
}

fn position(puzzle: &Puzzle) -> String {
    format!("{} {}", puzzle.board, puzzle.queue)
}

fn script(words: &str) -> Vec<Action<Move>> {
    words.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// The solution wins by the real rules, with its last key and no sooner, and needs no 180.
#[track_caller]
fn assert_solved(puzzle: &Puzzle) {
    let name = &puzzle.name;
    let mut solution = Vec::from_iter(puzzle.solution.iter().map(|&key| Action::press(key)));
    assert_eq!(played(puzzle, solution.clone()).status(), Status::Won, "{name}");
    solution.pop();
    assert_eq!(played(puzzle, solution).status(), Status::Playing, "{name}");
    assert!(!puzzle.solution.contains(&Move::Rotate(Rotation::Half)), "{name}");
}

#[test]
fn every_puzzle_is_solved_by_its_solution() {
    assert!(Set::all_puzzles().count() >= 40);
    Set::all_puzzles().for_each(assert_solved);
}

#[test]
fn no_puzzle_is_solved_by_dropping_its_pieces_untouched() {
    for puzzle in Set::all_puzzles() {
        assert_eq!(
            played(puzzle, script(&"X ".repeat(20))).status(),
            Status::Lost,
            "{}",
            puzzle.name
        );
    }
}

#[test]
fn no_two_puzzles_share_a_name_or_a_position() {
    let count = Set::all_puzzles().count();
    assert_eq!(BTreeSet::from_iter(Set::all_puzzles().map(|puzzle| &puzzle.name)).len(), count);
    assert_eq!(BTreeSet::from_iter(Set::all_puzzles().map(position)).len(), count);
}

#[test]
fn a_set_starts_with_its_shortest_puzzle_and_ends_with_its_longest() {
    let length = |puzzle: &Puzzle| puzzle.solution.iter().filter(|&&k| k == Move::HardDrop).count();
    for set in Set::VARIANTS {
        let lengths: Vec<_> = set.puzzles().iter().map(length).collect();
        assert_eq!(lengths.first(), lengths.iter().min(), "{set:?}");
        assert_eq!(lengths.last(), lengths.iter().max(), "{set:?}");
    }
}

#[test]
fn every_endless_problem_is_solved_by_its_solution() {
    let problems: Vec<_> = (1..=30).chain([u32::MAX]).map(endless::puzzle).collect();
    problems.iter().for_each(assert_solved);
    assert_eq!(BTreeSet::from_iter(problems.iter().map(position)).len(), problems.len());
}

/// Solved problems are remembered by their numbers, and people pass the numbers on.
#[test]
fn a_number_keeps_its_problem() {
    let pinned = "....JJZI../....JZZI../....JZLIOO/....LLLIOO ZSLOTI";
    assert_eq!(position(&named("endless-30")), pinned);
}

#[test]
fn the_sets_follow_each_other_and_then_the_endless_problems() {
    let after = |name| named(name).next().name.to_string();
    assert_eq!(after("first-spin"), "other-way");
    assert_eq!(after("tall-order"), "last-piece");
    assert_eq!(after("dt-cannon"), "endless-1");
    assert_eq!(after("endless-9"), "endless-10");
    assert_eq!(after("endless-4294967295"), "endless-1");
    let solved = BTreeSet::from([1, 3].map(endless::name));
    assert_eq!(Set::Endless.names(&solved), [1, 2].map(endless::name));
}

#[test]
fn a_name_is_forgiven_its_case_and_an_unknown_one_gets_the_nearest() {
    assert_eq!(named(" DT Cannon "), named("dt-cannon"));
    for (name, nearest) in [("dt-canon", "dt-cannon"), ("endless-0", "endless-1")] {
        let error = Puzzle::named(&name.parse().unwrap()).unwrap_err().to_string();
        assert!(error.contains(&format!("the nearest name is {nearest},")), "{error}");
    }
    for name in ["", "../x", "a\x1b[2J", &"a".repeat(21)] {
        assert!(name.parse::<PuzzleName>().is_err(), "{name}");
    }
}

#[test]
fn a_setup_holds_the_whole_puzzle_and_is_known_only_while_it_matches() {
    for puzzle in Set::all_puzzles() {
        let setup = Setup::from_fields(puzzle.setup().to_fields()).unwrap();
        assert_eq!(Puzzle::of(&setup).as_ref(), Some(puzzle));
    }
    let changed = Setup { queue: Some([Kind::I][..].into()), ..named("first-spin").setup() };
    assert_eq!(Puzzle::of(&changed), None);
}

#[test]
fn a_hint_follows_the_solution_until_the_player_leaves_it() {
    let puzzle = named("save-the-t");
    let hint = |words| puzzle.hint(played(&puzzle, script(words)).player());
    let place = |words| hint(words).map(|piece| (piece.kind, piece.x, piece.y));
    assert_eq!(place(""), Some((Kind::S, 5, 1)));
    assert_eq!(place("H L"), Some((Kind::S, 5, 1)));
    assert_eq!(place("H R X"), Some((Kind::T, 7, 1)));
    assert_eq!(place("H X"), None);
}
