//! Reviews of positions whose verdict is clear, and of short games with blunders planted.

use super::planted::{BadPush, Planted, Tally};
use super::tetris::Reason as TetrisReason;
use super::twenty48::Reason as PushReason;
use super::*;
use crate::engine::Strength;
use crate::tetris::{Goal, Kind, Mode, Setup, Tetris};
use crate::twenty48::{Direction, Tile, Twenty48};

fn review<G: Reviewable>(start: Game<G>, actions: &str) -> Review<G> {
    let action = |word: &str| word.parse().ok().unwrap();
    Review::of(start, actions.split_whitespace().map(action).collect())
}

fn board(rows: &str) -> Game<Twenty48> {
    Game::<Twenty48>::new(&crate::twenty48::Setup::practice(rows.parse().unwrap()), 1)
}

fn well(mode: Mode, rows: &str, queue: &str) -> Setup {
    let (board, queue) = (Some(rows.parse().unwrap()), Some(queue.parse().unwrap()));
    Setup { board, queue, ..Setup::standard(mode) }
}

fn only_fault<G: Reviewable>(review: &Review<G>) -> &Fault<G> {
    let [mistake] = review.mistakes() else { panic!("{:?}", review.mistakes()) };
    &mistake.fault
}

#[test]
fn a_game_of_no_turns_has_no_mistake() {
    let review = review(board("2 0 0/0 0 0/0 0 0"), "L U");
    assert_eq!((review.turns(), review.accuracy(), review.mistakes().len()), (0, 100.0, 0));
}

#[test]
fn a_push_that_may_end_the_game_is_a_blunder_and_its_better_is_not() {
    let game = board("0 8 16 32/64 64 128 256/16 32 8 16/128 8 16 32");
    let bad = review(game.clone(), "U");
    let fault = only_fault(&bad);
    assert_eq!((fault.grade, fault.reason), (Grade::Blunder, PushReason::RisksTheGame));
    let good = review(game, &fault.best.to_string());
    assert!(good.mistakes().is_empty() && good.accuracy() > 99.0 && bad.accuracy() < 10.0);
}

