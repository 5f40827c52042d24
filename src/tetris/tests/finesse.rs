//! The fewest presses, and which pieces count as faults.

use super::*;
use crate::tetris::finesse::ShortestWay;
use crate::tetris::{Event, Facing, FinesseFault, Move, Ruleset};

/// The fewest presses to each column from the left, for the places that have this facing's shape.
fn fewest(kind: Kind, facing: Facing) -> String {
    let spawned = Piece::spawned(Ruleset::Modern, kind);
    let places = (-1..10).map(|x| Piece { facing, x, ..spawned });
    let places = places.filter(|&piece| Well::default().fits(piece));
    places.map(|piece| ShortestWay::to(piece).unwrap().moves.len().to_string()).collect()
}

fn faults(settings: &str, script: &str) -> u64 {
    after(&start(settings), script).player().stats().finesse_faults
}

/// The figures are those of simonlc/tetr.js.
#[test]
fn the_search_gives_the_published_table() {
    use Facing::{East, North, South, West};
    use Kind::{I, J, L, O, S, T, Z};
    let table: [(&[Kind], &[Facing], &str); 9] = [
        (&[O], &[North, East, South, West], "122101221"),
        (&[I], &[North, South], "1210121"),
        (&[I], &[East, West], "2222112222"),
        (&[S, Z], &[North, South], "12101221"),
        (&[S, Z], &[East, West], "222112322"),
        (&[J, L, T], &[North], "12101221"),
        (&[J, L, T], &[South], "23212332"),
        (&[J, L, T], &[East], "223212332"),
        (&[J, L, T], &[West], "232123322"),
    ];
    for (kinds, facings, presses) in table {
        for &kind in kinds {
            for &facing in facings {
                assert_eq!(fewest(kind, facing), presses, "{kind:?} {facing:?}");
            }
        }
    }
}

#[test]
fn every_route_ends_where_it_says_and_is_no_fault() {
    for (mode, rules) in [("zen", Ruleset::Modern), ("classic", Ruleset::Classic)] {
        let mut places = 0;
        for kind in "IOTSZJL".chars().filter_map(Kind::from_letter) {
            for route in ShortestWay::all(rules, kind) {
                let mut game = start(&format!("mode={mode} queue={}", kind.letter()));
                for &step in route.moves.iter().chain(&[Move::HardDrop]) {
                    game.apply(Action::press(step));
                }
                let mut expected = Well::default();
                expected.lock(route.end);
                assert_eq!(game.player().well(), &expected, "{route:?}");
                assert_eq!(game.player().stats().finesse_faults, 0, "{route:?}");
                places += 1;
            }
        }
        assert_eq!(places, 162, "{mode}");
    }
}

#[test]
fn a_piece_is_one_fault_however_many_presses_it_wastes() {
    assert_eq!(faults("queue=T", "L R X"), 1);
    assert_eq!(faults("queue=T", "L R L R C C C C X"), 1);
    assert_eq!(faults("queue=TOT", "C C X C X ] X"), 2);
}

#[test]
fn a_lock_reports_its_fault_with_the_right_keys() {
    let mut game = after(&start("queue=T"), "L 200 L 200 L");
    let mut fault = None;
    game.play("X".parse().unwrap(), &mut |_, event| {
        if let Event::Locked(lock) = event {
            fault = lock.fault;
        }
    });
    assert_eq!(fault, Some(FinesseFault { presses: 3, fewest: &[Move::LeftWall] }));
}

#[test]
fn a_held_key_is_one_press_with_or_without_key_releases() {
    assert_eq!(faults("queue=O", "L 167 +L 33 +L 33 +L X"), 0);
    assert_eq!(faults("queue=O", "L 500 L 33 L 33 L X"), 0);
    assert_eq!(faults("queue=O", "L 250 L 90 L 0 L 300 R X"), 0);
    assert_eq!(faults("queue=O", "L 500 L 33 L 33 L 300 R 300 L X"), 1);
}

#[test]
fn taps_are_not_taken_for_a_held_key() {
    assert_eq!(faults("queue=O", "L 130 L 130 L 130 L X"), 1);
    assert_eq!(faults("queue=O", "L L L L X"), 1);
    assert_eq!(faults("queue=T", "C 50 C 50 C X"), 1);
}

#[test]
fn a_key_held_over_from_the_last_piece_costs_nothing() {
    assert_eq!(faults("queue=OO", "L 167 +[ X +[ X"), 0);
}

#[test]
fn moves_before_a_hold_and_presses_that_do_nothing_are_not_counted() {
    assert_eq!(faults("queue=TO", "L R L R H [ X"), 0);
    assert_eq!(faults("queue=O", "[ L L [ X"), 0);
}

#[test]
fn a_piece_that_was_soft_dropped_or_moved_on_the_ground_is_exempt() {
    for script in ["L R D X", "F L R X", "L R +D X", "19100 L R X"] {
        assert_eq!(faults("queue=T", script), 0, "{script}");
    }
    assert_eq!(faults("queue=T", "L R 19100 X"), 1);
    assert_eq!(faults("queue=TT", "D X L R X"), 1);
}

#[test]
fn a_piece_is_not_judged_where_the_plain_route_would_miss() {
    // Gravity brings the O level with the gap under the ledge, and it slides in while still falling.
    let ledge = start_on("queue=O", "XXXX...... XX........*5");
    let game = after(&ledge, "17000 L R L L X");
    assert_eq!(game.player().well().row_text(0), "GGOO......");
    assert_eq!(game.player().stats().finesse_faults, 0);
}
