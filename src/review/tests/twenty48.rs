use super::*;
use crate::engine::{Action, Outcome, Strength};
use crate::review::players::twenty48::Pusher;
use crate::review::twenty48::{Reason, leaves_corner, rate};
use crate::twenty48::bot::Bot;
use crate::twenty48::{Cell, Direction, Setup, Size, Twenty48};

fn board(rows: &str) -> Game<Twenty48> {
    Game::<Twenty48>::new(&Setup::practice(rows.parse().unwrap()), 1)
}

fn reviewed(player: Pusher, side: usize, seed: u64, moves: u64) -> Review<Twenty48> {
    player.play(Size::new(side).unwrap(), seed, moves).review()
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
    assert_eq!((fault.grade, fault.reason), (Grade::Blunder, Reason::RisksTheGameWithin(1)));
    let good = review(game, &fault.best().to_string());
    assert_eq!((good.mistakes().len(), good.accuracy(), bad.accuracy()), (0, 100.0, 0.0));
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
fn a_reason_is_true_of_the_board_and_marks_its_tiles() {
    for (rows, push, reason, marked) in [
        ("4 8 2 4/16 128 64 8/2 8 2 4/512 4 2 0", "R", "risks losing within 2 moves", &[][..]),
        ("0 0 0 2/0 0 4 8/2 8 16 2/512 128 32 2", "U", "pulls 512 out of its corner", &[(3, 0)]),
        (
            "0 0 0 0 0/0 0 0 0 0/0 0 0 0 2/4 8 0 0 0/1024 512 64 4 0",
            "U",
            "pulls 1024 out of its corner",
            &[(4, 0)],
        ),
        (
            "4 4 0 2/64 32 16 0/2 128 256 32/1024 512 8 128",
            "U",
            "separates 256 from 128",
            &[(2, 2), (2, 1)],
        ),
        (
            "4 0 4 8/32 128 8 2/4 8 512 32/8 32 2 4",
            "R",
            "misses a merge into 64",
            &[(1, 0), (3, 1)],
        ),
        (
            "16 2 4 2/8 32 128 32/1024 512 256 128/2 0 0 2",
            "R",
            "misses a merge into 1024",
            &[(1, 2), (2, 1), (2, 2), (2, 3)],
        ),
        (
            "0 2 4 4/8 64 8 2/16 4 32 256/512 256 8 2",
            "R",
            "traps the 2 among larger tiles",
            &[(1, 3)],
        ),
        (
            "0 0 0 0/8 2 0 0/2 16 0 0/1024 1024 32 16",
            "R",
            "makes 2048 away from the corner",
            &[(3, 0)],
        ),
    ] {
        let review = review(board(rows), push);
        let fault = &review.mistakes().first().expect(rows).fault;
        let cells = Vec::from_iter(fault.marked.iter().map(|&Cell { row, column }| (row, column)));
        assert_eq!((fault.reason.to_string().as_str(), &cells[..]), (reason, marked), "{rows}");
    }
}

#[test]
fn a_needless_risk_to_the_corner_is_a_mistake_when_it_comes_true() {
    let setup = Setup::practice("0 0 0 0/0 32 16 4/16 32 8 64/1024 256 128 32".parse().unwrap());
    let (mut forced, mut spared) = (0, 0);
    for seed in 1..=20 {
        let review = review(Game::<Twenty48>::new(&setup, seed), "L U");
        match review.mistakes().first().filter(|mistake| mistake.number == 1) {
            Some(mistake) => {
                assert_eq!(mistake.fault.reason.to_string(), "may force 1024 out of its corner");
                forced += 1;
            }
            None => spared += 1,
        }
    }
    assert!(forced > 0 && spared > forced, "{forced} and {spared}");
}

#[test]
fn one_trouble_is_one_fault_and_one_reason_is_listed_four_times_at_most() {
    let before = board("2 0 0/0 0 0/0 0 0").player().clone();
    let turn = Turn { before, played: Direction::Down, fumble: None };
    let mut losses = vec![(0.0, Reason::Crowds(2)); 130];
    for (index, loss) in [(0, 0.1), (3, 0.4), (9, 0.2), (20, 0.3), (40, 0.2), (60, 0.1), (80, 0.5)]
    {
        losses[index] = (loss, Reason::Crowds(index));
    }
    losses[99] = (0.05, Reason::RisksTheGameWithin(2));
    let review = with_losses(&turn, &losses);
    assert_eq!(numbers(review.mistakes()), [4, 21, 41, 61, 81, 100]);
    assert_eq!(numbers(&review.worst()), [4, 21, 41, 81, 100]);
}

#[test]
fn accuracy_orders_players_as_the_length_of_their_games_does() {
    let mut pairs = Vec::new();
    for player in Pusher::ALL.into_iter().filter(|&player| player != Pusher::BEST) {
        for review in [1, 2].map(|seed| reviewed(player, 4, seed, 1000)) {
            assert!(review.mistakes().len() <= 10, "{player}: {:?}", numbers(review.mistakes()));
            pairs.push([review.accuracy(), review.turns() as f64]);
        }
    }
    assert!(rank_correlation(&pairs) >= 0.8, "{pairs:?}");
}

#[test]
fn random_keys_score_low_and_a_corner_player_high_on_any_size() {
    for side in 4..=6 {
        let [random, good] =
            [Pusher::Random, Pusher::GOOD].map(|it| reviewed(it, side, 1, 600).accuracy());
        assert!(random < 40.0 && good > 75.0, "{side}: {random} and {good}");
    }
}

#[test]
fn a_line_starts_with_the_hint_and_can_be_played() {
    let slipping = Pusher::Corner { tiles_ahead: 1, slip_percent: 10 };
    let reviews = [1, 2, 3].map(|seed| reviewed(slipping, 4, seed, 600));
    let mistakes = Vec::from_iter(reviews.iter().flat_map(Review::mistakes));
    assert!(mistakes.len() >= 5);
    for Mistake { turn, fault, .. } in mistakes {
        let hint = rate(&mut Bot::new(Strength::Normal), turn.before.board());
        assert_eq!(hint[0].direction, fault.best());
        let mut game = Game::Solo(turn.before.clone());
        for &push in &fault.line {
            assert_eq!(game.apply(Action::press(push)), Outcome::TurnEnded);
        }
        assert!(fault.line.len() == 4 || game.is_over(), "{fault:?}");
    }
}

#[test]
fn the_corner_is_given_up_only_to_escape_a_visible_risk() {
    let mut bot = Bot::new(Strength::Normal);
    for (rows, leaves) in [
        ("4 0 2 0/16 2 0 0/8 4 512 128/4096 2048 1024 512", false),
        ("0 2 4 4/16 32 16 2/32 64 128 64/2048 4 16 4", false),
        ("4 8 4 2/4 32 16 8/8 64 128 32/2048 512 256 64", true),
    ] {
        let board = rows.parse().unwrap();
        assert_eq!(leaves_corner(&board, rate(&mut bot, &board)[0].direction), leaves, "{rows}");
    }
}