#[test]
fn no_push_is_a_mistake_on_a_roomy_board_of_any_size() {
    for size in 4..=8 {
        let mut rows = vec![vec!["0"; size]; size];
        (rows[1][1], rows[1][2], rows[2][1]) = ("16", "2", "4");
        let game = board(&rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/"));
        for push in ["L", "R", "U", "D"] {
            assert!(review(game.clone(), push).mistakes().is_empty(), "{size}: {push}");
        }
    }
}

#[test]
fn the_end_of_a_lost_game_does_not_crowd_out_its_earlier_mistakes() {
    let mut review = Review::default();
    for loss in [0.1, 0.0, 0.0, 0.0, 0.3, 0.4, 0.9] {
        let (reason, best) = (PushReason::Riskier, Direction::Up);
        let fault = Grade::of(loss).map(|grade| Fault { grade, reason, best });
        let turn =
            Turn { before: board("2 0 0/0 0 0/0 0 0").player().clone(), played: Direction::Down };
        review.add(turn, Verdict { loss, danger: 0.0, fault });
    }
    let worst = |count| Vec::from_iter(review.worst(count).iter().map(|it| it.number));
    assert_eq!([2, 3, 8].map(worst), [vec![1, 7], vec![1, 6, 7], vec![1, 5, 6, 7]]);
}

#[test]
fn a_reason_for_a_push_is_true_of_the_board() {
    use Direction::{Down, Left, Right, Up};
    use PushReason::*;
    let tile = |value| Tile::from_value(value).unwrap();
    for (rows, played, best, reason) in [
        ("4 8 16 4/2 16 32 8/4 2 16 4/8 2 2 0", Left, Up, RisksTheGameWithin(2)),
        ("1024 4 0 0/0 0 0 2/0 0 0 0/0 0 0 0", Right, Left, LeavesCorner(tile(1024))),
        ("256 128 64 32/16 32 8 64/0 4 8 16/0 0 0 0", Left, Up, RisksCorner(tile(256))),
        ("0 0 0 0/0 32 32 0/0 0 0 0/0 0 0 0", Up, Left, MissesMerge(tile(64))),
        ("0 0 0 0/0 128 64 0/0 4 0 0/0 0 0 0", Down, Left, Separates(tile(128), tile(64))),
        ("0 16 0/2 0 0/8 0 0", Up, Right, Traps(tile(2))),
        ("0 0 0/2 2 0/0 0 0", Up, Left, Crowds),
        ("0 2 0/2 0 0/0 8 0", Down, Up, LeavesFewerPairs),
        ("0 0 0/0 2 0/0 0 0", Up, Left, Riskier),
    ] {
        assert_eq!(PushReason::find(&rows.parse().unwrap(), played, best), reason, "{rows}");
    }
}

#[test]
fn a_placement_is_blamed_for_what_it_does_to_the_stack() {
    let four_ready = "XXXXXXXXX./".repeat(4);
    let nearly_full = "...XXXXXXX/".repeat(19);
    for (mode, rows, keys, reason) in [
        (Mode::Marathon, &*four_ready, "] X", TetrisReason::BlocksWell),
        (Mode::Sprint, "XXXXX...../XXXXX.....", "X", TetrisReason::CoversHoles(2)),
        (Mode::Classic, "X.XXX.XXXX/X.XXX.XXXX", "X", TetrisReason::CoversHoles(2)),
        (Mode::Marathon, &*nearly_full, "X", TetrisReason::TopsOut),
    ] {
        let review = review(Game::<Tetris>::new(&well(mode, rows, "OJLJLI"), 1), keys);
        let fault = only_fault(&review);
        assert!(fault.grade >= Grade::Mistake && fault.reason == reason, "{mode}: {fault:?}");
    }
}

#[test]
fn a_clean_placement_is_no_mistake_for_passing_up_a_t_spin() {
    let setup = well(Mode::Marathon, "XXXX....../XXX...XXXX/XXXX.XXXXX", "TOJLSZ");
    let review = review(Game::<Tetris>::new(&setup, 1), "] X");
    assert!(review.mistakes().is_empty() && review.accuracy() < 100.0, "{review:?}");
}

#[test]
fn nothing_is_a_mistake_in_a_hopeless_position_or_at_the_finish() {
    let hopeless =
        well(Mode::Classic, &(".XXX..XXX./".repeat(2) + &".XXXXXXXX./".repeat(18)), "OOO");
    let one_line = well(Mode::Sprint, "XXXXX..XXX/XXXXX..XXX/XXXXXXXXX.", "OOO");
    let one_line = Setup { goal: Goal::Lines(1), ..one_line };
    for (setup, keys, turns) in [(hopeless, "X", 1), (one_line, "[ R C X R X", 2)] {
        let review = review(Game::<Tetris>::new(&setup, 1), keys);
        assert_eq!((review.turns(), review.mistakes().len()), (turns, 0), "{keys}");
    }
}

#[test]
fn turns_are_found_through_holds_pauses_and_long_waits() {
    let turns = |mode, keys: &str| -> Vec<_> {
        let actions = keys.split(' ').map(|word| word.parse().unwrap()).collect();
        let turns = Tetris::turns_of(Game::new(&well(mode, "..........", "TOIJL"), 1), actions);
        turns.map(|it| (it.played.holds, it.played.placement.piece.kind)).collect()
    };
    let modern = [(true, Kind::O), (false, Kind::I), (false, Kind::J)];
    assert_eq!(turns(Mode::Marathon, "H L X 40000"), modern);
    assert_eq!(turns(Mode::Classic, "X L 500 X"), [(false, Kind::T), (false, Kind::O)]);
}

#[test]
fn planted_blunders_are_found_and_the_bots_own_moves_are_not_blamed() {
    let tetris =
        [Mode::Marathon, Mode::Classic].map(|mode| Planted::tetris(mode, Strength::Fast, 1, 61));
    let twenty48 = [BadPush::DoublesTheOdds, BadPush::LeavesTheCorner]
        .map(|bad| Planted::twenty48(bad, Strength::Fast, 1, 800));
    for tally in [Tally::of(tetris), Tally::of(twenty48)] {
        assert!(
            tally.blunders >= 5 && tally.blunders_blamed * 3 >= tally.blunders * 2,
            "{tally:?}"
        );
        assert!(tally.others_blamed * 100 < tally.others, "{tally:?}");
    }
}

#[test]
fn flat_stacking_is_never_a_mistake() {
    let games = [false, true].map(|well| Planted::flat_stacking(Mode::Marathon, 1, 30, well));
    let tally = Tally::of(games);
    assert_eq!((tally.others, tally.others_blamed, tally.others_inaccurate), (60, 0, 0));
}
