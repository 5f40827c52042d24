//! Real conversations, damaged at random and played to a host, a guest and a watcher.
//!
//! `FUZZ_SECONDS=600 cargo test --bin blockgames damaged_conversation -- --nocapture` keeps going.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::*;
use crate::engine::Random;
use crate::engine::text::is_printable;
use crate::net::protocol::{Handshake, Message};
use crate::tetris::Rotation;

const CASES: u64 = 240;
/// What a mutation may put in, besides random bytes and copies of what is there.
#[rustfmt::skip]
const TOKENS: [&str; 26] = [
    "\n", " ", "@", " =", "\"", "{", "}", "\x1b[2J", "\u{202e}", "é", "0", "-1", "4294967295",
    "18446744073709551615", " X", " S", " G4", " H", "ready", "done", "away\n", "null",
    "blockgames link 9\n", "{\"refused\":\"full\"}\n", "\"2048\"", "\"mode\":\"zen\",",
];

/// All that each of the three would hear in one round with garbage, and the host that offers it.
struct Conversations {
    host_info: HostInfo,
    heard_by: [String; 3],
}

fn office() -> Office<Tetris> {
    let board = ["XXXXXXXXX."; 12].join("/").parse().ok();
    Office::new(tetris::Setup { board, queue: "I".parse().ok(), ..versus() }, 1, 1)
}

fn conversations() -> Conversations {
    let mut office = office().in_play();
    for step in [Move::Rotate(Rotation::Clockwise), Move::RightWall, Move::HardDrop] {
        office.bob().press(step);
    }
    // The host does nothing but stop, since a mutated run has nobody to press its keys.
    while office.pass(200).bob().series().is_in_round() {
        office.bob().press(Move::HardDrop);
    }
    let host_info = office.pass(100).host_info();
    let lines_of = |session: &mut Session<Tetris>| session.series().own_lines_after(0).unwrap();
    let say = |step: Handshake| format!("{}\n", Message::from(step));
    let welcome = [
        "blockgames link 1\n".into(),
        say(Handshake::Offer(host_info.offer.clone())),
        say(Handshake::Welcome { terms: office.ann().info.terms, heard: 0 }),
        "here\n".into(),
    ]
    .concat();
    let request = [
        "blockgames link 1\n".into(),
        say(Handshake::Hello { code: None }),
        say(Handshake::Play { name: name("bob"), ticket: 7, heard: 0, bot: false, waits: true }),
        "here\n".into(),
    ]
    .concat();
    let heard_by = [
        request + &lines_of(office.bob()),
        // Both sides get the same pieces, so the host could as well have played as the guest did.
        welcome.clone() + &lines_of(office.bob()),
        welcome + office.ann().series().transcript(),
    ];
    Conversations { host_info, heard_by }
}

fn mutated(text: &str, random: &mut Random) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=random.below(3) {
        let at = random.below(bytes.len());
        let end = bytes.len().min(at + random.below(24));
        match random.below(6) {
            0 => bytes[at] = random.word() as u8,
            1 => bytes[at] = b'0' + random.below(10) as u8,
            2 => _ = bytes.drain(at..end),
            3 => _ = bytes.splice(at..at, bytes[at..end].repeat([1, 400][random.below(2)])),
            4 => _ = bytes.splice(at..at, TOKENS[random.below(TOKENS.len())].bytes()),
            _ => _ = bytes.splice(at..end, TOKENS[random.below(TOKENS.len())].bytes()),
        }
    }
    bytes
}

/// Plays bytes to one of the three. Returns its error, or else whether it saw the round end.
fn hear(listener: usize, bytes: &[u8], host_info: &HostInfo) -> Result<bool, LinkError> {
    let mut office = office();
    let mut host_info = host_info.clone();
    // The offer that counts is the one that the guest was first given, so the damage must reach that too.
    for line in String::from_utf8_lossy(bytes).lines().take(2) {
        if let Ok(Message::Handshake(Handshake::Offer(offer))) = line.parse() {
            host_info.offer = offer;
        }
    }
    let (player, transport) = (office.players[1].clone(), office.network.connector("bob"));
    let mut calling = office.network.connect("bob");
    match listener {
        0 => office.start_host(),
        1 => office.guest = Some(Guest::new(player, host_info, transport, 0)),
        _ => office.watcher = Some(Watcher::new(name("eve"), host_info, transport, 0)),
    }
    office.guest.iter_mut().for_each(Guest::confirm);
    let mut answering = office.pass(1).network.answer();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        answering.as_mut().unwrap_or(&mut calling).send_bytes(line);
        office.pass(20).host.iter_mut().for_each(Host::confirm);
    }

    let is_over = |series: &Series<Tetris>| series.game().is_over();
    let saw_the_end = office.sessions().iter().flatten().any(|session| is_over(session.series()))
        || office.watcher.as_ref().and_then(|it| it.series.as_ref()).is_some_and(is_over);
    let error = (office.host.take().and_then(|host| error_of(host.phase())))
        .or(office.guest.take().and_then(|guest| error_of(guest.phase())))
        .or(office.watcher.take().and_then(|watcher| error_of(watcher.phase())));
    for home in 0..2 {
        for game in office.games(home) {
            let path = office.players[home].store.file_of(&game).unwrap();
            assert_eq!(crate::store::AnyRecord::load(&path).unwrap().flaw(), None);
        }
    }
    error.map_or(Ok(saw_the_end), Err)
}

#[test]
fn no_damaged_conversation_panics_hangs_spoils_a_record_or_reaches_the_terminal() {
    let Conversations { host_info, heard_by } = conversations();
    for (listener, text) in heard_by.iter().enumerate() {
        assert_eq!(hear(listener, text.as_bytes(), &host_info), Ok(true), "{text}");
    }
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let (began, mut errors) = (Instant::now(), HashSet::new());
    let mut cases = 0;
    while cases < CASES || began.elapsed() < Duration::from_secs(seconds) {
        let listener = cases as usize % 3;
        let bytes = mutated(&heard_by[listener], &mut Random::new(cases));
        if let Err(error) = hear(listener, &bytes, &host_info) {
            assert!(is_printable(&error.to_string()), "case {cases}: {error:?}");
            errors.insert(discriminant(&error));
        }
        cases += 1;
    }
    println!("{cases} cases, {} kinds of error", errors.len());
    assert!(errors.len() >= 5, "the damage must reach past the first check");
}
