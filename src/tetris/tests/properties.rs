//! What holds in every position of seeded random games, in every mode.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use strum::VariantArray;

use super::*;
use crate::engine::laws;
use crate::tetris::HEIGHT;

#[derive(Clone, Debug)]
enum Step {
    Script(&'static str),
    Wait(u32),
    /// A good placement, without which few lines would be cleared and few attacks sent.
    Tidy,
    OpponentTidy,
}

impl Step {
    fn actions(&self, game: &Game<Tetris>) -> Vec<Action<Move>> {
        let (prefix, script) = match (self, game.opponent()) {
            (Self::Script(script), _) => ("", script.to_string()),
            (Self::Wait(millis), _) => ("", millis.to_string()),
            (Self::OpponentTidy, Some(opponent)) => ("@", tidy_script(opponent)),
            (Self::Tidy | Self::OpponentTidy, _) => ("", tidy_script(game.player())),
        };
        words(&script).map(|word| format!("{prefix}{word}").parse().unwrap()).collect()
    }
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let moves = words("L R [ ] D F X C A V H +L +D @L @C @X @H { } }").collect::<Vec<_>>();
    // These reach the last restarts of the lock delay, and the last seconds of ultra.
    let rare = vec!["F C*14", "F V*15", "{ 58000 }"];
    let step = prop_oneof![
        12 => select(moves).prop_map(Step::Script),
        2 => select(rare).prop_map(Step::Script),
        4 => (0..1200_u32).prop_map(Step::Wait),
        1 => Just(Step::Tidy),
        1 => Just(Step::OpponentTidy),
    ];
    prop::collection::vec(step, 0..80)
}

/// Calls `check` at every position of some random games of each mode.
fn in_every_position(check: impl Fn(&Setup, &Game<Tetris>)) {
    for (index, &mode) in (0..).zip(Mode::VARIANTS) {
        let speeds = vec!["", "level=7", "level=13", "level=19", "delay=0.0015", "delay=2.5"];
        let practice = "queue=IOI board=XXXXXXXX../XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.";
        let starts = if mode == Mode::Finesse { vec![""] } else { vec!["", practice] };
        let games = (select(speeds), select(starts), any::<u64>(), steps());
        let rng_seed = RngSeed::Fixed(index);
        let config = Config { cases: 24, rng_seed, failure_persistence: None, ..Config::default() };
        let result = TestRunner::new(config).run(&games, |(speed, start, seed, steps)| {
            let setup = setup(&format!("mode={mode} {speed} {start}"));
            let mut game = Game::<Tetris>::new(&setup, seed);
            for step in steps {
                for action in step.actions(&game) {
                    game.apply(action);
                    check(&setup, &game);
                }
            }
            Ok(())
        });
        result.unwrap_or_else(|error| panic!("{mode}: {error}"));
    }
}

fn waited(game: &Game<Tetris>, millis: u32) -> (Game<Tetris>, Outcome) {
    let mut game = game.clone();
    let outcome = game.apply(Action::wait(millis));
    (game, outcome)
}

fn blocks(well: &Well) -> u64 {
    let cells = (0..well.height()).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
    cells.filter_map(|(x, y)| well.block(x, y)).count() as u64
}

#[test]
fn the_laws_of_every_game_hold_in_every_mode() {
    let script = "L R [ ] D F X C A V H +L +D @L @] @C @X @H { } } 0 1 16 16 250 250 900";
    let actions: Vec<Action<Move>> = words(script).map(|word| word.parse().unwrap()).collect();
    let practice = setup_on("level=19 delay=0.0015 queue=IOI", "XXXXXXXX../TTT.LLLJJJ");
    for setup in Mode::VARIANTS.iter().map(|&mode| Setup::standard(mode)).chain([practice]) {
        laws::check::<Tetris>(&setup, |random| actions[random.below(actions.len())]);
    }
}

#[test]
fn pieces_never_overlap_the_stack_or_leave_the_well() {
    in_every_position(|_, game| {
        for field in [game.player()].into_iter().chain(game.opponent()) {
            for (x, y) in field.piece().into_iter().chain(field.ghost()).flat_map(Piece::cells) {
                assert!((0..WIDTH as i8).contains(&x) && (0..HEIGHT as i8).contains(&y));
                assert_eq!(field.well().block(x as usize, y as usize), None);
            }
        }
    });
}

#[test]
fn blocks_come_only_from_pieces_and_garbage_and_go_only_with_lines() {
    in_every_position(|setup, game| {
        for field in [game.player()].into_iter().chain(game.opponent()) {
            let garbage = u64::from(field.garbage_in_well() + field.garbage_cleared());
            let came =
                setup.board.as_ref().map_or(0, blocks) + 4 * field.stats().pieces + 9 * garbage;
            let accounted_for = blocks(field.well()) + 10 * u64::from(field.stats().lines);
            // Zen also loses blocks by topping out, and the drill keeps none.
            let loses_blocks = matches!(setup.mode, Mode::Zen | Mode::Finesse);
            assert!(came == accounted_for || loses_blocks && came > accounted_for);
        }
    });
}

#[test]
fn two_waits_equal_one_wait_of_their_sum() {
    in_every_position(|_, game| {
        let next = game.until_change().unwrap_or(1).min(5000);
        for (a, b) in [(0, 7), (1, 1), (next - 1, 2), (next, 333), (777, 901)] {
            let (midway, first) = waited(game, a);
            let (end, second) = waited(&midway, b);
            assert_eq!((end, first.max(second)), waited(game, a + b), "{a} then {b}");
        }
    });
}

#[test]
fn the_next_change_comes_exactly_when_it_is_promised() {
    let seen = |game: &Game<Tetris>| {
        let field = |side| (game.field(side).piece(), game.field(side).turns());
        (Side::BOTH.map(field), game.status())
    };
    in_every_position(|_, game| {
        let changes = |millis| seen(&waited(game, millis).0) != seen(game);
        match game.until_change() {
            Some(millis) => assert_eq!([changes(millis - 1), changes(millis)], [false, true]),
            None => assert!(!changes(u32::MAX)),
        }
    });
}
