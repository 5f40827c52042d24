//! The hold and the queue that a comment gives, and how they go on from page to page.

use super::{FumenError, QUIZ};
use crate::tetris::{Kind, Opening};

#[derive(Default)]
pub struct Quiz<'a> {
    pub hold: Option<Kind>,
    /// The current piece, and then the next ones.
    pub queue: Vec<Kind>,
    /// What follows a `;`: a remark, or the quiz to go on with.
    sequel: &'a str,
}

impl<'a> Quiz<'a> {
    /// Any other comment is a quiz without pieces.
    pub fn of(comment: &'a str) -> Result<Self, FumenError> {
        let Some(quiz) = comment.strip_prefix(QUIZ) else { return Ok(Self::default()) };
        let (pieces, sequel) = quiz.split_once(';').unwrap_or((quiz, ""));
        let (hold, queue) = split(pieces).ok_or_else(|| FumenError::Quiz(comment.into()))?;
        let hold = (!hold.is_empty()).then(|| hold.parse()).transpose()?;
        let queue = (!queue.is_empty()).then(|| queue.parse::<Opening>()).transpose()?;
        let queue = queue.map_or(Vec::new(), |queue| queue.kinds().into());
        Self { hold, queue, sequel }.or_sequel()
    }

    fn or_sequel(self) -> Result<Self, FumenError> {
        if self.is_empty() { Self::of(self.sequel) } else { Ok(self) }
    }

    pub fn is_empty(&self) -> bool {
        self.hold.is_none() && self.queue.is_empty()
    }

    /// Takes out a piece that locked. As in the editors, one that is out of reach changes nothing.
    pub fn after(mut self, locked: Kind) -> Result<Self, FumenError> {
        match (self.hold, &self.queue[..]) {
            (_, &[current, ..]) if current == locked => _ = self.queue.remove(0),
            (Some(held), []) if held == locked => self.hold = None,
            (Some(held), _) if held == locked => self.hold = Some(self.queue.remove(0)),
            (None, &[current, next, ..]) if next == locked => {
                self.hold = Some(current);
                self.queue.drain(..2);
            }
            _ => {}
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        self.or_sequel()
    }
}

/// The letter in the hold, and those of the current and next pieces.
fn split(pieces: &str) -> Option<(String, String)> {
    let pieces: String = pieces.split_whitespace().collect();
    let (hold, rest) = pieces.strip_prefix('[')?.split_once("](")?;
    let (current, next) = rest.split_once(')')?;
    Some((hold.into(), format!("{current}{next}")))
}
