//! What a person is called in a match.
//!
//! A name is *basic* if every release reads it: up to 32 bytes of letters, digits and a few signs.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use textwrap::core::display_width;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

const MAX_CELLS: usize = 32;
/// The scripts of India and Thailand take three bytes for each letter or mark.
const MAX_BYTES: usize = 64;
const MAX_BASIC_BYTES: usize = 32;
/// What parts a name in other scripts: two middle dots, the Japanese double hyphen, the Hebrew
/// geresh and gershayim, and the Tibetan tsheg.
const SEPARATORS: [char; 6] = ['·', '・', '゠', '\u{5f3}', '\u{5f4}', '\u{f0b}'];
/// They choose the shapes of the letters beside them, as in Persian and Sinhala.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Short plain text, safe in a terminal, a record, a line of the protocol and double quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(ArrayString<MAX_BYTES>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name is letters, digits, spaces and - _ . ' @, and this has U+{:04X}", u32::from(*.0))]
    Character(char),
    #[error("a name must begin with a letter or a digit")]
    Start,
    #[error("a name is at most {MAX_CELLS} columns wide, and {MAX_BYTES} bytes long")]
    Length,
}

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For someone who is known only by a number, such as `player 2`.
    pub fn numbered(noun: &'static str, number: u32) -> Self {
        Self(ArrayString::from(&format!("{noun} {number}")).unwrap_or_default())
    }

    /// All the ways to type one name give the same result.
    pub fn typed(text: &str) -> Result<Self, NameError> {
        let text = cleaned(text);
        if let Some(refused) = text.chars().find(|&c| !is_allowed(c)) {
            return Err(NameError::Character(refused));
        }
        if !text.starts_with(can_begin) {
            return Err(NameError::Start);
        }
        let name = ArrayString::from(&text).ok().filter(|name| display_width(name) <= MAX_CELLS);
        name.map(Self).ok_or(NameError::Length)
    }

    /// The nearest name to a login. One that is a basic name keeps its domain, since stored scores
    /// go by it.
    pub fn of_login(login: &str) -> Option<Self> {
        Self::basic(login).or_else(|| {
            let user = cleaned(without_domain(login.trim()));
            let parts: Vec<_> =
                user.split(|c| !is_allowed(c)).filter(|it| !it.is_empty()).collect();
            let user = parts.join("-");
            let user = user.trim_start_matches(|c| !can_begin(c));
            starts_of(user).find_map(|start| Self::typed(start).ok())
        })
    }

    /// What the bot is called that plays in this person's place. It is a basic name.
    pub fn of_bot(self) -> Self {
        let owner = self.to_basic();
        let named = |start: &str| Self::basic(&format!("{}'s bot", start.trim_end()));
        starts_of(owner.as_str()).find_map(named).unwrap_or(self)
    }

    /// The nearest name that every release reads.
    pub fn to_basic(self) -> Self {
        let text = self.0.replace(SEPARATORS, " ").replace(|c| !is_basic(c), "");
        // A name's first character is a basic name by itself.
        starts_of(&text).find_map(Self::basic).unwrap_or(self)
    }

    /// Whether someone who types this means this name.
    pub fn is_meant_by(&self, text: &str) -> bool {
        cleaned(&self.0).to_lowercase() == cleaned(text).to_lowercase()
    }

    fn basic(text: &str) -> Option<Self> {
        let text = text.trim();
        let fits = (1..=MAX_BASIC_BYTES).contains(&text.len()) && text.chars().all(is_basic);
        ArrayString::from(text).ok().filter(|_| fits).map(Self)
    }
}

fn is_basic(character: char) -> bool {
    character.is_alphanumeric() || " -_.'@".contains(character)
}

fn is_allowed(character: char) -> bool {
    is_basic(character)
        || is_combining_mark(character)
        || SEPARATORS.contains(&character)
        || JOINERS.contains(&character)
}

/// A mark would settle on whatever is drawn before the name, and some letters are invisible.
fn can_begin(character: char) -> bool {
    let is_seen = !character.is_whitespace() && display_width(&character.to_string()) > 0;
    is_basic(character) && is_seen && !is_combining_mark(character)
}

