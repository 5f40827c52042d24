//! A match with no screen: held keys, absences and bots.

use super::*;
use crate::engine::{Difficulty, Game, Opponent, Rules, Setup as _, Side, Status, Strength};
use crate::tetris::{Goal, Mode, Move, Rotation, Setup, Tetris};

type Play = Match<Tetris, Unrecorded<Tetris>>;

const HANDLING: Handling = Handling { das: 167, arr: 33, sdf: 20 };

fn start(setup: &Setup, handling: Handling) -> Play {
    let mut seats = vec![Player::person(handling)];
    seats.extend(setup.opponent().map(|it| Player::opposing(it, handling, &Workers::Inline)));
    let pacing = Pacing { timing: setup.timing(), countdown: 3000, minds_absence: true };
    Match::new(Unrecorded::new(Game::new(setup, 1)), seats, pacing, 0)
}

/// O pieces, which start in columns 4 and 5.
fn squares(mode: Mode, handling: Handling) -> Play {
    start(&Setup { queue: "OOOO".parse().ok(), ..Setup::standard(mode) }, handling)
}

impl Play {
    fn run_to(&mut self, end: Millis) -> &mut Self {
        while let Some(deadline) = self.deadline().filter(|&deadline| deadline < end) {
            self.advance(deadline);
        }
        self.advance(end);
        self
    }

    fn tap(&mut self, step: Move) -> &mut Self {
        self.note_key_down(Some(step));
        self.press(Side::Player, step);
        self
    }

    fn down(&mut self, step: Move, now: Millis) -> &mut Self {
        self.run_to(now).tap(step).hold(Side::Player, step, now);
        self
    }

    /// The piece's leftmost column and its lowest row.
    fn corner(&self) -> (i8, i8) {
        self.game().player().piece().unwrap().cells().into_iter().min().unwrap()
    }
}

#[test]
fn a_held_key_waits_and_then_repeats_until_it_is_released() {
    let mut play = squares(Mode::Marathon, HANDLING);
    play.down(Move::Left, 0);
    assert_eq!([166, 167, 199, 200].map(|now| play.run_to(now).corner().0), [3, 2, 2, 1]);
    play.release(Side::Player, Move::Left);
    assert_eq!(play.run_to(700).corner().0, 1);
}

#[test]
fn the_newer_direction_wins_until_it_is_released() {
    let mut play = squares(Mode::Marathon, HANDLING);
    assert_eq!(play.down(Move::Left, 0).down(Move::Right, 100).run_to(500).corner().0, 8);
    play.release(Side::Player, Move::Right);
    assert_eq!([666, 667].map(|now| play.run_to(now).corner().0), [8, 7]);
}

#[test]
fn with_no_arr_a_held_key_goes_to_the_wall_and_takes_the_next_piece_there() {
    let mut play = squares(Mode::Marathon, Handling { das: 50, arr: 0, ..HANDLING });
    assert_eq!(play.down(Move::Left, 0).run_to(50).corner().0, 0);
    assert_eq!(play.tap(Move::HardDrop).corner(), (0, 19));
}

#[test]
fn a_held_soft_drop_is_a_multiple_of_gravity() {
    for (sdf, row) in [(20, 8), (4, 16), (0, 0)] {
        let mut play = squares(Mode::Marathon, Handling { sdf, ..HANDLING });
        assert_eq!(
            play.down(Move::SoftDrop, 0).run_to(if sdf > 0 { 500 } else { 0 }).corner().1,
            row
        );
    }
}

#[test]
fn classic_repeats_at_the_rates_of_the_nes() {
    let mut play = squares(Mode::Classic, HANDLING);
    play.down(Move::Left, 0);
    assert_eq!([265, 266, 365, 366].map(|now| play.run_to(now).corner().0), [3, 2, 2, 1]);
    let mut play = squares(Mode::Classic, HANDLING);
    assert_eq!(play.down(Move::SoftDrop, 0).run_to(330).corner().1, 18 - 1 - 10);
}

#[test]
fn a_key_held_through_the_countdown_is_charged() {
    let mut play = squares(Mode::Sprint, Handling { arr: 0, ..HANDLING });
    play.down(Move::Left, 2500);
    assert_eq!([2999, 3000].map(|now| play.run_to(now).corner().0), [4, 0]);
}

#[test]
fn a_key_stays_held_for_any_time_after_a_rotation() {
    let mut play = squares(Mode::Marathon, HANDLING);
    play.down(Move::Left, 0).tap(Move::Rotate(Rotation::Clockwise)).run_to(9000);
    assert_eq!(play.tap(Move::HardDrop).run_to(9500).corner().0, 0);
}

#[test]
fn a_key_that_is_neither_repeated_nor_released_is_let_go() {
    let mut play = squares(Mode::Marathon, HANDLING);
    play.down(Move::Left, 0).run_to(1300).tap(Move::HardDrop);
    assert_eq!(play.run_to(1800).corner().0, 4);
}

#[test]
fn an_absence_goes_back_to_the_last_key_in_every_mode() {
    let hard = Setup {
        goal: Goal::Versus(Opponent::Bot(Difficulty::Hard)),
        ..Setup::standard(Mode::Versus)
    };
    let short = Setup { goal: Goal::Seconds(5), ..Setup::standard(Mode::Ultra) };
    let modes = [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Zen, Mode::Classic];
    for setup in modes.map(Setup::standard).into_iter().chain([hard, short]) {
        let mut play = start(&setup, HANDLING);
        let left = play.run_to(3500).tap(Move::HardDrop).game().clone();
        assert_eq!(play.run_to(600_000).state(), State::Paused(Pause::Absent), "{setup:?}");
        assert_eq!(*play.game(), left, "{setup:?}");
    }
}

#[test]
fn a_game_ends_soon_after_a_key() {
    let short = Setup { goal: Goal::Seconds(5), ..Setup::standard(Mode::Ultra) };
    let mut play = start(&short, HANDLING);
    assert_eq!(play.run_to(5100).tap(Move::Left).run_to(9000).state(), State::Over);
}

#[test]
fn two_bots_play_to_a_verdict_at_their_own_paces() {
    let bots = [100, 400].map(|pace| Tetris::bot(Strength::Fast, &Workers::Inline).at_pace(pace));
    let game = Match::between_bots(&Setup::standard(Mode::Versus), 1, bots, |_| false);
    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.field(Side::Player).turns() / 4, game.field(Side::Opponent).turns());
}
