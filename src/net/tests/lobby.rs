//! Who gets in, and what becomes of a peer that breaks the rules.

use super::network::End;
use super::*;
use crate::net::protocol::{Handshake, Message, Refusal, checksum};

pub const HELLO: &str = "blockgames link 1\n{\"hello\":{}}\n";
pub const PLAY: &str = "{\"play\":{\"name\":\"boss\",\"ticket\":7,\"heard\":0}}\n";

impl Office<Tetris> {
    pub(super) fn connect(&mut self, user: &str, text: &str) -> End {
        let mut end = self.network.connect(user);
        end.send_bytes(text);
        self.pass(50);
        end
    }

    /// A round against a peer that the test speaks for, in which the host has dropped a piece.
    fn against_a_stranger() -> (Self, End) {
        let mut office = Self::versus();
        office.start_host();
        let mut end = office.connect("mal", &[HELLO, PLAY].concat());
        office.host().confirm();
        end.send_bytes("here\n1 ready\n");
        for _ in 0..4 {
            office.pass(1000);
            end.send_bytes("\n");
        }
        office.ann().press(Move::HardDrop);
        (office, end)
    }
}

#[test]
fn a_wrong_code_or_none_learns_nothing() {
    let mut office = Office { code: "open sesame".parse().ok(), ..Office::versus() };
    office.start_host();
    for hello in [HELLO, &HELLO.replace("{}", "{\"code\":\"open\"}")] {
        let answer = office.connect("mal", &[hello, PLAY].concat()).read();
        assert_eq!(answer, ("blockgames link 1\n{\"refused\":\"code\"}\n".into(), true));
    }
    let unasked = office.connect("mal", &format!("blockgames link 1\n{PLAY}")).read();
    assert_eq!((unasked, office.host().caller()), (("blockgames link 1\n".into(), true), None));
    office.start_guest();
    assert_eq!(office.pass(100).host().caller().unwrap().name, name("bob"));
}

#[test]
fn the_host_is_shown_who_is_really_there() {
    let mut office = Office::versus();
    office.start_host();
    let _end = office.connect("mal", &[HELLO, PLAY].concat());
    assert_eq!(office.host().caller().unwrap().to_string(), "mal");
    let shown = |peer: Credentials| peer.claiming(name("boss")).to_string();
    assert_eq!(shown(Credentials::SameUser(name("ann"))), "boss (ann)");
    assert_eq!(shown(Credentials::Machine([192, 0, 2, 7].into())), "boss (192.0.2.7)");
}

#[test]
fn a_refused_guest_is_told_so_and_does_not_ask_again() {
    let mut office = Office::versus();
    office.start_host();
    office.start_guest();
    office.pass(100).host().decline_caller();
    assert_eq!(
        error_of(office.pass(5000).guest().phase()),
        Some(LinkError::Refused(Refusal::Declined))
    );
    assert_eq!(office.host().caller(), None);
}

#[test]
fn a_seat_is_not_taken_without_its_ticket_unless_the_host_says_so() {
    let mut office = Office::versus().in_play();
    let (answer, _) = office.connect("bob", &[HELLO, PLAY].concat()).read();
    assert!(answer.ends_with("{\"refused\":\"full\"}\n"), "{answer}");

    office.guest = None;
    let mut end = office.pass(50).connect("bob", &[HELLO, PLAY].concat());
    assert!(!end.read().0.contains("welcome"));
    office.host().confirm();
    assert_eq!(office.host().awaited().unwrap().opponent, name("bob"));
    office.host().seat_caller();
    assert_eq!(office.ann().series().round(), 0);
}

#[test]
fn crowds_that_are_silent_or_ask_do_not_keep_a_real_player_out() {
    for text in ["", HELLO, &[HELLO, PLAY].concat()] {
        let mut office = Office::versus();
        office.start_host();
        let mut crowd = Vec::new();
        for turn in 0..200 {
            if turn == 100 {
                office.start_guest();
            }
            crowd.push(office.network.connect("mal"));
            crowd[turn].send_bytes(text);
            office.pass(1);
        }
        assert!(crowd.iter_mut().map(End::read).filter(|(_, has_ended)| !has_ended).count() < 50);
        if office.pass(50).host().caller().unwrap().name == name("mal") {
            office.host().decline_caller();
        }
        assert_eq!(office.host().caller().unwrap().name, name("bob"));
    }
}