/// One spelling for what keyboards, input methods and word processors spell in several ways.
fn cleaned(text: &str) -> String {
    let mut plain = String::new();
    for character in text.trim().chars() {
        match character {
            '‘' | '’' | '´' | '′' => plain.push('\''),
            '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{5be}' => plain.push('-'),
            '\u{2027}' => plain.push('·'),
            '＝' => plain.push('゠'),
            // Hints of where to break a line, a byte-order mark, and the choice of an emoji's look.
            '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => {}
            // The full-width and half-width forms.
            '\u{ff00}'..='\u{ffef}' => decompose_compatible(character, |it| plain.push(it)),
            _ if character.is_whitespace() && !character.is_control() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    let words: Vec<_> = plain.split(' ').filter(|word| !word.is_empty()).collect();
    words.join(" ").nfc().collect()
}

/// The `ann` of `CORP\ann`, `CORP/ann`, Samba's `CORP+ann` or `ann@corp.example`.
fn without_domain(login: &str) -> &str {
    let user = match login.split_once('+') {
        Some((domain, user)) if !domain.contains(char::is_lowercase) => user,
        _ => login,
    };
    let user = user.rsplit(['\\', '/']).find(|part| !part.is_empty()).unwrap_or(user);
    user.split('@').find(|part| !part.is_empty()).unwrap_or(user)
}

/// The ways to cut a text to the size of a name, longest first.
fn starts_of(text: &str) -> impl Iterator<Item = &str> {
    (1..=MAX_BYTES).rev().filter_map(|end| text.get(..end))
}

/// For a name from a file or another player. A basic one stays as it is spelt, since stored scores
/// go by it.
impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        Self::basic(text).map_or_else(|| Self::typed(text), Ok)
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::text::is_printable;

    #[test]
    fn a_name_may_be_in_any_script() {
        for text in ["प्रिया शर्मा", "น้ำ", "தமிழ்", "علی\u{200c}رضا", "ジョン・スミス", "Gal·la", "-x"]
        {
            assert_eq!(Name::typed(text).unwrap().as_str(), text);
        }
    }

    #[test]
    fn the_ways_to_type_a_name_give_one_spelling() {
        let cases = [
            (" Jose\u{301}\u{a0} O’Neil\n", "José O'Neil"),
            ("山田\u{3000}太郎", "山田 太郎"),
            ("ｼﾞｮﾝ･ｽﾐｽ", "ジョン・スミス"),
            ("\u{feff}Ａｎｎ–Marie\u{200b}", "Ann-Marie"),
            ("\u{1112}\u{1161}\u{11ab}", "한"),
        ];
        for (typed, clean) in cases {
            assert_eq!(Name::typed(typed).unwrap().as_str(), clean);
        }
    }

    #[test]
    fn what_is_no_name_is_refused_with_its_cause() {
        for refused in ['\x1b', '\n', '\t', '\u{85}', '\u{202e}', '\u{200f}', ';', '=', '$'] {
            assert_eq!(Name::typed(&format!("a{refused}b")), Err(NameError::Character(refused)));
        }
        for text in ["", " ", "\u{301}\u{302}", "\u{93e}", "\u{200c}", "\u{3164}", "・"] {
            assert_eq!(Name::typed(text), Err(NameError::Start), "{text:?}");
        }
        for text in ["a".repeat(33), "山".repeat(17), format!("x{}", "\u{301}".repeat(32))] {
            assert_eq!(Name::typed(&text), Err(NameError::Length));
        }
    }

    #[test]
    fn a_bot_is_named_after_its_owner_however_long_that_name_is() {
        let bot = |owner: &str| Name::typed(owner).unwrap().of_bot().to_string();
        assert_eq!(bot("ann"), "ann's bot");
        assert_eq!(bot(&"山".repeat(16)), "山".repeat(8) + "'s bot");
    }

    #[test]
    fn a_basic_name_that_was_stored_is_read_as_it_is() {
        for text in ["a  b", "Ａｎｎ", "\u{1112}\u{1161}\u{11ab}", "\u{93e}"] {
            assert_eq!(text.parse::<Name>().unwrap().as_str(), text);
        }
    }

    #[test]
    fn a_name_with_any_character_is_safe_is_read_back_and_has_a_basic_form() {
        let texts = ('\0'..='\u{1ffff}').flat_map(|c| [format!("{c}"), format!("e{c}\u{323}")]);
        for name in texts.filter_map(|text| Name::typed(&text).ok()) {
            let text = name.as_str();
            assert!(is_printable(text) && !text.contains(['"', '$', '`', '\\', '!', '%', ';']));
            assert_eq!(text.parse(), Ok(name));
            assert!(Name::basic(name.to_basic().as_str()).is_some(), "{text:?}");
        }
    }
}
