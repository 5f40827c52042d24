//! The whole bot against the real rules.

use strum::VariantArray;

use super::matches::{Contender, MINUTE, duel, hovering, solo};
use super::samples::{messy_positions, messy_well};
use super::*;
use crate::engine::{Outcome, Status};
use crate::tetris::{Chain, Kind, Rotation, Spin};

fn played(mode: Mode, pieces: u64) -> Tetris {
    solo(&Bot::new(Strength::Fast), mode, 1, pieces)
}

/// Presses the keys of the bot's plan, checks all that it promised, and returns the spin made.
fn follow_plan(bot: &mut Bot, game: &mut Tetris, sight: &Sight) -> Spin {
    let plan = bot.plan(sight);
    let (&last, steering) = plan.moves.split_last().unwrap();
    assert_eq!((last, plan.holds), (Move::HardDrop, plan.moves[0] == Move::Hold));
    for &key in steering {
        assert_eq!(game.apply(Action::Press(Side::Player, key)), Outcome::Changed, "{sight:?}");
    }
    assert_eq!(sight.well.slid(game.player().piece().unwrap(), 0, -1), plan.placement);
    let mut spin = Spin::None;
    let outcome = game.play(Action::Press(Side::Player, last), &mut |(_, event)| {
        if let crate::tetris::Event::Locked(lock) = event {
            spin = lock.clear.spin;
        }
    });
    assert_eq!(outcome, Outcome::TurnEnded);

    if let Some(Choice { placement, .. }) = bot.choose(sight) {
        assert_eq!(route::footprint(placement.piece), route::footprint(plan.placement));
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
                fumbled.apply(Action::Press(Side::Player, key));
                let is_t = fumbled.player().piece().is_some_and(|piece| piece.kind == Kind::T);
                if !(is_t && matches!(key, Move::Rotate(_))) {
                    game = fumbled;
                }
            }
            let Some(sight) = Sight::of(game.player()) else { break };
            spins += u32::from(follow_plan(&mut bot, &mut game, &sight) != Spin::None);
            game.apply(Action::Wait(1000));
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
fn after_one_piece(mode: Mode, board: &str, queue: &str) -> Tetris {
    let (board, queue) = (Some(board.parse().unwrap()), Some(queue.parse().unwrap()));
    let mut game = hovering(&Setup { board, queue, ..Setup::standard(mode) }, 1);
    place_piece(&mut Bot { previews: 0, ..Bot::new(Strength::Fast) }, &mut game, Side::Player);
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
fn a_marathon_attacks_well() {
    let game = played(Mode::Marathon, 200);
    assert!(!game.is_over() && game.player().stats().attack > 150, "{:?}", game.player().stats());
}

#[test]
fn a_bot_that_always_errs_tops_out_except_in_zen() {
    let clumsy = Bot { width: 100, previews: 0, style: None, error_percent: 100 };
    let status = |mode| solo(&clumsy, mode, 1, 100).status();
    let statuses = [Mode::Marathon, Mode::Classic, Mode::Zen].map(status);
    assert_eq!(statuses, [Status::Lost, Status::Lost, Status::Playing]);
}

#[test]
fn a_sprint_leaves_few_blocks_over() {
    assert_eq!(played(Mode::Sprint, 106).status(), Status::Won);
}

#[test]
fn a_dig_takes_few_pieces() {
    assert_eq!(played(Mode::Dig, 70).status(), Status::Won);
}

#[test]
fn an_ultra_lasts_its_two_minutes_and_is_full_of_spins() {
    let game = played(Mode::Ultra, u64::MAX);
    assert_eq!(game.status(), Status::Won);
    assert!(game.player().stats().t_spins > 10, "{:?}", game.player().stats());
}

#[test]
fn classic_survives_and_clears_four_lines_at_a_time() {
    let game = played(Mode::Classic, 500);
    let stats = game.player().stats();
    assert!(!game.is_over() && stats.plain_clears[3] > 10, "{stats:?}");
}

/// Brutal thinks too long for a test, and is left to the survey.
#[test]
fn an_opponent_beats_the_one_below_at_the_same_pace() {
    for (higher, lower) in [(Opponent::Normal, Opponent::Easy), (Opponent::Hard, Opponent::Normal)]
    {
        let opponent = Contender::opponent(lower);
        let player = Contender { bot: Bot::opponent(higher), ..opponent };
        assert_eq!(duel(&player, &opponent, 1, 10 * MINUTE).status(), Status::Won, "{higher}");
    }
}

#[test]
fn the_easy_opponent_lasts_two_minutes_and_hardly_attacks() {
    for seed in 1..=20 {
        let game = duel(&Contender::idle(), &Contender::opponent(Opponent::Easy), seed, 2 * MINUTE);
        assert!(!game.is_over() && game.player().incoming() < 15, "seed {seed}");
    }
}

#[test]
fn a_beginner_often_beats_the_easy_opponent() {
    let (beginner, easy) = (Contender::beginner(), Contender::opponent(Opponent::Easy));
    let wins = |&seed: &u64| duel(&beginner, &easy, seed, 10 * MINUTE).status() == Status::Won;
    assert!((1..=20).filter(wins).count() >= 7);
}
