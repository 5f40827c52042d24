//! Finds the escape sequences that crossterm has reported as keys: those that a slow link cut in
//! two, and the replies meant for other programs, which it does not know.
//!
//! An arrow that arrives as `ESC`, a gap, `[A` is reported as three keys, and `A` means "left".

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// How long the rest of an escape sequence may take to arrive.
const SEQUENCE_GAP: Duration = Duration::from_millis(50);
/// The same for the text of a reply, which may be long.
const REPLY_GAP: Duration = Duration::from_millis(500);
/// A digit may be a key of the keypad, so it waits only for what came in the same read.
const DIGIT_GAP: Duration = Duration::from_millis(5);

#[derive(Debug, Default)]
pub struct Rejoiner {
    /// Keys that may turn out to be one sequence.
    held: Vec<KeyEvent>,
    skipping: Option<Skipping>,
}

/// Text that comes as keys, and is thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Skipping {
    /// A paste whose start was cut. It lasts until the input rests.
    Paste,
    /// The start of a reply, unless it is somebody's Alt-] and an ordinary key follows.
    ReplyStart,
    /// A reply, which ends with BEL or `ESC \`.
    Reply { after_escape: bool },
}

impl Rejoiner {
    /// How long to wait for more input before calling [`Self::flush`], if anything is undecided.
    pub fn timeout(&self) -> Option<Duration> {
        match (self.skipping, self.held.first().and_then(|&key| character(key))) {
            (Some(Skipping::ReplyStart | Skipping::Reply { .. }), _) => Some(REPLY_GAP),
            (None, None) => None,
            (None, Some('0'..='9')) => Some(DIGIT_GAP),
            _ => Some(SEQUENCE_GAP),
        }
    }

    /// Nothing more came, so what was held back was typed.
    pub fn flush(&mut self) -> Vec<Event> {
        self.skipping = None;
        self.held.drain(..).map(Event::Key).collect()
    }

    /// Takes the next event, and returns those that are now certain.
    pub fn push(&mut self, event: Event) -> Vec<Event> {
        let Event::Key(key) = event else { return vec![event] };
        match self.skipping {
            Some(Skipping::Paste) => return Vec::new(),
            Some(reply) => return self.skip_reply(key, reply),
            None => {}
        }
        match self.reading_with(key) {
            Reading::Unfinished => self.held.push(key),
            Reading::PasteStart => self.start_skipping(Skipping::Paste),
            Reading::ReplyStart => self.start_skipping(Skipping::ReplyStart),
            Reading::Whole(event) => {
                self.held.clear();
                return event.into_iter().collect();
            }
            Reading::Typed if self.held.is_empty() => return vec![event],
            Reading::Typed => return [self.flush(), self.push(event)].concat(),
        }
        Vec::new()
    }

    fn reading_with(&self, key: KeyEvent) -> Reading {
        match (character(key), with_alt(key)) {
            (Some(last), _) => {
                let held = self.held.iter().filter_map(|&key| character(key));
                read_sequence(&held.chain([last]).collect::<String>())
            }
            (_, Some(start)) if self.held.is_empty() && STRING_STARTS.contains(&start) => {
                Reading::ReplyStart
            }
            _ => Reading::Typed,
        }
    }

    fn start_skipping(&mut self, text: Skipping) {
        self.held.clear();
        self.skipping = Some(text);
    }

    fn skip_reply(&mut self, key: KeyEvent, so_far: Skipping) -> Vec<Event> {
        let after_escape = so_far == Skipping::Reply { after_escape: true };
        let is_bell = key.code == KeyCode::Char('g') && key.modifiers == KeyModifiers::CONTROL;
        let is_terminator =
            with_alt(key) == Some('\\') || after_escape && character(key) == Some('\\');
        let is_text = matches!(key.code, KeyCode::Char(_) | KeyCode::Esc)
            && (key.modifiers - KeyModifiers::SHIFT).is_empty();
        // The text of a reply begins with a number or a mark, or with a letter that names it.
        let is_plausible = so_far != Skipping::ReplyStart
            || matches!(character(key), Some('0'..='9' | '>' | '!' | '=' | '@' | 'A'..='Z' | 'l'));
        if is_bell || is_terminator {
            self.skipping = None;
        } else if is_text && is_plausible {
            self.skipping = Some(Skipping::Reply { after_escape: key.code == KeyCode::Esc });
        } else {
            // No reply holds a key such as Tab, so that is the player's.
            self.skipping = None;
            return self.push(Event::Key(key));
        }
        Vec::new()
    }
}

