use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::features::Features;
use super::network::{
    Network, STORED_SCALE, StoredRow, UNIT_WEIGHT, UNITS, WEIGHTS_3X3, WEIGHTS_4X4,
    every_vector_width,
};
use super::search::Searchable;
use super::*;
use crate::engine::{Action, Game, Rules};
use crate::twenty48::{Setup, Size, Tile, Twenty48};

const IN_THE_BOOK: &str = "16384 8192 4096 2/2048 1024 512 256/2 4 8 16/2 2 . .";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn packed<const SIDE: usize>(board: &Board) -> Packed<SIDE> {
    Packed::new(&Exponents::from(board)).unwrap()
}

/// Exponents come from a narrow band, so that tiles often merge.
fn boards(sides: impl Strategy<Value = usize>, largest: u8) -> impl Strategy<Value = Board> {
    let cells = vec(prop::option::weighted(0.8, 0..4u8), Size::MAX * Size::MAX);
    (sides, 4..=largest, cells).prop_map(|(side, top, cells)| {
        let mut board = Board::empty(Size::new(side).unwrap());
        for (cell, below_top) in board.cells().zip(cells) {
            board.set(cell, below_top.and_then(|below| Tile::from_value(1 << (top - below))));
        }
        board
    })
}

fn any_board() -> impl Strategy<Value = Board> {
    boards(prop_oneof![Just(4), Size::MIN..=Size::MAX], 30)
}

fn pushes_by_the_rules(board: &Board) -> Vec<Exponents> {
    let pushed = |&direction| board.pushed(direction).map_or(*board, |(next, _)| next);
    Direction::VARIANTS.iter().map(|direction| Exponents::from(&pushed(direction))).collect()
}

/// Whether the fast bot makes the tile before the game ends.
fn makes(tile: u64, setup: Setup, seed: u64) -> bool {
    let mut game = Game::<Twenty48>::new(&setup, seed);
    let mut bot = Bot::new(Strength::Fast);
    while game.player().board().largest() < Tile::from_value(tile) {
        let Some(direction) = bot.choose(game.player().board()) else { return false };
        game.apply(Action::press(direction));
    }
    true
}

fn assert_pushed_by_the_rules<const SIDE: usize>(board: &Board) {
    let expected = pushes_by_the_rules(board).into_iter().map(|grid| Packed::new(&grid).unwrap());
    assert_eq!(packed::<SIDE>(board).pushes().to_vec(), Vec::from_iter(expected));
}

/// The board with a new 2 and with a new 4, for each empty cell.
fn spawns_by_the_rules(board: &Board) -> Vec<[Board; 2]> {
    let with = |cell, value| {
        let mut next = *board;
        next.set(cell, Tile::from_value(value));
        next
    };
    let empty = board.empty_cells();
    empty.map(|cell| [with(cell, 2), with(cell, 4)]).collect()
}

fn assert_spawns_by_the_rules<const SIDE: usize>(board: &Board) {
    let expected = spawns_by_the_rules(board).into_iter().map(|pair| pair.each_ref().map(packed));
    assert_eq!(Vec::from_iter(packed::<SIDE>(board).spawns()), Vec::from_iter(expected));
}

