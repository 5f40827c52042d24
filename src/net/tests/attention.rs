//! Pauses, absences, dropped links, and what a match leaves in the store.

use super::*;
use crate::net::protocol::Refusal;
use crate::play::Pause;
use crate::store::Standing;

fn is_counting_down(states: [Option<State>; 2]) -> bool {
    states.iter().all(|state| matches!(state, Some(State::Countdown { .. })))
}

#[test]
fn play_waits_for_both_players() {
    let mut office = Office::versus();
    office.start_host();
    office.start_guest();
    office.pass(100).host().confirm();
    assert_eq!(office.pass(60_000).states(), [None; 2]);
    office.guest().confirm();
    assert!(is_counting_down(office.pass(100).states()));
}

#[test]
fn a_key_acts_at_once_and_shows_on_the_other_side_within_the_delay_and_one_line() {
    let mut office = Office::versus().in_play();
    office.network.set_delays([100; 2]);
    for step in [Move::Left, Move::Right, Move::Right] {
        let before = office.bob().play.game().player().piece();
        office.bob().press(step);
        let after = office.bob().play.game().player().piece();
        assert_ne!(after, before);
        assert_eq!(office.pass(126).ann().play.game().opponent().unwrap().piece(), after);
    }
}

#[test]
fn a_player_who_moves_every_few_milliseconds_sends_under_a_kilobyte_a_second() {
    let mut office = Office::versus().in_play();
    let before = office.network.most_bytes_sent();
    for step in [Move::Left, Move::Right].into_iter().cycle().take(1000) {
        office.pass(10).sessions().into_iter().flatten().for_each(|session| session.press(step));
    }
    assert_eq!(office.bob().play.game().player().stats().keys, 1000);
    assert!(office.network.most_bytes_sent() - before < 10 * 1000);
}

#[test]
fn a_pause_is_for_both_and_only_its_own_side_can_end_it() {
    let mut office = Office::versus().in_play();
    office.bob().step_away(Pause::Asked);
    let clock = office.pass(100).ann().play.game().player().clock();
    office.ann().confirm();
    let away = [Some(Obstacle::OpponentAway), Some(Obstacle::Away(Pause::Asked))];
    assert_eq!(office.pass(600_000).obstacles(), away);
    assert_eq!(office.ann().play.game().player().clock(), clock);
    office.bob().confirm();
    assert!(is_counting_down(office.pass(100).states()));
    office.ann().press(Move::HardDrop);
    assert_eq!(
        office.ann().play.game().player().stats().pieces,
        0,
        "no key cuts the countdown short"
    );
}

#[test]
fn an_absence_is_noticed_before_it_costs_the_round_at_any_speed() {
    for level in [1, 19] {
        let setup = versus().at_level(level).unwrap();
        let mut office = Office::<Tetris>::new(setup, 1, 1).in_play();
        office.pass(6000);
        assert!(office.obstacles().contains(&Some(Obstacle::Away(Pause::Absent))));
        assert!(office.pass(60_000).bob().play.game().player().stats().pieces <= 3);
    }
}

#[test]
fn a_pause_that_is_over_before_it_is_heard_of_still_has_both_count_down() {
    let mut office = Office::versus().in_play();
    office.bob().step_away(Pause::Asked);
    office.pass(1).bob().confirm();
    assert!(is_counting_down(office.pass(100).states()));
}

#[test]
fn after_one_process_has_stood_still_both_count_down() {
    let mut office = Office::versus().in_play();
    let stalled = office.guest.take();
    office.pass(1500).guest = stalled;
    assert!(is_counting_down(office.pass(100).states()));
}

#[test]
fn a_link_that_is_silent_one_way_pauses_both_and_play_goes_on_when_it_clears() {
    let mut office = Office::versus().in_play();
    office.network.stall(0, 10_000);
    assert_eq!(office.pass(2600).obstacles(), [Some(Obstacle::Silence); 2]);
    assert!(is_counting_down(office.pass(7500).states()));
}

#[test]
fn a_new_process_on_either_side_carries_on_with_what_was_never_delivered() {
    let mut office = Office::versus().in_play();
    office.network.cut([false; 2]);
    office.bob().press(Move::HardDrop);
    office.ann().press(Move::LeftWall);
    let fields = office.sessions().map(|session| session.unwrap().play.game().player().clone());
    office.start_guest();
    office.start_host();
    office.pass(1000);
    assert_eq!(
        office.sessions().map(|session| session.unwrap().play.game().player().clone()),
        fields
    );
    assert_eq!(office.ann().play.game().opponent().unwrap().well(), fields[1].well());
    assert_eq!(office.obstacles(), [Some(Obstacle::Away(Pause::Resumed)); 2]);

    office.sessions().into_iter().flatten().for_each(Session::confirm);
    office.pass(3100).bob_loses();
    assert_eq!([office.games(0).len(), office.games(1).len()], [1, 1]);
}

#[test]
fn a_second_terminal_takes_the_seat_from_one_that_has_not_noticed_its_end() {
    let mut office = Office::versus().in_play();
    office.bob().press(Move::HardDrop);
    let mut forgotten = office.pass(100).guest.take().unwrap();
    office.start_guest();
    forgotten.advance(office.pass(1000).now());
    assert!(matches!(office.guest().phase(), LinkPhase::SeatInUse(_)));
    assert!(forgotten.session().unwrap().is_connected(), "it is not replaced unasked");
    office.guest().take_over_seat();
    forgotten.advance(office.pass(100).now());
    assert_eq!(error_of(forgotten.phase()), Some(LinkError::Refused(Refusal::Replaced)));
    drop(forgotten);
    office.start_guest();
    assert_eq!(office.pass(100).bob().play.game().player().stats().pieces, 1);
    assert!(office.ann().is_connected());
}