/// crossterm reports `ESC` and a character that arrive together as that character with Alt.
fn with_alt(key: KeyEvent) -> Option<char> {
    let bare = KeyEvent { modifiers: key.modifiers - KeyModifiers::ALT, ..key };
    character(bare).filter(|_| key.modifiers.contains(KeyModifiers::ALT))
}

fn character(key: KeyEvent) -> Option<char> {
    let is_bare =
        key.kind == KeyEventKind::Press && (key.modifiers - KeyModifiers::SHIFT).is_empty();
    match key.code {
        KeyCode::Esc if is_bare => Some('\x1b'),
        KeyCode::Char(letter) if is_bare && letter.is_ascii() => Some(letter),
        _ => None,
    }
}

const LONGEST_SEQUENCE: usize = 24;
/// After `ESC`, these begin a string: OSC, DCS, APC, PM and SOS.
const STRING_STARTS: [char; 5] = [']', 'P', '_', '^', 'X'];

/// What an escape sequence means, read from as much of it as has come.
enum Reading {
    Unfinished,
    /// A sequence, and what it means if it means anything to us.
    Whole(Option<Event>),
    PasteStart,
    /// The start of a reply that holds text.
    ReplyStart,
    /// No sequence, but keys that somebody typed.
    Typed,
}

/// The `ESC` may be missing: it was given up on, or an earlier Alt+[ swallowed it.
fn read_sequence(sequence: &str) -> Reading {
    if sequence.len() > LONGEST_SEQUENCE {
        return Reading::Typed;
    }
    if sequence.starts_with(|first: char| first.is_ascii_digit()) {
        return read_tail(sequence);
    }
    let body = sequence.strip_prefix('\x1b').unwrap_or(sequence);
    if body != sequence && body.starts_with(STRING_STARTS) {
        return Reading::ReplyStart;
    }
    let Some(rest) = body.strip_prefix(['[', 'O']) else {
        return if body.is_empty() { Reading::Unfinished } else { Reading::Typed };
    };
    // The characters up to `?` are a control sequence's parameters and intermediates.
    let ending = rest.trim_start_matches(|c| matches!(c, '!'..='?'));
    let parameters = &rest[..rest.len() - ending.len()];
    match (parameters, ending) {
        (_, "") => Reading::Unfinished,
        ("200", "~") => Reading::PasteStart,
        ("", "O") => Reading::Whole(Some(Event::FocusLost)),
        ("", "I") => Reading::Whole(None),
        _ => match key_of(parameters, ending) {
            Some(key) => Reading::Whole(Some(Event::Key(key))),
            None if parameters.is_empty() => Reading::Typed,
            None => Reading::Whole(None),
        },
    }
}

/// crossterm drops the start of a reply such as `ESC[>0;276;0c`, and reports the rest as keys.
fn read_tail(sequence: &str) -> Reading {
    match sequence.trim_start_matches(|c| matches!(c, '0'..='9' | ';')) {
        "" => Reading::Unfinished,
        ending if sequence.contains(';') && ending != "\x1b" => Reading::Whole(None),
        _ => Reading::Typed,
    }
}

