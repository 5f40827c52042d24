//! The rules of 2048, tested by playing them.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::Direction::{Down, Left, Right, Up};
use super::{Board, Cell, Direction, Event, Setup, Size, Twenty48};
use crate::engine::{
    Action, Fields, Game, Input, Outcome, Random, Rules, Setup as _, Side, Status, laws,
};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn practice(text: &str) -> Game<Twenty48> {
    Game::<Twenty48>::new(&Setup::practice(board(text)), 42)
}

fn fresh(side: usize, seed: u64) -> Game<Twenty48> {
    Game::<Twenty48>::new(&Setup::fresh(Size::new(side).unwrap()), seed)
}

fn after(mut game: Game<Twenty48>, pushes: &[Direction]) -> Game<Twenty48> {
    for &direction in pushes {
        assert_eq!(game.apply(Action::press(direction)), Outcome::TurnEnded);
    }
    game
}

fn tiles(board: &Board) -> Vec<u64> {
    board.values().concat().into_iter().filter(|&value| value > 0).collect()
}

/// A board that is empty but for one line, which is written from the wall outwards.
fn line_from(wall: Direction, line: &str) -> Board {
    let mut cells: Vec<_> = line.split(' ').collect();
    if matches!(wall, Right | Down) {
        cells.reverse();
    }
    let cell = |row, column| match (wall, row, column) {
        (Left | Right, 1, along) | (Up | Down, along, 1) => cells[along],
        _ => ".",
    };
    let row = |row| (0..cells.len()).map(|column| cell(row, column)).collect::<Vec<_>>().join(" ");
    board(&(0..cells.len()).map(row).collect::<Vec<_>>().join("/"))
}

/// Pushes a line toward its start, against each of the four walls.
#[track_caller]
fn assert_push(before: &str, pushed: &str, points: u64) {
    for &wall in Direction::VARIANTS {
        let expected = Some((line_from(wall, pushed), points));
        assert_eq!(line_from(wall, before).pushed(wall), expected, "{wall:?}");
    }
}

#[test]
fn tiles_slide_to_the_wall_in_order() {
    assert_push(". . . 2", "2 . . .", 0);
    assert_push(". 2 . 4", "2 4 . .", 0);
    assert_push("2 . 4 2", "2 4 2 .", 0);
}

#[test]
fn equal_tiles_merge_across_a_gap_and_score_the_new_tile() {
    assert_push("2 . . 2", "4 . . .", 4);
    assert_push("8 8 2 2", "16 4 . .", 20);
}

#[test]
fn a_tile_merges_once_a_move() {
    assert_push("2 2 2 2", "4 4 . .", 8);
    assert_push("2 2 4 .", "4 4 . .", 4);
    assert_push("4 2 2 .", "4 4 . .", 4);
}

#[test]
fn the_pair_nearest_the_wall_merges_first() {
    assert_push("4 4 4 .", "8 4 . .", 8);
    let pushed = board(". 4 4 4/. . . ./. . . ./. . . .").pushed(Right);
    assert_eq!(pushed, Some((board(". . 4 8/. . . ./. . . ./. . . ."), 8)));
}

#[test]
fn the_smallest_and_largest_boards_push_alike() {
    assert_push("2 2 2", "4 2 .", 4);
    assert_push("2 2 2 . 2 4 4 4", "4 4 8 4 . . . .", 16);
}

#[test]
fn tiles_do_not_stop_at_32768() {
    assert_push("32768 32768 . .", "65536 . . .", 65536);
    assert_push("65536 65536 . .", "131072 . . .", 131_072);
    let largest = after(practice("1073741824 1073741824 ./. . ./. . ."), &[Left]);
    assert_eq!(
        (largest.player().board().values()[0][0], largest.player().score()),
        (1 << 31, 1 << 31)
    );
}

#[test]
fn a_trace_follows_each_tile_and_marks_the_one_that_merges() {
    let mut slides = Vec::new();
    line_from(Left, "2 . 2 4").trace(Left, |slide| {
        slides.push((slide.tile.value(), slide.from.column, slide.to.column, slide.merges));
    });
    assert_eq!(slides, [(2, 0, 0, false), (2, 2, 0, true), (4, 3, 1, false)]);
}

