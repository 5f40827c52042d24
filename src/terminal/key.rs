//! A key, whatever its letter case and however the terminal sent it.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::engine::text::quoted;

/// The first name of each key is the one shown.
const NAMES: [(&str, KeyCode); 20] = [
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Space", KeyCode::Char(' ')),
    ("Enter", KeyCode::Enter),
    ("Return", KeyCode::Enter),
    ("Tab", KeyCode::Tab),
    ("Esc", KeyCode::Esc),
    ("Escape", KeyCode::Esc),
    ("Backspace", KeyCode::Backspace),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PgUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
    ("PgDn", KeyCode::PageDown),
    ("Insert", KeyCode::Insert),
    ("Delete", KeyCode::Delete),
    ("Del", KeyCode::Delete),
];

/// The same keys of a keyboard, in the Russian layout and in QWERTY.
const RUSSIAN: &str = "ёйцукенгшщзхъфывапролджэячсмитьбю";
const QWERTY: &str = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    control: bool,
}

impl Key {
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), control: true };
    pub const ESCAPE: Self = Self { code: KeyCode::Esc, control: false };

    /// `None` for keys that cannot be bound, such as Shift by itself.
    pub(super) fn of(event: KeyEvent) -> Option<Self> {
        // Alt is let through: it is also how an Esc and the next key look when they arrive together.
        let is_plain = !event.modifiers.intersects(KeyModifiers::SUPER | KeyModifiers::HYPER);
        let is_known = matches!(event.code, KeyCode::Char(_) | KeyCode::F(_))
            || NAMES.iter().any(|&(_, code)| code == event.code);
        let control = event.modifiers.contains(KeyModifiers::CONTROL);
        (is_plain && is_known).then(|| Self::folded(event.code, control))
    }

    /// One key for all that a terminal sends alike.
    fn folded(code: KeyCode, control: bool) -> Self {
        let KeyCode::Char(letter) = code else { return Self { code, control } };
        let (code, control) = match (letter.to_lowercase().next().unwrap_or(letter), control) {
            ('h', true) => (KeyCode::Backspace, false),
            ('i', true) => (KeyCode::Tab, false),
            ('j' | 'm', true) => (KeyCode::Enter, false),
            (letter, control) => (KeyCode::Char(letter), control),
        };
        Self { code, control }
    }

    /// The QWERTY key in the same place as a Russian letter.
    pub fn on_qwerty(self) -> Self {
        let mut places = RUSSIAN.chars().zip(QWERTY.chars());
        let place = places.find(|&(russian, _)| self.code == KeyCode::Char(russian));
        place.map_or(self, |(_, latin)| Self::folded(KeyCode::Char(latin), self.control))
    }

    /// Whether both are one key of the keyboard, with or without Ctrl.
    pub(super) fn shares_place(self, other: Self) -> bool {
        self.code == other.code
    }

    pub fn is_character(self) -> bool {
        matches!(self.code, KeyCode::Char(_))
    }

    pub fn arrow(self) -> Option<char> {
        let arrow = match self.code {
            KeyCode::Left => '←',
            KeyCode::Right => '→',
            KeyCode::Up => '↑',
            KeyCode::Down => '↓',
            _ => return None,
        };
        (!self.control).then_some(arrow)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.control { "Ctrl-" } else { "" };
        match (NAMES.iter().find(|&&(_, code)| code == self.code), self.code) {
            (Some((name, _)), _) => write!(f, "{prefix}{name}"),
            (None, KeyCode::Char(letter)) if self.control => {
                write!(f, "Ctrl-{}", letter.to_ascii_uppercase())
            }
            (None, code) => write!(f, "{prefix}{code}"),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let prefixes = ["ctrl-", "ctrl+", "control-", "control+"];
        let controlled = prefixes.iter().find_map(|prefix| lower.strip_prefix(prefix));
        let code = code_named(controlled.unwrap_or(&lower)).ok_or_else(|| {
            format!(
                "{} is not a key; use one character or a name such as Left, Space, F1 or Ctrl-R",
                quoted(text)
            )
        })?;
        Ok(Self::folded(code, controlled.is_some()))
    }
}

fn code_named(name: &str) -> Option<KeyCode> {
    if let Ok(letter) = name.parse::<char>() {
        return (!letter.is_control()).then_some(KeyCode::Char(letter));
    }
    let name = name.replace([' ', '_', '-'], "");
    let function = name.strip_prefix('f').and_then(|number| number.parse().ok());
    let named = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
    named
        .map(|&(_, code)| code)
        .or(function.filter(|number| (1..=24).contains(number)).map(KeyCode::F))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Key {
        name.parse().unwrap()
    }

    #[test]
    fn names_are_read_as_people_type_them_and_shown_one_way() {
        for (typed, shown) in [
            ("A", "a"),
            ("page_down", "PageDown"),
            (" ", "Space"),
            ("CTRL+r", "Ctrl-R"),
            ("ctrl-h", "Backspace"),
            ("f1", "F1"),
            ("-", "-"),
            ("Ж", "ж"),
        ] {
            assert_eq!(key(typed).to_string(), shown);
            assert_eq!(key(shown), key(typed));
        }
    }

    #[test]
    fn what_is_no_key_is_refused() {
        for name in ["", "leftt", "f99", "ctrl-", "\x1b"] {
            assert!(name.parse::<Key>().is_err(), "{name:?}");
        }
    }

    #[test]
    fn russian_letters_stand_for_the_keys_under_them() {
        assert_eq!(RUSSIAN.chars().count(), QWERTY.len());
        assert_eq!(key("Ф").on_qwerty(), key("a"));
        assert_eq!(key("ctrl-с").on_qwerty(), Key::INTERRUPT);
    }
}