#[test]
fn a_visitor_that_only_keeps_its_link_alive_is_dropped() {
    let mut office = Office::versus();
    office.start_host();
    let mut end = office.connect("mal", HELLO);
    for _ in 0..11 {
        end.send_bytes("\n");
        office.pass(1000);
    }
    assert!(end.read().1);
    assert_eq!(office.host().deadline(), None, "an empty lobby costs nothing");
}

#[test]
fn a_broken_peer_is_named_for_what_it_did_and_the_record_so_far_is_kept() {
    let unreadable = |text: &str| LinkError::Unreadable(text.into());
    let cases = [
        ("2 \x1b[2J =0\n".to_string(), unreadable("\x1b[2J")),
        ("2 @X =0\n".into(), unreadable("2 @X =0")),
        ("2 undo(1) =0\n".into(), unreadable("undo(1)")),
        ("@2 done\n".into(), LinkError::OutOfTurn),
        ("2 done\n".into(), LinkError::OutOfTurn),
        ("2 ready\n".into(), LinkError::OutOfTurn),
        ("3 X =0\n".into(), LinkError::OutOfStep),
        ("2 X =0\n".into(), LinkError::OutOfStep),
        ("2 { 60000 =0\n".into(), LinkError::FastClock),
        ("X".repeat(5000), LinkError::LongLine),
        ("\n".repeat(200_000), LinkError::Flood),
    ];
    for (text, error) in cases {
        let (mut office, mut end) = Office::against_a_stranger();
        end.send_bytes(text);
        assert_eq!(error_of(office.pass(50).host().phase()), Some(error.clone()));
        assert!(!error.to_string().contains('\x1b'));
        assert!(end.read().0.ends_with("{\"refused\":\"broken\"}\n"));
        let [game] = &office.games(0)[..] else { panic!("not one record") };
        assert_eq!((game.pieces, game.outcome(), game.round_won()), (Some(1), "unfinished", None));
    }
}

#[test]
fn a_peer_cannot_claim_a_win_or_garbage_that_it_has_not_earned() {
    let (mut office, mut end) = Office::against_a_stranger();
    let untouched = checksum(office.ann().play.game().field(Side::Opponent));
    end.send_bytes(format!("2 S G4 ={untouched:x}\n"));
    assert_eq!(error_of(office.pass(50).host().phase()), None);
    assert_eq!(office.ann().series().lines(Side::Opponent), 2);
    assert_eq!(office.ann().play.game().field(Side::Opponent).finish(), None);
}

#[test]
fn a_guest_says_what_is_wrong_with_a_host() {
    let cases = [
        ("blockgames link 2\n", LinkError::Newer),
        ("SSH-2.0-OpenSSH\r\n", LinkError::Foreign),
        ("blockgames link 1\n1 ready\n", LinkError::OutOfTurn),
    ];
    for (text, error) in cases {
        let mut office = Office::versus();
        office.start_host();
        office.start_guest();
        office.host = None;
        let mut end = office.pass(1).network.answer().unwrap();
        end.send_bytes(text);
        assert_eq!(error_of(office.pass(50).guest().phase()), Some(error.clone()));
    }
}

/// Plays what an earlier release sent as it topped out, while this side stays at its keys.
fn hear_an_old_peer(office: &mut Office<Tetris>, end: &mut End, lines: &str) -> Status {
    for line in lines.split_inclusive('\n') {
        end.send_bytes(line);
        office.pass(100).host.iter_mut().for_each(Host::confirm);
    }
    let session = office.sessions().into_iter().flatten().next().unwrap();
    assert!(session.series().has_verdict(Side::Opponent));
    session.series().game().status()
}

#[test]
fn what_the_first_release_of_the_protocol_sent_as_a_guest_or_a_host_is_still_played() {
    let mut office = Office { code: "fox".parse().ok(), ..Office::versus() };
    office.start_host();
    let (mut end, lines) =
        (office.network.connect("bob"), include_str!("../../../tests/fixtures/v2/link-guest.txt"));
    assert_eq!(hear_an_old_peer(&mut office, &mut end, lines), Status::Won);

    let lines = include_str!("../../../tests/fixtures/v2/link-host.txt");
    let offer = lines.lines().find_map(|line| match line.parse() {
        Ok(Message::Handshake(Handshake::Offer(offer))) => Some(offer),
        _ => None,
    });
    let host = HostInfo { offer: offer.unwrap(), ..office.host_info() };
    let mut office = Office::versus();
    office.guest =
        Some(Guest::new(office.players[1].clone(), host, office.network.connector("bob"), 0));
    office.guest().confirm();
    let mut end = office.pass(1).network.answer().unwrap();
    assert_eq!(hear_an_old_peer(&mut office, &mut end, lines), Status::Won);
}