#[test]
fn the_score_adds_up_over_lines_and_moves() {
    let game = after(practice("8 8 . ./8 8 . ./. . . ./. . . ."), &[Left]);
    assert_eq!((game.player().score(), game.player().turns()), (32, 1));
    let game = after(game, &[Up]);
    assert_eq!((game.player().score(), game.player().turns()), (64, 2));
}

#[test]
fn a_push_that_moves_nothing_is_no_move_and_brings_no_tile() {
    let start = practice("2 4 . ./4 . . ./. . . ./. . . .");
    let mut game = start.clone();
    assert_eq!(
        [game.apply(Action::press(Left)), game.apply(Action::press(Up))],
        [Outcome::Ignored; 2]
    );
    assert_eq!(game, start);
    assert!(!game.has_begun());
    assert!(after(game, &[Down]).has_begun());
}

#[test]
fn a_game_starts_with_two_tiles_and_one_in_ten_is_a_four() {
    let mut fours = 0;
    for seed in 0..6000 {
        let tiles = tiles(fresh(3 + seed as usize % 6, seed).player().board());
        assert!(matches!(tiles[..], [2 | 4, 2 | 4]), "{tiles:?}");
        fours += tiles.iter().filter(|&&tile| tile == 4).count();
    }
    assert!((1080..1320).contains(&fours), "{fours} in 12,000");
}

