//! The bot's plans against the real rules. `play::bot_games` tests its strength in whole games.

use strum::VariantArray;

use super::samples::{messy_positions, messy_well};
use super::*;
use crate::engine::{Action, Game, Input, Outcome, Side, Status};
use crate::tetris::{Chain, Event, Kind, Mode, Rotation, Setup, Spin, Tetris};

/// A game whose pieces do not fall.
fn hovering(setup: &Setup, seed: u64) -> Game<Tetris> {
    let mut game = Game::<Tetris>::new(setup, seed);
    for side in Side::BOTH {
        game.apply(Action { side, input: Input::Untimed });
    }
    game
}

/// Presses the keys of the bot's plan, checks all that it promised, and returns the spin made.
fn follow_plan(bot: &mut Bot, game: &mut Game<Tetris>, sight: &Sight) -> Spin {
    let plan = bot.plan(sight);
    let (&last, steering) = plan.moves.split_last().unwrap();
    assert_eq!((last, plan.holds), (Move::HardDrop, plan.moves[0] == Move::Hold));
    for &key in steering {
        assert_eq!(game.apply(Action::press(key)), Outcome::Changed, "{sight:?}");
    }
    assert_eq!(sight.well.slid(game.player().piece().unwrap(), 0, -1), plan.placement);
    let mut spin = Spin::None;
    let outcome = game.play(Action::press(last), &mut |_, event| {
        if let Event::Locked(lock) = event {
            spin = lock.clear.spin;
        }
    });
    assert_eq!(outcome, Outcome::TurnEnded);

    if let Some(Choice { placement, .. }) = bot.choose(sight) {
        assert_eq!(placement.piece.footprint(), plan.placement.footprint());
        assert_eq!(placement.spin, spin, "{sight:?}");
    }
    spin
}

#[test]
fn every_plan_is_legal_and_lands_where_it_said() {
    const FUMBLES: [Move; 5] =
        [Move::Left, Move::Right, Move::Rotate(Rotation::Clockwise), Move::SonicDrop, Move::Hold];
    let mut bot = Bot { width: 4, previews: 2, style: None, error_percent: 20 };
    let mut random = Random::new(2);
    let mut spins = 0;
    for seed in 0..300 {
        let mode = [Mode::Marathon, Mode::Classic, Mode::Versus][random.below(3)];
        let setup = Setup { board: Some(messy_well(&mut random)), ..Setup::standard(mode) };
        let mut game = hovering(&setup, seed);
        for _ in 0..12 {
            // A player hands over in mid-fall. A sight does not show a spin already made.
            for _ in 0..random.below(4) {
                let key = FUMBLES[random.below(FUMBLES.len())];
                let mut fumbled = game.clone();
                fumbled.apply(Action::press(key));
                let is_t = fumbled.player().piece().is_some_and(|piece| piece.kind == Kind::T);
                if !(is_t && matches!(key, Move::Rotate(_))) {
                    game = fumbled;
                }
            }
            let Some(sight) = Sight::of(game.player()) else { break };
            spins += u32::from(follow_plan(&mut bot, &mut game, &sight) != Spin::None);
            game.apply(Action::wait(1000));
        }
    }
    assert!(spins > 20, "only {spins} spins were made");
}

#[test]
fn a_well_of_any_height_gets_a_plan_that_rests_on_the_stack() {
    for (index, (well, piece)) in messy_positions(600).enumerate() {
        let sight = Sight {
            mode: Mode::VARIANTS[index % 7],
            garbage: (index % (well.height() + 1)) as u32,
            well,
            piece,
            held: Kind::VARIANTS.get(index % 8).copied(),
            can_hold: index % 3 > 0,
            previews: Kind::VARIANTS[..index % 6].to_vec(),
            chain: Chain::default(),
            incoming: [0, 3, 19, 1000][index / 8 % 4],
        };
        let placement = Bot::new(Strength::Fast).plan(&sight).placement;
        assert!(sight.well.fits(placement) && !sight.well.fits(placement.moved(0, -1)));
    }
}

/// The game after the bot has placed the first piece of `queue`, with no later one in sight.
fn after_one_piece(mode: Mode, board: &str, queue: &str) -> Game<Tetris> {
    let (board, queue) = (Some(board.parse().unwrap()), Some(queue.parse().unwrap()));
    let mut game = hovering(&Setup { board, queue, ..Setup::standard(mode) }, 1);
    let sight = Sight::of(game.player()).unwrap();
    follow_plan(&mut Bot { previews: 0, ..Bot::new(Strength::Fast) }, &mut game, &sight);
    game
}

#[test]
fn a_piece_is_tucked_under_an_overhang() {
    for mode in [Mode::Sprint, Mode::Classic] {
        let game = after_one_piece(mode, "XXXX..XXXX/XX....XXXX/XX....XXXX", "O");
        assert!(game.player().well().is_filled(2, 0), "{mode}: {}", game.player().well());
    }
}

#[test]
fn a_t_is_spun_into_its_slot() {
    let game = after_one_piece(Mode::Sprint, "XXXX....../XXX...XXXX/XXXX.XXXXX", "T");
    assert_eq!((game.player().stats().t_spins, game.player().stats().attack), (1, 4));
}

#[test]
fn a_bot_that_always_errs_tops_out_except_in_zen() {
    let mut clumsy = Bot { width: 100, previews: 0, style: None, error_percent: 100 };
    let statuses = [Mode::Marathon, Mode::Classic, Mode::Zen].map(|mode| {
        let mut game = hovering(&Setup::standard(mode), 1);
        for _ in 0..100 {
            let Some(sight) = Sight::of(game.player()) else { break };
            follow_plan(&mut clumsy, &mut game, &sight);
            game.apply(Action::wait(1000));
        }
        game.status()
    });
    assert_eq!(statuses, [Status::Lost, Status::Lost, Status::Playing]);
}
