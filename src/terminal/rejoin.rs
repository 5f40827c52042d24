//! Puts back together the escape sequences that a slow link cut in two.
//!
//! An arrow that arrives as `ESC`, a gap, `[A` is reported as three keys, and `A` means "left".

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

const LONGEST_SEQUENCE: usize = 24;

#[derive(Debug, Default)]
pub struct Rejoiner {
    /// Keys that may turn out to be one sequence.
    held: Vec<KeyEvent>,
    /// The start of a paste was cut, so its text comes as keys until the input rests.
    in_paste: bool,
}

impl Rejoiner {
    /// Whether [`Self::rest`] should be called if nothing comes soon.
    pub fn is_waiting(&self) -> bool {
        self.in_paste || !self.held.is_empty()
    }

    /// Nothing more came, so what was held back was typed.
    pub fn rest(&mut self) -> Vec<Event> {
        self.in_paste = false;
        self.held.drain(..).map(Event::Key).collect()
    }

    /// Takes the next event, and returns those that are now certain.
    pub fn push(&mut self, event: Event) -> Vec<Event> {
        let Event::Key(key) = event else { return vec![event] };
        if self.in_paste {
            return Vec::new();
        }
        let mut sequence: String = self.held.iter().filter_map(|&key| character(key)).collect();
        sequence.extend(character(key));
        match character(key).map_or(Reading::Typed, |_| read(&sequence)) {
            Reading::Unfinished => self.held.push(key),
            Reading::Paste => *self = Self { held: Vec::new(), in_paste: true },
            Reading::Whole(event) => {
                self.held.clear();
                return event.into_iter().collect();
            }
            Reading::Typed if self.held.is_empty() => return vec![event],
            Reading::Typed => return [self.rest(), self.push(event)].concat(),
        }
        Vec::new()
    }
}

enum Reading {
    Unfinished,
    /// A sequence, and what it means if it means anything to us.
    Whole(Option<Event>),
    Paste,
    Typed,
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

/// The `ESC` may be missing: it was given up on, or an earlier Alt+[ swallowed it.
fn read(sequence: &str) -> Reading {
    let body = sequence.strip_prefix('\x1b').unwrap_or(sequence);
    let Some(rest) = body.strip_prefix(['[', 'O']) else {
        return if body.is_empty() { Reading::Unfinished } else { Reading::Typed };
    };
    let ending = rest.trim_start_matches(|c| matches!(c, '0'..='9' | ';' | ':' | '<'));
    let parameters = &rest[..rest.len() - ending.len()];
    match (parameters, ending) {
        _ if sequence.len() > LONGEST_SEQUENCE => Reading::Typed,
        (_, "") => Reading::Unfinished,
        ("200", "~") => Reading::Paste,
        ("", "O") => Reading::Whole(Some(Event::FocusLost)),
        ("", "I") => Reading::Whole(None),
        _ => match key_of(parameters, ending) {
            Some(key) => Reading::Whole(Some(Event::Key(key))),
            None if parameters.is_empty() => Reading::Typed,
            None => Reading::Whole(None),
        },
    }
}

/// Parameters are `code;modifiers:motion`, any of which may be left out.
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
    let control = number(1, 0).is_some_and(|modifiers| modifiers.saturating_sub(1) & 4 != 0);
    let kind = match number(1, 1) {
        Some(2) => KeyEventKind::Repeat,
        Some(3) => KeyEventKind::Release,
        _ => KeyEventKind::Press,
    };
    Some(KeyEvent::new_with_kind(
        code,
        if control { KeyModifiers::CONTROL } else { KeyModifiers::NONE },
        kind,
    ))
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
        [events, rejoiner.rest()].concat()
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
    fn a_split_paste_or_mouse_report_plays_nothing() {
        assert_eq!(rejoined("\x1b[200~wasd"), []);
        assert_eq!(rejoined("\x1b[<0;10;5m"), []);
    }
}