#[test]
fn a_new_tile_takes_any_empty_cell_alike_and_one_in_ten_is_a_four() {
    let setup = Setup::practice(board(". . 8/16 32 ./. 64 ."));
    let empty = [(0, 1), (0, 2), (1, 2), (2, 1), (2, 2)].map(|(row, column)| Cell { row, column });
    let (mut counts, mut fours) = ([0; 5], 0);
    for seed in 0..5000 {
        let game = after(Game::<Twenty48>::new(&setup, seed), &[Left]);
        counts
            [empty.iter().position(|&cell| game.player().board().get(cell).is_some()).unwrap()] +=
            1;
        fours += usize::from(tiles(game.player().board()).contains(&4));
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    assert!((420..580).contains(&fours), "{fours} in 5,000");
}

/// Saved games and shared seeds depend on these never changing.
#[test]
fn a_seed_deals_the_same_tiles_in_every_release() {
    let mut game = fresh(4, 42);
    assert_eq!(game.player().board().to_string(), "0 0 0 0/0 0 0 0/0 0 0 0/0 2 0 2");
    for direction in [Left, Down, Right, Up].repeat(10) {
        game.apply(Action::press(direction));
    }
    assert_eq!(game.player().board().to_string(), "4 16 4 4/8 4 32 16/0 0 0 0/0 2 0 0");
    assert_eq!(fresh(3, u64::MAX).player().board().to_string(), "0 0 0/2 0 0/0 0 2");
}

#[test]
fn the_goal_is_256_on_the_smallest_board_and_2048_on_the_others() {
    for side in 3..=8 {
        let status = |half: u64| {
            let line = format!("{half} {half}{}", " .".repeat(side - 2));
            after(Game::<Twenty48>::new(&Setup::practice(line_from(Left, &line)), 42), &[Left])
                .status()
        };
        let goal = if side == 3 { 256 } else { 2048 };
        assert_eq!([status(goal / 4), status(goal / 2)], [Status::Playing, Status::Won]);
    }
}

#[test]
fn a_win_is_announced_once_and_play_goes_on() {
    let game = practice("1024 1024 . ./512 512 . ./512 512 . ./. . . .");
    assert!(!game.player().just_won());
    let won = after(game, &[Left]);
    assert!(won.player().just_won() && !won.is_over());
    let won_again = after(won, &[Up]);
    assert_eq!(tiles(won_again.player().board()).iter().filter(|&&tile| tile == 2048).count(), 2);
    assert_eq!((won_again.player().just_won(), won_again.status()), (false, Status::Won));
}

#[test]
fn making_2048_on_the_last_possible_move_is_a_win() {
    let last_move = "
        1024 1024  8 16
          16   32 64  8
           8   16 32 64
          16   32 64  8";
    let game = after(practice(last_move), &[Left]);
    assert!(game.is_over() && game.player().just_won());
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_board_that_already_holds_the_goal_plays_on_without_a_win() {
    let game = practice("2048 . . ./1024 1024 . ./. . . ./. . . .");
    for game in [game.clone(), after(game, &[Left])] {
        assert_eq!((game.player().just_won(), game.status()), (false, Status::Playing));
    }
}

#[test]
fn the_game_is_lost_when_the_new_tile_leaves_no_push() {
    let mut game = after(practice(". 8 16/16 32 64/8 16 32"), &[Left]);
    assert_eq!((game.is_over(), game.status()), (true, Status::Lost));
    assert!(
        Direction::VARIANTS.iter().all(|&push| game.apply(Action::press(push)) == Outcome::Ignored)
    );
}

#[test]
fn a_full_board_plays_on_while_two_neighbours_match() {
    assert_eq!(practice("2 4 2/4 2 4/2 8 8").status(), Status::Playing);
    assert_eq!(practice("2 4 2/4 2 8/2 4 8").status(), Status::Playing);
    assert_eq!(practice("2 4 2/4 2 4/2 4 2").status(), Status::Lost);
}

#[test]
fn a_practice_board_sets_the_size_and_gets_no_starting_tiles() {
    let game = practice("2 . ./. . ./. . 8");
    assert_eq!(game.player().board().values(), [[2, 0, 0], [0, 0, 0], [0, 0, 8]]);
}

#[test]
fn a_board_has_many_spellings() {
    for text in [
        "2,4,./0,0,0/.,_,8",
        "\u{feff}2 4 .\n. . .\n. . 8\n",
        " 2, 4,  0\r\n0\t0 0 / 0 0 8/",
        "[[2,4,0],[0,0,0],[0,0,8]]",
        "[\n  [2, 4, 0],\n  [0, 0, 0],\n  [0, 0, 8]\n]",
        "[[2 4 0]\n [0 0 0]\n [0 0 8]]",
        "2 | 4 | 0\n0 | 0 | 0\n0 | 0 | 8",
        "+---+---+---+\n| 2 | 4 |   |\n|---|---|---|\n|   |   |   |\n|   |   | 8 |\n+---+---+---+",
        "┌─┬─┬─┐\n│2│4│ │\n├─┼─┼─┤\n│ │ │ │\n│ │ │8│\n└─┴─┴─┘",
        "|2 4 0|\n|0 0 0|\n|0 0 8|",
        "2 4 0 0 0 0 0 0 8",
        "[2,4,0,0,0,0,0,0,8]",
        "2 4 __/.. 00 ___/- · 8",
        " 2  4 --\n-- -- --\n-- --  8",
        "2;4;0\n0;0;0\n0;0;8",
        "((2, 4, 0), (0, 0, 0), (0, 0, 8))",
        "120000003",
        "0x120000003",
        "120/000/003",
        "```\n120\n000\n003\n```",
        "My 2048 board is `120000003`.",
        "what about 120000003, then?",
        "# 2 2 2: 100%\r\n2 4 0\r\n0 0 0 # row 2\r\n0 0 8\r\n",
        "2048, score: 1024\n```text\n2 4 .\n. . .\n. . 8\n```\nI got 8 in 4 moves...",
        "> 2 4 0\n> 0 0 0\n> 0 0 8",
        "Try 2 4 0/0 0 0/0 0 8.",
        "- 2 4 0/0 0 0/0 0 8",
        "||2 4 0/0 0 0/0 0 8||",
        "2048: “2 4 0/0 0 0/0 0 8”!",
        "is [[2,4,0],[0,0,0],[0,0,8]] lost?",
        "[2 4 0/0 0 0/0 0 8](https://example.org/2048)",
        "```\n| a | b | c |\n|:-:|:--:|---|\n| 2 | 4 |   |\n|   |   |   |\n|   |   | 8 |\n```",
        r#"{"game":"2048","score":4,"moves":2,"board":[[2,4,0],[0,0,0],[0,0,8]]}"#,
    ] {
        let board = text.parse::<Board>().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(board.to_string(), "2 4 0/0 0 0/0 0 8", "{text}");
    }
}

#[test]
fn a_wrong_board_is_refused_with_the_row_and_the_cause() {
    for (text, parts) in [
        ("", ["3 to 8 rows", "not 0"]),
        ("2 2 2 2 2 2 2 2 2 2", ["on one line", "not 10"]),
        ("2 2 2 2", ["on one line", "not 4"]),
        ("[[2,0,0],[0,0],[0,0,4]]", ["row 2", "3 cells here, not 2"]),
        ("2 2/2 2", ["3 to 8 rows", "not 2"]),
        (&"2 2 2 2 2 2 2 2 2/".repeat(9), ["3 to 8 rows", "not 9"]),
        ("2 . ./. ./. . .", ["row 2", "3 cells here, not 2"]),
        ("2 . . ./. . . ./. . . .", ["row 1", "3 cells here, not 4"]),
        (". . ./. . ./0 0 0", ["empty", "at least one tile"]),
        ("0000000000000000", ["empty", "at least one tile"]),
        ("A98112340021000", ["hexadecimal", "not 15"]),
        ("2200000000000004", ["tiles or their exponents", "0x"]),
        ("2200/0000/0000/0004", ["tiles or their exponents", "0x"]),
        ("1024 2048 4096 8192", ["on one line", "not 4"]),
        ("120000003 120000004", ["2 boards", "give one"]),
        ("`2 0 0/0 3 0/0 0 4`", ["row 2", "'3'"]),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(parts.iter().all(|part| error.contains(part)), "{text}: {error}");
    }
    for tile in ["1", "3", "-2", "2.0", "two", "2147483648", "99999999999999999999"] {
        let error = format!("2 . ./. . ./. {tile} .").parse::<Board>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("row 3: '{tile}' is not a power of two")), "{error}");
    }
}

