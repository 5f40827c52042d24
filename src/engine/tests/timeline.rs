use super::*;
use crate::engine::{Random, Timeline};

fn start() -> Game<Tally> {
    Game::new(&Goal(9000), 0)
}

fn play(timeline: &mut Timeline<Tally>, script: &str) {
    for action in actions(script) {
        timeline.play(action, &mut |_, _| {});
    }
}

fn played(script: &str) -> Timeline<Tally> {
    let mut timeline = Timeline::new(start(), &[]);
    play(&mut timeline, script);
    timeline
}

#[test]
fn waits_merge_and_ignored_actions_are_left_out() {
    assert_eq!(played("1 0 2 x 0 3 4").played(), actions("3 x 7"));
}

#[test]
fn a_sealed_or_recorded_action_never_grows() {
    let mut timeline = Timeline::new(start(), &actions("1 0 2"));
    play(&mut timeline, "3");
    timeline.seal();
    play(&mut timeline, "4 5");
    assert_eq!(timeline.played(), actions("1 0 2 3 9"));
}

#[test]
fn undo_takes_back_a_whole_turn_and_what_followed_it() {
    let mut timeline = played("1 x 2 x 3");
    timeline.undo();
    assert_eq!(timeline.played(), actions("1 x"));
    assert_eq!((timeline.turn(), timeline.turns()), (1, 2));
    assert_eq!(timeline.next_action(), Some(Action::wait(2)));
}

#[test]
fn only_an_action_that_does_something_forgets_what_was_undone() {
    let mut timeline = played("x x x");
    timeline.seek_turn(1);
    play(&mut timeline, "0");
    assert_eq!(timeline.turns(), 3);
    play(&mut timeline, "5");
    assert_eq!((timeline.turns(), timeline.next_action()), (1, None));
}

#[test]
fn travel_stops_at_either_end() {
    for (script, end) in [("", 0), ("x 1", 2)] {
        let mut timeline = played(script);
        timeline.undo();
        timeline.undo();
        assert_eq!(timeline.game(), &start());
        timeline.seek_turn(usize::MAX);
        timeline.redo();
        assert_eq!(timeline.position(), end);
    }
}

#[test]
fn any_position_is_the_game_played_afresh_to_there() {
    let mut random = Random::new(1);
    let mut timeline = played("");
    for round in 0..400 {
        // Every other target is at the edge of a snapshot, if their interval is a power of two.
        let edge = (256 * random.below(8) + random.below(3)).saturating_sub(1);
        timeline.seek(if round % 2 == 0 { edge } else { random.below(2000) });
        assert_eq!(timeline.game(), Timeline::new(start(), timeline.played()).game());
        if random.below(3) == 0 {
            play(&mut timeline, &format!("{round} 1 x ").repeat(random.below(600)));
        }
    }
}
