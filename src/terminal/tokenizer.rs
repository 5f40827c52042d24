//! Turns a terminal's bytes into events, however the link has cut them up or run them together.
//!
//! An arrow may arrive as `ESC`, a gap, `[A`, and `A` means "left". Yet `ESC [` is also Alt-[, and
//! the key after that may be the boss key. What tells them apart is a rest in the input.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::token::{ESC, Start, Token, may_follow_esc, parse};

/// A gap of this length is a rest.
const SEQUENCE_GAP: Duration = Duration::from_millis(50);
/// The same in a reply or a paste, which may be long.
const TEXT_GAP: Duration = Duration::from_millis(500);
/// Only this many bytes are kept of each end of something unfinished. No key is as long.
const KEPT: usize = 64;

#[derive(Debug, Default)]
pub struct Tokenizer {
    /// The start of something unfinished.
    held: Vec<u8>,
    /// One that a rest has followed. It is kept in case the link was only slow.
    stale: Vec<u8>,
}

impl Tokenizer {
    /// How long to wait for more input before calling [`Self::rest`], if anything is undecided.
    pub fn timeout(&self) -> Option<Duration> {
        match Token::first_in(&self.held) {
            _ if self.held.is_empty() => None,
            Token::Unfinished(Start::Reply | Start::Paste) => Some(TEXT_GAP),
            _ => Some(SEQUENCE_GAP),
        }
    }

    /// Takes the bytes of one read, and returns the events that are now certain.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Event> {
        // A key with Alt comes in one read, so this is an Esc and then another key.
        let is_after_esc = self.held == [ESC] && !bytes.first().is_some_and(may_follow_esc);
        let mut events = if is_after_esc { self.rest() } else { Vec::new() };
        let stale = mem::take(&mut self.stale);
        let is_tail = !stale.is_empty() && continues(&stale, bytes);
        if is_tail {
            self.held = stale;
        }
        self.held.extend(bytes);
        let mut unread = &self.held[..];
        loop {
            let (length, event) = match Token::first_in(unread) {
                Token::Whole(length, event) => (length, event),
                Token::Broken(length) => (length, last_key(&unread[..length])),
                Token::Unfinished(_) => break,
            };
            events.extend(event);
            unread = &unread[length..];
        }
        // A tail of one byte may just as well have been typed.
        events.extend(last_key(bytes).filter(|_| is_tail && bytes.len() == 1));
        self.held = unread.to_vec();
        if self.held.len() > 2 * KEPT {
            self.held.drain(KEPT..self.held.len() - KEPT);
        }
        events
    }

    /// Nothing more came, so what was held back may have been typed.
    pub fn rest(&mut self) -> Vec<Event> {
        let held = mem::take(&mut self.held);
        let (event, stale) = match held[..] {
            _ if Token::first_in(&held) == Token::Unfinished(Start::Paste) => (None, held),
            // GNU screen passes on an Esc only with the next key, which may be Esc again.
            [ESC] | [ESC, ESC] => (parse(&[ESC]), Vec::new()),
            [first @ (b'[' | b'O'), ref others @ ..] => {
                return [Vec::from_iter(parse(&[first])), self.push(others), self.rest()].concat();
            }
            _ => (last_key(&held), held),
        };
        self.stale = stale;
        Vec::from_iter(event)
    }
}

/// Whether what came after a rest belongs to what was unfinished before it.
fn continues(start: &[u8], next: &[u8]) -> bool {
    let is_typed = match Token::first_in(next) {
        Token::Whole(length, Some(_)) => length == next.len() || next.starts_with(&[ESC]),
        _ => next.len() == 1,
    };
    match Token::first_in(&[start, next].concat()) {
        Token::Whole(length, _) => length >= start.len(),
        Token::Broken(_) => false,
        Token::Unfinished(_) => !is_typed,
    }
}