#[test]
fn rounds_make_a_match_a_rematch_and_a_tally_in_which_an_unfinished_round_is_no_loss() {
    let mut office = Office::<Tetris>::new(versus().at_level(2).unwrap(), 1, 2).in_play();
    for (wins, winner) in [(1, None), (2, Some(Side::Player)), (1, None)] {
        office.bob_loses();
        let series = office.ann().series();
        assert_eq!((series.wins(), series.winner()), ([wins, 0], winner));
        office.sessions().into_iter().flatten().for_each(Session::confirm);
        office.pass(3100);
    }
    office.bob().press(Move::HardDrop);
    office.pass(100).guest = None;
    office.pass(100).host = None;

    let tallies = [
        ("against bob", "3 of 3", "1-0, bob left 1"),
        ("against ann", "0 of 3", "0-1, you left 1"),
    ];
    for (home, (title, tally, matches)) in tallies.into_iter().enumerate() {
        let games = office.games(home);
        assert_eq!((games.len(), games[0].outcome()), (4, "unfinished"));
        let [standing] = &Standing::all(&games)[..] else { panic!("not one tally") };
        assert_eq!(standing.category().title(), format!("Tetris versus, {title}"));
        assert_eq!(standing.best.to_string(), tally);
        assert_eq!(standing.matches.unwrap().describe(), matches);
        assert_eq!(office.players[home].store.unfinished(&mut Vec::new()).count(), 0);
    }
}

#[test]
fn a_finished_match_leaves_no_session_file_behind() {
    let mut office = Office::versus().in_play();
    office.bob_loses();
    (office.host, office.guest) = (None, None);
    for home in &office.homes {
        assert_eq!(std::fs::read_dir(home.path().join("matches")).unwrap().count(), 0);
    }
}

#[test]
fn a_late_watcher_gets_both_streams_from_the_start_and_holds_nobody_up() {
    let mut office = Office::versus().in_play();
    office.bob().press(Move::HardDrop);
    office.pass(300).start_watcher();
    assert!(office.pass(100).watcher.as_ref().unwrap().series.as_ref().is_none());
    office.host().answer_watcher(true);
    // It reads nothing until the round is over.
    let asleep = office.pass(20).watcher.take();
    office.bob_loses();
    office.watcher = asleep;
    let end = office.pass(100).ann().play.game().clone();
    assert_eq!(office.watcher.as_ref().unwrap().series.as_ref().unwrap().game(), &end);
}

impl Office<Tetris> {
    /// Each title among a home's scores, with its tally of matches.
    fn tallies(&self, home: usize) -> Vec<String> {
        let describe = |it: &Standing| {
            let matches = it.matches.map(|tally| tally.describe()).unwrap_or_default();
            format!("{}: {matches}", it.category().describe())
        };
        Standing::all(&self.games(home)).iter().map(describe).collect()
    }
}

#[test]
fn whoever_leaves_between_rounds_or_before_a_move_is_the_one_who_left_even_after_a_restart() {
    for begins_next_round in [false, true] {
        let mut office = Office::<Tetris>::new(versus(), 1, 2).in_play();
        office.bob_loses();
        if begins_next_round {
            office.sessions().into_iter().flatten().for_each(Session::confirm);
        }
        office.pass(100).guest = None;
        office.pass(100).start_host();
        office.pass(100).host = None;
        assert_eq!(office.tallies(0), ["versus, against bob: 0-0, bob left 1"]);
        assert_eq!(office.tallies(1), ["versus, against ann: 0-0, you left 1"]);

        office.start_host();
        office.start_guest();
        office.pass(100).sessions().into_iter().flatten().for_each(Session::confirm);
        office.pass(3100).bob_loses();
        assert_eq!(office.tallies(0), ["versus, against bob: 1-0"]);
    }
}

#[test]
fn a_bot_is_declared_either_way_round_and_tallied_apart() {
    for (bot, person, title) in [(1, 0, "bob's bot: 1-0"), (0, 1, "ann's bot: 0-1")] {
        let mut office = Office::versus();
        office.players[bot].identity.is_bot = true;
        let mut office = office.in_play();
        office.bob_loses();
        assert_eq!(office.tallies(person), [format!("versus, against {title}")]);
        assert_eq!(office.games(bot)[0].round_won(), None);
    }
}

#[test]
fn people_who_share_a_data_folder_have_a_tally_each_and_namesakes_have_none() {
    let mut office = Office::versus();
    office.players[1].store = office.players[0].store.clone();
    office.players[1].login = name("ann");
    let mut office = office.in_play();
    office.bob_loses();
    let mut tallies = office.tallies(0);
    tallies.sort();
    assert_eq!(tallies, ["versus, against ann, as bob: 0-1", "versus, against bob: 1-0"]);

    let mut office = Office::versus();
    office.players[0].identity.name = name("bob");
    let mut office = office.in_play();
    office.bob_loses();
    assert_eq!(office.tallies(0), ["versus, against bob, as bob: "]);
}
