//! Which pieces are dealt, and how many can be seen.

use super::*;
use crate::tetris::Ruleset;
use crate::tetris::queue::Queue;

fn deal(rules: Ruleset, seed: u64, count: usize) -> Vec<Kind> {
    let mut queue = Queue::new(rules, None, seed);
    (0..count).map(|_| queue.pop()).collect()
}

/// The letters of the next pieces that a game puts in play.
fn played(mut game: Game<Tetris>, count: usize) -> String {
    let next = |_| {
        let (letter, script) = (piece(&game).kind.letter(), tidy_script(game.player()));
        play(&mut game, &script);
        skip_entry_delay(&mut game);
        letter
    };
    (0..count).map(next).collect()
}

/// Saved games and shared seeds depend on these never changing.
#[test]
fn a_seed_deals_the_same_pieces_in_every_release() {
    let dealt = |settings, seed| played(Game::<Tetris>::new(&setup(settings), seed), 21);
    assert_eq!(dealt("", 42), "JOZTSLIISOJZTLZITLJSO");
    assert_eq!(dealt("", u64::MAX), "TJZOSILLTSZOJILIOZTJS");
    assert_eq!(dealt("mode=classic", 42), "LTZLZOZOSLJISZOIZSOLJ");
    assert_eq!(dealt("mode=classic", u64::MAX), "TLTJSSJLTJITJOTIOZSLI");
}

#[test]
fn every_modern_mode_deals_a_seed_alike() {
    for mode in ["sprint", "ultra", "dig", "zen", "versus"] {
        assert_eq!(played(start(&format!("mode={mode}")), 14), played(start(""), 14), "{mode}");
    }
}

#[test]
fn every_bag_holds_each_piece_once_in_any_place() {
    let mut counts = [[0; 7]; 7];
    for bag in deal(Ruleset::Modern, SEED, 7 * 7000).chunks(7) {
        assert!("IOTSZJL".chars().all(|letter| letters(bag).contains(letter)), "{bag:?}");
        for (place, &kind) in bag.iter().enumerate() {
            counts[kind as usize][place] += 1;
        }
    }
    assert!(counts.as_flattened().iter().all(|count| (880..1120).contains(count)), "{counts:?}");
}

/// A second draw follows two of the first eight values, and is one of seven.
#[test]
fn classic_repeats_a_piece_once_in_28_and_favours_none() {
    let dealt = deal(Ruleset::Classic, SEED, 56_000);
    let mut counts = [[0; 7]; 7];
    for pair in dealt.windows(2) {
        counts[pair[0] as usize][pair[1] as usize] += 1;
    }
    for (last, followers) in counts.iter().enumerate() {
        for (next, count) in followers.iter().enumerate() {
            let likely = if next == last { 220..350 } else { 1150..1420 };
            assert!(likely.contains(count), "{counts:?}");
        }
    }
}

#[test]
fn the_previews_are_the_next_five_pieces_or_in_classic_one() {
    for (settings, shown) in [("", 5), ("mode=classic", 1)] {
        let game = start(settings);
        assert_eq!(letters(game.player().previews()), played(game, shown + 1)[1..]);
    }
}

#[test]
fn the_randomiser_deals_from_its_start_after_a_chosen_queue() {
    for mode in ["mode=marathon", "mode=classic"] {
        let chosen = played(start(&format!("{mode} queue=OOIIOOT")), 14);
        assert_eq!(chosen, format!("OOIIOOT{}", played(start(mode), 7)));
    }
}