/// Parameters are `code;modifiers:kind`, any of which may be left out.
fn key_of(parameters: &str, ending: &str) -> Option<KeyEvent> {
    let number =
        |field, part| parameters.split(';').nth(field)?.split(':').nth(part)?.parse::<u32>().ok();
    let code = match (ending, number(0, 0)) {
        ("A", _) => KeyCode::Up,
        ("B", _) => KeyCode::Down,
        ("C", _) => KeyCode::Right,
        ("D", _) => KeyCode::Left,
        ("H", _) | ("~", Some(1 | 7)) => KeyCode::Home,
        ("F", _) | ("~", Some(4 | 8)) => KeyCode::End,
        ("P", _) | ("~", Some(11)) => KeyCode::F(1),
        ("~", Some(5)) => KeyCode::PageUp,
        ("~", Some(6)) => KeyCode::PageDown,
        ("u", Some(9)) => KeyCode::Tab,
        ("u", Some(13)) => KeyCode::Enter,
        ("u", Some(27)) => KeyCode::Esc,
        ("u", Some(127)) => KeyCode::Backspace,
        ("u", Some(code @ 32..0xe000)) => KeyCode::Char(char::from_u32(code)?),
        _ => return None,
    };
    let mask = number(1, 0).map_or(0, |modifiers| modifiers.saturating_sub(1));
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::ALT, mask & 2 != 0);
    modifiers.set(KeyModifiers::CONTROL, mask & 4 != 0);
    modifiers.set(KeyModifiers::SUPER, mask & 8 != 0);
    let kind = match number(1, 1) {
        Some(2) => KeyEventKind::Repeat,
        Some(3) => KeyEventKind::Release,
        _ => KeyEventKind::Press,
    };
    Some(KeyEvent::new_with_kind(code, modifiers, kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    fn rejoined(input: &str) -> Vec<Event> {
        let mut rejoiner = Rejoiner::default();
        let code = |c| if c == '\x1b' { KeyCode::Esc } else { KeyCode::Char(c) };
        let events: Vec<_> = input.chars().flat_map(|c| rejoiner.push(press(code(c)))).collect();
        [events, rejoiner.flush()].concat()
    }

    #[test]
    fn a_split_sequence_is_one_key() {
        assert_eq!(rejoined("\x1b[A"), [press(KeyCode::Up)]);
        assert_eq!(rejoined("\x1bOC"), [press(KeyCode::Right)]);
        assert_eq!(rejoined("[D"), [press(KeyCode::Left)]);
        assert_eq!(rejoined("\x1b[6~"), [press(KeyCode::PageDown)]);
        assert_eq!(rejoined("\x1b[O"), [Event::FocusLost]);
    }

    #[test]
    fn a_split_release_is_still_a_release() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Char('a'), KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(rejoined("\x1b[97;1:3u"), [Event::Key(release)]);
    }

    #[test]
    fn keys_that_only_look_like_a_start_are_all_kept() {
        let [esc, a, bracket] = [KeyCode::Esc, KeyCode::Char('a'), KeyCode::Char('[')].map(press);
        assert_eq!(rejoined("\x1b"), std::slice::from_ref(&esc));
        assert_eq!(rejoined("\x1ba[a"), [esc.clone(), a.clone(), bracket, a]);
        assert_eq!(rejoined("\x1b\x1b[B"), [esc, press(KeyCode::Down)]);
    }

    #[test]
    fn a_split_reply_is_dropped_whole_and_the_next_key_is_kept() {
        for reply in ["\x1b]11;rgb:0/0/0\x1b\\", "\x1b[?62;22c", "\x1b[?2026;2$y", "0;276;0c"] {
            assert_eq!(rejoined(&format!("{reply}a")), [press(KeyCode::Char('a'))], "{reply:?}");
        }
    }

    #[test]
    fn digits_that_are_typed_are_kept() {
        assert_eq!(rejoined("48q"), ['4', '8', 'q'].map(KeyCode::Char).map(press));
    }

    #[test]
    fn a_split_paste_or_mouse_report_plays_nothing() {
        assert_eq!(rejoined("\x1b[200~wasd"), []);
        assert_eq!(rejoined("\x1b[<0;10;5m"), []);
    }
}
