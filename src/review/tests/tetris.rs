use strum::VariantArray;

use super::*;
use crate::engine::{Action, Strength};
use crate::review::players::Played;
use crate::review::players::tetris::Stacked;
use crate::review::tetris::{Columns, Reason, hint};
use crate::tetris::bot::{Bot, Plan};
use crate::tetris::puzzles::{Puzzle, Set};
use crate::tetris::{Goal, Kind, Mode, Setup, Sight, Tetris};

const DT_CANNON: &str = "[ X A ] X R X C C X R R X C C X ] A X C [ X X ] X C R X A L X C ] X";
const ITS_SPINS: &str = "C [ F A A F A X C [ F A A X";

pub(super) fn well(mode: Mode, rows: &str, queue: &str) -> Game<Tetris> {
    Game::new(&setup(mode, rows, queue), 1)
}

fn setup(mode: Mode, rows: &str, queue: &str) -> Setup {
    let (board, queue) = (rows.parse().ok(), Some(queue.parse().unwrap()));
    Setup { board, queue, ..Setup::standard(mode) }
}

#[test]
fn a_placement_is_blamed_for_what_it_does_to_the_stack() {
    use Grade::{Blunder, Mistake};
    let four_ready = "XXXXXXXXX./".repeat(4);
    let nearly_full = "...XXXXXXX/".repeat(19);
    for (mode, rows, keys, grade, reason) in [
        (Mode::Marathon, &*four_ready, "] X", Blunder, "blocks the well"),
        (Mode::Sprint, "XXXXX.....", "X", Mistake, "leaves a covered hole in column 6"),
        (Mode::Classic, "X.XXX.XXXX/X.XXX.XXXX", "X", Mistake, "covers 2 empty cells in column 6"),
        (Mode::Marathon, &*nearly_full, "X", Blunder, "leaves no room for the next pieces"),
    ] {
        let review = review(well(mode, rows, "OJLJLI"), keys);
        let fault = only_fault(&review);
        assert_eq!((fault.grade, fault.reason.to_string().as_str()), (grade, reason));
    }
}

#[test]
fn the_same_cells_are_the_same_choice_whichever_way_up_the_piece_is() {
    let choice =
        |keys| review(well(Mode::Sprint, "XXXXX.....", "OJLJLI"), keys).mistakes()[0].turn.played;
    assert_ne!(choice("X"), choice("C X"));
    assert!(Tetris::is_same_choice(choice("X"), choice("C X")));
}

#[test]
fn the_covered_cells_are_marked_even_under_a_row_that_clears() {
    let start = well(Mode::Sprint, "XXXX..XXXX/XXXXX.XXXX/XXXXX.XXXX", "OIIIIIIII");
    let review = review(start, &format!("X {}", "[ X ".repeat(7)));
    assert_eq!(
        (review.mistakes()[0].number, &review.mistakes()[0].fault.marked[..]),
        (1, &[(5, 0), (5, 1)][..])
    );
}

#[test]
fn a_clean_placement_loses_nothing_for_passing_up_a_t_spin() {
    let review = review(well(Mode::Marathon, "XXXX....../XXX...XXXX/XXXX.XXXXX", "TOJLSZ"), "] X");
    assert_eq!((review.mistakes().len(), review.accuracy()), (0, 100.0));
}

#[test]
fn nothing_is_a_mistake_in_a_hopeless_position_or_at_the_finish() {
    let hopeless =
        setup(Mode::Classic, &(".XXX..XXX./".repeat(2) + &".XXXXXXXX./".repeat(18)), "OOO");
    let one_line = setup(Mode::Sprint, "XXXXX..XXX/XXXXX..XXX/XXXXXXXXX.", "OOO");
    let one_line = Setup { goal: Goal::Lines(1), ..one_line };
    for (setup, keys, turns) in [(hopeless, "X", 1), (one_line, "[ R C X R X", 2)] {
        let review = review(Game::<Tetris>::new(&setup, 1), keys);
        assert_eq!((review.turns(), review.mistakes().len()), (turns, 0), "{keys}");
    }
}

#[test]
fn no_solution_of_a_puzzle_has_a_fault_in_a_normal_mode() {
    let endless = (1..=25).map(|number| format!("endless-{number}").parse().unwrap());
    let names = Set::VARIANTS.iter().flat_map(|set| set.names(&Default::default()));
    let mut blamed = Vec::new();
    for puzzle in names.chain(endless).map(|name| Puzzle::named(&name).unwrap()) {
        let keys = Vec::from_iter(puzzle.solution.iter().copied().map(Action::press));
        // A puzzle brings out the held piece at the end, where another mode would deal a new one.
        let last = Tetris::turns_of(puzzle.first_position(), keys.clone()).last().unwrap();
        let queue = format!("{}{}", puzzle.queue, last.played.placement.piece.kind.letter());
        for mode in [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Zen, Mode::Versus] {
            let start = Game::<Tetris>::new(&setup(mode, &puzzle.board.to_string(), &queue), 1);
            let review = Review::of(start, keys.clone());
            let faults = review.mistakes().iter();
            blamed.extend(
                faults.map(|it| {
                    format!("{} in {mode}: {} {}", puzzle.name, it.number, it.fault.reason)
                }),
            );
        }
    }
    assert!(blamed.is_empty(), "{blamed:#?}");
}

