//! The mistakes that a replay marks, and jumps to.

use crate::review::{Grade, Mistake};
use crate::ui::screens::games::OnScreen;
use crate::ui::screens::reviewer::Reviewer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    Back,
    On,
}

pub enum Landing<G: OnScreen> {
    At(Box<Mistake<G>>),
    /// There is no mistake that way.
    Nowhere,
    /// The review has not got far enough to say.
    Unknown,
}

/// The mistakes and blunders that have been found so far. Inaccuracies would crowd the bar.
pub fn marked<G: OnScreen>(reviewer: &Reviewer<G>) -> impl DoubleEndedIterator<Item = &Mistake<G>> {
    reviewer.review.mistakes().iter().filter(|mistake| mistake.fault.grade >= Grade::Mistake)
}

impl Jump {
    /// Where it leads from a point after so many turns.
    pub fn land<G: OnScreen>(self, turn: usize, reviewer: &Reviewer<G>) -> Landing<G> {
        let (found, is_known) = match self {
            Self::Back => (
                marked(reviewer).rfind(|mistake| mistake.number <= turn),
                reviewer.review.turns() >= turn,
            ),
            Self::On => {
                let found = marked(reviewer).find(|mistake| mistake.number > turn);
                (found, found.is_some())
            }
        };
        match found {
            _ if !is_known && !reviewer.is_done() => Landing::Unknown,
            Some(mistake) => Landing::At(Box::new(mistake.clone())),
            None => Landing::Nowhere,
        }
    }
}
