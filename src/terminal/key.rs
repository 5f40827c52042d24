//! A key, whatever its letter case and layout, and however the terminal sent it.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, ModifierKeyCode};

use crate::engine::text::quoted;

/// The left and right of a pair are one key.
const SHIFT: KeyCode = KeyCode::Modifier(ModifierKeyCode::LeftShift);
const CONTROL: KeyCode = KeyCode::Modifier(ModifierKeyCode::LeftControl);
const ALT: KeyCode = KeyCode::Modifier(ModifierKeyCode::LeftAlt);

/// Help shows the arrow keys as these signs, so the config file takes them too.
const ARROWS: [(char, KeyCode); 4] =
    [('←', KeyCode::Left), ('→', KeyCode::Right), ('↑', KeyCode::Up), ('↓', KeyCode::Down)];

/// The first name of each key is the one shown.
const NAMES: [(&str, KeyCode); 24] = [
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
    ("Shift", SHIFT),
    ("Ctrl", CONTROL),
    ("Control", CONTROL),
    ("Alt", ALT),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    control: bool,
    alt: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("{} is not a key; use one character or a name such as Left, Space, F1 or Ctrl-R", quoted(.0))]
pub struct UnknownKey(String);

impl Key {
    pub const INTERRUPT: Self = Self { control: true, ..Self::plain(KeyCode::Char('c')) };
    pub const ESCAPE: Self = Self::plain(KeyCode::Esc);

    const fn plain(code: KeyCode) -> Self {
        Self { code, control: false, alt: false }
    }

    /// `None` for keys that cannot be bound, such as Caps Lock. Super and the like are ignored.
    pub(super) fn of(event: KeyEvent) -> Option<Self> {
        use ModifierKeyCode::{
            LeftAlt, LeftControl, LeftShift, RightAlt, RightControl, RightShift,
        };
        let control = event.modifiers.contains(KeyModifiers::CONTROL);
        let alt = event.modifiers.intersects(KeyModifiers::ALT | KeyModifiers::META);
        let code = match event.code {
            KeyCode::Modifier(LeftShift | RightShift) => return Some(Self::plain(SHIFT)),
            KeyCode::Modifier(LeftControl | RightControl) => return Some(Self::plain(CONTROL)),
            KeyCode::Modifier(LeftAlt | RightAlt) => return Some(Self::plain(ALT)),
            // Windows reports AltGr, which only chooses the character, as both.
            code @ KeyCode::Char(_) if cfg!(windows) && control && alt => {
                return Some(Self::plain(code).folded());
            }
            KeyCode::BackTab => KeyCode::Tab,
            code @ (KeyCode::Char(_) | KeyCode::F(_)) => code,
            code => NAMES.iter().find(|&&(_, named)| named == code)?.1,
        };
        Some(Self { code, control, alt }.folded())
    }

    /// One key for all that a terminal sends alike.
    fn folded(self) -> Self {
        let KeyCode::Char(letter) = self.code else { return self };
        let (code, control) = match (letter.to_lowercase().next().unwrap_or(letter), self.control) {
            ('h', true) => (KeyCode::Backspace, false),
            ('i', true) => (KeyCode::Tab, false),
            ('j' | 'm', true) => (KeyCode::Enter, false),
            (letter, control) => (KeyCode::Char(letter), control),
        };
        Self { code, control, ..self }
    }

    /// What this key stands for when it has no binding of its own: the key in the same place on a
    /// QWERTY keyboard, or for a digit the arrow that shares its key on the keypad.
    pub fn on_qwerty(self) -> Self {
        let KeyCode::Char(typed) = self.code else { return self };
        let code = match qwerty_character(typed).unwrap_or(typed) {
            '8' => KeyCode::Up,
            '4' => KeyCode::Left,
            '2' => KeyCode::Down,
            '6' => KeyCode::Right,
            // In a layout that is not known any letter may be the C, and Ctrl-C must always quit.
            letter if self.control && is_non_latin(letter) => KeyCode::Char('c'),
            letter => KeyCode::Char(letter),
        };
        Self { code, ..self }.folded()
    }

    /// The lone modifier that is held for this key, and the key without it.
    pub fn split_chord(self) -> Option<(Self, Self)> {
        match self {
            Self { control: true, .. } => {
                Some((Self::plain(CONTROL), Self { control: false, ..self }))
            }
            Self { alt: true, .. } => Some((Self::plain(ALT), self.without_alt())),
            Self { code: KeyCode::Char(typed), .. } if unshifted(typed) != typed => {
                Some((Self::plain(SHIFT), Self::plain(KeyCode::Char(unshifted(typed)))))
            }
            _ => None,
        }
    }

    pub fn without_alt(self) -> Self {
        Self { alt: false, ..self }
    }

    /// Whether both are one key of the keyboard, whatever modifiers were down.
    pub(super) fn shares_place(self, other: Self) -> bool {
        let place = |key: Self| match key.code {
            KeyCode::Char(typed) => KeyCode::Char(unshifted(typed)),
            code => code,
        };
        place(self) == place(other)
    }

