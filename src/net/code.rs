//! The secret that a guest must give over TCP.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::store::entropy;

const MAX_BYTES: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

#[derive(Debug, thiserror::Error)]
#[error("a code is up to {MAX_BYTES} letters and digits, with dashes or spaces if you like")]
pub struct CodeError;

impl Code {
    /// Twelve digits, which sound like nothing else when they are read out.
    pub fn random() -> Self {
        let groups = [(); 3].map(|()| format!("{:04}", entropy() % 10_000));
        Self(groups.join("-"))
    }

    fn symbols(&self) -> impl Iterator<Item = char> {
        self.0.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
}

/// A code is passed on by word of mouth, so letter case and separators do not count.
impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.symbols().eq(other.symbols())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let code = Self(text.trim().replace(' ', "-"));
        let is_plain = code.0.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
        let fits = code.symbols().next().is_some() && code.0.len() <= MAX_BYTES;
        if is_plain && fits { Ok(code) } else { Err(CodeError) }
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_the_same_however_it_was_taken_down() {
        let code = |text: &str| text.parse::<Code>().ok();
        assert_eq!(code("Red Fox 12"), code("redfox-12"));
        assert_ne!(code("redfox"), code("redfox1"));
        assert_eq!([code(""), code("--"), code("a\x1b")], [None, None, None]);
    }
}