#[test]
fn a_size_is_from_3_to_8_and_4_by_default() {
    assert_eq!(Setup::default().size().get(), 4);
    assert_eq!(["3", "8", "4x4"].map(|text| text.parse::<Size>().unwrap().get()), [3, 8, 4]);
    for text in ["2", "9", "260", "-4", "4x5", ""] {
        assert!(text.parse::<Size>().unwrap_err().to_string().contains("from 3 to 8"), "{text}");
    }
}

fn fields(pairs: &[(&str, &str)]) -> Fields {
    pairs.iter().copied().collect()
}

#[test]
fn setups_survive_being_written_and_read() {
    let text = "2 0 0/0 131072 0/0 0 4";
    for (setup, field, description) in [
        (Setup::fresh(Size::new(5).unwrap()), ("size", "5"), "5x5"),
        (Setup::practice(board(text)), ("board", text), "3x3, practice"),
    ] {
        assert_eq!(setup.to_fields(), fields(&[field]));
        assert_eq!(Setup::from_fields(fields(&[field])).unwrap(), setup);
        assert_eq!(setup.describe(), description);
    }
}

#[test]
fn a_setup_has_a_size_or_a_board_and_nothing_else() {
    for (pairs, cause) in [
        (&[][..], "'size' is missing"),
        (&[("size", "3"), ("mode", "zen")], "no setting 'mode'"),
        (&[("size", "3"), ("board", "2 . ./. . ./. . .")], "no setting 'size'"),
        (&[("size", "3"), ("goal", "500")], "a power of two"),
        (&[("board", "120000003")], "on one line"),
    ] {
        let error = Setup::from_fields(fields(pairs)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_goal_of_ones_own_wins_and_the_slides_are_reported_before_the_new_tile() {
    let setup =
        Setup::from_fields(fields(&[("board", "4 4 ./. . ./. . ."), ("goal", "8")])).unwrap();
    assert_eq!(setup.describe(), "3x3, to 8, practice");
    let (mut game, mut events) = (Game::<Twenty48>::new(&setup, 1), Vec::new());
    game.play(Action::press(Left), &mut |_, event| events.push(event));
    assert!(matches!(events[..], [Event::Slid(_), Event::Slid(_), Event::Spawned(_)]));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn pushes_survive_being_written_and_read() {
    for (word, direction) in [("L", Left), ("R", Right), ("U", Up), ("D", Down)] {
        assert_eq!((direction.to_string().as_str(), word.parse()), (word, Ok(direction)));
    }
    assert_eq!(["", "X", "LL"].map(str::parse::<Direction>), [Err(()); 3]);
}

#[test]
fn the_laws_of_every_game_hold() {
    let sizes = [3, 4, 8].map(|side| Setup::fresh(Size::new(side).unwrap()));
    for setup in sizes.into_iter().chain([Setup::practice(board("2 2 4/. . ./. . 8"))]) {
        laws::check::<Twenty48>(&setup, |random| {
            Action::press(Direction::VARIANTS[random.below(4)])
        });
    }
}

fn pushes() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(select(Direction::VARIANTS), 0..250)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_move_conserves_the_tile_sum_and_then_adds_one_tile(
        side in 3..=8_usize, seed: u64, pushes in pushes(),
    ) {
        let sum = |board: &Board| tiles(board).iter().sum::<u64>();
        let mut game = fresh(side, seed);
        for direction in pushes {
            let before = *game.player().board();
            let Some((pushed, _)) = before.pushed(direction) else { continue };
            game.apply(Action::press(direction));
            prop_assert_eq!(sum(&pushed), sum(&before));
            let differs = |&cell: &Cell| game.player().board().get(cell) != pushed.get(cell);
            let new: Vec<_> = pushed.cells().filter(differs).map(|cell| pushed.get(cell)).collect();
            prop_assert_eq!(new, [None]);
            prop_assert!(matches!(sum(game.player().board()) - sum(&before), 2 | 4));
        }
    }

    #[test]
    fn a_game_is_over_exactly_when_no_push_changes_anything(
        side in 3..=4_usize, seed: u64, pushes in pushes(),
    ) {
        let mut game = fresh(side, seed);
        for direction in pushes {
            game.apply(Action::press(direction));
            let is_ignored = |&push: &Direction| game.clone().apply(Action::press(push)) == Outcome::Ignored;
            prop_assert_eq!(game.is_over(), Direction::VARIANTS.iter().all(is_ignored));
        }
    }
}

#[test]
fn a_race_goes_to_the_goal_tile_and_to_fewer_moves_if_both_make_it_unawares() {
    let status = |rows: &str, words: &str| {
        let (goal, remote) = (super::parse_goal("16").unwrap(), "ann".parse().ok());
        let mut game =
            Game::<Twenty48>::new(&Setup { goal, remote, ..Setup::practice(board(rows)) }, 1);
        words.split(' ').for_each(|word| _ = game.apply(word.parse().unwrap()));
        game.status()
    };
    let roomy = "8 8 . ./. . . ./. . . ./. . . .";
    assert_eq!(status(roomy, "S @S L"), Status::Playing);
    assert_eq!(status(roomy, "L @S"), Status::Won);
    assert_eq!(status(roomy, "@L S L"), Status::Lost);
    assert_eq!(status(roomy, "L @D @L"), Status::Won);
    assert_eq!(status(roomy, "L @R"), Status::Drawn);
}

#[test]
fn a_stuck_board_sets_a_score_to_pass_where_it_used_to_lose() {
    // A push to the left scores 16, and then leaves no move, whichever tile comes.
    let setup = Setup::practice(board("32 64 32/128 32 64/8 8 128"));
    let setup = Setup { remote: "ann".parse().ok(), ..setup };
    let play = |rules, words: &str| {
        let mut game = Game::<Twenty48>::under_rules(rules, &setup, 1);
        words.split(' ').for_each(|word| _ = game.apply(word.parse().unwrap()));
        game.status()
    };
    assert_eq!(play(2, "L @S"), Status::Lost);
    assert_eq!(play(3, "L @S"), Status::Playing, "not moving wins nothing");
    assert_eq!(play(3, "L @R"), Status::Drawn);
}

#[test]
fn a_race_with_a_stuck_board_goes_to_the_higher_score() {
    let setup = Setup { remote: "ann".parse().ok(), ..Setup::fresh(Size::new(3).unwrap()) };
    let mut results = Vec::new();
    for seed in 0..40 {
        let (mut game, mut random) = (Game::<Twenty48>::new(&setup, seed), Random::new(seed));
        let mut push = |game: &mut Game<Twenty48>, side| {
            let input = Input::Press(Direction::VARIANTS[random.below(4)]);
            game.apply(Action { side, input });
        };
        while game.field(Side::Opponent).finish().is_none() {
            push(&mut game, Side::Opponent);
        }
        let to_pass = game.field(Side::Opponent).score();
        while !game.is_over() {
            match game.contest().unwrap().reply() {
                Some(stop) => _ = game.apply(stop),
                None => {
                    assert!(game.player().score() <= to_pass);
                    push(&mut game, Side::Player);
                }
            }
        }
        assert_eq!(game.status() == Status::Won, game.player().score() > to_pass, "seed {seed}");
        results.push(game.status());
    }
    assert!(results.contains(&Status::Won) && results.contains(&Status::Lost));
}
