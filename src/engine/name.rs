//! What a person is called in a match.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The field of a setup that names an opponent at another terminal.
pub const REMOTE_FIELD: &str = "remote";
/// As long as a login name can be.
const MAX_BYTES: usize = 32;

/// Short plain text, safe in a terminal, a record and a line of the protocol. It is kept inline, so
/// that a setup that holds one can still be copied.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name {
    bytes: [u8; MAX_BYTES],
    length: u8,
}

#[derive(Debug, thiserror::Error)]
#[error("a name is 1 to {MAX_BYTES} bytes of letters, digits, spaces and - _ . ' @")]
pub struct NameError;

impl Name {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }

    /// For someone who is known only by a number, such as `player 2`.
    pub fn numbered(noun: &'static str, number: u32) -> Self {
        Self::unchecked(&format!("{noun} {number}"))
    }

    fn unchecked(text: &str) -> Self {
        let mut bytes = [0; MAX_BYTES];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() as u8 }
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        let is_plain = text.chars().all(|c| c.is_alphanumeric() || " -_.'@".contains(c));
        let fits = (1..=MAX_BYTES).contains(&text.len());
        if is_plain && fits { Ok(Self::unchecked(text)) } else { Err(NameError) }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_short_plain_text() {
        assert_eq!(" José O'Neil ".parse::<Name>().unwrap().as_str(), "José O'Neil");
        for text in ["", " ", "a\x1b[2J", "a\nb", "a\u{202e}", "a;b=c", &"é".repeat(17)] {
            assert!(text.parse::<Name>().is_err(), "{text:?}");
        }
    }
}
