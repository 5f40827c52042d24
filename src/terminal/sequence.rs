//! What an escape sequence means, read from as much of it as has come.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

const LONGEST_SEQUENCE: usize = 24;
/// After `ESC`, these begin a string: OSC, DCS, APC, PM and SOS.
pub const STRING_STARTS: [char; 5] = [']', 'P', '_', '^', 'X'];

pub enum Reading {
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
pub fn read(sequence: &str) -> Reading {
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