#[test]
fn an_opener_is_a_plan_only_if_it_is_carried_out() {
    let blamed = |ending: &str| {
        let start = well(Mode::Ultra, "", "OJILZTSJOZILSTT");
        numbers(review(start, &format!("{DT_CANNON} {ending}")).mistakes())
    };
    assert_eq!(blamed(ITS_SPINS), [0; 0]);
    assert!(blamed("] X ] X").contains(&6));
}

#[test]
fn an_overhang_that_is_tucked_into_was_a_plan() {
    let blamed =
        |keys| numbers(review(well(Mode::Sprint, "XXXXX.....", "OIJLJL"), keys).mistakes());
    assert_eq!(blamed("X ] F L X"), [0; 0]);
    assert_eq!(blamed("X ] X"), [1]);
}

#[test]
fn an_overhang_is_followed_through_cleared_rows_and_rising_garbage() {
    let start = well(Mode::Versus, "XXXXX...../XXXXXXXXX.", "OIILJLJ");
    let review = review(start, "X C ] X G2 2000 [ X R R R F L X");
    assert!(!numbers(review.mistakes()).contains(&1), "{:?}", review.mistakes());
}

#[test]
fn turns_are_found_through_holds_pauses_and_long_waits() {
    let turns = |mode, keys: &str| -> Vec<_> {
        let turns = Tetris::turns_of(well(mode, "", "TOIJL"), actions::<Tetris>(keys));
        turns.map(|it| (it.played.holds, it.played.placement.piece.kind)).collect()
    };
    let modern = [(true, Kind::O), (false, Kind::I), (false, Kind::J)];
    assert_eq!(turns(Mode::Marathon, "H L X 40000"), modern);
    assert_eq!(turns(Mode::Classic, "X L 500 X"), [(false, Kind::T), (false, Kind::O)]);
}

#[test]
fn the_end_of_a_lost_game_does_not_crowd_out_its_earlier_mistakes() {
    let turn = Tetris::turns_of(well(Mode::Zen, "", "T"), actions::<Tetris>("X")).next().unwrap();
    let columns = Columns::of(&[]);
    let losses = [0.1, 0.0, 0.0, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];
    let losses = Vec::from_iter(
        (1..).zip(losses).map(|(cells, loss)| (loss, Reason::CoversHoles { cells, columns })),
    );
    assert_eq!(numbers(&with_losses(&turn, &losses).worst()), [1, 6, 7, 8, 9, 10, 11, 12]);
}

#[test]
fn accuracy_falls_as_misdrops_rise_and_nine_in_ten_are_found() {
    let (mut misdrops, mut found) = (0, 0);
    let accuracies = [0, 5, 10, 25].map(|percent| {
        let accuracy = |seed| {
            let game = Stacked::play(Mode::Marathon, seed, 70, percent);
            let review = game.played.review();
            assert_eq!(review.mistakes().is_empty(), review.accuracy() == 100.0);
            (misdrops, found) = (misdrops + game.misdrops.len(), found + game.found_by(&review));
            review.accuracy()
        };
        (1..=3).map(accuracy).sum::<f64>() / 3.0
    });
    assert!(accuracies[0] == 100.0 && accuracies.is_sorted_by(|a, b| a > b), "{accuracies:?}");
    assert!(misdrops >= 30 && found * 10 >= misdrops * 9, "{found} of {misdrops}");
}

#[test]
fn a_line_starts_with_the_hint_and_can_be_played() {
    let reviews =
        [Mode::Marathon, Mode::Classic].map(|mode| Stacked::play(mode, 1, 40, 25).played.review());
    let mistakes = Vec::from_iter(reviews.iter().flat_map(Review::mistakes));
    assert!(mistakes.len() >= 10);
    for Mistake { turn, fault, .. } in mistakes {
        let hint = hint(&Sight::of(&turn.before).unwrap());
        assert_eq!(hint.placement.footprint(), fault.best().placement.piece.footprint());
        let mut game = Game::Solo(turn.before.clone());
        for &choice in &fault.line {
            let sight = Sight::of(game.player()).unwrap();
            let plan = Plan::of(&sight, choice).unwrap();
            let before = game.player().clone();
            let keys = Vec::from_iter(
                plan.moves.into_iter().map(Action::press).chain([Action::wait(600)]),
            );
            let played = Tetris::turns_of(Game::Solo(before), keys.clone()).next().unwrap().played;
            assert_eq!(played.placement.piece.footprint(), choice.placement.piece.footprint());
            keys.into_iter().for_each(|key| _ = game.apply(key));
        }
    }
}

#[test]
fn neither_the_hints_nor_the_bot_are_blamed() {
    for mode in [Mode::Marathon, Mode::Dig] {
        assert_eq!(Played::following(mode, 1, 40, hint).review().accuracy(), 100.0, "{mode}");
        let bot = Bot::new(Strength::Fast);
        let review = Played::following(mode, 1, 60, |sight| bot.plan(sight)).review();
        assert!(review.accuracy() >= 95.0, "{mode}: {:?}", numbers(review.mistakes()));
    }
}

#[test]
fn hints_stack_cleanly_for_four_lines_at_a_time_and_take_a_ready_t_spin() {
    let played = Played::following(Mode::Ultra, 1, 100, hint);
    let stats = played.game.player().stats();
    assert!(4 * stats.plain_clears[3] * 2 > stats.lines, "{stats:?}");
    let slot = well(Mode::Ultra, "XXXX....../XXX...XXXX/XXXX.XXXXX", "TOJLSZ");
    let plan = hint(&Sight::of(slot.player()).unwrap());
    assert_eq!(plan.placement.footprint(), [(3, 1), (4, 0), (4, 1), (5, 1)]);
}