/// The last character of what is no sequence may be a key, or only debris. With Alt it can still hide the
/// game or quit, but it cannot play.
fn last_key(bytes: &[u8]) -> Option<Event> {
    let text = bytes.utf8_chunks().last().filter(|chunk| chunk.invalid().is_empty())?.valid();
    let last = text.chars().next_back().filter(|last| !last.is_control())?;
    Some(Event::Key(KeyEvent::new(KeyCode::Char(last), KeyModifiers::ALT)))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::terminal::Key;

    /// Whole things that a terminal sends, and what each means.
    const SAMPLES: [(&[u8], &str); 20] = [
        (b"a", "a"),
        (b"\t", "Tab"),
        ("ц".as_bytes(), "ц"),
        ("ㅈ".as_bytes(), "ㅈ"),
        (b"\x1b[A", "Up"),
        (b"\x1bOC", "Right"),
        (b"\x1b[6~", "PageDown"),
        (b"\x1b[[A", "F1"),
        (b"\x1b[97;5:3u", "Ctrl-A"),
        (b"\x1b[O", "FocusLost"),
        (b"\x1b[<0;10;5m", "9,4"),
        (b"\x1b[M \x84A", "99,32"),
        (b"\x1b[M \xc2\x84A", "99,32"),
        (b"\x1b[M \0A", ""),
        (b"\x1b[1;1R", ""),
        (b"\x1b[?2026;2$y", ""),
        (b"\x1b[>0;276;0c", ""),
        (b"\x1b]11;rgb:a/d/2\x07", ""),
        (b"\x1bP>|tmux 3.3a\x1b\\", ""),
        (b"\x1b[200~wasd\tq\x1b[A\x1b[201~", ""),
    ];

    fn named(events: Vec<Event>) -> String {
        let name = |event| match event {
            Event::Key(key) => Key::of(key).map_or("?".into(), |key| key.to_string()),
            Event::Mouse(mouse) => format!("{},{}", mouse.column, mouse.row),
            other => format!("{other:?}"),
        };
        Vec::from_iter(events.into_iter().map(name)).join(" ")
    }

    /// The events of some reads, with a rest after each.
    fn with_rests(reads: &[&str]) -> String {
        let mut tokenizer = Tokenizer::default();
        let events = reads.iter().map(|read| [tokenizer.push(read.as_bytes()), tokenizer.rest()]);
        named(events.flatten().flatten().collect())
    }

    #[test]
    fn keys_that_only_look_like_a_start_are_all_kept() {
        assert_eq!(with_rests(&["\x1b", "a", "[a", "O", "[48", "q"]), "Esc a [ a o [ 4 8 q");
        assert_eq!(with_rests(&["\x1b[", "4", "\x1bO", "a", "\x1b]"]), "Alt-[ 4 Alt-O a Alt-]");
        assert_eq!(with_rests(&["\x1b\x1b", "\x1b\x1bx"]), "Esc Esc Alt-X");
    }

    #[test]
    fn an_esc_stands_for_alt_only_in_the_same_read() {
        for (key, apart, together) in [("a", "Esc a", "Alt-A"), ("\x1b[D", "Esc Left", "Alt-Left")]
        {
            let mut tokenizer = Tokenizer::default();
            assert_eq!(
                named([tokenizer.push(&[ESC]), tokenizer.push(key.as_bytes())].concat()),
                apart
            );
            assert_eq!(with_rests(&[&format!("\x1b{key}")]), together);
        }
    }

    #[test]
    fn a_late_tail_finishes_its_sequence() {
        assert_eq!(with_rests(&["\x1b", "[A"]), "Esc Up");
        assert_eq!(with_rests(&["\x1b[", "A"]), "Alt-[ Up Alt-A");
        assert_eq!(with_rests(&["\x1b]11;", "rgb:a/", "d/2\x07s"]), "Alt-; Alt-/ s");
        assert_eq!(with_rests(&["\x1b", "[200~wa", "sd", "q\x1b[201~s"]), "Esc s");
    }

    #[test]
    fn a_lone_key_after_a_rest_ends_a_paste() {
        assert_eq!(with_rests(&["\x1b[200~q", "й", "as"]), "й a s");
        assert_eq!(with_rests(&["\x1b[200~q", "\x1b[D\x1b[C"]), "Left Right");
    }

    /// Any bytes, and often the starts of sequences.
    fn debris() -> impl Strategy<Value = Vec<u8>> {
        let start = (select(&SAMPLES), 0..12_usize)
            .prop_map(|((bytes, _), length)| bytes[..length.min(bytes.len())].to_vec());
        let piece = prop_oneof![start, vec(any::<u8>(), 1..3), vec(b'0'..=b';', 1..100)];
        vec(piece, 1..6).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(2048),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn where_the_reads_end_makes_no_difference(
            samples in vec(select(&SAMPLES), 1..8),
            read_length in 1..20_usize,
        ) {
            let (bytes, mut names): (Vec<_>, Vec<_>) = samples.into_iter().unzip();
            names.retain(|name| !name.is_empty());
            let mut tokenizer = Tokenizer::default();
            let events = bytes.concat().chunks(read_length).flat_map(|it| tokenizer.push(it)).collect();
            prop_assert_eq!(named(events), names.join(" "));
            prop_assert_eq!(tokenizer.timeout(), None);
        }

        #[test]
        fn after_anything_and_a_rest_nothing_waits_and_the_next_key_counts(
            reads in vec(debris(), 1..4),
            key in select(&["`", "q", "Q", "c"]),
        ) {
            let mut tokenizer = Tokenizer::default();
            for read in reads {
                tokenizer.push(&read);
                prop_assert!(tokenizer.held.len() <= 2 * KEPT);
            }
            tokenizer.rest();
            prop_assert_eq!(tokenizer.timeout(), None);
            let last = tokenizer.push(key.as_bytes()).pop().and_then(|event| event.as_key_event());
            prop_assert_eq!(last.and_then(Key::of).map(Key::without_alt), key.parse().ok());
        }
    }
}
