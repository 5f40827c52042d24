//! Where the first key, report, reply or paste in a terminal's input ends, and what it means.

use crossterm::event::{Event, KeyModifiers};

pub const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
/// After an Esc, these begin a reply that holds text: OSC, DCS, APC, PM and SOS.
const REPLY_STARTS: &[u8] = b"]P_^X";
const PASTE_START: &[u8] = b"[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The last letters of the answers that terminals give to queries, and of keys that we do not know.
const REPLY_ENDINGS: &[u8] = b"cmntuxyMRS~";

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    /// So many bytes, and what they mean if they mean anything to us.
    Whole(usize, Option<Event>),
    /// So many bytes that only began like a sequence, as Alt-[ and the key after it do.
    Broken(usize),
    Unfinished(Start),
}

/// What has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Sequence,
    /// A reply that holds text.
    Reply,
    Paste,
}

impl Token {
    pub fn first_in(bytes: &[u8]) -> Self {
        match bytes {
            [ESC] | [ESC, ESC] => Self::Unfinished(Start::Sequence),
            // Some terminals send Alt with an arrow as an Esc before it.
            [ESC, ESC, b'[' | b'O', ..] => match Self::first_in(&bytes[1..]) {
                key @ Self::Whole(_, Some(Event::Key(_))) => key.with_alt().after(1),
                unfinished @ Self::Unfinished(Start::Sequence) => unfinished,
                _ => character(&[ESC]),
            },
            [ESC, ESC, ..] => character(&[ESC]),
            [ESC, b'[' | b'O', ..] => control_sequence(&bytes[1..]).after(1),
            [ESC, start, text @ ..] if REPLY_STARTS.contains(start) => reply(text).after(2),
            [ESC, key @ ..] => character(key).with_alt().after(1),
            // On a slow link, the Esc of a sequence may have been taken for a key already.
            [b'[' | b'O', ..] => match control_sequence(bytes) {
                Self::Broken(_) => character(bytes),
                tail => tail,
            },
            _ => character(bytes),
        }
    }

    fn after(self, before: usize) -> Self {
        match self {
            Self::Whole(length, event) => Self::Whole(before + length, event),
            Self::Broken(length) => Self::Broken(before + length),
            unfinished => unfinished,
        }
    }

    fn with_alt(mut self) -> Self {
        if let Self::Whole(_, Some(Event::Key(key))) = &mut self {
            key.modifiers |= KeyModifiers::ALT;
        }
        self
    }
}

/// Whether an Esc before this byte may begin a sequence, and not only stand for Alt.
pub fn may_follow_esc(byte: &u8) -> bool {
    matches!(byte, b'[' | b'O') || REPLY_STARTS.contains(byte)
}

/// What one whole sequence or character means.
pub fn parse(bytes: &[u8]) -> Option<Event> {
    terminput_crossterm::to_crossterm(terminput::Event::parse_from(bytes).ok()??).ok()
}

fn character(bytes: &[u8]) -> Token {
    for length in 1..=bytes.len() {
        match str::from_utf8(&bytes[..length]) {
            Ok(_) => return Token::Whole(length, parse(&bytes[..length])),
            Err(cause) if cause.error_len().is_some() => return Token::Broken(1),
            Err(_) => {}
        }
    }
    Token::Unfinished(Start::Sequence)
}

/// `body` begins with the `[` or `O` that follows the Esc.
fn control_sequence(body: &[u8]) -> Token {
    if let Some(text) = body.strip_prefix(PASTE_START) {
        return paste(text).after(PASTE_START.len());
    }
    if let Some(values) = body.strip_prefix(b"[M") {
        return old_mouse_report(values).after(2);
    }
    // The Linux console begins F1 to F5 with a second bracket.
    let start = if body.starts_with(b"[[") { 2 } else { 1 };
    let end = start + body[start..].iter().take_while(|byte| matches!(byte, b' '..=b'?')).count();
    match (&body[start..end], body.get(end)) {
        (_, None) => Token::Unfinished(Start::Sequence),
        // The cursor's position would pass for F3.
        ([_, ..], Some(b'R')) => Token::Whole(end + 1, None),
        (parameters, Some(&ending @ b'@'..=b'~')) => {
            match parse(&[&[ESC], &body[..=end]].concat()) {
                None if !is_reply(parameters, ending) => Token::Broken(end + 1),
                event => Token::Whole(end + 1, event),
            }
        }
        _ => Token::Broken(end),
    }
}

fn is_reply(parameters: &[u8], ending: u8) -> bool {
    match parameters {
        [] => false,
        // A mark before the last letter, as in `?2026;2$y`. Without a `;` it is a key of rxvt.
        [.., b' '..=b'/'] => parameters.contains(&b';'),
        _ => REPLY_ENDINGS.contains(&ending),
    }
}

fn paste(text: &[u8]) -> Token {
    match text.windows(PASTE_END.len()).position(|bytes| bytes == PASTE_END) {
        Some(length) => Token::Whole(length + PASTE_END.len(), None),
        None => Token::Unfinished(Start::Paste),
    }
}

/// No reply holds a control code such as Tab, so that is the player's key.
fn reply(text: &[u8]) -> Token {
    let length = text.iter().take_while(|byte| !byte.is_ascii_control()).count();
    let is_plausible = matches!(text, [b'0'..=b'9' | b'>' | b'!' | b'=' | b'G' | b'L' | b'l', ..]);
    match text[length..] {
        [BEL, ..] => Token::Whole(length + 1, None),
        [ESC, b'\\', ..] => Token::Whole(length + 2, None),
        [] if length == 0 => Token::Unfinished(Start::Sequence),
        _ if !is_plausible => Token::Broken(0),
        [] | [ESC] => Token::Unfinished(Start::Reply),
        _ => Token::Broken(length),
    }
}

/// The button, the column and the row, each 32 more than its value. Each is one byte, or two where
/// something on the way, such as GNU screen, has put it into UTF-8.
fn old_mouse_report(bytes: &[u8]) -> Token {
    let (mut values, mut length) = ([0; 3], 0);
    for value in &mut values {
        (*value, length) = match bytes[length..] {
            [] | [0xc2..=0xdf] => return Token::Unfinished(Start::Sequence),
            [high @ 0xc2..=0xdf, low @ 0x80..=0xbf, ..] => {
                (u16::from(high & 0x1f) << 6 | u16::from(low & 0x3f), length + 2)
            }
            // A zero stands for a place that is too far out to tell.
            [byte @ (0 | b' '..), ..] => (byte.into(), length + 1),
            _ => return Token::Broken(length),
        };
    }
    let event = match values {
        // The parser reads wide values only in the decimal form of the same report.
        [button, column, row] if column > 32 && row > 32 => {
            parse(format!("\x1b[{button};{};{}M", column - 32, row - 32).as_bytes())
        }
        _ => None,
    };
    Token::Whole(length, event)
}
