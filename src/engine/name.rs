//! What a person is called in a match.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// As long as a login name can be.
const MAX_BYTES: usize = 32;

/// Short plain text, safe in a terminal, a record and a line of the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(ArrayString<MAX_BYTES>);

#[derive(Debug, thiserror::Error)]
#[error("a name is 1 to {MAX_BYTES} bytes of letters, digits, spaces and - _ . ' @")]
pub struct NameError;

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For someone who is known only by a number, such as `player 2`.
    pub fn numbered(noun: &'static str, number: u32) -> Self {
        Self(ArrayString::from(&format!("{noun} {number}")).unwrap_or_default())
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = ArrayString::from(text.trim()).map_err(|_| NameError)?;
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || " -_.'@".contains(c));
        if is_plain && !name.is_empty() { Ok(Self(name)) } else { Err(NameError) }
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

    #[test]
    fn a_name_is_short_plain_text() {
        assert_eq!(" José O'Neil ".parse::<Name>().unwrap().as_str(), "José O'Neil");
        for text in ["", " ", "a\x1b[2J", "a\nb", "a\u{202e}", "a;b=c", &"é".repeat(17)] {
            assert!(text.parse::<Name>().is_err(), "{text:?}");
        }
    }
}
