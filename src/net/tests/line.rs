//! A third person: waiting for the seat, and watching.

use super::*;
use crate::net::protocol::{Handshake, Message, Offer, Refusal};
use crate::play::Pause;

/// An office, and Eve, who has come to play too.
struct Line {
    office: Office<Tetris>,
    eve: Guest<Tetris>,
    _home: TempDir,
}

impl Line {
    fn behind(office: Office<Tetris>) -> Self {
        let home = TempDir::new().unwrap();
        let transport = office.network.connector("eve");
        let eve = Guest::new(person("eve", &home), office.host_info(), transport, office.now());
        let mut line = Self { office, eve, _home: home };
        line.pass(100);
        line
    }

    fn pass(&mut self, millis: Millis) -> &mut Self {
        for _ in 0..millis / 10 {
            self.eve.advance(self.office.pass(10).now());
        }
        self
    }

    fn next(&mut self) -> Option<String> {
        self.office.host().next_in_line().map(|peer| peer.to_string())
    }
}

fn stage(guest: &Guest<Tetris>) -> Option<JoinStage> {
    if let LinkPhase::Joining { stage, .. } = guest.phase() { Some(stage) } else { None }
}

#[test]
fn the_seat_of_a_guest_who_is_playing_cannot_be_given_but_that_of_one_at_lunch_can() {
    let mut line = Line::behind(Office::versus().in_play());
    line.office.bob().press(Move::HardDrop);
    line.office.host().seat_caller();
    assert_eq!((line.pass(100).next(), stage(&line.eve)), (None, Some(JoinStage::InLine)));

    line.office.bob().step_away(Pause::Asked);
    assert_eq!(line.pass(60_000).next().as_deref(), Some("eve"));
    line.office.host().seat_caller();
    assert_eq!(line.pass(1000).eve.session().unwrap().opponent().name, name("ann"));
    assert_eq!(stage(line.office.guest()), Some(JoinStage::InLine));
    assert_eq!(line.next().as_deref(), Some("bob"));
    assert!(line.office.games(0)[0].deserted && !line.office.games(1)[0].deserted);
}

#[test]
fn a_dropped_link_does_not_put_the_next_in_line_in_the_way_of_the_match() {
    let mut line = Line::behind(Office::versus().in_play());
    line.office.guest = None;
    line.pass(1000).office.host().confirm();
    assert_eq!(stage(&line.pass(100).eve), Some(JoinStage::InLine));
    line.office.start_guest();
    assert!(line.pass(100).office.bob().is_connected());
}

#[test]
fn the_host_is_asked_about_the_next_once_a_guest_has_played_and_gone() {
    let mut office = Office::versus().in_play();
    office.bob_loses();
    let mut line = Line::behind(office);
    line.office.guest = None;
    assert_eq!(stage(&line.pass(100).eve), Some(JoinStage::Asked));
    assert!(matches!(line.office.host().phase(), LinkPhase::Asked { awaited: None, .. }));
}

#[test]
fn a_bot_gives_the_seat_to_the_next_after_each_match() {
    let mut office = Office::versus();
    office.players[0].identity.is_bot = true;
    let mut line = Line::behind(office.in_play());
    line.office.bob_loses();
    assert!(line.pass(100).eve.session().is_none());
    assert!(line.pass(3000).eve.session().is_some());
}

#[test]
fn a_caller_is_told_that_the_host_is_hidden_or_stopped_unless_it_is_too_old_to_hear_that() {
    let mut office = Office::versus();
    office.start_host();
    office.start_guest();
    let mut old = office.connect("cy", &[lobby::HELLO, lobby::PLAY].concat());
    for (is_away, expected) in [(true, JoinStage::HostAway), (false, JoinStage::Asked)] {
        office.host().is_away = is_away;
        assert_eq!(stage(office.pass(100).guest()), Some(expected));
    }
    assert_eq!(old.read().0.trim_end().lines().count(), 2, "only the version and the offer");

    let stopped = office.host.take();
    assert_eq!(stage(office.pass(2600).guest()), Some(JoinStage::HostAway));
    office.host = stopped;
    assert_eq!(stage(office.pass(600).guest()), Some(JoinStage::Asked));
}

#[test]
fn a_guest_whom_an_older_host_turns_away_asks_again() {
    let mut office = Office::versus();
    office.start_host();
    office.start_guest();
    let offer = Offer { open: false, ..office.host.take().unwrap().offer() };
    let offer = Message::from(Handshake::Offer(offer));
    for _ in 0..2 {
        let mut end = office.pass(2100).network.answer().unwrap();
        end.send_bytes(format!("blockgames link 1\n{offer}\n{{\"refused\":\"full\"}}\n"));
        assert_eq!(stage(office.pass(50).guest()), Some(JoinStage::InLine));
    }
}

#[test]
fn a_watcher_is_answered_once_whichever_side_starts_again() {
    let is_watching = |office: &mut Office<Tetris>| {
        assert_eq!(office.pass(1000).host().would_be_watcher(), None);
        matches!(office.watcher.as_ref().unwrap().phase(), LinkPhase::InSession)
    };
    for is_welcome in [true, false] {
        let mut office = Office::versus().in_play();
        office.start_watcher();
        office.pass(100).host().answer_watcher(is_welcome);
        office.pass(100).start_watcher();
        assert_eq!(is_watching(&mut office), is_welcome);
        if is_welcome {
            office.start_host();
            assert!(is_watching(&mut office));
        } else {
            let error = error_of(office.watcher.as_ref().unwrap().phase());
            assert_eq!(error, Some(LinkError::Refused(Refusal::Declined)));
        }
    }
}
