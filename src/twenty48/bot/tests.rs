use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::search::Model;
use super::*;
use crate::engine::Game;
use crate::twenty48::{Setup, Size, Tile, Twenty48};

fn board(text: &str) -> Board {
    text.parse().unwrap()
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

fn pushes_by_the_rules(board: &Board) -> Vec<Grid> {
    let pushed = |&direction| board.pushed(direction).map_or(*board, |(next, _)| next);
    Direction::VARIANTS.iter().map(|direction| Grid::from(&pushed(direction))).collect()
}

/// Whether the fast bot makes the tile before the game ends.
fn makes(tile: u64, setup: Setup, seed: u64) -> bool {
    let mut game = Twenty48::new(&setup, seed);
    let mut bot = Bot::new(Strength::Fast);
    while game.board().largest() < Tile::from_value(tile) {
        let Some(direction) = bot.choose(game.board()) else { return false };
        game.apply(direction);
    }
    true
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_grid_is_pushed_as_the_rules_say(board in any_board()) {
        let pushes = GridModel.pushes(Grid::from(&board));
        prop_assert_eq!(pushes.to_vec(), pushes_by_the_rules(&board));
    }

    #[test]
    fn a_packed_board_is_pushed_as_the_rules_say(board in boards(Just(4), 11)) {
        let pack = |grid: &Grid| Packed::new(grid).unwrap();
        let pushes = PackedModel::shared().pushes(pack(&Grid::from(&board)));
        let expected: Vec<_> = pushes_by_the_rules(&board).iter().map(pack).collect();
        prop_assert_eq!(pushes.to_vec(), expected);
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
fn a_stuck_board_has_no_push_and_no_ratings() {
    let stuck = board("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2");
    assert_eq!(Bot::new(Strength::Normal).choose(&stuck), None);
    assert_eq!(Bot::new(Strength::Normal).rate(&stuck), []);
}

#[test]
fn two_tiles_of_32768_are_merged() {
    let start = board("32768 32768 8 4/2 4 16 2/4 2 8 4/2 4 2 8");
    assert!(makes(65_536, Setup::Practice(start), 1));
}

#[test]
fn the_fast_bot_wins_on_every_size() {
    for size in (Size::MIN..=Size::MAX).filter_map(Size::new) {
        assert!(makes(size.goal(), Setup::Fresh(size), 1), "{size}");
    }
}