    pub fn is_character(self) -> bool {
        matches!(self.code, KeyCode::Char(_))
    }

    pub fn arrow(self) -> Option<char> {
        let &(arrow, _) = ARROWS.iter().find(|&&(_, code)| code == self.code)?;
        (!self.control && !self.alt).then_some(arrow)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.control {
            f.write_str("Ctrl-")?;
        }
        if self.alt {
            f.write_str("Alt-")?;
        }
        match (NAMES.iter().find(|&&(_, code)| code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::Char(letter)) if self.control || self.alt => {
                write!(f, "{}", letter.to_ascii_uppercase())
            }
            (None, code) => write!(f, "{code}"),
        }
    }
}

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let lower = text.to_lowercase();
        let (mut name, mut control, mut alt) = (lower.as_str(), false, false);
        while let Some((modifier, rest)) = name.split_once(['-', '+']) {
            match modifier {
                "ctrl" | "control" => control = true,
                "alt" => alt = true,
                _ => break,
            }
            name = rest;
        }
        let code = code_named(name).ok_or_else(|| UnknownKey(text.into()))?;
        Ok(Self { code, control, alt }.folded())
    }
}

fn code_named(name: &str) -> Option<KeyCode> {
    if let Ok(letter) = name.parse::<char>() {
        let arrow = ARROWS.iter().find(|&&(sign, _)| sign == letter).map(|&(_, code)| code);
        return arrow.or((!letter.is_control()).then_some(KeyCode::Char(letter)));
    }
    let name = name.replace([' ', '_', '-'], "");
    if let Some(&(_, code)) = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
        return Some(code);
    }
    let number = name.strip_prefix('f')?.parse().ok()?;
    (1..=24).contains(&number).then_some(KeyCode::F(number))
}

/// The characters of other keyboard layouts, each with the QWERTY keys in the same places. One that
/// is also ASCII is left out, since nothing tells which layout it came from.
#[rustfmt::skip]
const LAYOUTS: [(&str, &str); 9] = [
    // Russian.
    ("ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    // Ukrainian and Belarusian, where they differ from it.
    ("іїєў", "s]'o"),
    // Greek.
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    // Hebrew.
    ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."),
    // Arabic, then Persian where it differs.
    ("ذضصثقفغعهخحجدشسيبلاتنمكطئءؤرىةوزظ؟", "`qwertyuiop[]asdfghjkl;'zxcvnm,./?"),
    ("یکگچپ", "d;']m"),
    // Korean, two-set.
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ", "qwertyuiopasdfghjklzxcvbnmqwertop"),
    // Thai Kedmanee.
    ("ๆไำพะัีรนยฟหกดเ้่าสผปแอิืทมใ", "qwertyuiopasdfghjklzxcvbnm,."),
    // What Japanese and Chinese input methods make of the vowels and the punctuation.
    ("あいうえお\u{3000}、。ー・", "aiueo ,.-/"),
];

/// The characters that Shift gives on an American keyboard, and the keys that give them.
const SHIFTED: (&str, &str) = ("~!@#$%^&*()_+{}|:\"<>?", "`1234567890-=[]\\;',./");

/// The full-width forms of ASCII, as input methods send them, are this far from it.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

fn qwerty_character(character: char) -> Option<char> {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET),
        _ => LAYOUTS.into_iter().find_map(|layout| look_up(character, layout)),
    }
}

fn unshifted(character: char) -> char {
    look_up(character, SHIFTED).unwrap_or(character)
}

/// Whether it is a letter of a script other than Latin.
fn is_non_latin(character: char) -> bool {
    character >= '\u{370}' && character.is_alphabetic()
}

fn look_up(character: char, (from, to): (&str, &str)) -> Option<char> {
    from.chars().zip(to.chars()).find(|&(from, _)| from == character).map(|(_, to)| to)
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
            ("alt+ctrl--", "Ctrl-Alt--"),
            ("control", "Ctrl"),
            ("f1", "F1"),
            ("←", "Left"),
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
    fn letters_of_other_layouts_stand_for_the_keys_under_them() {
        for typed in ["Ы", "і", "σ", "Σ", "ד", "س", "ㄴ", "ห", "Ｓ"] {
            assert_eq!(key(typed).on_qwerty(), key("s"), "{typed}");
        }
        assert_eq!(key("？").on_qwerty(), key("?"));
    }

    #[test]
    fn ctrl_c_is_found_in_any_layout() {
        for typed in ["с", "ψ", "ב", "ㅊ", "ؤ", "แ", "ც", "գ"] {
            assert_eq!(key(&format!("ctrl-{typed}")).on_qwerty(), Key::INTERRUPT, "{typed}");
        }
        assert_eq!(key("ctrl-é").on_qwerty(), key("ctrl-é"));
    }

    #[test]
    fn every_character_has_one_place() {
        for (from, to) in LAYOUTS.into_iter().chain([SHIFTED]) {
            assert_eq!(from.chars().count(), to.len(), "{from}");
        }
        for (from, to) in LAYOUTS {
            assert_eq!(from.chars().flat_map(qwerty_character).collect::<String>(), to);
        }
    }
}