/// Compares the network on every kind of vector with sums that are too wide to overflow.
fn assert_vectors_agree<const SIDE: usize>(rows: &[StoredRow], board: &Board) {
    let board = packed::<SIDE>(board);
    let mut balance = 0;
    for unit in 0..UNITS {
        let weight = |&row: &usize| i32::from(rows[row].0[unit]);
        let sum: i32 = Features::of(board).rows().iter().map(weight).sum();
        balance += if unit < UNITS / 2 { sum.max(0) } else { -sum.max(0) };
    }
    let expected = balance as f32 * (UNIT_WEIGHT / STORED_SCALE);
    for vectors in every_vector_width() {
        assert_eq!(Network::new(rows, vectors).danger(board), expected, "{vectors:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_grid_is_pushed_as_the_rules_say(board in any_board()) {
        let pushes = Exponents::from(&board).pushes();
        prop_assert_eq!(pushes.to_vec(), pushes_by_the_rules(&board));
    }

    #[test]
    fn a_packed_board_is_pushed_as_the_rules_say(
        small in boards(Just(3), 14),
        usual in boards(Just(4), 14),
    ) {
        assert_pushed_by_the_rules::<3>(&small);
        assert_pushed_by_the_rules::<4>(&usual);
    }

    #[test]
    fn a_new_tile_can_come_in_each_empty_cell_of_a_grid(board in any_board()) {
        let expected = spawns_by_the_rules(&board);
        let grids = expected.iter().map(|pair| pair.each_ref().map(Exponents::from));
        prop_assert!(Exponents::from(&board).spawns().eq(grids));
    }

    #[test]
    fn a_new_tile_can_come_in_each_empty_cell_of_a_packed_board(
        small in boards(Just(3), 15),
        usual in boards(Just(4), 15),
    ) {
        assert_spawns_by_the_rules::<3>(&small);
        assert_spawns_by_the_rules::<4>(&usual);
    }

    #[test]
    fn every_width_of_vector_gives_the_plain_sum(
        small in boards(Just(3), 10),
        usual in boards(Just(4), 15),
    ) {
        assert_vectors_agree::<3>(WEIGHTS_3X3.rows(), &small);
        assert_vectors_agree::<4>(WEIGHTS_4X4.rows(), &usual);
    }

    #[test]
    fn the_chosen_push_moves_something(board in any_board()) {
        match Bot::new(Strength::Fast).choose(&board) {
            Some(direction) => prop_assert!(board.pushed(direction).is_some()),
            None => prop_assert!(board.is_stuck() || board.largest().is_none()),
        }
    }
}

#[test]
fn lowering_closes_the_highest_gaps_and_no_more_than_it_must() {
    let lowered = |text| Exponents::from(&board(text)).lowered(LARGEST_EXPONENT, FIRST_RANKED);
    let fitting = "32768 16384 16384 1024/128 64 . ./2 . . ./. . . .";
    assert_eq!(lowered(fitting), Exponents::from(&board(fitting)));
    assert_eq!(lowered("262144 32768 32768 1024/128 64 . ./2 . . ./. . . ."), lowered(fitting));
    let unbroken = "65536 32768 16384 8192/512 1024 2048 4096/2 . . ./. . . .";
    assert_eq!(lowered(unbroken), Exponents::from(&board(unbroken)));
}

#[test]
fn large_tiles_are_seen_by_rank_and_the_smallest_of_them_by_value_too() {
    let rows = |text| Features::of(packed::<4>(&board(text))).rows().to_vec();
    let late = rows("32768 16384 512 256/32 4 . ./2 . . ./. . . .");
    assert_eq!(rows("8192 4096 512 256/32 4 . ./2 . . ./. . . ."), late);
    let further_from_a_merge = rows("8192 4096 1024 256/32 4 . ./2 . . ./. . . .");
    assert_ne!(further_from_a_merge[0], late[0]);
    assert_eq!(further_from_a_merge[1..], late[1..]);
}

#[test]
fn a_rotated_or_mirrored_board_is_judged_the_same() {
    let danger = |text| TrainedNetwork::<4>::new().danger(packed(&board(text)));
    let upright = danger("256 64 8 2/32 4 . ./2 . . ./. . . .");
    assert_eq!(danger("2 8 64 256/. . 4 32/. . . 2/. . . ."), upright);
    assert_eq!(danger(". . . 2/. . . 8/. . 4 64/. 2 32 256"), upright);
    assert_eq!(danger(". . . ./2 . . ./32 4 . ./256 64 8 2"), upright);

    let danger = |text| TrainedNetwork::<3>::new().danger(packed(&board(text)));
    let upright = danger("128 64 8/32 4 ./2 . .");
    assert_eq!(danger("8 64 128/. 4 32/. . 2"), upright);
    assert_eq!(danger(". . 8/. 4 64/2 32 128"), upright);
    assert_eq!(danger("2 . ./32 4 ./128 64 8"), upright);
}

#[test]
fn each_push_that_moves_has_its_chance_from_the_best_down() {
    for text in [
        "2 4 8/. . 16/. . 2",
        "1024 512 64 4/2 8 16 ./. 2 . ./. . . .",
        "1073741824 65536 4 . ./2 2 . . ./. . . . ./. . . . ./. . . . .",
    ] {
        let board = board(text);
        let chances = Bot::new(Strength::Normal).chances(&board, 5_000);
        for &direction in Direction::VARIANTS {
            let rated = chances.iter().any(|push| push.direction == direction);
            assert_eq!(rated, board.pushed(direction).is_some(), "{text}");
        }
        assert!(chances.is_sorted_by(|a, b| a.survival >= b.survival), "{text}");
    }
}

#[test]
fn a_push_that_loses_at_once_is_a_blunder() {
    // Right leaves the one empty cell between an 8 and a 256; Down sets up two merges.
    let trap = board("1024 512 256 128/8 16 128 64/256 128 64 16/8 32 4 .");
    let chances = Bot::new(Strength::Normal).chances(&trap, 5_000);
    assert_eq!(chances[1].direction, Direction::Right);
    assert!(chances[1].survival < 0.01, "{chances:?}");
    assert_eq!(Bot::new(Strength::Fast).choose(&trap), Some(Direction::Down));
}

#[test]
fn a_trap_on_a_board_that_looks_safe_is_seen() {
    // Up and Down look safer at first, but either can leave only pushes that lose.
    let trap = board("4 . 8 1024/4 2 32 512/2 4 64 128/4 8 16 32");
    assert_eq!(Bot::new(Strength::Normal).choose(&trap), Some(Direction::Left));
}

#[test]
fn the_book_knows_an_endgame_however_it_is_turned_and_whatever_is_in_the_way() {
    let book = Book::shipped();
    let after_push = |board: Packed<4>| book.push(board).map(|push| board.pushed(push));
    let endgame = packed(&board(IN_THE_BOOK));
    let expected = after_push(endgame).expect("the board is a common one");
    assert_eq!(endgame.symmetries().map(after_push), expected.symmetries().map(Some));

    let in_another_order = board(&IN_THE_BOOK.replace("16384 8192 4096", "8192 4096 32768"));
    assert_eq!(book.push(packed::<4>(&in_another_order)), book.push(endgame));
    let with_a_merge_to_make = board(&IN_THE_BOOK.replace("16384", "8192"));
    assert_eq!(book.push(packed::<4>(&with_a_merge_to_make)), None);
}

/// The network must steer into the book's shape, and back to it wherever the book ends.
#[test]
fn the_last_512_is_mostly_made_by_the_book() {
    let start = Setup::practice(board("16384 8192 4096 16/2048 1024 64 8/2 4 8 4/2 . . 2"));
    let (mut by_the_book, mut late_moves) = (0, 0);
    for seed in 1..=3 {
        let mut game = Game::<Twenty48>::new(&start, seed);
        let mut bot = Bot::new(Strength::Fast);
        while game.player().turns() < 380
            && let Some(direction) = bot.choose(game.player().board())
        {
            if game.player().turns() >= 280 {
                late_moves += 1;
                by_the_book += u32::from(bot.look_up(game.player().board()).is_some());
            }
            game.apply(Action::press(direction));
        }
    }
    assert!(2 * by_the_book > late_moves, "{by_the_book} of {late_moves}");
}

#[test]
fn all_of_the_data_fits_in_seven_megabytes() {
    let weights = size_of_val(WEIGHTS_3X3.rows()) + size_of_val(WEIGHTS_4X4.rows());
    assert!(weights + book::SHIPPED.len() <= 7_000_000);
}

#[test]
fn a_choice_does_not_depend_on_earlier_ones() {
    let mut game = Game::<Twenty48>::new(&Setup::default(), 1);
    let mut bot = Bot::new(Strength::Fast);
    for _ in 0..300 {
        let choice = bot.choose(game.player().board());
        assert_eq!(choice, Bot::new(Strength::Fast).choose(game.player().board()));
        game.apply(Action::press(choice.unwrap()));
    }
}

#[test]
fn a_stuck_board_has_no_push_and_no_chances() {
    let stuck = board("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2");
    assert_eq!(Bot::new(Strength::Normal).choose(&stuck), None);
    assert_eq!(Bot::new(Strength::Normal).chances(&stuck, 5_000), []);
}

#[test]
fn two_tiles_of_32768_are_merged() {
    let start = board("32768 32768 8 4/2 4 16 2/4 2 8 4/2 4 2 8");
    assert!(makes(65_536, Setup::practice(start), 1));
}

#[test]
fn play_goes_on_beside_tiles_too_large_to_pack() {
    let start = board("1073741824 131072 65536 ./. . . ./. . 2 ./. . . .");
    let mut game = Game::<Twenty48>::new(&Setup::practice(start), 1);
    let mut bot = Bot::new(Strength::Fast);
    for _ in 0..500 {
        game.apply(Action::press(bot.choose(game.player().board()).expect("the game goes on")));
    }
}

#[test]
fn an_unbroken_chain_is_merged_past_32768() {
    let start = board("32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/. 4 4 8");
    assert!(makes(65_536, Setup::practice(start), 1));
}

#[test]
fn the_fast_bot_makes_8192() {
    assert!(makes(8192, Setup::default(), 1));
}

#[test]
fn a_board_is_tidier_with_its_large_tiles_in_one_corner() {
    let grid = |text| Exponents::from(&board(text));
    let together = grid("256 64 8 2 ./128 32 4 . ./. . . . ./. . . . ./. . . . .");
    let apart = grid("256 64 8 2 ./. . . . ./. . . . ./. . . . ./. . 4 32 128");
    let danger = heuristic::danger_from(together);
    assert!(danger(apart) > danger(together) + 0.02);
}

#[test]
fn a_snake_is_tidier_than_equal_tiles_along_the_diagonals() {
    let grid = |text| Exponents::from(&board(text));
    let snake = grid("4096 2048 1024 512 256/8 16 32 64 128/. . . . ./. . . . ./. . . . .");
    let diagonals =
        grid("4096 1024 512 256 128/1024 512 256 128 64/128 32 16 8 ./. . . . ./. . . . .");
    let danger = heuristic::danger_from(snake);
    assert!(danger(diagonals) > danger(snake) + 0.05);
}

#[test]
fn the_fast_bot_wins_on_every_size() {
    for size in (Size::MIN..=Size::MAX).filter_map(Size::new) {
        assert!(makes(size.goal().value(), Setup::fresh(size), 1), "{size}");
    }
}

#[test]
fn only_a_board_that_a_network_judges_has_odds() {
    assert!(has_odds(&board(IN_THE_BOOK)) && has_odds(&board("2 . ./. . ./. . 4")));
    assert!(!has_odds(&Board::empty(Size::new(5).unwrap())));
    assert!(!has_odds(&board("65536 32768 16384 8192/512 1024 2048 4096/256 . . ./2 . . .")));
}
